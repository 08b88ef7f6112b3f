// A Frontier battle in play: the scene and tools for the table, and the panels round it.
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { entryOf } from '@shared/scenario/ids';
import { liveryOf } from '@shared/scenario/livery';
import type { FrontierOptions, FrontierPreview, FrontierView } from '@shared/systems/frontier/view';
import { Panels } from '../../screens/battle/Panels';
import type { Session } from '../../screens/battle/session';
import { useDirection } from '../../screens/battle/stage';
import { usePreview } from '../../screens/battle/use-preview';
import type { ButtonProps } from '../../ui/Button';
import { Clerk } from './clerk';
import { Forecast } from './Forecast';
import './frontier.css';
import { orderButtons } from './orders';
import { overlaysOf } from './overlays';
import { sceneOf } from './scene';
import type { Desk, Tool } from './tools/tool';
import { handlesOf } from './tools/turn';
import { UnitCard } from './UnitCard';

const NO_SCENE = { stands: [], fallen: [], overlays: [] };

function choicesOf(desk: Desk, tool: Tool): ButtonProps[] {
  const { name, gesture, cursor } = tool;
  const own = tool.choices?.(desk) ?? [];
  if (name === 'idle' || cursor === 'grabbing') return own;
  return [
    ...own,
    { label: 'Cancel', shortcut: 'Esc', onPress: () => desk.take(null) },
    ...(gesture ? [{ label: 'Confirm', shortcut: 'Enter', primary: true, onPress: () => desk.commit(gesture) }] : []),
  ];
}

export function Play({ session }: { session: Session }): ReactNode {
  const [clerk] = useState(() => new Clerk(session));
  const { update, view: staged, playing } = useStore(session.store);
  const { selected, refusal: refused, ground } = useStore(clerk.store);
  useEffect(() => clerk.turnTo(), [clerk, update, playing]);

  const view = staged as FrontierView | null;
  const desk = clerk.desk();
  const tool = desk && clerk.toolOf(desk);
  const subject = [view?.pending[0]?.id, tool?.name, tool?.subject].join();
  const preview = usePreview(session.battle, subject, tool?.gesture ?? null) as FrontierPreview | null;
  const refusal = refused ?? preview?.refusal ?? null;
  const shown = view?.units.find(({ id, status }) => id === selected[0] && status === 'on-table');

  const marks = update && !playing ? { options: update.options as FrontierOptions, selected } : undefined;
  const scene = update && view ? sceneOf(update.setup, view, marks) : NO_SCENE;
  const [unit] = desk?.selection ?? [];
  const turnable =
    unit &&
    tool?.name === 'idle' &&
    desk?.selection.length === 1 &&
    !unit.indoors &&
    !entryOf(desk.options.units, unit.id)?.turn;
  useDirection({
    scene: {
      ...scene,
      overlays: [
        ...scene.overlays,
        ...(view && !playing ? overlaysOf(view, shown, preview, refusal) : []),
        ...(turnable ? handlesOf(unit) : []),
        ...(tool?.overlays ?? []),
      ],
    },
    cursor: tool?.cursor,
    onPointing: (pointing) => clerk.point(pointing),
    onKey: (press) => clerk.key(press),
  });

  if (!update || !view) return null;
  const prompt = {
    text: tool?.prompt ?? '',
    refusal,
    aside: tool?.name === 'idle' ? ground : '',
    choices: desk && tool ? choicesOf(desk, tool) : [],
  };
  return (
    <Panels session={session} prompt={prompt} orders={orderButtons(desk, tool?.name)}>
      {shown && <UnitCard livery={liveryOf(update.setup, shown.side)} view={view} unit={shown} preview={preview} />}
      {preview && <Forecast view={view} preview={preview} unit={shown} />}
    </Panels>
  );
}

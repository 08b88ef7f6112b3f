// What every system's `Play` does: keep a clerk, preview the tool in hand, and direct the table.
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Setup } from '@shared/scenario/scenario';
import { inchesText } from '@shared/wording';
import { showError } from '../app-state';
import type { Prompt } from '../screens/battle/Panels';
import type { Session } from '../screens/battle/session';
import { useDirection } from '../screens/battle/stage';
import { usePreview } from '../screens/battle/use-preview';
import type { Overlay, Scene } from '../table/scene';
import type { ButtonProps } from '../ui/Button';
import { releaseButton } from '../ui/focus';
import { Clerk } from './clerk';
import type { Desk, Drill, Tool, Types } from './desk';
import { HINT } from './tools/hint';
import { handlesOf } from './tools/turn';

/** What the player at the table has in hand. */
export interface Marks<T extends Types> {
  options: T['options'];
  selected: readonly string[];
  preview: T['preview'] | null;
}

interface Play<T extends Types> {
  setup: Setup;
  view: T['view'];
  desk: Desk<T> | null;
  inHand: string | undefined;
  /** That of the tool in hand. */
  gesture: T['gesture'] | null;
  /** His options as they last stood, which outlast the animation of his own order. */
  options: T['options'] | null;
  selected: readonly string[];
  select: (id: string) => void;
  preview: T['preview'] | null;
  prompt: Prompt;
}

const NO_SCENE: Scene = { stands: [], fallen: [], overlays: [] };

function choicesOf<T extends Types>(desk: Desk<T>, tool: Tool<T>): ButtonProps[] {
  const { name, gesture, cursor } = tool;
  const own = tool.choices?.(desk) ?? [];
  if (name === 'idle' || cursor === 'grabbing') return own;
  const label = name === HINT ? 'Take the advice' : 'Confirm';
  return [
    ...own,
    { label: 'Cancel', shortcut: 'Esc', onPress: () => desk.take(null) },
    ...(gesture ? [{ label, shortcut: 'Enter', primary: true, onPress: () => desk.commit(gesture) }] : []),
  ];
}

function toolOverlays<T extends Types>(desk: Desk<T>, tool: Tool<T>): Overlay[] {
  const { drill, selection } = desk;
  const [unit] = selection.map((each) => drill.destined?.(each) ?? each);
  const outline = unit && selection.length === 1 && tool.name === 'idle' && drill.outlineOf(unit);
  const turnable = outline && drill.ordersOf(desk).some(({ key, refusal }) => key === 'W' && !refusal);
  return [...(turnable ? handlesOf(outline, unit.facing) : []), ...(tool.overlays ?? [])];
}

/** `sceneOf` is given no marks while events play. Null until there is a view to show. */
export function usePlay<T extends Types>(
  session: Session,
  drill: Drill<T>,
  sceneOf: (setup: Setup, view: T['view'], marks?: Marks<T>) => Scene,
): Play<T> | null {
  const [clerk] = useState(() => new Clerk(session, drill));
  const { update, view, playing } = useStore(session.store);
  const { selected, refusal: refused, ground, hint } = useStore(clerk.store);
  useEffect(() => clerk.open(), [clerk]);

  const desk = clerk.desk();
  const tool = desk && clerk.toolOf(desk);
  const held = tool?.name ?? 'idle';
  useEffect(() => {
    if (held !== 'idle') releaseButton();
  }, [held]);
  const subject = [view?.pending[0]?.id, tool?.name, tool?.subject].join();
  const gesture = tool?.gesture ?? null;
  const { preview, pointer } = usePreview(session.battle, subject, gesture, tool?.pointer);
  const refusal = refused ?? preview?.refusal ?? null;
  const gap = playing ? undefined : refusal?.measure;

  const marks = update && !playing ? { options: update.options, selected, preview } : undefined;
  const scene = update && view ? sceneOf(update.setup, view, marks) : NO_SCENE;
  const measure: Overlay[] = gap ? [{ kind: 'measure', gap, label: inchesText(gap.inches), refused: true }] : [];
  useDirection({
    system: update?.setup.system,
    scene: {
      ...scene,
      pointer,
      overlays: [...scene.overlays, ...measure, ...(desk && tool ? toolOverlays(desk, tool) : [])],
    },
    awaiting: String(pointer) !== String(tool?.pointer),
    cursor: tool?.cursor,
    inHand: tool?.name,
    selected,
    onPointing: (pointing) => clerk.point(pointing),
    onKey: (press) => clerk.key(press),
    onHint: desk ? () => void clerk.askForHint().catch(showError) : undefined,
  });

  if (!update || !view) return null;
  const prompt = {
    text: hint === 'asked' ? 'The General is studying the field…' : (tool?.prompt ?? ''),
    hint: tool?.name === HINT && hint !== 'asked' ? hint : null,
    refusal,
    aside: tool?.name === 'idle' ? ground : '',
    choices: desk && tool ? choicesOf(desk, tool) : [],
  };
  const options = desk || session.isPlayingOwnOrder() ? update.options : null;
  const select = (id: string): void => clerk.store.setState({ selected: [id], tool: null, refusal: null });
  return { setup: update.setup, view, desk, options, select, inHand: tool?.name, gesture, selected, preview, prompt };
}

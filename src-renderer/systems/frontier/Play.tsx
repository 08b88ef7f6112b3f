// A Frontier battle in play: the panels round the table.
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { liveryOf } from '@shared/scenario/livery';
import { isIndividual, MAN_COST } from '@shared/systems/frontier/individuals';
import type { Unit } from '@shared/systems/frontier/units';
import type { FrontierPreview } from '@shared/systems/frontier/view';
import { orderButtons } from '../../play/orders';
import { usePlay } from '../../play/use-play';
import { Panels } from '../../screens/battle/Panels';
import type { Session } from '../../screens/battle/session';
import { DRILL } from './drill';
import { Forecast } from './Forecast';
import './frontier.css';
import { ManCard } from './individuals/ManCard';
import { Evasion } from './individuals/Odds';
import { ordersOf } from './orders';
import { sceneOf, shownOf } from './scene';
import { UnitCard } from './UnitCard';

/** The IPs that the previewed order would spend. */
function dueOf({ action, volley, shot, moves }: FrontierPreview, { id, man }: Unit): number {
  if (action?.type === 'look') return MAN_COST.look;
  if (action?.type === 'hand-over') return action.ips;
  if (action?.type === 'load') return man?.toLoad ?? 0;
  return shot?.ips ?? volley?.order.ips ?? moves.find(({ unit }) => unit.id === id)?.track.ips ?? 0;
}

export function Play({ session }: { session: Session }): ReactNode {
  const log = useStore(session.store, (state) => state.log);
  const play = usePlay(session, DRILL, (setup, view, marks) => sceneOf(setup, view, marks, log));
  if (!play) return null;
  const { setup, view, desk, inHand, selected, preview, prompt } = play;
  const shown = shownOf(view, selected);
  const card = shown && { livery: liveryOf(setup, shown.side), view, due: preview ? dueOf(preview, shown) : 0 };
  const evasion = desk?.decision === 'evade' && desk.options.evasion;
  return (
    <Panels session={session} prompt={prompt} orders={orderButtons(ordersOf(desk, shown), desk, inHand)}>
      {card && (isIndividual(shown) ? <ManCard {...card} unit={shown} /> : <UnitCard {...card} unit={shown} />)}
      {evasion && <Evasion view={view} evasion={evasion} />}
      {preview && <Forecast view={view} preview={preview} unit={shown} />}
    </Panels>
  );
}

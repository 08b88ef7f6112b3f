// A Will to Fight battle in play: the sideboard and the panels round the table.
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { orderButtons } from '../../play/orders';
import { usePlay } from '../../play/use-play';
import { Panels } from '../../screens/battle/Panels';
import type { Session } from '../../screens/battle/session';
import { Dispatch } from './Dispatch';
import { DRILL } from './drill';
import { Forecast } from './Forecast';
import { OffTable } from './OffTable';
import { mainOrders, specialOrders } from './orders';
import { piecesOf } from './overlays';
import { sceneOf } from './scene';
import { Sideboard } from './Sideboard';
import { UnitCard } from './UnitCard';

export function Play({ session }: { session: Session }): ReactNode {
  const play = usePlay(session, DRILL, sceneOf);
  const log = useStore(session.store, (state) => state.log);
  if (!play) return <div className="sideboard" />;
  const { setup, view, desk, inHand, selected, select, preview, prompt, options } = play;
  const coming = view.units.filter(({ status }) => status === 'to-arrive');
  const piece = [...piecesOf(view), ...coming].find(({ id }) => id === selected[0]);
  const charging =
    Boolean(view.bound?.charges.length) || Object.values(options?.units ?? {}).some(({ charge }) => !charge);
  const specials = desk?.decision === 'orders' ? orderButtons(specialOrders(desk), desk, inHand) : [];
  return (
    <>
      <Sideboard {...{ setup, view, log }} own={options ? { left: options.left, charging } : undefined}>
        <OffTable view={view} selected={piece?.id} onSelect={select} />
      </Sideboard>
      <Panels session={session} prompt={prompt} orders={orderButtons(mainOrders(desk), desk, inHand)}>
        {desk && view.bound && Object.keys(view.bound.deeds).length === 0 && <Dispatch side={desk.seat} log={log} />}
        {piece && <UnitCard {...{ setup, view, piece }} orders={specials} />}
        {preview && <Forecast {...{ view, preview, charging }} left={options?.left} />}
      </Panels>
    </>
  );
}

// A Colors battle in play: the order sheet while a player writes, and the log while the turn plays.
import { useEffect, useEffectEvent, useLayoutEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { isOnField } from '@shared/systems/colors/units';
import { useApp } from '../../app-state';
import { orderButtons } from '../../play/orders';
import { usePlay } from '../../play/use-play';
import { Panels } from '../../screens/battle/Panels';
import type { Session } from '../../screens/battle/session';
import { useStage } from '../../screens/battle/stage';
import { CompanyCard } from './CompanyCard';
import { Deployment } from './Deployment';
import { drillOf } from './drill';
import type { Draft } from './lesson';
import { companyOf } from './names';
import { markedScene } from './marks';
import { Notes } from './sheet/Notes';
import { OrderSheet } from './sheet/OrderSheet';
import { Pad } from './sheet/pad';
import { writingOf } from './sheet/palette';
import './sheet/sheet.css';
import { ordersOf } from './tools/orders';

export function Play({ session }: { session: Session }): ReactNode {
  const [pad] = useState(() => new Pad(session));
  const [drill] = useState(() => drillOf(pad));
  // Before `usePlay`, so that the page is turned before the clerk chooses a row on it.
  useEffect(() => pad.open(), [pad]);
  const { page, preview: standing, reading, tab } = useStore(pad.store);
  // The buttons for two who watch show this setting.
  useApp((app) => app.settings.stepwise);
  const play = usePlay(session, drill, (setup, view, marks) => markedScene(pad, setup, view, marks));

  const [canUndo, canRedo] = [page?.past, page?.future].map((drafts) => Boolean(play?.desk && drafts?.length));
  useEffect(() => {
    const drafting = { undo: canUndo ? () => pad.undo() : undefined, redo: canRedo ? () => pad.redo() : undefined };
    useStage.setState({ drafting });
  }, [pad, canUndo, canRedo]);

  const sheet = page?.sheet;
  useLayoutEffect(() => {
    const hiddenBy = reading ? 'log' : tab === 'Orders' ? null : 'tab';
    useStage.setState({ draft: sheet && ({ sheet, preview: standing, hiddenBy } satisfies Draft) });
  }, [sheet, standing, reading, tab]);

  // Undoing a split does away with the battalion that was chosen.
  const [chosen = ''] = play?.selected ?? [];
  const lost =
    play?.desk && page && play.desk.selection.length === 0 && !companyOf(play.view, chosen) ? play.desk : null;
  useEffect(() => {
    const piece = lost?.orderable.find(({ regiment }) => regiment === chosen.split(':')[0]);
    if (piece) lost?.select([piece.id]);
  });

  // What was refused of an earlier draft is no longer news.
  const forget = useEffectEvent(() => play?.inHand === 'idle' && play.prompt.refusal && play.desk?.take(null));
  useEffect(() => void forget(), [page?.sheet]);

  if (!play) return null;
  const { setup, view, desk, inHand, prompt } = play;
  const preview = play.preview?.forecast ? play.preview : standing;
  const busy = inHand !== 'idle';
  const watching = desk?.decision === 'watch';
  const writing = reading ? null : writingOf(pad, desk);
  const company = companyOf(view, chosen);
  return (
    <Panels
      session={session}
      prompt={watching ? { ...prompt, choices: [] } : prompt}
      orders={watching ? (prompt.choices ?? []) : orderButtons(ordersOf(pad, desk), desk, inHand)}
      alone={writing !== null}
    >
      {writing && <OrderSheet {...{ writing, preview, busy }} />}
      {desk?.decision === 'deploy' && <Deployment {...{ pad, desk }} />}
      {desk && page && !writing && (
        <section className="sheet-stub paper" aria-label="The sheet, put aside">
          <Notes {...{ pad, desk, preview, busy }} />
        </section>
      )}
      {!writing && view.turn > 0 && company && isOnField(company) && <CompanyCard {...{ setup, view, company }} />}
    </Panels>
  );
}

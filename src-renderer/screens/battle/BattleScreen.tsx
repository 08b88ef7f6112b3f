import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { BattleView } from '@shared/protocol/battle';
import type { Setup } from '@shared/scenario/scenario';
import { useCommands } from '../../commands';
import { Coach } from '../../guide/Coach';
import { Replay } from '../../replay/Replay';
import { useBookOf } from '../../rulebook/in-play';
import { faceOf } from '../../systems/registry';
import { BattleBar } from './BattleBar';
import { BattleDialogs, type Asked } from './BattleDialogs';
import { Board } from './Board';
import { Curtain } from './Curtain';
import { waitingPrompt } from './Panels';
import { Session } from './session';
import { useStage, type KeyPress } from './stage';
import { NO_UNDO, TableTools } from './TableTools';

function statusOf(setup: Setup, view: BattleView): string {
  const [decision] = view.pending;
  if (!decision) return 'The battle is over';
  const { name } = setup.sides[decision.side];
  return faceOf(setup.system).statusOf?.(view, name) ?? `${name} to ${view.turn === 0 ? 'set up' : 'move'}`;
}

interface BattleScreenProps {
  battle: number;
  /** Opens it on the player's orders, for one who has not come by the set-up screen. */
  briefing?: boolean;
  /** Opens it on its replay, as soon as a player has the table. */
  replay?: boolean;
}

export function BattleScreen({ battle, briefing, replay = false }: BattleScreenProps): ReactNode {
  const [session] = useState(() => new Session(battle));
  const state = useStore(session.store);
  const { update, view, curtain, playing } = state;
  const [asked, setAsked] = useState<Asked>(briefing ? 'briefing' : null);
  const [replayWanted, setReplayWanted] = useState(replay);
  const replaying = replayWanted && update !== null;
  // The terrain is no secret, and stays painted behind the curtain.
  const [setup, setSetup] = useState(update?.setup);
  if (update && !setup) setSetup(update.setup);

  useBookOf(setup?.system);
  useEffect(() => session.open(), [session]);
  const commands = {
    undo() {
      const { undo } = useStage.getState().drafting;
      if (undo) undo();
      else if (update?.canUndo || playing) session.whenShown(() => session.send('battle.undo'));
      else useStage.setState({ remark: NO_UNDO });
    },
    redo() {
      const { redo } = useStage.getState().drafting;
      if (redo) redo();
      else if (update && !playing) session.send('battle.redo');
    },
    concede: () => update && setAsked('concede'),
  };
  useCommands(replaying ? {} : commands);

  const onKey = (press: KeyPress): boolean => {
    const { key, control } = press;
    if (control) return false;
    const [waitedFor] = waitingPrompt(session, state)?.choices ?? [];
    if (state.recap && key === 'Enter') session.closeRecap();
    else if (waitedFor && (key === 'Enter' || (key === 'Escape' && playing))) waitedFor.onPress();
    else if (key === 'b') setAsked('briefing');
    else if (playing && /^[a-z1-9]$/.test(key) && session.isPlayingOwnOrder())
      session.whenShown(() => useStage.getState().onKey?.(press));
    else return false;
    return true;
  };

  // The battle stays open behind it, so undo is kept, and the main process knows who has the table.
  if (replaying)
    return <Replay battle={battle} back={{ label: 'Back to the battle', onPress: () => setReplayWanted(false) }} />;

  const face = update && faceOf(update.setup.system);
  return (
    <>
      <div className="battle" data-system={setup?.system} inert={curtain !== null}>
        {update && view && (
          <BattleBar
            setup={update.setup}
            view={view}
            status={update.roll && !playing ? 'Waiting for dice' : statusOf(update.setup, view)}
          />
        )}
        <Coach session={session} />
        {setup && <Board {...{ session, setup, onKey }} />}
        {face && <face.Play session={session} />}
        {setup && (
          <TableTools
            session={session}
            table={setup.table}
            onBriefing={() => setAsked('briefing')}
            onReplay={() => setReplayWanted(true)}
            onConcede={() => setAsked('concede')}
          />
        )}
      </div>
      {curtain && <Curtain curtain={curtain} onLift={() => session.send('battle.lift-curtain')} />}
      <BattleDialogs session={session} asked={asked} onClose={() => setAsked(null)} />
    </>
  );
}

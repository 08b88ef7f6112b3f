import { useState, type ReactNode } from 'react';
import type { BattleView } from '@shared/protocol/battle';
import type { Computer } from '@shared/protocol/players';
import type { Terms } from '@shared/protocol/requests';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import type { Setup } from '@shared/scenario/scenario';
import { whenText } from '@shared/wording';
import { goTo, showError } from '../app-state';
import { ask } from '../main-process';
import { MODES, OpenTable, OpponentChoice, OPPONENTS, OwnDiceSwitch } from '../screens/SetUpParts';
import { Dialog } from '../ui/Dialog';
import { Options } from '../ui/Options';
import { Plate } from '../ui/Plate';

interface PlayOnProps {
  battle: number;
  /** How many of its actions the new battle keeps. */
  step: number;
  setup: Setup;
  view: BattleView;
  /** The finished battle's, which the choices start from. */
  terms: Terms;
  onClose: () => void;
}

export function PlayOn({ battle, step, setup, view, terms: was, onClose }: PlayOnProps): ReactNode {
  const offered = OPPONENTS.flatMap(({ options }) => options.map(({ value }) => value));
  const faced = offered.find((each) => Object.values(was.players).includes(each));
  const [mode, setMode] = useState<(typeof MODES)[number]['value']>(
    was.players.a === was.players.b ? 'hot-seat' : 'solo',
  );
  const [side, setSide] = useState<Side>(was.players.a === 'human' ? 'a' : 'b');
  const [opponent, setOpponent] = useState<Computer>(faced ?? 'doctrine');
  const [openTable, setOpenTable] = useState(was.openTable);
  const [ownDice, setOwnDice] = useState(was.ownDice ?? false);
  const [begun, setBegun] = useState(false);
  const solo = mode === 'solo';
  const begin = (): void => {
    setBegun(true);
    const players = bySide((each) => (solo && each !== side ? opponent : ('human' as const)));
    ask({ type: 'battle.branch', battle, step, terms: { players, openTable: openTable && !solo, ownDice } })
      .then((id) => goTo({ name: 'battle', battle: id, briefing: solo && was.players[side] !== 'human' }), showError)
      .finally(() => setBegun(false));
  };
  return (
    <Dialog
      title={`Play on from ${whenText(view.turn)}`}
      onClose={onClose}
      buttons={[
        { label: 'Cancel', onPress: onClose },
        { label: 'Play on', primary: true, barred: begun ? 'One moment…' : null, onPress: begin },
      ]}
    >
      <p>A new battle begins as the table stands, with fresh dice and cards. This one is kept as it was fought.</p>
      <Options legend="Players" value={mode} options={MODES} onChange={setMode} />
      {solo ? (
        <>
          <Options
            legend="Your side"
            value={side}
            options={SIDES.map((each) => ({
              value: each,
              label: <Plate livery={liveryOf(setup, each)}>{setup.sides[each].name}</Plate>,
            }))}
            onChange={setSide}
          />
          <OpponentChoice className="between" opponent={opponent} onChange={setOpponent} />
        </>
      ) : (
        <OpenTable on={openTable} onChange={setOpenTable} />
      )}
      <div className="play-on">
        <OwnDiceSwitch on={ownDice} onChange={setOwnDice} />
      </div>
    </Dialog>
  );
}

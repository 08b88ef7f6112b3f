// G1, G4: a battle that a view could have come from. Only the enemy's squads that are not on the table are guessed.
import { copy } from '@main/engine/copy';
import { pickFrom, streamOf, type Dice } from '@main/engine/dice';
import type { Sample } from '@main/opponent/search/foresight';
import { standingOf } from '@main/opponent/search/standing';
import { nth } from '@shared/lists';
import { memo } from '@shared/memo';
import { bySide, enemyOf, type Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import type { SquadsScenario } from '@shared/systems/squads/scenario';
import { CARDS, fullStrengthOf, RATED, RP, SQUADS_IN_A_COMMAND } from '@shared/systems/squads/tables';
import type { SquadsView } from '@shared/systems/squads/view';
import type { Squads, State } from '../state';
import { casualties } from '../victory';

/** The men whom the enemy's losses count, and no squad in sight accounts for, are like those in sight and come by card. */
function addUnseen(view: SquadsView, state: State, enemy: Side, dice: Dice): void {
  const known = casualties(state)[enemy];
  const seen = view.squads.filter(({ side }) => side === enemy);
  let lost = view.losses[enemy].lost - known.lost;
  for (let n = 0, left = view.losses[enemy].of - known.of; left > 0; n++) {
    const like = pickFrom(dice, seen.length > 0 ? seen : view.squads);
    const men = Math.min(lost > 0 ? lost : left, fullStrengthOf(like.troops));
    // No scenario's id has a space in it.
    const command = `unseen command ${Math.floor(n / SQUADS_IN_A_COMMAND)}`;
    const number = (n % SQUADS_IN_A_COMMAND) + 1;
    if (number === 1) {
      const cards = { deck: [...CARDS], older: [], newer: [] };
      state.commands.push({
        id: command,
        side: enemy,
        name: command,
        rp: RP.starting,
        ...cards,
        arrives: { card: 'baseline' },
      });
    }
    const { ml } = RATED[like.rating];
    state.squads.push({
      ...like,
      ...{ id: `unseen squad ${n}`, side: enemy, command, number, indoors: null },
      status: lost > 0 ? 'lost-on-the-road' : 'to-arrive',
      ...{ men, startingMen: men, fallen: [], ml, startingMl: ml, casualtyFigures: 0 },
    });
    left -= men;
    lost -= men;
  }
}

const known = memo<SquadsScenario['switches']>(1);

/** The same object for every sample, since the odds of a shot are remembered by it. */
const switchesOf = ({ switches }: Setup): SquadsScenario['switches'] =>
  known(switches, '', () => ({
    oneRp: switches.oneRp === true,
    d6s: switches.d6s === true,
    nativesFromFour: switches.nativesFromFour === true,
  }));

const STEPS: Record<string, State['step'] | undefined> = { orders: 'orders', reserve: 'reserve', react: 'react' };

export function sample(setup: Setup, view: SquadsView, dice: Dice): Sample<Squads> {
  const { id: decision, side, kind } = nth(view.pending, 0);
  const { turn, squads, commands, reserve, bound, fallen } = view;
  const state: State = {
    turn,
    decision,
    rolls: streamOf(decision, 'rolls'),
    draws: streamOf(decision, 'draws'),
    standing: standingOf(setup, view),
    verdict: null,
    ...copy({ squads, commands, reserve, bound, fallen }),
    deploying: kind === 'deploy' ? [side] : [],
    step: STEPS[kind] ?? 'begin',
    plainDrawn: bySide(() => 0),
  };
  addUnseen(view, state, enemyOf(side), dice);
  // Once a battle has begun, the forces are read only for the names of the fallen.
  return { scenario: { ...setup, system: 'squads', switches: switchesOf(setup), forces: { a: [], b: [] } }, state };
}

// One unit a side, set down at will, and side a about to give its first orders.
import { startBattle } from '@main/engine/battle';
import { gameOf } from '@main/match/ledger';
import { roundPoint, step } from '@shared/geometry/point';
import { momentOf, stepOf } from '../conformance/suite';
import * as colors from '../support/colors';
import * as frontier from '../support/frontier';
import * as squads from '../support/squads';
import * as willToFight from '../support/will-to-fight';

const HERE = [36, 24];

/** The ground that "red" stands on, when "blue" faces east from 4" away. */
export const GROUNDS = [
  [],
  ...[{ kind: 'woods' }, { kind: 'hill', levels: 1 }].map((area) => [
    { ...area, outline: frontier.squared(38, 16, 52, 32) },
  ]),
];

const SCENES = {
  frontier: (blue, red, terrain) =>
    frontier.scenarioOf({
      terrain,
      a: [frontier.company('blues', [frontier.platoon('blue', ...blue, { ability: 12 })])],
      b: [frontier.band('reds', [frontier.party('red', ...red, { ability: 12 })])],
    }),
  'will-to-fight': (blue, red, terrain) =>
    willToFight.scenarioOf({
      terrain,
      switches: { randomEvents: false, openDeployment: true },
      a: [willToFight.foot('blue', ...blue, { grade: 'veteran' })],
      b: [willToFight.foot('red', ...red)],
    }),
  colors: (blue, red, terrain) =>
    colors.scenarioOf({ terrain, a: [colors.lone('blue', ...blue)], b: [colors.lone('red', ...red)] }),
  squads: ([blue, facing], [red], terrain) =>
    squads.scenarioOf({
      terrain,
      a: [squads.command('blues', [squads.squad('blue', blue)])],
      b: [squads.command('reds', [squads.squad('red', roundPoint(step(red, facing, squads.BREADTH)))])],
    }),
};

/** "red" stands `gap` ahead of "blue", and faces it unless it is `turned`. */
export function duel(system, { gap, facing = 0, turned = 0, terrain = [], seed = 1 }) {
  const red = [roundPoint(step(HERE, facing, gap)), (facing + 180 + turned) % 360];
  const game = { ...gameOf({ scenario: SCENES[system]([HERE, facing], red, terrain) }), computers: ['b'] };
  let moment = momentOf(game, startBattle(game, seed, { draw: () => 0 }).state);
  // So that a war party in the woods can be charged.
  if (system === 'frontier') moment = momentOf(game, { ...moment.before, hidden: [], seen: ['blue', 'red'] });
  while (moment.side !== 'a' || moment.view.pending[0].kind !== 'orders') {
    const { blank } = game.system.options(moment.setup, moment.view);
    moment = momentOf(game, stepOf(moment, blank ? colors.seal(blank) : { type: 'end' }).state);
  }
  return moment;
}

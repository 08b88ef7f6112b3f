// For each system, a battle so small and close that a game takes a moment and is nearly all dice.
import * as colors from '../support/colors';
import * as frontier from '../support/frontier';
import * as squads from '../support/squads';
import * as willToFight from '../support/will-to-fight';

const sides = { a: { breaksAt: 0.9 }, b: { breaksAt: 0.9 } };

export const firefights = (turns) => [
  frontier.scenarioOf({
    turns,
    sides,
    a: [frontier.company('blue', [frontier.platoon('first', [10, 24])])],
    b: [frontier.band('red', [frontier.party('heron', [24, 24])])],
  }),
  willToFight.scenarioOf({
    turns,
    sides,
    system: 'will-to-fight',
    a: [willToFight.foot('blue', [20, 24])],
    b: [willToFight.foot('red', [30, 24], 180)],
  }),
  colors.scenarioOf({
    turns,
    sides,
    a: [colors.lone('blue', [20, 48])],
    b: [colors.lone('red', [60, 48], 180)],
  }),
  squads.scenarioOf({
    turns,
    sides,
    a: [squads.command('blues', [squads.squad('blue', [10, 24]), squads.squad('azure', [10, 29])])],
    b: [squads.command('reds', [squads.squad('red', [24, 24]), squads.squad('rose', [24, 29])])],
  }),
];

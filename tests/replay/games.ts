// Whole games between computer players, with the dice that were thrown and each viewer's luck.
import { pendingOf, setupFor, startBattle, submit, viewOf } from '@main/engine/battle';
import { decide, newMind } from '@main/opponent/players';
import { logOf } from '@main/match/ledger';
import { luckOf } from '@renderer/replay/luck';
import { sum, upTo } from '@shared/lists';
import { bySide, SIDES } from '@shared/protocol/side';

/** `load` may put other dice in place of a throw's. */
export function playWithDice(system, scenario, seed, { player = 'doctrine', load = () => null } = {}) {
  const game = { system: system.rules, scenario, computers: SIDES };
  const setups = bySide((side) => setupFor(scenario, side));
  const minds = bySide((side) => newMind(seed, side, player));
  const thrown = [];
  const given = {
    replace(wanted, _, rolled) {
      const dice = load(wanted) ?? rolled;
      thrown.push({ ...wanted, dice });
      return dice;
    },
  };
  const steps = [startBattle(game, seed, given)];
  for (let { state } = steps[0]; !state.verdict; { state } = steps.at(-1)) {
    const [{ id, side }] = pendingOf(game, state);
    const { action, mind } = decide(system, player, setups[side], viewOf(game, state, side), minds[side]);
    minds[side] = mind;
    steps.push(submit(game, state, { side, decision: id, action }, given));
  }
  const luckFor = (viewer) =>
    luckOf(setupFor(scenario, viewer), logOf(steps, viewer), viewOf(game, steps.at(-1).state, viewer));
  return { thrown, luckFor };
}

export function spreadOf(values) {
  const mean = sum(values) / values.length;
  const spread = Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
  return {
    count: values.length,
    mean,
    spread,
    beyondTwo: values.filter((z) => Math.abs(z) > 2).length / values.length,
  };
}

/** Dice that the log does not hold, or holds only when they succeed. */
const UNTOLD = ['a look about', 'a leader’s skill'];

/** For each side and size of die, how often each face was really thrown. */
export const facesThrown = (thrown, side) =>
  [6, 10, 100].flatMap((faces) => {
    const bins = Math.min(faces, 10);
    const dice = thrown
      .filter((each) => each.side === side && each.faces === faces && !UNTOLD.includes(each.purpose))
      .flatMap((each) => each.dice.map((die) => Math.ceil((die * bins) / faces)));
    return dice.length > 0
      ? [{ faces, counts: upTo(bins).map((bin) => dice.filter((die) => die === bin + 1).length) }]
      : [];
  });

// A pupil without a window: he plays a lesson on the engine, and the coach is asked at each of his decisions.
import { pendingOf, setupFor, startBattle, submit, viewOf } from '@main/engine/battle';
import { pickFrom, seededDice, streamOf } from '@main/engine/dice';
import { decide, newMind } from '@main/opponent/players';
import { systemOf } from '@main/systems/registry';
import { adviceFor, coveredIn } from '@renderer/guide/coaching';
import { lessonOf } from '@renderer/systems/lessons';

const MOST_ORDERS = 150;

/** `careless` is the share of his decisions that he makes at random, and `unsteady` the inches by which a drag may miss. */
export async function attend(scenario, { seed, opponent }, { careless = 0, unsteady = 0, whim = 0 } = {}) {
  const [module, lesson] = [systemOf(scenario.system), lessonOf(scenario.system)];
  const { rules } = module;
  const game = { system: rules, scenario, computers: ['b'] };
  const setup = setupFor(scenario, 'a');
  const luck = seededDice(streamOf(whim, 'pupil'));
  const [log, given] = [[], []];
  // As on the screen, a unit stays selected once it has been given an order.
  let selected = [];
  let [state, sheet, mind] = [null, null, newMind(seed, 'b', opponent)];

  function note(outcome) {
    if (outcome.refusal) throw new Error(outcome.refusal.message);
    [state, sheet] = [outcome.state, null];
    for (const { turn, event, seenBy } of outcome.reports)
      if (seenBy.includes('a')) log.push({ line: log.length, turn, event });
  }
  const act = (side, action) => note(submit(game, state, { side, decision: state.decision, action }));
  const off = (point) => point.map((inches) => inches + (luck.draw(21) / 10 - 1) * unsteady);
  const byHand = (gesture) => ({
    ...gesture,
    ...(gesture.waypoints && { waypoints: gesture.waypoints.map(off) }),
    ...(gesture.degrees && { degrees: gesture.degrees + 10 * off([0])[0] }),
    ...(gesture.edit && { edit: byHand(gesture.edit) }),
  });

  note(startBattle(game, seed));
  while (!state.verdict) {
    const [{ side }] = pendingOf(game, state);
    const view = viewOf(game, state, side);
    if (side === 'b') {
      const answer = decide(module, opponent, setupFor(scenario, side), view, mind);
      mind = answer.mind;
      act(side, answer.action);
      continue;
    }
    if (given.length > MOST_ORDERS) throw new Error(`The coach goes round in circles: ${given.at(-1).steps.idle.say}`);
    const previewOf = (gesture) => rules.preview(setup, view, gesture);
    const options = rules.options(setup, view);
    sheet ??= options.blank;
    const sealing = { type: 'action', action: { type: 'seal', sheet, through: true } };
    const draft = sheet && { sheet, preview: previewOf(sealing), hiddenBy: null };
    const moment = { setup, view, options, log, selected, draft };
    const advice = await adviceFor(lesson, moment, async (gesture) => previewOf(gesture));
    if (!advice) throw new Error(`The coach has nothing to say at "${view.pending[0].kind}" in turn ${view.turn}.`);
    given.push(advice);
    if (luck.draw(100) < careless * 100) {
      act(side, pickFrom(luck, rules.candidates(setup, view)));
      continue;
    }
    const tried = previewOf(byHand(advice.gesture));
    const preview = tried.action ? tried : previewOf(advice.gesture);
    const { unit, orders } = preview.action ?? {};
    if (unit ?? orders) selected = [unit ?? orders[0].unit];
    if (advice.gesture.type === 'edit') sheet = preview.sheet;
    else if (preview.action) act(side, preview.action);
    else throw new Error(`“${advice.steps.idle.say}” was refused: ${preview.refusal.message}`);
  }
  const view = viewOf(game, state, 'a');
  return { given, view, log, covered: coveredIn(lesson, { setup, view, options: null, log, selected: [] }) };
}

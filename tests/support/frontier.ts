// Tiny Frontier battles with scripted dice, for tests.
import { concede, pendingOf, setupFor, startBattle, submit, viewOf } from '@main/engine/battle';
import { scriptedRolls } from '@main/engine/dice';
import { frontier } from '@main/systems/frontier';
import { SCENARIO_FORMAT, SCENARIO_VERSION } from '@shared/scenario/scenario';

export const platoon = (id, at, facing = 0, more = {}) => ({
  id,
  name: id,
  uniform: 'us-regular',
  regulars: 'other',
  ability: 7,
  at,
  facing,
  ...more,
});

export const party = (id, at, facing = 180, more = {}) => ({
  id,
  name: id,
  uniform: 'shawnee',
  ability: 7,
  at,
  facing,
  ...more,
});

export const company = (id, units, more = {}) => ({
  kind: 'company',
  id,
  name: id,
  commander: `${id} captain`,
  units,
  ...more,
});

export const band = (id, units, more = {}) => ({
  kind: 'war-band',
  id,
  name: id,
  commander: `${id} leader`,
  units,
  ...more,
});

/** A field with square corners; natural outlines such as woods are rounded. */
export const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** A box whose corners are given twice, so that rounding leaves them square. */
export const squared = (left, top, right, bottom) =>
  box(left, top, right, bottom).flatMap((corner) => [corner, corner]);

/** A scenario file on a 72" × 48" table, with side a at home in the west. */
export function scenarioFile({ a, b, terrain = [], table = {}, sides = {}, ...more }) {
  return {
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    id: 'test',
    system: 'frontier',
    title: 'A test',
    summary: 'For testing.',
    turns: 10,
    table: { width: 72, height: 48, terrain, ...table },
    sides: {
      a: { name: 'Blue', posture: 'attack', homeEdge: 'west', briefing: 'Blue’s secret.', ...sides.a },
      b: { name: 'Red', posture: 'defend', homeEdge: 'east', briefing: 'Red’s secret.', ...sides.b },
    },
    forces: { a, b },
    ...more,
  };
}

export const scenarioOf = (parts) => frontier.scenarioSchema.parse(scenarioFile(parts));

/** Rolls exactly `dice`, and fails if any are left over. Cards come up in the scenario's order unless `draws` says otherwise. */
function scripted(dice, draws, play) {
  const roll = scriptedRolls(dice);
  const cards = [...draws];
  let rolled = 0;
  const outcome = play({
    roll: (wanted) => ((rolled += wanted.count), roll(wanted)),
    draw: () => cards.shift() ?? 0,
  });
  if (!outcome.refusal && rolled < dice.length) throw new Error(`Only ${rolled} of the dice [${dice}] were rolled`);
  return outcome;
}

/** Starts a battle, which runs as far as its first decision with `dice`. */
export function battleOf(parts, dice = [], draws = []) {
  const game = { system: frontier, scenario: scenarioOf(parts) };
  const opening = scripted(dice, draws, (given) => startBattle(game, 1, given));
  const battle = {
    game,
    state: opening.state,
    /** Those of the last action. */
    reports: opening.reports,
    get pending() {
      return pendingOf(game, battle.state)[0];
    },
    unit: (id) => battle.state.units.find((unit) => unit.id === id),
    command: (id) => battle.state.commands.find((command) => command.id === id),
    view: (side = battle.pending.side) => viewOf(game, battle.state, side),
    allowance: (id) => battle.view('open').card.allowances[id],
    events: (type, viewer = 'open') =>
      battle.reports
        .filter(({ event, seenBy }) => event.type === type && seenBy.includes(viewer))
        .map(({ event }) => event),
    check: (action) => frontier.check(setupFor(game.scenario, battle.pending.side), battle.view(), action),
    preview: (gesture) => frontier.preview(setupFor(game.scenario, battle.pending.side), battle.view(), gesture),
    options: () => frontier.options(setupFor(game.scenario, battle.pending.side), battle.view()),
    /** Plays an action up to the next decision, and throws if it is refused. */
    play(action, rolls = [], cards = []) {
      const { id, side } = battle.pending;
      const outcome = scripted(rolls, cards, (given) =>
        submit(game, battle.state, { side, decision: id, action }, given),
      );
      if (outcome.refusal) throw new Error(`Refused (${outcome.refusal.rule}): ${outcome.refusal.message}`);
      return Object.assign(battle, { state: outcome.state, reports: outcome.reports });
    },
    move: (unit, steps, rolls) => battle.play({ type: 'move', orders: [{ unit, steps }] }, rolls),
    end: (rolls, cards) => battle.play({ type: 'end' }, rolls, cards),
    concede(side) {
      const { state, reports } = concede(game, battle.state, side);
      return Object.assign(battle, { state, reports });
    },
  };
  return battle;
}

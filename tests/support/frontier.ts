// Tiny Frontier battles with scripted dice, for tests.
import { concede, pendingOf, setupFor, startBattle, submit, viewOf } from '@main/engine/battle';
import { scriptedRolls } from '@main/engine/dice';
import { frontier } from '@main/systems/frontier';
import { show } from '@main/systems/frontier/concealment';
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
    /** Changes a unit where it stands, to save playing up to the case in hand. */
    set(id, changes) {
      Object.assign(battle.unit(id), changes);
      return battle;
    },
    /** As if it had fired. */
    reveal(id) {
      show(battle.state, battle.unit(id));
      return battle.set(id, { revealed: true });
    },
    leader: (id, role = 'commander') => battle.command(id).leaders.find((leader) => leader.role === role),
    kill(id, role = 'commander') {
      Object.assign(battle.leader(id, role), { status: 'dead', at: null });
      return battle;
    },
    checkMove: (unit, steps) => battle.check({ type: 'move', orders: [{ unit, steps }] }),
    checkFire: (unit, target, ips = 6) => battle.check({ type: 'fire', unit, target, ips }),
    /** The dice that a fire order would roll. */
    diceAt(unit, target, ips = 6) {
      const { volley, refusal } = battle.preview({ type: 'action', action: { type: 'fire', unit, target, ips } });
      if (refusal) throw new Error(`Refused (${refusal.rule}): ${refusal.message}`);
      return volley.order.dice;
    },
    /** Whether a side has a unit in its view. */
    sees: (side, id) => battle.view(side).units.some((unit) => unit.id === id),
    fire: (unit, target, rolls, ips = 6) => battle.play({ type: 'fire', unit, target, ips }, rolls),
    move: (unit, steps, rolls) => battle.play({ type: 'move', orders: [{ unit, steps }] }, rolls),
    end: (rolls, cards) => battle.play({ type: 'end' }, rolls, cards),
    /** Ends the card, with `dieFor(purpose, side)` giving every die. */
    endWith(dieFor) {
      const { id, side } = battle.pending;
      const roll = (wanted) => Array.from({ length: wanted.count }, () => dieFor(wanted.purpose, wanted.side));
      const submission = { side, decision: id, action: { type: 'end' } };
      const { state, reports } = submit(game, battle.state, submission, { roll, draw: () => 0 });
      return Object.assign(battle, { state, reports });
    },
    concede(side) {
      const { state, reports } = concede(game, battle.state, side);
      return Object.assign(battle, { state, reports });
    },
  };
  return battle;
}

export const march = (x, y = 24) => ({ do: 'march', to: [x, y] });
export const sidestep = (x, y = 24) => ({ do: 'sidestep', to: [x, y] });
export const wheel = (degrees) => ({ do: 'wheel', degrees });
export const face = (facing) => ({ do: 'face', facing });
export const form = (formation) => ({ do: 'form', formation });
export const ABOUT_FACE = { do: 'about-face' };

/** Ground from the top of the table to the bottom, between two distances from its west edge. */
export const belt = (kind, left, right, more = {}) => ({ kind, outline: squared(left, 0, right, 48), ...more });

/** A fence, wall, stream or the like, from the top of the table to the bottom. */
export const across = (kind, x, more = {}) => ({
  kind,
  path: [
    [x, -1],
    [x, 49],
  ],
  ...more,
});

/** A road along the middle of the table. */
export const ROAD = {
  kind: 'road',
  width: 2,
  path: [
    [-1, 24],
    [73, 24],
  ],
};

export const cabin = (centre, size = 4) => ({
  kind: 'building',
  id: 'cabin',
  style: 'cabin',
  centre,
  length: size,
  width: size,
});

const commandOf = (id, units) => (units[0].uniform === 'shawnee' ? band : company)(id, units);

/**
 * One command a side, "blues" and "reds", with the blues' card drawn and their commander's d10 rolled.
 * Unless others are given, they are the platoon "blue" at (10, 24) facing east, and "red" facing it from `range`.
 */
export function duel({
  range = 55,
  blue = platoon('blue', [10, 24]),
  red = platoon('red', [10 + range, 24], 180),
  roll = 10,
  ...parts
} = {}) {
  return battleOf(
    { a: [commandOf('blues', [blue].flat())], b: [commandOf('reds', [red].flat())], ...parts },
    [roll].flat(),
  );
}

export const bluePlatoon = (more) => platoon('blue', [10, 24], 0, more);
export const blueParty = (more) => party('blue', [10, 24], 0, more);

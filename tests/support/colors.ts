// Tiny Colors battles with scripted dice, for tests.
import { pendingOf, setupFor, startBattle, submit, viewOf } from '@main/engine/battle';
import { colors } from '@main/systems/colors';
import { inchesBetween } from '@main/systems/colors/board';
import { blankSheet, deskOf } from '@main/systems/colors/sheet/desk';
import { upTo } from '@shared/lists';
import { scenarioFile } from './frontier';

export { box, squared } from './frontier';

export const leader = (rank, skill = 1) => ({ name: rank, rank, skill });

/** 32 men, and so 6" wide, with a captain and a sergeant. */
export const company = (id, more = {}) => ({ id, men: 32, leaders: [leader('captain'), leader('sergeant')], ...more });

/** Veterans with rifle muskets. `companies` is a list, or so many, which are `id`1, `id`2… from the right. */
export const regiment = (id, companies, at, facing = 0, more = {}) => ({
  id,
  name: id,
  uniform: 'union',
  companies: Array.isArray(companies) ? companies : upTo(companies).map((n) => company(`${id}${n + 1}`)),
  at,
  facing,
  ...more,
});

/** A regiment of one company. `at` is the centre of its front. Facing 0, its right is towards the greater y. */
export const lone = (id, at, facing = 0, { staff = [], ...more } = {}) =>
  regiment(`${id}s`, [company(id, { at, facing, ...more })], at, facing, { staff });

export const GUN = { arm: 'gun', men: 8 };
export const HORSE = { arm: 'horse', men: 16 };
export const SKIRMISHERS = { formation: 'skirmish' };

export const house = (centre, id = 'house') => ({ kind: 'building', id, style: 'house', centre, length: 4, width: 4 });
const path = (...xy) => upTo(xy.length / 2).map((n) => xy.slice(2 * n, 2 * n + 2));
/** A wall, fence, stream or river from north to south. */
export const across = (kind, x, more = {}) => ({ kind, path: path(x, -2, x, 98), ...more });
export const road = (...xy) => ({ kind: 'road', width: 3, path: path(...xy) });

/** On a 144" × 96" table, side a attacks from the west, and neither side breaks while it has a man. */
export const scenarioOf = ({ table, sides, ...parts }) =>
  colors.scenarioSchema.parse(
    scenarioFile({
      system: 'colors',
      table: { width: 144, height: 96, ...table },
      sides: { a: { breaksAt: 1, ...sides?.a }, b: { breaksAt: 1, ...sides?.b } },
      ...parts,
    }),
  );

/** Each roll's name in a script, and the face that it shows when the script has none: nothing comes of those. */
const ROLLS = {
  'a leader’s skill': ['skill', 3],
  'the shift to the total': ['shift', 5],
  'one more hit': ['hit', 100],
  'who is hit': ['who', 1],
  morale: ['morale', 100],
  'how badly it fails': ['result', 1],
  'how far it retires': ['retire', 5],
  disorder: ['disorder', 5],
  stragglers: ['stragglers', 100],
  pursuit: ['pursuit', 10],
  'direction in woods': ['woods', 1],
  'the side it strays to': ['stray', 2],
};

/** `script` lists the dice for each roll in turn, or gives one face for all of them. It fails if any are left over. */
function scripted(script, play) {
  const left = structuredClone(script);
  play({
    roll: ({ purpose, count }) => {
      const [name, usual] = ROLLS[purpose];
      return upTo(count).map(() => (typeof left[name] === 'number' ? left[name] : (left[name]?.shift() ?? usual)));
    },
    draw: () => 0,
  });
  const unrolled = Object.entries(left).filter(([, dice]) => dice.length > 0);
  if (unrolled.length > 0) throw new Error(`These dice were not rolled: ${JSON.stringify(unrolled)}`);
}

const given =
  (type) =>
  (more = {}) => ({ type, ...more });
export const [forward, doubleQuick, backward] = ['forward', 'double-quick', 'backward'].map(given);
export const [halt, aboutFace] = [{ type: 'halt' }, { type: 'about-face' }];
export const oblique = (hand, more = {}) => ({ type: 'oblique', hand, ...more });
export const flank = (hand, inches) => ({ type: 'flank', hand, ...(inches && { inches }) });
export const wheel = (hand, degrees, more = {}) => ({ type: 'wheel', hand, degrees, ...more });
export const charge = (target = 'red') => ({ type: 'charge', target });
export const form = (to, more = {}) => ({ type: 'form', to, ...more });

/** Part of a sheet: an order, a list of them or null for each impulse in turn. */
export const tell = (id, ...cells) => ({ rows: { [id]: cells.map((cell) => cell && [cell].flat()) } });
export const always = (id, order) => tell(id, ...upTo(5).map(() => order));
/** Part of a sheet. Companies hold their fire until they are given this. */
export const opens = (id, order = {}) => ({ fire: { [id]: order } });

/**
 * Starts a battle, which runs as far as its first decision. A side's sheet is given as a part, or a list of parts.
 * Side b is the computer's, unless `computers` says otherwise, so it writes first and side a has the last word.
 */
export function battleOf({ computers = ['b'], dice = {}, ...parts }) {
  const game = { system: colors, scenario: scenarioOf(parts), computers };
  const setupOf = (side) => setupFor(game.scenario, side);
  /** As if it were that side's turn to answer the decision in hand. */
  const seenBy = (side) => {
    const view = battle.view(side);
    return [setupOf(side), { ...view, pending: view.pending.map((decision) => ({ ...decision, side })) }];
  };
  function act(action, rolls) {
    const { id, side } = battle.pending;
    const outcome = submit(game, battle.state, { side, decision: id, action }, rolls);
    if (outcome.refusal) throw new Error(`Refused (${outcome.refusal.rule}): ${outcome.refusal.message}`);
    battle.state = outcome.state;
    battle.reports.push(...outcome.reports);
  }
  function playing(script, play) {
    battle.reports = [];
    scripted(script, play);
    return battle;
  }
  function impulse(sheets, rolls) {
    for (const side of battle.state.asking.sides) act(seal(battle.sheet(sheets[side], side)), rolls);
  }
  const battle = {
    game,
    state: null,
    /** Those of the last `play`, `impulse` or `turn`. */
    reports: [],
    get pending() {
      return pendingOf(game, battle.state)[0];
    },
    unit: (id) => battle.state.companies.find((each) => each.id === id),
    officer: (id) => battle.state.officers.find((each) => each.id === id),
    at: (id) => battle.unit(id).at,
    apart: (a, b) => inchesBetween(battle.unit(a), battle.unit(b)),
    view: (side) => viewOf(game, battle.state, side),
    events: (type) => battle.reports.map(({ event }) => event).filter((event) => event.type === type),
    volleys: () => battle.events('fire').flatMap(({ volleys }) => volleys),
    checks: () => battle.events('morale').flatMap(({ checks }) => checks),
    blows: () => battle.events('melee').flatMap(({ blows }) => blows),
    sheet(written = [], side = 'a') {
      const desk = deskOf(...seenBy(side));
      const sheet = blankSheet(desk);
      const own = desk.board.companies.filter((each) => each.side === side);
      sheet.fire = { ...Object.fromEntries(own.map(({ id }) => [id, { hold: true }])), ...sheet.fire };
      for (const [key, value] of [written].flat().flatMap(Object.entries))
        sheet[key] = Array.isArray(value) ? value : { ...sheet[key], ...value };
      return sheet;
    },
    options: (side = 'a') => colors.options(...seenBy(side)),
    check: (action, side = 'a') => colors.check(...seenBy(side), action),
    /** The code of the refusal of side a's sheet, or null if it may be sealed. */
    refuses: (...written) => battle.check(seal(battle.sheet(written)))?.code ?? null,
    forecast: (...written) => colors.preview(...seenBy('a'), { type: 'action', action: seal(battle.sheet(written)) }),
    edit: (edit, ...written) => colors.preview(...seenBy('a'), { type: 'edit', sheet: battle.sheet(written), edit }),
    play: (action, script = {}) => playing(script, (rolls) => act(action, rolls)),
    /** Seals both sheets, whether the turn's orders or adjustments, and plays one impulse. */
    impulse: (a = [], b = [], script = {}) => playing(script, (rolls) => impulse({ a, b }, rolls)),
    /** The same, and then the rest of the turn. */
    turn: (a = [], b = [], script = {}) =>
      playing(script, (rolls) => {
        impulse({ a, b }, rolls);
        while (battle.pending?.kind === 'adjust') impulse({}, rolls);
      }),
    /** Changes a company where it stands, to save playing up to the case in hand. */
    set(id, changes) {
      Object.assign(battle.unit(id), changes);
      return battle;
    },
  };
  return playing(dice, (rolls) => Object.assign(battle, startBattle(game, 1, rolls)));
}

export const seal = (sheet, through = false) => ({ type: 'seal', sheet, through });

/** "blue" at (40, 48) facing east, and "red" facing it from `range`. `blue` and `red` change them, and `a` and `b` add regiments. */
export const duel = ({ range = 90, blue = {}, red = {}, a = [], b = [], ...parts } = {}) =>
  battleOf({
    a: [lone('blue', [40, 48], 0, blue), ...a],
    b: [lone('red', [40 + range, 48], 180, red), ...b],
    ...parts,
  });

/** A regiment "r" at (40, 48) facing east, with "red" far off unless `b` says otherwise. */
export const parade = (companies = 3, more = {}, parts = {}) =>
  battleOf({ a: [regiment('r', companies, [40, 48], 0, more)], b: [lone('red', [140, 48], 180)], ...parts });

// Wild Colors sheets: every order, Form and duty, given to anyone.
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { startBattle } from '@main/engine/battle';
import { without } from '@shared/records';
import { entryOf } from '@shared/scenario/ids';
import { FORMS } from '@shared/systems/colors/orders';
import { degrees, mostly, some, tenths, tryAction, tryThroughout } from './properties';
import { keepsPromises, momentOf, stepOf } from './suite';

const hand = fc.constantFrom('left', 'right');
const loosely = (required, optional) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const typed = (type, required = {}, optional = {}) => loosely({ type: fc.constant(type), ...required }, optional);
const byId = (ids, value, maxKeys) => fc.dictionary(ids, value, { maxKeys, noNullPrototype: true });

function arbitrariesAt({ setup, view, side }) {
  const idsOf = (units) => fc.constantFrom(...units.map(({ id }) => id), 'nobody');
  const own = (units) => units.filter((unit) => unit.side === side);
  const company = idsOf(own(view.companies));
  const target = idsOf(view.companies.filter((each) => each.side !== side));
  const battalion = fc.constantFrom(
    ...own(view.regiments).flatMap(({ id, split }) => (split ? [`${id}:left`, `${id}:right`] : id)),
  );
  const to = fc.oneof(company, battalion);
  const sights = [
    ...view.companies.map(({ at }) => at),
    ...setup.table.terrain.flatMap(({ centre, from }) => (centre || from ? [centre ?? from] : [])),
  ];
  const point = fc.oneof(
    fc.tuple(tenths(0, setup.table.width), tenths(0, setup.table.height)),
    fc.constantFrom(...sights),
  );
  const [inches, veer] = [tenths(0, 14), mostly(tenths(-22, 22), degrees)];
  const order = fc.oneof(
    { weight: 3, arbitrary: typed('forward', {}, { inches, veer }) },
    {
      weight: 2,
      arbitrary: typed('form', { to: fc.constantFrom(...FORMS) }, { hand, interval: tenths(3, 5), support: fc.nat(1) }),
    },
    { weight: 2, arbitrary: typed('charge', { target }) },
    typed('halt'),
    typed('oblique', { hand }, { inches, degrees: tenths(22, 45) }),
    typed('double-quick', {}, { inches, veer }),
    typed('backward', {}, { inches }),
    typed('wheel', { hand }, { degrees: tenths(0, 180), back: fc.boolean() }),
    typed('flank', { hand }, { inches }),
    typed('about-face'),
  );
  const cell = mostly(some(order, 1), fc.option(some(order, 4)));
  const few = (ids) => fc.array(ids, { maxLength: 1 });
  const parts = fc.record({
    rows: fc.dictionary(to, fc.array(cell, { minLength: 3, maxLength: 5 }), {
      minKeys: 1,
      maxKeys: 5,
      noNullPrototype: true,
    }),
    fire: byId(company, loosely({}, { hold: fc.boolean(), opensAt: tenths(1, 30), target }), 3),
    staff: byId(idsOf(own(view.officers)), fc.oneof(loosely({ company }), loosely({ at: point })), 2),
    posts: byId(company, point, 1),
    moves: byId(company, loosely({ at: point, facing: degrees }), 1),
    supports: byId(company, fc.oneof(tenths(9, 31), fc.constant('join')), 1),
    reserves: few(company),
    pause: few(company),
  });
  const edit = fc.oneof(
    {
      weight: 4,
      arbitrary: typed('drag', { to, waypoints: some(point, 2) }, { facing: degrees, hurry: fc.boolean() }),
    },
    typed('write', { to, impulse: fc.integer({ min: 1, max: 5 }), order }, { onward: fc.boolean() }),
    typed('post', { to, at: point }),
    typed('refuse', { to, hand, companies: fc.integer({ min: 1, max: 5 }) }),
    ...['close-gaps', 'repeat'].map((type) => typed(type)),
    typed('clear', { to }),
  );
  const formation = fc.constantFrom('line', 'extended', 'skirmish', 'column', 'divisions');
  const unit = fc.oneof(company, idsOf(own(view.regiments)));
  return {
    parts,
    edit,
    deploy: typed('deploy', { unit, at: point, facing: degrees }, { formation, reserve: fc.boolean() }),
  };
}

const blankAt = ({ game, setup, view }) => game.system.options(setup, view).blank;

function previewOf({ game, setup, view }, sheet, edit) {
  const gesture = edit
    ? { type: 'edit', sheet, edit }
    : { type: 'action', action: { type: 'seal', sheet, through: false } };
  const preview = game.system.preview(setup, view, game.system.gestureSchema.parse(gesture));
  for (const { refusal } of preview.faults)
    expect(refusal).toMatchObject({
      rule: expect.stringMatching(/^[CT]\d/),
      message: expect.stringMatching(/^(?!.*(NaN|undefined|Infinity)).*\.$/),
    });
  return preview;
}

const struckOut = (sheet, id) =>
  Object.fromEntries(
    Object.entries(sheet).map(([key, part]) => [
      key,
      key === 'split' ? part : Array.isArray(part) ? part.filter((each) => each !== id) : without(part, id),
    ]),
  );

function withoutCell(sheet, { to, impulse }) {
  const row = impulse && entryOf(sheet.rows, to);
  return row?.[impulse - 1] ? { ...sheet, rows: { ...sheet.rows, [to]: row.with(impulse - 1, null) } } : null;
}

/** Strikes out whatever is at fault. What is left can always be sealed, once its gaps are closed. */
function mended(moment, wild) {
  for (let sheet = wild; ;) {
    const { faults, action } = previewOf(moment, sheet);
    if (action) return action;
    if (faults[0].refusal.code === 'gap') {
      const closed = previewOf(moment, sheet, { type: 'close-gaps' });
      expect(closed.refusal, JSON.stringify(sheet)).toBeNull();
      return closed.action;
    }
    const next = faults
      .filter(({ to }, n) => faults.findIndex((fault) => fault.to === to) === n)
      .reduce((left, fault) => withoutCell(left, fault) ?? struckOut(left, fault.to), sheet);
    expect(next, faults[0].refusal.message).not.toEqual(sheet);
    sheet = next;
  }
}

async function wildAction(moment, seed) {
  const { kind } = moment.view.pending[0];
  const pursue = moment.view.companies.filter(({ quarry, side }) => quarry && side === moment.side).map(({ id }) => id);
  if (kind === 'deploy') return { type: 'end' };
  if (kind === 'watch') return seed % 5 === 0 ? { type: 'call-curtain' } : { type: 'carry-on', through: false, pursue };
  const { parts, edit } = arbitrariesAt(moment);
  const [[written, edits]] = await fc.sample(fc.tuple(parts, some(edit, 3)), { seed, numRuns: 1, unbiased: true });
  const sheet = { ...blankAt(moment), ...written, pursue };
  const edited =
    kind === 'orders' ? edits.reduce((before, each) => previewOf(moment, before, each).sheet, sheet) : sheet;
  return { ...mended(moment, edited), through: seed % 2 === 0 };
}

/** Plays a battle of wild sheets to its verdict, holding it to every promise. Returns the kinds of event and of move that it had. */
export async function playWildly(game, seed) {
  const told = new Set();
  for (let { state } = startBattle(game, seed); !state.verdict;) {
    const moment = momentOf(game, state);
    const step = stepOf(moment, await wildAction(moment, seed * 10_007 + state.decision));
    keepsPromises(step, `seed ${seed}, decision ${state.decision}, `);
    for (const { event } of step.reports)
      for (const kind of [event.type, ...(event.moves ?? []).map(({ by }) => by)]) told.add(kind);
    state = step.state;
  }
  return told;
}

export const tryGestures = tryThroughout(
  (moment) => arbitrariesAt(moment).edit,
  (moment, edit) => {
    const blank = blankAt(moment);
    const action = blank && previewOf(moment, blank, edit).action;
    if (action) expect(tryAction(moment, action)).toBe(true);
    return Boolean(action);
  },
);

export const tryActions = tryThroughout(
  (moment) => {
    const { parts, deploy } = arbitrariesAt(moment);
    return blankAt(moment) ? parts : deploy;
  },
  (moment, tried) => tryAction(moment, tried.type ? tried : mended(moment, { ...blankAt(moment), ...tried })),
);

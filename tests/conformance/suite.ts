// One suite for every system: it plays at random and checks the engine's promises after every action.
import { expect } from 'vitest';
import { pendingOf, setupFor, startBattle, submit, viewOf } from '@main/engine/battle';
import { copy } from '@main/engine/copy';
import { pickFrom, scriptedRolls, seededDice, streamOf } from '@main/engine/dice';
import { SIDES } from '@shared/protocol/side';
import { INSPECTORS } from './inspectors';
import { toldTo } from './reports';

const MOST_ACTIONS = 5000;
const json = (value) => JSON.stringify(value);

function isPlainJson(value) {
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0);
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (typeof value !== 'object') return false;
  return (
    [Object.prototype, Array.prototype].includes(Object.getPrototypeOf(value)) &&
    Object.values(value).every(isPlainJson)
  );
}

/** The side that must choose, and all that it knows. */
export function momentOf(game, state) {
  const [{ id, side }] = pendingOf(game, state);
  return {
    game,
    before: state,
    side,
    decision: id,
    setup: setupFor(game.scenario, side),
    view: viewOf(game, state, side),
  };
}

/** Plays an action that should be legal. */
export function stepOf(moment, action, candidates = [action]) {
  const { game, before, side, decision } = moment;
  const submission = { side, decision, action };
  const outcome = submit(game, before, submission);
  if (outcome.refusal) throw new Error(`${json(action)} was refused: ${outcome.refusal.message}`);
  return { ...moment, inspector: INSPECTORS[game.system.id], candidates, submission, ...outcome };
}

/** Yields each step of a random battle. */
export function* randomPlay(game, seed) {
  const chooser = seededDice(streamOf(seed, 'conformance'));
  let { state } = startBattle(game, seed);
  for (let actions = 0; !state.verdict; actions++) {
    if (actions > MOST_ACTIONS) throw new Error('The battle does not end');
    const moment = momentOf(game, state);
    const candidates = game.system.candidates(moment.setup, moment.view);
    const step = stepOf(moment, pickFrom(chooser, candidates), candidates);
    yield step;
    state = step.state;
  }
}

const PROMISES = {
  'every candidate is well formed and passes check'({ game, setup, view, candidates }) {
    for (const action of candidates) {
      expect(game.system.actionSchema.safeParse(action).error).toBeUndefined();
      expect(game.system.check(setup, view, action), json(action)).toBeNull();
    }
  },

  'a refusal gives its reason and changes nothing'({ game, inspector, before, view, submission }) {
    const saved = json(before);
    const stale = { ...submission, decision: submission.decision - 1 };
    for (const refused of [stale, ...inspector.illegal(view).map((action) => ({ ...submission, action }))]) {
      expect(submit(game, before, refused)).toEqual({
        refusal: expect.objectContaining({
          code: expect.any(String),
          rule: expect.stringMatching(/^[A-Z]\d/),
          message: expect.stringMatching(/\.$/),
        }),
      });
    }
    expect(json(before)).toBe(saved);
  },

  'options and previews change nothing'({ game, before, setup, view, submission }) {
    const saved = json(before);
    game.system.options(setup, view);
    expect(game.system.preview(setup, view, { type: 'action', action: submission.action }).refusal).toBeNull();
    expect(json(before)).toBe(saved);
  },

  'a twin saved and reloaded plays the same'({ game, before, submission, state, reports }) {
    const twin = submit(game, JSON.parse(json(before)), JSON.parse(json(submission)));
    expect(isPlainJson(state)).toBe(true);
    expect(twin.state).toEqual(state);
    expect(json(twin.reports)).toBe(json(reports));
  },

  'the same dice typed in give the same battle'({ game, before, submission, state, reports }) {
    const seeded = seededDice([...before.rolls]);
    const rolled = [];
    submit(game, before, submission, {
      roll: (wanted) => ((dice) => (rolled.push(...dice), dice))(seeded.roll(wanted)),
    });
    const typed = submit(game, before, submission, { roll: scriptedRolls(rolled) });
    expect(json({ ...typed.state, rolls: null })).toBe(json({ ...state, rolls: null }));
    expect(json(typed.reports)).toBe(json(reports));
  },

  'figures, or points of morale, are conserved'({ inspector, before, state, reports }) {
    const killed = toldTo('open', reports).reduce((all, event) => all + inspector.killedIn(event), 0);
    expect(inspector.figures(state) + killed).toBe(inspector.figures(before));
  },

  'cards are conserved'({ inspector, before, state, reports }) {
    if (!inspector.cardsLeft) return;
    let deck = inspector.cardsLeft(before);
    for (const event of toldTo('open', reports)) {
      if (event.type === 'turn') return;
      const card = inspector.cardIn(event);
      if (card) expect(deck).toContain(card);
      deck = deck.filter((left) => left !== card);
    }
    expect(deck).toEqual(expect.arrayContaining(inspector.cardsLeft(state)));
  },

  'no bases overlap or stand on impassable ground'({ game, inspector, state }) {
    expect(inspector.misplaced(game.scenario, state)).toEqual([]);
  },

  'views and events leak nothing'({ game, inspector, state, reports }) {
    for (const side of SIDES) {
      const view = json(viewOf(game, state, side));
      const told = view + json(toldTo(side, reports));
      for (const id of inspector.unseen(state, side)) expect(told).not.toContain(json(id));
      const disguised = copy({ ...state, rolls: [], draws: [] });
      inspector.disguise(disguised, side);
      expect(json(viewOf(game, disguised, side))).toBe(view);
    }
  },

  'undo never crosses a reveal'({ game, inspector, before, state, setup, view, submission, chanced }) {
    const shown = inspector.hidden(before).filter((id) => !inspector.hidden(state).includes(id));
    const toMover = shown.filter((id) => !json(view.units).includes(json(id)));
    if (toMover.length > 0 && !chanced) expect(game.system.couldReveal(setup, view, submission.action)).toBe(true);
  },
};

export function keepsPromises(step, where = '') {
  for (const [promise, hold] of Object.entries({ ...PROMISES, ...step.inspector.promises })) {
    try {
      hold(step);
    } catch (error) {
      error.message = `${promise}: ${where}${json(step.submission.action)}\n${error.message}`;
      throw error;
    }
  }
}

/** Plays one random battle to its verdict, holding every `nth` step to every promise. Returns the number of actions. */
export function conform(game, seed, nth = 1) {
  let actions = 0;
  for (const step of randomPlay(game, seed)) {
    if (actions++ % nth === 0) keepsPromises(step, `seed ${seed}, action ${actions}, `);
  }
  return actions;
}

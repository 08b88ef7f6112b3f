// What the conformance suite needs to know about Frontier, and the promises that are its own.
import { expect } from 'vitest';
import { boardOf } from '@main/systems/frontier/board';
import { obstructionOf } from '@main/systems/frontier/placing';
import { figuresOf } from '@shared/systems/frontier/units';
import { toldTo } from './reports';

const FALLEN = {
  volley: ({ result }) => [...result.sets.map(({ victim }) => victim), ...result.worn].filter(Boolean).length,
  morale: ({ worn }) => worn.length,
  melee: ({ losses }) => losses.flatMap(({ fallen }) => fallen).length,
  shot: ({ fallen }) => fallen.length,
  wounded: ({ killed }) => Number(killed),
};

const told = (reports, type) => toldTo('open', reports).filter((event) => event.type === type);

const promises = {
  'an individual’s hits are those reported, and he dies on his sixth'({ before, state, reports }) {
    state.units.forEach(({ id, man, status }, n) => {
      if (!man) return;
      const wounds = told(reports, 'wounded').filter(({ unit }) => unit.id === id);
      expect(man.hits).toBe(
        Math.min(
          6,
          wounds.reduce((all, { hits }) => all + hits, before.units[n].man.hits),
        ),
      );
      if (man.hits === 6) expect(status).toBe('destroyed');
      expect(man.toLoad).toBeGreaterThanOrEqual(0);
    });
  },

  'a volley’s dice are each dealt once'({ reports }) {
    for (const { dice, hands, target } of told(reports, 'dealt')) {
      const rest = target.man ? [] : told(reports, 'volley')[0].dice;
      expect([...hands.flatMap((hand) => hand.dice), ...rest].sort()).toEqual(dice.toSorted());
    }
  },

  'a shot is rolled as it was previewed'({ game, setup, view, submission: { action }, reports }) {
    if (action.type !== 'shoot') return;
    expect(told(reports, 'shot')[0].shot).toEqual(game.system.preview(setup, view, { type: 'action', action }).shot);
  },

  'no one spends more IPs than he has'({ state }) {
    const allowances = state.stack.flatMap((frame) => Object.values(frame.allowances ?? {}));
    for (const { left } of allowances) expect(left).toBeGreaterThanOrEqual(0);
  },

  'only a living scout holds an enemy acquired'({ state }) {
    for (const { by } of state.acquired ?? []) expect(state.units.find(({ id }) => id === by).status).toBe('on-table');
  },

  'no gun or mounted troop is indoors'({ state }) {
    expect(state.units.filter(({ arm, mounted, indoors }) => indoors && (mounted || arm === 'gun'))).toEqual([]);
  },
};

export const frontier = {
  /** Every figure that has not been killed, on the table or off it. */
  figures: (state) =>
    state.units.reduce((all, unit) => all + figuresOf(unit), 0) +
    state.commands.flatMap(({ leaders }) => leaders).filter(({ status, joined }) => status !== 'dead' && !joined)
      .length,
  killedIn: (event) => FALLEN[event.type]?.(event) ?? 0,
  cardIn: (event) => (event.type === 'card' ? event.command : null),
  cardsLeft: (state) => state.stack.flatMap((frame) => frame.deck ?? []),
  misplaced(scenario, state) {
    const board = boardOf(scenario, state);
    return board.units.flatMap((unit) =>
      obstructionOf(board, unit) ? [`${unit.id}: ${obstructionOf(board, unit)}`] : [],
    );
  },
  /** The ids of enemy units that a side has never seen. */
  unseen: (state, side) =>
    state.units.filter((unit) => unit.side !== side && !state.seen.includes(unit.id)).map(({ id }) => id),
  hidden: (state) => state.hidden,
  /** Changes everything about the enemies that a side cannot see. */
  disguise(state, side) {
    for (const unit of state.units) {
      if (unit.side === side || !(state.hidden.includes(unit.id) || unit.status === 'to-arrive')) continue;
      Object.assign(unit, { at: [1, 1], facing: 77, usp: 13, lostIps: 4, nextCard: 'nothing' });
      if (unit.man) Object.assign(unit.man, { weapon: 'pistol', bravery: 1, hits: 4, toLoad: 3 });
    }
  },
  /** Actions that must be refused at any decision. */
  illegal: (view) => [
    { type: 'fire', unit: 'nobody', target: 'nobody', ips: 6 },
    { type: 'choose-command', command: 'nobody' },
    { type: 'choose-victim', victim: 'nobody' },
    { type: 'look', unit: 'nobody' },
    ...view.units.slice(0, 3).flatMap(({ id }) => [
      { type: 'shoot', unit: id, target: id, aimed: false },
      { type: 'hand-over', unit: id, to: id, ips: 1 },
    ]),
    ...view.units.slice(0, 3).map(({ id }) => ({ type: 'fire', unit: id, target: id, ips: 6 })),
    ...view.units.slice(0, 3).map(({ id }) => ({ type: 'deploy', unit: id, at: [-40, -40], facing: 0 })),
  ],
  promises,
};

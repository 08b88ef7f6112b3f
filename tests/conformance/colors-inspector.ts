// What the conformance suite needs to know about Colors, and the promises that are its own.
import { expect } from 'vitest';
import { boardOf, inchesBetween } from '@main/systems/colors/board';
import { obstructionOf } from '@main/systems/colors/placing';
import { noOrders } from '@main/systems/colors/sheet/queues';
import { sum } from '@shared/lists';
import { enemyOf } from '@shared/protocol/side';
import { figuresOf } from '@shared/systems/colors/units';
import { toldTo } from './reports';

const fallen = (losses) => losses.flatMap(({ casualties }) => casualties).length;
const LOST = {
  fire: ({ volleys }) => fallen(volleys),
  melee: ({ blows }) => fallen(blows),
  stragglers: ({ rolls }) => sum(rolls.map(({ stragglers }) => stragglers)),
  removed: ({ figures }) => figures,
  captured: () => 1,
};

const BLANK = {
  rows: {},
  fire: {},
  staff: {},
  split: [],
  reserves: [],
  posts: {},
  moves: {},
  supports: {},
  pause: [],
  pursue: [],
};
const seal = (sheet) => ({ type: 'seal', sheet: { ...BLANK, ...sheet }, through: true });

const promises = {
  'a melee is between enemies on the table, who stand no farther apart than their losses explain'({ state }) {
    for (const { between } of state.melees) {
      const [one, other] = between.map((id) => state.companies.find((company) => company.id === id));
      expect([one.status, other.status, other.side]).toEqual(['on-table', 'on-table', enemyOf(one.side)]);
      if (one.men * 2 >= one.startingMen && other.men * 2 >= other.startingMen)
        expect(inchesBetween(one, other), between.join()).toBeLessThan(1.03);
    }
  },

  'the events alone bring the companies to where they stand'({ before, state, reports }) {
    if (before.turn === 0) return;
    const shown = new Map(before.companies.map((company) => [company.id, { ...company }]));
    for (const event of toldTo('open', reports)) {
      for (const change of event.changes ?? event.companies ?? (event.change ? [event.change] : []))
        Object.assign(shown.get(change.id), change);
      if (event.type === 'removed') shown.get(event.company).status = event.fate;
    }
    const seen = ({ id, at, facing, men, formation, status, indoors }) => ({
      id,
      at,
      facing,
      men,
      formation,
      status,
      indoors,
    });
    expect([...shown.values()].map(seen)).toEqual(state.companies.map(seen));
  },
};

export const colors = {
  figures: ({ companies, officers }) =>
    sum(companies.filter(({ status }) => status === 'on-table' || status === 'to-arrive').map(figuresOf)) +
    officers.filter(({ status }) => status === 'present').length,
  killedIn: (event) => LOST[event.type]?.(event) ?? 0,
  misplaced(scenario, state) {
    const board = boardOf(scenario, state);
    return board.companies.map((company) => [company.id, obstructionOf(board, company)]).filter(([, why]) => why);
  },
  unseen: ({ companies }, side) =>
    companies.filter((company) => company.side !== side && company.status === 'to-arrive').map(({ id }) => id),
  hidden: () => [],
  /** Changes the enemy's sheet, his orders and his troops that have yet to come. */
  disguise(state, side) {
    const enemy = enemyOf(side);
    state.orders[enemy] = { ...noOrders(), acted: ['anyone'] };
    state.through[enemy] = !state.through[enemy];
    for (const sheets of [state.sealed, state.sheets]) sheets[enemy] &&= { ...BLANK, pause: ['anyone'] };
    for (const company of state.companies)
      if (company.side === enemy && company.status === 'to-arrive') Object.assign(company, { at: [1, 1], arm: 'gun' });
  },
  illegal: ({ companies, viewer }) => [
    seal({ rows: { nobody: [null, null, null, null, [{ type: 'halt' }]] } }),
    { type: 'carry-on', through: true, pursue: ['nobody'] },
    ...companies.slice(0, 1).map(({ id }) => ({ type: 'deploy', unit: id, at: [-40, -40], facing: 0 })),
    ...companies
      .filter(({ side }) => side !== viewer)
      .slice(0, 1)
      .map(({ id }) => seal({ fire: { [id]: { hold: true } } })),
  ],
  promises,
};

// What the conformance suite needs to know about Squads, and the promises that are its own.
import { expect } from 'vitest';
import { boardOf } from '@main/systems/squads/board';
import { obstructionOf } from '@main/systems/squads/placing';
import { sum } from '@shared/lists';
import { SIDES } from '@shared/protocol/side';
import { toldTo } from './reports';

const isUnseen = ({ status }) => status === 'to-arrive' || status === 'lost-on-the-road';
const hiddenFrom = (state, side) => state.squads.filter((squad) => squad.side !== side && isUnseen(squad));
const told = (reports, type) => toldTo('open', reports).filter((event) => event.type === type);

const KILLED = {
  // The table may kill two where there was only one, and then the squad has no men left to tell by.
  fired: ({ effect, target }, men) => Math.min(effect.killed, men.get(target.id)),
  melee: ({ duels }) => duels.filter(({ killed }) => killed).length,
  settled: ({ dice }) => dice.filter((die) => die > 50).length,
};

const promises = {
  'men fall only as the dice say'({ before, state, reports }) {
    const men = new Map(before.squads.map((squad) => [squad.id, squad.men]));
    const killed = sum(toldTo('open', reports).map((event) => KILLED[event.type]?.(event, men) ?? 0));
    expect(state.fallen.length - before.fallen.length).toBe(killed);
  },

  'each command has its eight cards, and a 7 or 8 still to draw'({ state }) {
    for (const { id, deck, older, newer } of state.commands) {
      expect([...deck, ...older, ...newer].sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
      if (state.bound?.card?.command !== id) expect(Math.max(...deck)).toBeGreaterThanOrEqual(7);
    }
  },

  'reaction points are spent one an order, gained only on a 7 or 8, and stay from 0 to 4'({ before, state, reports }) {
    state.commands.forEach(({ id, rp }, n) => {
      const own = (type) => told(reports, type).filter(({ command }) => command.id === id);
      expect(rp).toBe(
        before.commands[n].rp - own('reaction').length + sum(own('new-pile').map(({ gained }) => gained)),
      );
      expect([0, 1, 2, 3, 4]).toContain(rp);
    });
  },

  'ML rises only out of the reserve'({ before, state }) {
    for (const side of SIDES) {
      const gains = state.squads.map(({ side: own, ml }, n) => (own === side ? ml - before.squads[n].ml : 0));
      expect(sum(gains.filter((gain) => gain > 0))).toBe(before.reserve[side] - state.reserve[side]);
      expect(state.reserve[side]).toBeGreaterThanOrEqual(0);
    }
  },

  'a squad on the table has men and ML, and no more casualty figures than men'({ state }) {
    for (const { men, ml, startingMl, casualtyFigures } of state.squads.filter(({ status }) => status === 'on-table')) {
      expect(Math.min(men, ml)).toBeGreaterThan(0);
      expect(ml).toBeLessThanOrEqual(startingMl);
      expect(casualtyFigures).toBeLessThanOrEqual(men);
    }
  },

  'a move, fire or melee goes as it was previewed'({ game, setup, view, submission: { action }, reports }) {
    if (told(reports, 'reaction').some(({ arrived }) => !arrived)) return;
    const { move, shot, melee } = game.system.preview(setup, view, { type: 'action', action });
    if (action.type === 'fire') expect(told(reports, 'fired')[0].dice).toHaveLength(shot.count);
    if (action.type === 'move') expect(told(reports, 'moved')[0].squad).toEqual(move.squad);
    if (action.type === 'charge') expect(melee).toMatchObject(told(reports, 'melee')[0].melee);
  },
};

export const squads = {
  /** The men who stand and those who lie where they fell. */
  figures: (state) => sum(state.squads.map(({ men }) => men)) + state.fallen.length,
  killedIn: () => 0,
  misplaced(scenario, state) {
    const board = boardOf(scenario, state);
    return board.squads.map((squad) => [squad.id, obstructionOf(board, squad)]).filter(([, why]) => why);
  },
  unseen: (state, side) => hiddenFrom(state, side).map(({ id }) => id),
  hidden: () => [],
  disguise(state, side) {
    for (const squad of hiddenFrom(state, side)) Object.assign(squad, { name: 'Another', at: [1, 1], rating: 'poor' });
  },
  illegal: (view) => [
    { type: 'fire', squad: 'nobody', target: 'nobody' },
    { type: 'hand-out', gifts: [{ squad: 'nobody', ml: 1 }] },
    ...view.squads.slice(0, 2).flatMap(({ id }) => [
      { type: 'charge', squad: id, target: id },
      { type: 'move', squad: id, path: [[-40, -40]] },
      { type: 'deploy', squad: id, at: [-40, -40] },
      { type: 'hand-out', gifts: [{ squad: id, ml: 51 }] },
    ]),
  ],
  promises,
};

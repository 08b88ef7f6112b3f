// What the conformance suite needs to know about each system's state. A new system adds its entry here.
import { boardOf } from '@main/systems/frontier/board';
import { obstructionOf } from '@main/systems/frontier/placing';
import { figuresOf } from '@shared/systems/frontier/units';
import { colors } from './colors-inspector';
import { squads } from './squads-inspector';
import { willToFight } from './will-to-fight-inspector';

const FALLEN = {
  volley: ({ result }) => [...result.sets.map(({ victim }) => victim), ...result.worn].filter(Boolean).length,
  morale: ({ worn }) => worn.length,
  melee: ({ losses }) => losses.flatMap(({ fallen }) => fallen).length,
};

const frontier = {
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
    }
  },
  /** Actions that must be refused at any decision. */
  illegal: (view) => [
    { type: 'fire', unit: 'nobody', target: 'nobody', ips: 6 },
    { type: 'choose-command', command: 'nobody' },
    ...view.units.slice(0, 3).map(({ id }) => ({ type: 'fire', unit: id, target: id, ips: 6 })),
    ...view.units.slice(0, 3).map(({ id }) => ({ type: 'deploy', unit: id, at: [-40, -40], facing: 0 })),
  ],
};

export const INSPECTORS = { frontier, 'will-to-fight': willToFight, colors, squads };

// Which games the list shows, and in what order.
import type { LabGame } from '@shared/protocol/lab-requests';
import { resultOf, type Result } from './statistics';
import { decidingScore, endingOf, type Ending } from './words';

const KEYS = {
  game: ({ game }) => game,
  winner: (game) => ['a', 'b', 'draw'].indexOf(resultOf(game)),
  ending: (game) => ['break', 'field-left', 'score', 'concession', 'stalled'].indexOf(endingOf(game)),
  turns: ({ turns }) => turns,
  score(game) {
    const score = decidingScore(game);
    return score ? score.a - score.b : 0;
  },
  a: ({ losses }) => losses.a,
  b: ({ losses }) => losses.b,
} satisfies Record<string, (game: LabGame) => number>;

export interface Filter {
  result: Result | 'all';
  /** `stalled` also takes in a game that ended after a fault. */
  ending: Ending | 'all';
}

export interface Order {
  by: keyof typeof KEYS;
  descending: boolean;
}

export const EVERY_GAME: Filter = { result: 'all', ending: 'all' };

export const filtered = (games: readonly LabGame[], { result, ending }: Filter): LabGame[] =>
  games.filter(
    (game) =>
      (result === 'all' || resultOf(game) === result) &&
      (ending === 'all' || (ending === 'stalled' ? game.stall !== null : endingOf(game) === ending)),
  );

export const sorted = (games: readonly LabGame[], { by, descending }: Order): LabGame[] =>
  games.toSorted((one, other) => (KEYS[by](one) - KEYS[by](other)) * (descending ? -1 : 1) || one.game - other.game);

// What Squads' umpire answers.
import type { Answers } from '../../protocol/umpire-requests';
import type { Duel, Melee, Shot, Test } from './reckonings';
import type { Effect } from './tables';

export interface Rulings {
  fire: Answers<Shot, { hits: number[] }, Effect & { hits: number }>;
  morale: Answers<Test, { passed: number }, { passed: boolean }>;
  melee: Answers<
    Melee,
    { win: number; tie: number; lose: number },
    Record<keyof Melee, Pick<Effect, 'killed' | 'casualtyFigures'>> & { loser: Duel['loser'] }
  >;
  casualties: Answers<null, { lost: number[] }, { lost: number }>;
  reaction: Answers<null, { arrives: number }, { arrives: boolean }>;
}

// G4: the different things that the unit in hand might do, each at its best.
import { distance } from '@shared/geometry/point';
import { coverOf, inContactWith } from '../board';
import { check } from '../check';
import type { Scored, Weighing } from '../doctrine/orders';
import type { Outlook } from '../doctrine/outlook';
import { nameOf } from '../doctrine/reasons';
import { totalOf } from '../doctrine/worth';

/** A move of less than this, towards the enemy or away, is neither an advance nor a retirement. */
const STIR = 1.5;

/** Choices with the same words are the same course. */
export function wordsFor({ board, view, unit: before, threat }: Outlook, { choice, worth }: Scored): string {
  const { action, unit, volley } = choice;
  if (action.type === 'end') return 'standing fast';
  if (unit.status === 'left') return 'leaving the table';
  const [enemy] = inContactWith(board, unit);
  if (enemy) return `${volley ? 'firing and then charging' : 'charging'} ${nameOf(view, enemy)}`;
  if (volley) return `firing from there on ${nameOf(view, volley.target)}`;
  const gained = distance(before.at, threat) - distance(unit.at, threat);
  if (worth.volley > 0) return gained > STIR ? 'closing the range to fire' : 'shifting to fire';
  if (gained < -STIR) return 'drawing off';
  const covered = coverOf(board.ground, unit) !== 'none';
  if (gained > STIR)
    return covered
      ? 'working forward under cover'
      : `pressing on${unit.formation.endsWith('column') ? ' in column' : ''}`;
  return covered && coverOf(board.ground, before) === 'none' ? 'taking cover' : 'shifting its ground';
}

/** A choice that doctrine thinks worse than its best by more figures than this is not worth a trial. */
const HOPELESS = 4;
/** G2: what a volley is taken to give up, where doctrine would hold its fire. */
const IMPATIENT = 1;

export interface Rival {
  scored: Scored;
  /** How much worse doctrine thinks it, in figures. */
  behind: number;
}

/** The best legal choice of each other kind, volleys first and then the most promising. */
export function rivalsOf({ outlook, scored, best }: Weighing, most: number): Rival[] {
  const { board, view, aim } = outlook;
  const behind = ({ choice, worth }: Scored): number => {
    const gap = totalOf(best.worth) - totalOf(worth);
    const held = gap === Infinity && choice.volley && choice.unit === outlook.unit && aim.manner !== 'shun';
    return held ? IMPATIENT : gap;
  };
  const said = new Set([wordsFor(outlook, best)]);
  const rivals: Rival[] = [];
  const hopeful = scored
    .map((each) => ({ scored: each, behind: behind(each) }))
    .filter((each) => each.behind <= HOPELESS);
  const placeOf = (rival: Rival): number => (rival.scored.choice.volley ? rival.behind - HOPELESS : rival.behind);
  for (const rival of hopeful.sort((a, b) => placeOf(a) - placeOf(b))) {
    if (rivals.length >= most) break;
    const words = wordsFor(outlook, rival.scored);
    if (said.has(words) || check(board.setup, view, rival.scored.choice.action)) continue;
    said.add(words);
    rivals.push(rival);
  }
  return rivals;
}

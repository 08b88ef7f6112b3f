// What can be said of a number of games, and how surely.
import { sum, upTo } from '@shared/lists';
import type { LabGame } from '@shared/protocol/lab-requests';
import type { Side } from '@shared/protocol/side';
import { theirs } from '@shared/wording';

export interface Interval {
  low: number;
  high: number;
}

/** For 95%. */
const Z = 1.959964;

/** Wilson's score interval, which holds up with few games and near 0 or 100%. */
export function wilson(count: number, of: number): Interval {
  if (of === 0) return { low: 0, high: 1 };
  const middle = (count + (Z * Z) / 2) / (of + Z * Z);
  const half = (Z * Math.sqrt((count * (of - count)) / of + (Z * Z) / 4)) / (of + Z * Z);
  return { low: count === 0 ? 0 : middle - half, high: count === of ? 1 : middle + half };
}

/** Rounded outwards, so that it never looks narrower than it is. */
export const intervalText = ({ low, high }: Interval): string => `${Math.floor(low * 100)}–${Math.ceil(high * 100)}%`;

export type Result = Side | 'draw';

/** As in `muster simulate`, a game that did not end counts as a draw. */
export const resultOf = ({ verdict }: LabGame): Result => verdict?.winner ?? 'draw';

export const meanOf = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);

/** How many values fall in each bin. The last takes any that are beyond it. */
export function histogram(values: readonly number[], bins: number, binOf: (value: number) => number): number[] {
  const places = values.map((value) => Math.max(0, Math.min(bins - 1, binOf(value))));
  return upTo(bins).map((bin) => places.filter((place) => place === bin).length);
}

/** A scenario is fair if neither side wins more than this share of the decided games, and one-sided beyond the next. */
const FAIR = 0.6;
const ONE_SIDED = 0.75;

export interface Finding {
  headline: string;
  detail: string;
}

/** Each finding holds for the whole of the interval, and not merely for its middle. */
export function findingOf(wins: Record<Result, number>, names: Record<Side, string>): Finding {
  const decided = wins.a + wins.b;
  if (decided === 0) return { headline: 'No game decided', detail: 'Neither side has won a game.' };
  const ahead = wins.a >= wins.b ? 'a' : 'b';
  const interval = wilson(wins[ahead], decided);
  const { low, high } = interval;
  const name = `${theirs(names[ahead]).replace('The', 'the')} side`;
  const share = `${theirs(names[ahead])} side wins ${intervalText(interval)} of decided games.`;
  const drawn = wins.draw > decided ? ' Most games are drawn.' : '';
  const found = (headline: string, more = ''): Finding => ({ headline, detail: share + more + drawn });
  if (low >= ONE_SIDED) return found(`Heavily favours ${name}`);
  if (low >= FAIR) return found(`Favours ${name}`);
  if (high <= FAIR) return found('Well balanced', low > 0.5 ? ' Its edge is real, but slight.' : '');
  if (low > 0.5) return found(`An edge for ${name}`, ' More games would show how great the edge is.');
  return found('Too few games to tell', ' It may be even, or it may not.');
}

// New objectives, with names and ids of their own.
import { nth, upTo } from '@shared/lists';
import { SIDES, type Side } from '@shared/protocol/side';
import type { Objective, ObjectiveOf, Scenario } from '@shared/scenario/scenario';
import type { Point } from '@shared/geometry/point';
import { objectiveOverlays } from '../../systems/objectives';
import type { Copy, Placing } from '../chapter';
import { stretchBetween } from './exits';

export const MOST_OBJECTIVES = 30;

const STEMS = { hold: 'Objective', exit: 'Exit', scout: 'Place', losses: 'Losses' };

/** The lowest number that neither an id nor a name has taken. */
export function christened({ objectives }: Scenario, kind: Objective['kind']): Pick<Objective, 'id' | 'name'> {
  const free = upTo(2 * objectives.length + 1)
    .map((n) => ({ id: `${kind}-${n + 1}`, name: `${STEMS[kind]} ${n + 1}` }))
    .filter(({ id, name }) => !objectives.some((other) => other.id === id || other.name === name));
  return nth(free, 0);
}

/** Returns its field. */
export const addObjective = (copy: Copy, objective: Objective): string =>
  `objectives[${copy.objectives.push(objective as Copy['objectives'][number]) - 1}]`;

const sideThat = ({ sides }: Scenario, ...postures: string[]): Side | undefined =>
  postures.flatMap((posture) => SIDES.filter((side) => sides[side].posture === posture))[0];

function placing(
  id: string,
  shape: Placing['shape'],
  prompt: string,
  make: (draft: Scenario, first: Point, last: Point) => Objective,
): Placing {
  const made = (draft: Scenario, points: readonly Point[]): Objective => make(draft, nth(points, 0), nth(points, -1));
  return {
    ...{ id, shape, prompt },
    ghost: (draft, points) => objectiveOverlays({ ...draft, objectives: [made(draft, points)] }, null),
    place: (copy, points) => addObjective(copy, made(copy, points)),
  };
}

export const PLACING_HOLD = placing('hold', 'point', 'Click the middle of the ground to be held.', (draft, at) => ({
  kind: 'hold',
  ...christened(draft, 'hold'),
  points: 1,
  at,
  radius: Math.min(12, Math.max(3, Math.round(Math.min(draft.table.width, draft.table.height) / 12))),
  scored: 'end',
}));

export const PLACING_EXIT = placing('exit', 'line', 'Click both ends of the exit, along one edge.', (draft, a, b) => ({
  kind: 'exit',
  ...christened(draft, 'exit'),
  points: 1,
  side: sideThat(draft, 'attack', 'recon') ?? 'a',
  ...stretchBetween(draft.table, a, b),
}));

export const PLACING_SCOUT = placing('scout', 'point', 'Click the place to be scouted.', (draft, at) => ({
  kind: 'scout',
  ...christened(draft, 'scout'),
  points: 1,
  side: sideThat(draft, 'recon', 'attack') ?? 'a',
  at,
  within: 12,
}));

export const newLosses = (draft: Scenario): ObjectiveOf<'losses'> => ({
  kind: 'losses',
  ...christened(draft, 'losses'),
  points: 1,
  figures: 5,
});

// G3: what a choice is worth, in figures, part by part.
import { sum } from '@shared/lists';
import type { Choice } from './choices';
import { fightingWorth, NO_FIGHTING, type FightingWorth } from './fighting';
import type { Outlook } from './outlook';
import { positionWorth, type PositionWorth } from './position';

export type Worth = FightingWorth & PositionWorth;

export const worthOf = (outlook: Outlook, choice: Choice): Worth =>
  Object.assign(
    positionWorth(outlook, choice.unit),
    choice.unit.status === 'left' ? NO_FIGHTING : fightingWorth(outlook, choice),
  );

export const totalOf = (worth: Record<string, number>): number => sum(Object.values(worth));

export function gainsOver<Term extends string>(
  worth: Record<Term, number>,
  standing: Record<Term, number>,
): Record<Term, number> {
  const gains = { ...worth };
  for (const term of Object.keys(gains) as Term[]) gains[term] -= standing[term];
  return gains;
}

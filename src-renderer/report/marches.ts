// A turn's movement, gathered into a few marches: each is one arrow on the map, and perhaps a clause in the story.
import { distance, pathLength, type Point } from '@shared/geometry/point';
import { least, nth, sum } from '@shared/lists';
import type { Actor, Happening } from '../systems/chronicler';

export interface March {
  /** One unit, or those companies of one regiment that went the same way. */
  who: Actor[];
  kind: 'move' | 'charge' | 'retreat';
  path: Point[];
  /** The place of its first step among the turn's happenings. */
  when: number;
}

/** Inches. Anything less is a unit dressing its line. */
const SHORTEST = 1.5;
/** Inches between companies that can share an arrow. */
const ABREAST = 32;

export const standIdOf = ({ id, part }: Actor): string => part?.id ?? id;

export const reachOf = ({ path }: { path: readonly Point[] }): number => distance(nth(path, 0), nth(path, -1));

function ownMarches(happenings: readonly Happening[]): March[] {
  const marches: March[] = [];
  const latest = new Map<string, March>();
  for (const [when, happening] of happenings.entries()) {
    const last = latest.get(standIdOf(happening.who));
    if (happening.kind === 'charged' && last?.kind === 'move') last.kind = 'charge';
    if ((happening.kind !== 'moved' && happening.kind !== 'gave-way') || happening.path.length === 0) continue;
    const kind = happening.kind === 'moved' ? 'move' : 'retreat';
    if (last?.kind === kind) last.path.push(...happening.path);
    else {
      marches.push({ who: [happening.who], kind, path: [...happening.path], when });
      latest.set(standIdOf(happening.who), nth(marches, -1));
    }
  }
  return marches.filter((march) => (march.kind === 'move' ? reachOf(march) : pathLength(march.path)) >= SHORTEST);
}

function goTogether(a: March, b: March): boolean {
  const shift = ({ path }: March): Point => [nth(path, -1)[0] - nth(path, 0)[0], nth(path, -1)[1] - nth(path, 0)[1]];
  return (
    a.kind === b.kind &&
    nth(a.who, 0).id === nth(b.who, 0).id &&
    standIdOf(nth(a.who, 0)) !== standIdOf(nth(b.who, 0)) &&
    distance(nth(a.path, 0), nth(b.path, 0)) <= ABREAST &&
    distance(shift(a), shift(b)) <= 0.6 * Math.max(reachOf(a), reachOf(b))
  );
}

export function marchesIn(happenings: readonly Happening[]): March[] {
  const groups: March[][] = [];
  for (const march of ownMarches(happenings)) {
    const group = groups.find((others) => goTogether(nth(others, 0), march));
    if (group) group.push(march);
    else groups.push([march]);
  }
  return groups.map((group) => {
    const spread = (march: March): number => sum(group.map(({ path }) => distance(nth(path, -1), nth(march.path, -1))));
    return {
      ...(least(group, spread) ?? nth(group, 0)),
      who: group.flatMap(({ who }) => who),
      when: nth(group, 0).when,
    };
  });
}

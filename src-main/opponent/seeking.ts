// G3: it remembers where it last saw what is now hidden, and where it has looked since.
import { groundOf } from '@shared/geometry/ground';
import { distance, type Point } from '@shared/geometry/point';
import { least } from '@shared/lists';
import { enemyGroundOf } from './goals';
import type { Mind } from './mind';
import { hidingPlacesOf } from './posts';
import type { Force, Situation } from './situation';

/** Passing this near a place counts as having been there. */
const VISITED = 2;

/** Cover that a unit has stood in is empty, or it would have met someone. `beating` notes all cover, not only markers. */
export function noteSearched({ setup, view, sightings }: Situation, mind: Mind, force: Force, beating: boolean): void {
  for (const { at } of [...sightings, ...(beating ? hidingPlacesOf(groundOf(setup.table)) : [])]) {
    if (!force.units.some((unit) => distance(unit.at, at) <= VISITED)) continue;
    mind.searched = [...mind.searched.filter((old) => distance(old.at, at) > 0), { at, turn: view.turn }];
  }
}

/** No one has been to look since that turn. */
export const isUnsearched = (mind: Mind, { at, turn = 0 }: { at: Point; turn?: number }): boolean =>
  !mind.searched.some((old) => old.turn >= turn && distance(old.at, at) <= VISITED);

/** Where it last saw an enemy, or else the likeliest cover that it has not yet beaten. */
export function placeToSearch({ setup, side, sightings }: Situation, mind: Mind, force: Force): Point {
  const scent = least(sightings, ({ turn }) => -turn)?.at ?? enemyGroundOf(setup, side);
  const marker = least(
    sightings.filter((sighting) => isUnsearched(mind, sighting)),
    ({ at }) => distance(at, force.at),
  );
  const cover = least(
    hidingPlacesOf(groundOf(setup.table)).filter((post) => isUnsearched(mind, post)),
    ({ at }) => distance(at, force.at) + 0.8 * distance(at, scent),
  );
  // With every place beaten it begins again, for he may have doubled back.
  return marker?.at ?? cover?.at ?? mind.searched[0]?.at ?? scent;
}

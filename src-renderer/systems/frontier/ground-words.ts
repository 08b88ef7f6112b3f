// T2: what the ground under the pointer is, and what it does.
import { areasAt, buildingAt, groundOf, isCleared, levelOf, type AreaKind } from '@shared/geometry/ground';
import { edgesNear } from '@shared/geometry/indexed-path';
import type { Point } from '@shared/geometry/point';
import { areWithin, boxOf } from '@shared/geometry/polygon';
import type { Table } from '@shared/scenario/terrain';
import { COST } from '@shared/systems/frontier/tables';

const AREAS: Record<AreaKind, string> = {
  road: 'Road: double pace in road column',
  bridge: 'Bridge',
  ford: 'Ford',
  river: 'River: impassable',
  stream: 'Stream: d6 IP to cross',
  woods: 'Woods: cover, half pace for platoons',
  rough: 'Rough: cover, half pace for platoons',
  scrub: 'Scrub: cover',
  crops: 'Crops: cover',
  marsh: 'Marsh: quarter pace',
  hill: 'Hill: half pace',
};

const LINES = { fence: 'Fence: cover', hedge: 'Hedge: cover', wall: 'Wall: −4 dice', works: 'Works: −4 dice' };

/** The pointer is on a fence or wall when it is this near. */
const NEAR = 0.4;

/** Empty for open ground. */
export function groundWords(table: Table, at: Point): string {
  const ground = groundOf(table);
  if (buildingAt(ground, at)) return `Building: −4 dice, ${COST.building} IP in or out`;
  const areas = areasAt(ground.areas, at);
  const cleared = areas.find((area) => isCleared([area]));
  if (cleared) return AREAS[cleared.kind];
  const line = ground.lines.find(({ path }) =>
    edgesNear(path, boxOf([at], NEAR)).some((edge) => areWithin([at], edge, NEAR)),
  );
  if (line) return `${LINES[line.kind]}, ${COST.obstacle} IP to cross`;
  const area = areas.find(({ kind }) => kind !== 'hill');
  if (area) return AREAS[area.kind];
  return areas.length > 0 ? `${AREAS.hill}, level ${levelOf(areas)}` : '';
}

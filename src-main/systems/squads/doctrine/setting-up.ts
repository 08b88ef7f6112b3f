// G3: the general sets up, a squad at a time.
import { aimOf } from '@main/opponent/aim';
import { preferred } from '@main/opponent/choice';
import { explain } from '@main/opponent/mind';
import { latticeIn, spacedOut } from '@main/opponent/posts';
import { costFrom } from '@main/opponent/routes';
import { distance } from '@shared/geometry/point';
import type { Action } from '@shared/systems/squads/actions';
import type { Squad } from '@shared/systems/squads/units';
import { squadsOf, type Board } from '../board';
import { checkPlace } from '../deployment';
import { setDown } from '../placing';
import { isInCover } from '../terrain';
import { routesFor, sheltersOf } from './moves';
import { forceOf, type Outlook } from './outlook';

/** Places in its zones, those with cover first. */
export function sitesOf(board: Board, squad: Squad, most: number): Squad[] {
  const open = board.setup.sides[squad.side].zones.flatMap(latticeIn);
  const sites = [...sheltersOf(board.ground).map(({ at }) => at), ...open].map((at) =>
    setDown(board.ground, squad, at),
  );
  return spacedOut(
    sites.filter((site) => !checkPlace(board, site)),
    1.5,
    most,
  );
}

/** In inches out of its way. */
const COVER = { waiting: 8, marching: 1 };

export function setUp(outlook: Outlook): Action {
  const { board, side, mind, situation } = outlook;
  const squad = squadsOf(board, side).find(({ id }) => !mind.ordered.units.includes(id));
  if (!squad) return { type: 'end' };
  mind.ordered.units.push(squad.id);
  const aim = aimOf(situation, mind, forceOf(board, squad));
  const station = aim.station ?? (aim.duty === 'guard' && aim.place?.kind === 'hold' ? aim.place.at : null);
  const worthOf = (site: Squad): number =>
    (isInCover(board.ground, site, aim.front) ? COVER[station ? 'waiting' : 'marching'] : 0) -
    (station
      ? distance(site.at, station)
      : aim.goal
        ? costFrom(routesFor(board.ground, aim.goal), site.at)
        : distance(site.at, squad.at));
  const [site = squad] = preferred(mind, sitesOf(board, squad, 150), worthOf, 1, 6);
  if (site === squad) return setUp(outlook);
  explain(mind, { text: `${squad.name} ${aim.errand}` });
  return { type: 'deploy', squad: squad.id, at: site.at };
}

// G3: the general sets up, a squad at a time.
import { aimOf } from '@main/opponent/aim';
import { preferred } from '@main/opponent/choice';
import { underOrders } from '@main/opponent/errands';
import { explain } from '@main/opponent/mind';
import { latticeIn, spacedOut } from '@main/opponent/posts';
import { costFrom } from '@main/opponent/routes';
import { distance } from '@shared/geometry/point';
import { boxesMeet, boxOf } from '@shared/geometry/polygon';
import { memo } from '@shared/memo';
import type { Action } from '@shared/systems/squads/actions';
import type { Squad } from '@shared/systems/squads/units';
import { squadsOf, type Board } from '../board';
import { checkPlace } from '../deployment';
import { hasRoom, setDown } from '../placing';
import { isInCover } from '../terrain';
import { isDrivenOff } from './blows';
import { routesFor, sheltersOf } from './moves';
import { forceOf, type Outlook } from './outlook';

const known = memo<Pick<Squad, 'at' | 'indoors'>[]>(4);

/** Where the ground and its zones would let it stand, with no one else there. */
function groundFor(board: Board, squad: Squad): Pick<Squad, 'at' | 'indoors'>[] {
  const { zones } = board.setup.sides[squad.side];
  return known(board.ground, JSON.stringify(zones), () => {
    const [empty, box] = [{ ...board, squads: [] }, boxOf(zones.flat(), 1)];
    return [...sheltersOf(board.ground).map(({ at }) => at), ...zones.flatMap(latticeIn)]
      .map((at) => setDown(board.ground, squad, at))
      .filter((site) => (zones.length === 0 || boxesMeet(box, boxOf([site.at]))) && !checkPlace(empty, site))
      .map(({ at, indoors }) => ({ at, indoors }));
  });
}

/** Places in its zones, those with cover first. */
export function sitesOf(board: Board, squad: Squad, most: number): Squad[] {
  const sites = groundFor(board, squad).map(({ at, indoors }) => ({ ...squad, at, indoors }));
  return spacedOut(
    sites.filter((site) => hasRoom(board, site)),
    1.5,
    most,
  );
}

/** In inches out of its way. */
const COVER = { waiting: 8, marching: 1 };

const TASTE = 1;
const BLUNDER = 6;

export function setUp(outlook: Outlook): Action {
  const { board, side, mind, situation, weights } = outlook;
  const squad = squadsOf(board, side).find(({ id }) => !mind.ordered.units.includes(id));
  if (!squad) return { type: 'end' };
  mind.ordered.units.push(squad.id);
  const aim = aimOf(situation, mind, forceOf(board, squad));
  const station = aim.station ?? (aim.duty === 'guard' && aim.place?.kind === 'hold' ? aim.place.at : null);
  const worthOf = (site: Squad): number =>
    (isInCover(board.ground, site, aim.front) ? weights.cover * COVER[station ? 'waiting' : 'marching'] : 0) -
    (weights.footing > 0 && station && isDrivenOff(board, site, aim.front) ? weights.footing : 0) -
    (station
      ? distance(site.at, station)
      : aim.goal
        ? costFrom(routesFor(board.ground, aim.goal), site.at)
        : distance(site.at, squad.at));
  const [site = squad] = preferred(mind, sitesOf(board, squad, 150), worthOf, TASTE, BLUNDER);
  // The General may be advising a player, whose squad is well enough where he has put it.
  if (site === squad || (mind.stance && worthOf(site) < worthOf(squad) + TASTE)) return setUp(outlook);
  explain(mind, { text: `${squad.name} sets up, ${underOrders(aim.errand)}` });
  return { type: 'deploy', squad: squad.id, at: site.at };
}

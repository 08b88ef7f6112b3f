// G2, G3: what a place, a shot or a charge is worth to the general, in men.
import { byId } from '@main/engine/by-id';
import { isIn } from '@main/engine/objectives';
import type { Aim } from '@main/opponent/aim';
import { costFrom } from '@main/opponent/routes';
import { traitsOf } from '@main/opponent/temperament';
import { distance } from '@shared/geometry/point';
import { linesBeside } from '@shared/geometry/cover';
import { memo } from '@shared/memo';
import type { MeleeForecast, ShotForecast } from '@shared/systems/squads/reckonings';
import { DEFEAT, KNOT, MOVE, RANGE } from '@shared/systems/squads/tables';
import { footprintOf, knotAt, type Squad } from '@shared/systems/squads/units';
import { enemiesOf, gapOf, squadsOf, type Board } from '../board';
import { forecastShot, mayReach, worthOfShot } from '../fire';
import { isInCover, isInThicket, seesSquad } from '../terrain';
import { routesFor } from './moves';
import { ACTS, type Outlook } from './outlook';

export const shotWorth = (board: Board, shot: ShotForecast): number =>
  worthOfShot(shot, byId(board.squads, shot.target));

/** An enemy's reaction points add this much to the fire that his cards bring. */
const REACTS = 0.12;

/** Only so many of the nearest enemies are weighed. */
const MOST_ENEMIES = 5;

export interface Prospect {
  /** What its best shot from there is worth, and what it should lose there in a turn. */
  shot: number;
  danger: number;
  inCover: boolean;
  range: number;
}

const known = memo<number>(5000);

/** Nothing else about the two bears on a shot, so few are ever worked out. */
function fireWorth(board: Board, firer: Squad, target: Squad, inCover: boolean): number {
  const key = [firer.rating, firer.men, inCover, target.troops, target.men, target.ml, target.casualtyFigures].join();
  return known(board.setup.switches, key, () => worthOfShot(forecastShot(board, firer, target), target));
}

const rangeOf = (a: Squad, b: Squad): number =>
  a.indoors || b.indoors ? gapOf(a, b).inches : distance(a.at, b.at) - 2 * KNOT * FLAT;

/** A knot's flat sides are this share of its radius from its centre, so that no range is thought shorter than it is. */
const FLAT = 0.92;

export function prospectOf(board: Board, squad: Squad): Prospect {
  const { ground } = board;
  const enemies = enemiesOf(board, squad)
    .map((enemy) => ({ enemy, inches: rangeOf(squad, enemy) }))
    .sort((a, b) => a.inches - b.inches)
    .slice(0, MOST_ENEMIES);
  const friends = squadsOf(board, squad.side).filter(({ id }) => id !== squad.id);
  const sheltered = isInThicket(ground, squad);
  const walled = !sheltered && linesBeside(ground, knotAt(squad.at)).length > 0;
  const isCoveredFrom = ({ at }: Squad): boolean => sheltered || (walled && isInCover(ground, squad, at));
  const prospect = {
    shot: 0,
    danger: 0,
    inCover: enemies[0] !== undefined && isCoveredFrom(enemies[0].enemy),
    range: enemies[0]?.inches ?? Infinity,
  };
  for (const { enemy, inches } of enemies.filter((each) => each.inches <= RANGE + MOVE.card)) {
    const bears = inches <= RANGE && seesSquad(ground, squad, enemy);
    if (bears)
      prospect.shot = Math.max(prospect.shot, fireWorth(board, squad, enemy, isInCover(ground, enemy, squad.at)));
    // He fires at one of those that he can reach, and must give up his place to reach one that he cannot.
    const others = friends.filter((friend) => mayReach(enemy, friend)).length;
    const often = bears ? ACTS + REACTS * byId(board.commands, enemy.command).rp : ACTS * 0.5;
    prospect.danger += (often * fireWorth(board, enemy, squad, isCoveredFrom(enemy))) / (1 + 0.5 * others);
  }
  return prospect;
}

/** G2: the range at which each temperament likes to fight. Muskets hit as hard at any, but a charge needs it short. */
const LIKES = { close: 6, effective: 13, long: 19 };

/** In men: a full move towards its goal at an urgency of 1, standing in its objective, and each inch from the range it likes. */
const WORTH = { march: 0.75, objective: 0.5, range: 0.02, next: 0.7 };

/** Apart from any shot that it takes now. */
export function placeWorth({ board, mind }: Outlook, aim: Aim, from: Squad, to: Squad, prospect: Prospect): number {
  const traits = traitsOf(mind);
  const routes = aim.goal && routesFor(board.ground, aim.goal);
  const gained = routes
    ? (costFrom(routes, from.at) - costFrom(routes, to.at)) / MOVE.card
    : aim.station
      ? 0
      : -distance(from.at, to.at) / MOVE.card;
  const holds = aim.place?.kind === 'hold' && isIn(aim.place, footprintOf(to));
  const spent = Math.min(to.men / to.startingMen, to.ml / to.startingMl) <= traits.pullsBackAt && !aim.pressing;
  const caution = traits.caution * (aim.pressing ? 0.5 : spent ? 2.5 : aim.manner === 'shun' ? 1.5 : 1);
  const fights = prospect.shot > 0 && aim.manner !== 'shun';
  return (
    gained * WORTH.march * (routes ? aim.urgency * (aim.manner === 'shoot' && prospect.shot > 0 ? 0.4 : 1) : 0.4) +
    (holds ? WORTH.objective * (aim.needed ? 2 : 1) : 0) +
    (fights ? WORTH.next * prospect.shot - WORTH.range * Math.abs(prospect.range - LIKES[traits.opensFire]) : 0) -
    caution * prospect.danger
  );
}

/** −Infinity at worse odds than the temperament will take. */
export function chargeWorth({ board, mind }: Outlook, aim: Aim, melee: MeleeForecast): number {
  const { chargesAt, caution, elan } = traitsOf(mind);
  if (melee.wins / (melee.wins + melee.loses) < chargesAt * (aim.pressing ? 0.7 : 1) || aim.manner === 'shun')
    return -Infinity;
  const [squad, target] = [byId(board.squads, melee.squad), byId(board.squads, melee.target)];
  const defeat = ({ men, ml }: Squad): number => 0.3 + men * Math.min(1, (2 * DEFEAT.ml) / ml) * 0.6;
  const clears = aim.place?.kind === 'hold' && isIn(aim.place, footprintOf(target)) ? WORTH.objective * 2 : 0;
  const cost = melee.attackerLoss + melee.loses * defeat(squad);
  return melee.defenderLoss + melee.wins * (defeat(target) + clears + elan / 30) - (caution + 0.3) * cost;
}

// G2, G3: what a place, a shot or a charge is worth to the general, in men.
import { byId } from '@main/engine/by-id';
import { isIn } from '@main/engine/objectives';
import type { Aim } from '@main/opponent/aim';
import { costFrom } from '@main/opponent/routes';
import { TRAITS } from '@main/opponent/temperament';
import { distance } from '@shared/geometry/point';
import { sum } from '@shared/lists';
import type { MeleeForecast, ShotForecast } from '@shared/systems/squads/reckonings';
import { DEFEAT, MOVE, RANGE } from '@shared/systems/squads/tables';
import { footprintOf, type Squad } from '@shared/systems/squads/units';
import { enemiesOf, gapOf, squadsOf, type Board } from '../board';
import { forecastShot, mayReach, worthOfShot } from '../fire';
import { isInCover, seesSquad } from '../terrain';
import { routesFor } from './moves';
import { ACTS, type Outlook } from './outlook';

export const shotWorth = (board: Board, shot: ShotForecast | undefined): number =>
  shot ? worthOfShot(shot, byId(board.squads, shot.target)) : 0;

/** An enemy's reaction points add this much to the fire that his cards bring. */
const REACTS = 0.12;

/** Only so many of the nearest enemies are weighed. */
const MOST_ENEMIES = 5;

export interface Prospect {
  /** Its best shot from there, and what it should lose there in a turn. */
  shot: ShotForecast | undefined;
  danger: number;
  inCover: boolean;
  range: number;
}

export function prospectOf(board: Board, squad: Squad): Prospect {
  const enemies = enemiesOf(board, squad)
    .sort((a, b) => distance(a.at, squad.at) - distance(b.at, squad.at))
    .slice(0, MOST_ENEMIES);
  const friends = squadsOf(board, squad.side).filter(({ id }) => id !== squad.id);
  const shots: ShotForecast[] = [];
  const dangers = enemies.map((enemy) => {
    const { inches } = gapOf(squad, enemy);
    if (inches > RANGE + MOVE.card) return 0;
    const bears = inches <= RANGE && seesSquad(board.ground, squad, enemy);
    if (bears) shots.push(forecastShot(board, squad, enemy));
    // He fires at one of those that he can reach, and must give up his place to reach one that he cannot.
    const others = friends.filter((friend) => mayReach(enemy, friend)).length;
    const often = bears ? ACTS + REACTS * byId(board.commands, enemy.command).rp : ACTS * 0.5;
    return (often * worthOfShot(forecastShot(board, enemy, squad), squad)) / (1 + 0.5 * others);
  });
  const [nearest] = enemies;
  return {
    shot: shots.filter(({ count }) => count > 0).sort((a, b) => shotWorth(board, b) - shotWorth(board, a))[0],
    danger: sum(dangers),
    inCover: nearest !== undefined && isInCover(board.ground, squad, nearest.at),
    range: nearest ? gapOf(squad, nearest).inches : Infinity,
  };
}

/** G2: the range at which each temperament likes to fight. Muskets hit as hard at any, but a charge needs it short. */
const LIKES = { close: 6, effective: 13, long: 19 };

/** In men: a full move towards its goal at an urgency of 1, standing in its objective, and each inch from the range it likes. */
const WORTH = { march: 0.75, objective: 0.5, range: 0.02, next: 0.7 };

/** Apart from any shot that it takes now. */
export function placeWorth({ board, mind }: Outlook, aim: Aim, from: Squad, to: Squad, prospect: Prospect): number {
  const traits = TRAITS[mind.temperament];
  const routes = aim.goal && routesFor(board.ground, aim.goal);
  const gained = routes
    ? (costFrom(routes, from.at) - costFrom(routes, to.at)) / MOVE.card
    : aim.station
      ? 0
      : -distance(from.at, to.at) / MOVE.card;
  const holds = aim.place?.kind === 'hold' && isIn(aim.place, footprintOf(to));
  const spent = Math.min(to.men / to.startingMen, to.ml / to.startingMl) <= traits.pullsBackAt && !aim.pressing;
  const caution = traits.caution * (aim.pressing ? 0.5 : spent ? 2.5 : aim.manner === 'shun' ? 1.5 : 1);
  const fights = prospect.shot && aim.manner !== 'shun';
  return (
    gained * WORTH.march * (routes ? aim.urgency * (aim.manner === 'shoot' && prospect.shot ? 0.4 : 1) : 0.4) +
    (holds ? WORTH.objective * (aim.needed ? 2 : 1) : 0) +
    (fights
      ? WORTH.next * shotWorth(board, prospect.shot) - WORTH.range * Math.abs(prospect.range - LIKES[traits.opensFire])
      : 0) -
    caution * prospect.danger
  );
}

/** −Infinity at worse odds than the temperament will take. */
export function chargeWorth({ board, mind }: Outlook, aim: Aim, melee: MeleeForecast): number {
  const { chargesAt, caution, elan } = TRAITS[mind.temperament];
  if (melee.wins / (melee.wins + melee.loses) < chargesAt * (aim.pressing ? 0.7 : 1) || aim.manner === 'shun')
    return -Infinity;
  const [squad, target] = [byId(board.squads, melee.squad), byId(board.squads, melee.target)];
  const defeat = ({ men, ml }: Squad): number => 0.3 + men * Math.min(1, (2 * DEFEAT.ml) / ml) * 0.6;
  const clears = aim.place?.kind === 'hold' && isIn(aim.place, footprintOf(target)) ? WORTH.objective * 2 : 0;
  const cost = melee.attackerLoss + melee.loses * defeat(squad);
  return melee.defenderLoss + melee.wins * (defeat(target) + clears + elan / 30) - (caution + 0.3) * cost;
}

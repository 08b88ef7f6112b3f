// G2, G3: what a place or a charge is worth to the general, in men.
import { byId } from '@main/engine/by-id';
import { isIn } from '@main/engine/objectives';
import type { Aim } from '@main/opponent/aim';
import { costFrom } from '@main/opponent/routes';
import { distance } from '@shared/geometry/point';
import type { MeleeForecast } from '@shared/systems/squads/reckonings';
import { MOVE } from '@shared/systems/squads/tables';
import { footprintOf, type Squad } from '@shared/systems/squads/units';
import { radiusOf } from '../placing';
import { defeatOf, inContact } from './blows';
import { routesFor } from './moves';
import { ACTS, type Outlook } from './outlook';
import type { Prospect } from './prospect';

/** G2: the range at which each temperament likes to fight. Muskets hit as hard at any, but a charge needs it short. */
const LIKES = { close: 6, effective: 13, long: 19 };

/** In men: a full move towards its goal at an urgency of 1, standing in its objective, and each inch from the range it likes. */
const WORTH = { march: 0.75, objective: 0.5, range: 0.02, next: 0.7 };

/** G2: in men, for each inch by which a shot is longer than most. It settles whether a squad moves or fires first. */
const LONGER = { close: -0.015, effective: 0, long: 0.01 };
const USUAL_SHOT = 16;

export const rangeWorth = ({ traits }: Outlook, inches: number): number =>
  LONGER[traits.opensFire] * (inches - USUAL_SHOT);

const holds = ({ place }: Aim, squad: Squad): boolean =>
  place?.kind === 'hold' &&
  distance(place.at, squad.at) <= place.radius + radiusOf(squad) + 0.01 &&
  isIn(place, footprintOf(squad));

/** For a squad that now stands at `from`: what each place is worth to it, apart from any shot that it takes now. */
export function placesWorth(outlook: Outlook, aim: Aim, from: Squad): (to: Squad, prospect: Prospect) => number {
  const { board, traits, weights } = outlook;
  const routes = aim.goal && routesFor(board.ground, aim.goal);
  const toGo = routes ? costFrom(routes, from.at) : 0;
  const march = WORTH.march * (aim.pressing ? Math.max(1, weights.march) : weights.march);
  const spent = Math.min(from.men / from.startingMen, from.ml / from.startingMl) <= traits.pullsBackAt;
  const caution =
    traits.caution * (aim.pressing ? 0.5 : weights.danger * (spent ? 2.5 : aim.manner === 'shun' ? 1.5 : 1));
  return (to, { shot, range, opening, danger }) => {
    const gained = routes ? toGo - costFrom(routes, to.at) : aim.station ? 0 : -distance(from.at, to.at);
    const fights = shot > 0 && aim.manner !== 'shun';
    return (
      (gained / MOVE.card) * march * (routes ? aim.urgency * (aim.manner === 'shoot' && shot > 0 ? 0.4 : 1) : 0.4) +
      (holds(aim, to) ? WORTH.objective * (aim.needed ? 2 : 1) : 0) +
      (fights ? WORTH.next * shot - WORTH.range * weights.range * Math.abs(range - LIKES[traits.opensFire]) : 0) +
      (aim.manner === 'shun' ? 0 : weights.menace * ACTS * opening) -
      caution * danger
    );
  };
}

/** −Infinity at worse odds than the temperament will take. */
export function chargeWorth(outlook: Outlook, aim: Aim, melee: MeleeForecast): number {
  const { board, traits, weights } = outlook;
  const { chargesAt, caution, elan } = traits;
  if (melee.wins / (melee.wins + melee.loses) < chargesAt * (aim.pressing ? 0.7 : 1) || aim.manner === 'shun')
    return -Infinity;
  const [squad, target] = [byId(board.squads, melee.squad), byId(board.squads, melee.target)];
  const clears = holds(aim, target) ? WORTH.objective * 2 : 0;
  const cost = melee.attackerLoss + melee.loses * defeatOf(outlook, inContact(squad, target), target);
  const gain = melee.defenderLoss + melee.wins * (defeatOf(outlook, target, squad) + clears + elan / 30);
  return gain - (caution + 0.3) * weights.wariness * cost;
}

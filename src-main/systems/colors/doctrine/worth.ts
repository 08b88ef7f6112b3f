// G2, G3: what a manoeuvre is worth to the colonel, in men.
import { isIn, objectivesOf } from '@main/engine/objectives';
import type { Mind } from '@main/opponent/mind';
import { emphasisOf, traitsOf } from '@main/opponent/temperament';
import { distance, step } from '@shared/geometry/point';
import { nth, sum, upTo } from '@shared/lists';
import { enemyOf } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { footprintOf } from '@shared/systems/colors/shapes';
import { IMPULSES } from '@shared/systems/colors/tables';
import { figuresOf, isInColumn, type Company } from '@shared/systems/colors/units';
import type { Leg } from '@shared/systems/colors/view';
import { frontOf } from '../battalions';
import { findCompany } from '../board';
import { rateOf } from '../movement/rates';
import { rangeBetween } from '../ranges';
import { blankSheet, rehearse, type Rehearsal } from '../sheet/desk';
import { chargesIn } from '../sheet/forecast';
import { seeksFlanks } from './cross-fire';
import { harmOf, harmOfEnfilade } from './exchange';
import { RANGES, type Manoeuvre } from './manoeuvres';
import { threatenedFlankOf, type Command, type Outlook } from './outlook';
import type { Aim } from './plan';

/** The impulses of the next turn for which the position that it ends in is counted. */
const AFTERWARDS = 3;

/** A hit is worth this many men, for the morale checks that fire brings on (C6.1). */
const HIT = 1.6;

/** Added to its temperament's caution: while it is ahead it has no need to trade man for man. */
const WARINESS = { ahead: 0.45, behind: 0.2 };

/** An attacker is expected to come on to this range. */
const EXPECTED_RANGE = 14;

/** For each of its men: what an inch towards its aim is worth, standing on its objective, and so on. */
const PER_MAN = {
  inch: 0.006,
  objective: 0.06,
  leash: 0.004,
  liking: 0.03,
  plan: 0.06,
  overlap: 0.008,
  refusal: 0.25,
  column: 0.25,
};

/** C6.3, C6.4: the shares of a company that are lost, with what its flight sets off, when a charge breaks it or it is thrown back. */
const BROKEN = { target: 0.38, charger: 0.5 };

/** G2's figure is for a unit of ten men or so. */
const ELAN = 1.8;

const isSilent = ({ cell }: Leg): boolean =>
  cell.some(({ type }) => ['double-quick', 'flank', 'form', 'charge'].includes(type));

const comesOn = ({ board, side, leading }: Outlook): boolean =>
  leading && board.setup.sides[enemyOf(side)].posture === 'attack';

function foesAt(outlook: Outlook, { foes }: Command, own: readonly Company[], impulse: number): Company[] {
  const room = comesOn(outlook) ? Math.max(0, rangeBetween(own, foes) - EXPECTED_RANGE) : 0;
  return foes.map((foe) =>
    room === 0 || foe.indoors || foe.arm === 'gun'
      ? foe
      : { ...foe, at: step(foe.at, foe.facing, Math.min(room, rateOf(foe) * impulse)) },
  );
}

/** A march may be lengthened by a road, and stops short of an enemy. */
const SLACK = 4;

/** The foes that it could come up against in a turn. */
function withinReach({ companies, foes, front }: Command): Company[] {
  const march = IMPULSES * (Math.max(...companies.map((company) => rateOf(company, 'charge'))) + SLACK);
  const spread = Math.max(...companies.map(({ at }) => distance(at, front.at)));
  return foes.filter(({ at }) => distance(at, front.at) <= spread + march);
}

function chargeWorth(outlook: Outlook, rehearsal: Rehearsal, mind: Mind): number {
  const { chargesAt, elan } = traitsOf(mind);
  const charges = chargesIn(outlook, rehearsal).filter(({ arrives }) => arrives !== null);
  const menOf = (id: string): number => figuresOf(findCompany(outlook.board, id) ?? nth(outlook.board.companies, 0));
  const [carries, repulsed] = [sum(charges.map((odds) => odds.carries)), sum(charges.map((odds) => odds.repulsed))];
  const desperate = outlook.mustAct && outlook.turnsLeft <= 2;
  if (charges.length === 0 || carries / (carries + repulsed) < chargesAt * (desperate ? 0.6 : 1)) return -Infinity;
  return sum(
    charges.map((odds) => {
      const shared = charges.filter(({ target }) => target === odds.target).length;
      return (
        (odds.carries * (menOf(odds.target) * BROKEN.target + elan * ELAN)) / shared -
        odds.repulsed * menOf(odds.company) * BROKEN.charger
      );
    }),
  );
}

function groundWorth(outlook: Outlook, command: Command, aim: Aim, ends: readonly Company[], mind: Mind): number {
  const { drive, leash } = traitsOf(mind);
  const end = frontOf(ends).at;
  const area = objectivesOf(outlook.board.setup, 'hold').find(({ id }) => id === aim.objective);
  const stands = area && ends.some((company) => isIn(area, footprintOf(company))) ? PER_MAN.objective : 0;
  if (aim.duty === 'wait') return (-PER_MAN.leash * distance(end, aim.at) * 8) / leash;
  const short = (from: typeof end): number => Math.max(0, distance(from, aim.at) - aim.within);
  if (aim.duty === 'guard') {
    const strays = Math.max(0, distance(end, aim.at) - distance(command.front.at, aim.at));
    return stands + PER_MAN.inch * (short(command.front.at) - short(end)) - (PER_MAN.leash * strays * 8) / leash;
  }
  const fights = aim.duty === 'take' || aim.duty === 'engage';
  const urgency = (fights ? drive : 4) * (1 + 3 / outlook.turnsLeft);
  // While there is time, ground counts only as far as the enemy's fire: from there the firefight is what matters.
  const guarded =
    fights &&
    outlook.turnsLeft > 2 &&
    command.foes.some(({ at }) => distance(at, aim.at) < distance(command.front.at, aim.at) + 10);
  const gained = short(command.front.at) - short(end);
  return (
    (guarded ? 0 : stands * urgency) +
    PER_MAN.inch * urgency * (guarded ? Math.min(gained, Math.max(0, command.range - RANGES.effective)) : gained)
  );
}

export function worthOf(outlook: Outlook, command: Command, aim: Aim, manoeuvre: Manoeuvre, mind: Mind): number {
  const traits = traitsOf(mind);
  const { ground } = outlook.board;
  const desk = { ...outlook, board: { ...outlook.board, companies: [...command.companies, ...withinReach(command)] } };
  const rehearsal = rehearse(desk, { ...blankSheet(desk), rows: manoeuvre.rows });
  const charging = manoeuvre.kind === 'charge' ? chargeWorth(desk, rehearsal, mind) : 0;
  if (charging === -Infinity) return charging;

  const legsAt = (impulse: number): Leg[] =>
    command.companies.flatMap(({ id }) => entryOf(rehearsal.legs, id)?.[impulse - 1] ?? []);
  // G2: it spares its men the more as it nears breaking, if it can win by lasting out.
  const spent = outlook.leading && outlook.worn > outlook.enemyWorn && 1 - outlook.worn < traits.pullsBackAt;
  const caution = (traits.caution + WARINESS[outlook.leading ? 'ahead' : 'behind']) * (spent ? 1.4 : 1);
  const arrival = Math.min(...rehearsal.reached.map(({ impulse }) => impulse));
  const gives = seeksFlanks(outlook, mind) ? harmOfEnfilade : harmOf;
  const takes = emphasisOf(mind, 'flanks', 0) > 0 ? harmOfEnfilade : harmOf;
  let last = { given: 0, taken: 0 };
  const fire = upTo(IMPULSES + 1).map((n) => {
    const impulse = Math.min(n + 1, IMPULSES);
    const legs = legsAt(impulse);
    const own = legs.map(({ ghost }) => ghost);
    const firing = legs.filter((leg) => n === IMPULSES || !isSilent(leg)).map(({ ghost }) => ghost);
    const unchanged =
      n === IMPULSES
        ? !legs.some(isSilent)
        : n > 0 && !comesOn(outlook) && [...legs, ...legsAt(n)].every(({ poses }) => poses.length === 1);
    if (!unchanged) {
      const foes = foesAt(outlook, command, own, impulse);
      last = { given: gives(ground, firing, foes), taken: takes(ground, foes, own) };
    }
    // Those that have charged are disordered, and their enemy has been thinned or driven off.
    const [given, taken] =
      impulse > arrival || (n === IMPULSES && arrival === IMPULSES)
        ? [last.given * 0.4, last.taken * 0.7]
        : [last.given, last.taken];
    return (n === IMPULSES ? AFTERWARDS : 1) * HIT * (given - caution * taken);
  });

  const ends = legsAt(IMPULSES).map(({ ghost }) => ghost);
  const attacks = aim.duty === 'take' || aim.duty === 'engage';
  const liked = manoeuvre.range === (traits.opensFire === 'close' ? RANGES.close : RANGES.effective) && attacks;
  // Backs are not turned on an enemy who can reach them.
  const exposed =
    (manoeuvre.kind === 'withdraw' && command.range < 30) ||
    (ends.some(isInColumn) && rangeBetween(ends, command.foes) < 80);
  // The exchange of fire does not foresee the enemy's wheeling in upon the flank that he overlaps.
  const refuses =
    manoeuvre.kind === 'refuse' && command.range < 45 ? Math.min(1, (threatenedFlankOf(command).inches - 4) / 12) : 0;
  const overlapped = threatenedFlankOf({ ...command, companies: ends }).inches;
  const givesGround = manoeuvre.kind === 'fall-back' || manoeuvre.kind === 'withdraw';
  const perMan =
    groundWorth(outlook, command, aim, ends, mind) +
    (liked ? PER_MAN.liking : 0) +
    (attacks && manoeuvre.scheme === mind.plan?.scheme ? PER_MAN.plan : 0) +
    refuses * PER_MAN.refusal * emphasisOf(mind, 'refusal') -
    (comesOn(outlook) && command.range < 85 ? Math.min(20, Math.max(0, overlapped)) * PER_MAN.overlap : 0) -
    (givesGround && !spent && traits.defending !== 'gives-ground' ? PER_MAN.column : 0) -
    (exposed ? PER_MAN.column : 0) -
    (ends.some(({ doubleQuicked }) => doubleQuicked === outlook.board.turn) ? PER_MAN.liking : 0) -
    // It does not stir for nothing.
    (Object.keys(manoeuvre.rows).length > 0 ? PER_MAN.liking / 2 : 0);
  return sum(fire) + charging + perMan * command.men;
}

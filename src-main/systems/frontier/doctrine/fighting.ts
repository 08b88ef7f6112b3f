// The fighting worth of a choice, in figures: its volley or charge, then the next exchange of fire where it ends.
import { isIn } from '@main/engine/objectives';
import type { Traits } from '@main/opponent/temperament';
import { clamp, distance } from '@shared/geometry/point';
import { lineMeets } from '@shared/geometry/polygon';
import { nth, sum } from '@shared/lists';
import { footprintOf, middleOf } from '@shared/systems/frontier/formations';
import {
  CONTACT,
  COST,
  HORSE,
  INCHES_PER_IP,
  LONGEST_RANGE,
  MIDDLE_RANGE,
  RANGE_BANDS,
  SEEN_OVER_WALLS,
} from '@shared/systems/frontier/tables';
import { abilityOf, figuresOf, type Unit } from '@shared/systems/frontier/units';
import type { Cover } from '@shared/systems/frontier/view';
import { boardWith, coverOf, enemiesOf, inContactWith } from '../board';
import { isConcealedFrom } from '../concealment';
import { checkFirer, fireOrderAt, hasInArc, targetsOf } from '../fire/targets';
import { forecastMelee, isOnFlankOf } from '../melee';
import type { Choice } from './choices';
import { chanceOf, firepower, isInView, meleeWorth, reachOf, volleyWorth } from './exchange';
import { frailtyOf } from './frailty';
import { paceOf, usualIps } from './gaits';
import { rangeBetween, type Foe, type Outlook } from './outlook';

export const OPENS_FIRE_AT: Record<Traits['opensFire'], number> = {
  close: nth(RANGE_BANDS, 0).inches,
  effective: MIDDLE_RANGE,
  long: LONGEST_RANGE,
};

/** Next card's volley, against one in hand. */
const PROSPECT = 0.5;
/** The share of an exchange that is left when the two cannot now see each other, but may move until they do. */
const UNSIGHTED = 0.45;
/** The share of an enemy's fire that it fears when a friend is nearer to him. */
const SECOND_IN_LINE = 0.25;
/** G2: on the march, what a volley in each range band counts for against the ground that it could gain. */
const LIKING: Record<Traits['opensFire'], number[]> = {
  close: [1, 0.7, 0.1],
  effective: [1, 1, 0.35],
  long: [1, 1, 1],
};
/** An enemy this near on a flank can charge it, for double (F7.1). */
const FLANK_REACH = 12;
const OPEN_FLANK = 0.8;
/** The odds at which it charges for an objective when time has all but run out. */
const FORLORN_HOPE = 0.15;
/** The odds at which it charges when it would rather not fight at all. */
const CERTAINTY = 0.9;
/** F9.1: what a charge with its run is worth to horse for its own sake, whoever commands it. */
const DASH = 6;
/** What driving an enemy off an objective is worth. */
const STORMING = 4;
/** What an ambush gives up by stepping out of cover. */
const SURPRISE = 2;
/** The share of the reply that a hidden unit fears, once it has its range: it must face that fire sooner or later. */
const SPRINGING = 0.35;

interface Contact extends Foe {
  range: number;
  inView: boolean;
  cover: Cover;
  hiddenFrom: boolean;
}

function contactsOf({ board, foes }: Outlook, unit: Unit): Contact[] {
  return foes.map((foe) => {
    const range = rangeBetween(unit, foe.unit);
    const cover = coverOf(board.ground, unit, foe.unit);
    const inView = range <= Math.max(reachOf(unit), reachOf(foe.unit)) + 5 && isInView(board, unit, foe.unit);
    return { unit: foe.unit, drawn: foe.drawn, range, inView, cover, hiddenFrom: !unit.revealed && cover !== 'none' };
  });
}

const liesInWait = ({ board, aim, unit }: Outlook): boolean =>
  (aim.manner === 'hold' || !aim.goal) && !unit.revealed && coverOf(board.ground, unit) !== 'none';

/** G2: an ambush waits for its range, unless it has been sprung, the enemy is passing by, or time is up. */
function holdsFire(outlook: Outlook, unit: Unit, target: Unit, range: number): boolean {
  const { board, view, traits, aim, friends } = outlook;
  // One that wins by staying unseen fires only at an enemy who is about to find it.
  if (aim.manner === 'shun' && isConcealedFrom(board, outlook.unit, target)) {
    return rangeBetween(outlook.unit, target) > SEEN_OVER_WALLS;
  }
  // An ambush is not sprung on one man, unless he is about to find it or there is no bigger game.
  const lone = target.man !== undefined && (view.enemyHidden || enemiesOf(board, unit).some(({ man }) => !man));
  if (lone && liesInWait(outlook) && !aim.pressing) return range > SEEN_OVER_WALLS;
  if (range <= Math.max(OPENS_FIRE_AT[traits.opensFire], unit.arm === 'gun' ? MIDDLE_RANGE : 0)) return false;
  if (!isConcealedFrom(board, unit, target) && !(liesInWait(outlook) && isConcealedFrom(board, outlook.unit, target)))
    return false;
  if (aim.pressing || view.turn >= board.setup.turns) return false;
  const sprung = friends.some(({ firedOnTurn }) => firedOnTurn !== null && firedOnTurn >= view.turn - 1);
  return range > MIDDLE_RANGE || !(sprung || isOnFlankOf(unit, target));
}

function volleyAfter(outlook: Outlook, { unit, allowance }: Choice, contacts: Contact[]): Choice['volley'] {
  if (!contacts.some((contact) => contact.inView && hasInArc(unit, contact.unit))) return null;
  const board = boardWith(outlook.board, unit);
  const [target] = checkFirer(board, unit, allowance) ? [] : targetsOf(board, unit, allowance.left);
  return target ? { target, ips: Math.floor(allowance.left) } : null;
}

interface Blow {
  target: Unit;
  harm: number;
}

/** The fire it would draw, less what would have fallen on a friend in any case. */
function dangerTo(outlook: Outlook, unit: Unit, contacts: Contact[], fires: boolean, blow: Blow | null): number {
  const { stress } = outlook;
  return (
    frailtyOf(outlook, unit) *
    sum(
      contacts.map(({ unit: enemy, range, inView, cover, hiddenFrom, drawn }) => {
        const charges = !enemy.man && enemy.arm !== 'gun';
        const flanked =
          charges && range <= FLANK_REACH * paceOf(enemy) && !unit.indoors && isOnFlankOf(enemy, unit) ? OPEN_FLANK : 0;
        if (hiddenFrom && !fires && range > 1) return flanked / 2;
        const weakened =
          blow?.target.id === enemy.id
            ? Math.max(0.2, 1 - (0.8 * stress('silencing') * blow.harm) / figuresOf(enemy))
            : 1;
        const harm = firepower(enemy, unit, range, cover) * weakened * (inView ? 1 : UNSIGHTED);
        return (
          flanked +
          Math.max(harm * SECOND_IN_LINE * stress('secondInLine'), range < drawn.range ? harm - 0.7 * drawn.harm : 0)
        );
      }),
    )
  );
}

/** F9.1: what horse may expect of a charge on its next card, with room for its run, at an enemy in the open. */
const CHARGE_TO_COME = 4;

function chargeToCome({ board }: Outlook, unit: Unit, { unit: enemy, range, inView }: Contact): number {
  if (!unit.mounted || !inView || enemy.man || range < HORSE.run + CONTACT) return 0;
  if ([unit, enemy].some((either) => coverOf(board.ground, either) !== 'none')) return 0;
  const reach = (usualIps(unit) - COST.facing) * INCHES_PER_IP[unit.formation].open * paceOf(unit);
  const odds = clamp(0.5 + (abilityOf(unit) + HORSE.bonus - abilityOf(enemy)) / 12, 0, 1);
  return CHARGE_TO_COME * odds * clamp((reach - range) / 8 + 0.5, 0, 1);
}

function prospectOf(outlook: Outlook, unit: Unit, contacts: Contact[]): number {
  const { board, friends } = outlook;
  const screens = friends.filter(({ man }) => !man).map(footprintOf);
  const harms = contacts.map(({ unit: enemy, range, inView }) => {
    if (isConcealedFrom(board, enemy, unit)) return 0;
    const clear = inView && !screens.some((screen) => lineMeets(screen, unit.at, middleOf(enemy)));
    return firepower(unit, enemy, range, coverOf(board.ground, enemy, unit)) * (clear ? 1 : UNSIGHTED);
  });
  return Math.max(0, ...harms, ...contacts.map((contact) => chargeToCome(outlook, unit, contact)));
}

/** The harm of a volley that it starts to grudge giving up for a charge, and of one that it will not. */
const FORGONE = { grudged: 2, refused: 4 };

/** G2: it fires first and then charges, so a charge made instead of a heavy volley has no charm. */
function eagerness({ board, unit }: Outlook, enemy: Unit): number {
  const harm = firepower(unit, enemy, rangeBetween(unit, enemy), coverOf(board.ground, enemy, unit));
  return clamp((FORGONE.refused - harm) / (FORGONE.refused - FORGONE.grudged), 0, 1);
}

/** Null for a charge that it would not make. */
function chargeWorth(outlook: Outlook, { unit, allowance }: Choice): number | null {
  const { board, view, traits, aim, unit: before } = outlook;
  const met = inContactWith(board, unit);
  if (met.length === 0) return 0;
  const after = boardWith(board, unit);
  const begun = inContactWith(board, before).length > 0;
  let worth = 0;
  for (const enemy of met) {
    const forecast = forecastMelee(after, view.card?.flanks ?? [], unit, enemy);
    const storms = aim.duty === 'take' && aim.place?.kind === 'hold' && isIn(aim.place, footprintOf(enemy));
    const chance = chanceOf(forecast);
    const wanted = storms && aim.pressing ? FORLORN_HOPE : aim.manner === 'shun' ? CERTAINTY : traits.chargesAt;
    if (!begun && chance < wanted) return null;
    const keen =
      (unit.run ?? 0) >= HORSE.run
        ? Math.max(traits.elan, DASH)
        : traits.elan * (allowance.fired ? 1 : eagerness(outlook, enemy));
    // There is no glory in chasing one man, who will only evade.
    const elan = aim.manner === 'shun' || enemy.man ? 0 : keen;
    worth += meleeWorth(forecast) + chance * (elan + (storms ? STORMING * (aim.pressing ? 2 : 0.5) : 0));
  }
  return worth;
}

export type FightingWorth = Record<'charge' | 'volley' | 'prospect' | 'danger', number>;

export const NO_FIGHTING: FightingWorth = { charge: 0, volley: 0, prospect: 0, danger: 0 };
const UNTHINKABLE: FightingWorth = { ...NO_FIGHTING, danger: -Infinity };

const likingFor = ({ opensFire }: Traits, range: number): number =>
  LIKING[opensFire][RANGE_BANDS.findIndex(({ inches }) => range <= inches)] ?? 0;

function cautionOf({ traits, aim, pulledBack }: Outlook): number {
  if (pulledBack) return traits.caution * 2.5;
  return traits.caution * (aim.pressing ? 0.5 : aim.manner === 'shun' && !aim.needed ? 1.5 : 1);
}

export function fightingWorth(outlook: Outlook, choice: Choice): FightingWorth {
  const { board, traits, aim, stress } = outlook;
  const { unit, allowance, volley: given } = choice;
  const charge = chargeWorth(outlook, choice);
  if (charge === null) return UNTHINKABLE;
  const contacts = contactsOf(outlook, unit);
  const caution = cautionOf(outlook) * stress('danger');
  const prospect = aim.manner === 'shun' ? 0 : PROSPECT * stress('prospect') * prospectOf(outlook, unit, contacts);
  const shown = liesInWait(outlook) && charge === 0 && coverOf(board.ground, unit) === 'none' ? SURPRISE : 0;
  const risk = shown + caution * dangerTo(outlook, unit, contacts, allowance.fired !== null, null);
  const silent = { charge, prospect, volley: 0, danger: -risk };
  const volley = given ?? (choice.action.type === 'move' ? volleyAfter(outlook, choice, contacts) : null);
  if (!volley) return silent;

  const { target, ips } = volley;
  const firer = given ? outlook.unit : unit;
  const { dice, range } = fireOrderAt(board, firer, target, ips);
  if (holdsFire(outlook, firer, target, range)) return given ? UNTHINKABLE : silent;
  const harm = volleyWorth(dice, target) * frailtyOf(outlook, target);
  // G3: it masses its fire, on the enemy that is already hurt and nearest to going.
  const massed = 1 + 0.3 * (1 - figuresOf(target) / target.fullFigures);
  const liked = OPENS_FIRE_AT[traits.opensFire];
  const liking =
    unit.arm !== 'gun' && aim.goal && distance(unit.at, aim.goal.at) > aim.goal.within
      ? Math.max(stress('liking', 0), likingFor(traits, range))
      : 1;
  const springs = isConcealedFrom(board, firer, target) && range <= Math.min(MIDDLE_RANGE, liked) ? SPRINGING : 1;
  const reply = shown / 2 + caution * springs * dangerTo(outlook, unit, contacts, true, { target, harm });
  const gain = harm * massed * liking * stress('volley');
  return given || gain - reply > -risk ? { charge, prospect, volley: gain, danger: -reply } : silent;
}

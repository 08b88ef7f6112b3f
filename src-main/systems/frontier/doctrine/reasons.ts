// G3: an order in words. Its reason is whichever part of its worth gains most over standing still.
import { isPosting, underOrders } from '@main/opponent/errands';
import type { Reason } from '@main/opponent/mind';
import { distance, turnBetween } from '@shared/geometry/point';
import { least } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import { middleOf } from '@shared/systems/frontier/formations';
import { FORMATION_NAMES, HORSE } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { counted, inchesText, percent } from '@shared/wording';
import { boardWith, coverOf, inContactWith } from '../board';
import { isConcealedFrom } from '../concealment';
import { fireOrderAt, targetsOf } from '../fire/targets';
import { forecastMelee } from '../melee';
import type { Choice } from './choices';
import { chanceOf } from './exchange';
import { DEPLOYING_RANGE, isInColumn } from './gaits';
import { isWellSited } from './gunnery';
import { rangeBetween, type Outlook } from './outlook';
import type { Worth } from './worth';

export const nameOf = (view: FrontierView, { id }: Pick<Unit, 'id'>): string =>
  entryOf(view.roster.units, id)?.name ?? id;

/** `harmless` follows the unit's name as `full` does, and is for the enemy to read if he can see the unit. */
export function reasonOf(view: FrontierView, unit: Unit, full: string, harmless?: string): Reason {
  const name = nameOf(view, unit);
  return { text: `${name} ${full}`, ...(harmless && { harmless: { text: `${name} ${harmless}`, units: [unit.id] } }) };
}

const wholeInches = (inches: number): string => `${Math.max(1, Math.ceil(inches))}″`;

/** The nearest enemy that is plain for all to see. To name one that only a hidden friend has spotted would betray the friend. */
const plainFoe = ({ board, foes }: Outlook, unit: Unit): Unit | undefined =>
  least(
    foes.map((foe) => foe.unit).filter((enemy) => enemy.revealed || coverOf(board.ground, enemy) === 'none'),
    (enemy) => rangeBetween(unit, enemy),
  );

/** A shorter move than this is not worth the name. */
const STIR = 2;

/** What anyone watching would see it do. Null for a plain march. */
function deedOf(outlook: Outlook, after: Unit): string | null {
  const { board, unit } = outlook;
  const foe = plainFoe(outlook, unit);
  const moved = distance(middleOf(unit), middleOf(after)) > STIR;
  const range = foe ? rangeBetween(unit, foe) : Infinity;
  if (after.indoors && !unit.indoors) return 'garrisons the building';
  if (Boolean(after.mounted) !== Boolean(unit.mounted)) return after.mounted ? 'mounts' : 'dismounts';
  if (after.formation !== unit.formation) return `forms ${FORMATION_NAMES[after.formation]}`;
  if (foe && range <= 1) return 'breaks off';
  if (!moved) return Math.abs(turnBetween(unit.facing, after.facing)) > 10 ? 'turns' : 'shifts its ground';
  if (coverOf(board.ground, unit) === 'none' && coverOf(board.ground, after) !== 'none') return 'takes cover';
  return foe && range <= DEPLOYING_RANGE && rangeBetween(after, foe) > range + STIR ? 'draws off' : null;
}

function marchOf(outlook: Outlook, after: Unit): string {
  const foe = plainFoe(outlook, after);
  if (isInColumn(after)) return `${after.mounted ? 'rides' : 'marches'} in ${FORMATION_NAMES[after.formation]}`;
  return foe && rangeBetween(after, foe) < rangeBetween(outlook.unit, foe) - 1 ? 'advances' : 'moves';
}

function calledOf({ kind, arm, mounted }: Unit): string {
  if (arm === 'gun') return 'a gun';
  return mounted ? 'horse' : { platoon: 'muskets', 'war-party': 'warriors', individual: 'a skirmisher' }[kind];
}

const sighted = (unit: Unit, foe: Unit): string => `${calledOf(foe)} within ${wholeInches(rangeBetween(unit, foe))}`;

/** The words to follow the deed, and whether the enemy may read them. */
function causeOf(outlook: Outlook, { unit, allowance }: Choice, term: keyof Worth): [string, boolean] | null {
  const { board, view, van, pulledBack } = outlook;
  const foe = plainFoe(outlook, unit);
  const near = foe && rangeBetween(unit, foe) <= DEPLOYING_RANGE ? `: ${sighted(unit, foe)}` : null;
  switch (term) {
    case 'volley': {
      const [target] = targetsOf(boardWith(board, unit), unit, allowance.left);
      if (!target) return null;
      // F8.7: the enemy is not told that he has been found.
      const found = !target.revealed && view.acquired?.some((sighting) => sighting.unit === target.id);
      return [` to bring ${nameOf(view, target)} under fire`, !found];
    }
    case 'prospect':
      return [
        `: a better ${unit.mounted ? 'charge' : 'shot'} next time${foe ? `, with ${sighted(unit, foe)}` : ''}`,
        foe !== undefined,
      ];
    case 'danger':
      if (pulledBack) return [': too weak to be risked', false];
      return [`: less exposed there${foe ? ` to ${sighted(unit, foe)}` : ''}`, foe !== undefined];
    case 'order':
      return near
        ? [near, true]
        : [outlook.suspects.length > 0 ? ': the enemy may be hidden ahead' : ': ready for the enemy', false];
    case 'cover':
      if (unit.mounted) return [': ready to ride', false];
      return near ? [near, true] : [': better ground to stand on', false];
    case 'command':
      return [' to keep within its leader’s reach', false];
    case 'support':
      return [' to keep level with its friends', false];
    case 'masking':
      return [' to clear a friend’s line of fire', false];
    case 'scouting':
      return van ? [` behind ${nameOf(view, van)}, which scouts the woods`, false] : null;
    default:
      return null;
  }
}

function forMove(outlook: Outlook, choice: Choice, term: keyof Worth): Reason {
  const { view, aim, van, unit: before } = outlook;
  const { unit } = choice;
  const deed = deedOf(outlook, unit);
  const seen = deed ?? marchOf(outlook, unit);
  const cause = causeOf(outlook, choice, term);
  if (cause) return reasonOf(view, before, seen + cause[0], cause[1] ? seen + cause[0] : seen);
  if (term !== 'progress' && term !== 'holding')
    return reasonOf(view, before, `${seen}, for want of a better idea`, seen);
  const scouts = van?.id === unit.id ? ', scouting ahead through the woods' : '';
  const follows = van && !scouts ? `, behind ${nameOf(view, van)}` : '';
  const foe = plainFoe(outlook, unit);
  const deploys = deed === 'forms line' && foe && rangeBetween(unit, foe) <= DEPLOYING_RANGE;
  const why = deploys ? `: ${sighted(unit, foe)}` : '';
  const task = isPosting(aim) ? `${seen}, ${underOrders(aim.errand)}` : `${deed ? `${deed} and ` : ''}${aim.errand}`;
  return reasonOf(view, before, `${task}${scouts}${follows}${why}`, seen + why);
}

function forVolley({ board, view, aim, unit }: Outlook, choice: Choice, target: Unit, ips: number): Reason {
  const { dice, range } = fireOrderAt(board, unit, target, ips);
  const mark = nameOf(view, target);
  const odds = `: ${counted(dice, 'die', 'dice')} at ${inchesText(range)}`;
  const deed = isConcealedFrom(board, unit, target) ? `opens fire from hiding on ${mark}` : `fires on ${mark}`;
  const charges = inContactWith(board, choice.unit).length > 0;
  const purpose = charges ? ' before it charges' : aim.manner === 'shoot' && aim.goal ? ' to wear the enemy down' : '';
  return reasonOf(view, unit, deed + purpose + odds, deed + odds);
}

/** `gains` is the worth of the choice, less that of standing still. */
export function reasonFor(outlook: Outlook, choice: Choice, gains: Worth): Reason {
  const { board, view, aim, unit } = outlook;
  if (choice.volley) return forVolley(outlook, choice, choice.volley.target, choice.volley.ips);
  if (choice.unit.status === 'left') {
    const deed = `leaves the table${aim.place ? ` by ${aim.place.name}` : ''}`;
    return reasonOf(view, unit, deed, deed);
  }
  const after = boardWith(board, choice.unit);
  const [enemy] = inContactWith(after, choice.unit);
  if (enemy) {
    const odds = percent(chanceOf(forecastMelee(after, view.card?.flanks ?? [], choice.unit, enemy)));
    const deed = `charges ${nameOf(view, enemy)}${(choice.unit.run ?? 0) >= HORSE.run ? ' at the gallop' : ''}`;
    const prize = aim.duty === 'take' && aim.pressing ? ', with time running out' : '';
    // The odds would show whether its commander is near, and he may be out of sight.
    return reasonOf(view, unit, `${deed}${prize}: ${odds} to win`, deed);
  }
  const terms = (Object.keys(gains) as (keyof Worth)[]).filter((term) => gains[term] > 0);
  return forMove(outlook, choice, least(terms, (term) => -gains[term]) ?? 'stirring');
}

/** Why a unit that could have moved or fired did neither. */
export function whyStill(outlook: Outlook, choices: readonly Choice[]): string {
  const { aim, van, pulledBack, view, unit } = outlook;
  const holdsFire = choices.some(({ volley }) => volley !== null);
  if (aim.manner === 'shun' && !aim.goal) return aim.errand;
  if (holdsFire) return `holds its fire for a better moment, and ${aim.errand}`;
  if (unit.arm === 'gun' && isWellSited(outlook)) return 'stays where it is: it has a field of fire';
  if (pulledBack) return 'stays out of the fight: too weak to be risked';
  if (van && van.id !== unit.id) return `waits while ${nameOf(view, van)} scouts the woods`;
  return aim.goal && (aim.needed || aim.fights) ? 'halts: no move open to it is worth making' : aim.errand;
}

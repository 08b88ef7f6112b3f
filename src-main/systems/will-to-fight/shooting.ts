// W5: who may shoot at whom, and with what effect.
import { applying } from '@main/engine/modifiers';
import { isInArc } from '@shared/geometry/arcs';
import { distance } from '@shared/geometry/point';
import { gapBetween, isWithin, type Polygon } from '@shared/geometry/polygon';
import type { Modifier, Refusal } from '@shared/protocol/battle';
import type { Shot, ShotForecast, Test } from '@shared/systems/will-to-fight/reckonings';
import { isFirearm, isHeavy, RANGES, type Cover, type Weapon } from '@shared/systems/will-to-fight/tables';
import { footprintOf, isFaceUp, middleOf, sizeOf, type Unit } from '@shared/systems/will-to-fight/units';
import { inchesText } from '@shared/wording';
import { isRefusal, mayBeWithin, refusal, targetsFor, type Board } from './board';
import { harmOf, oddsOf, testOf } from './nerve';
import { canSee, coverOf } from './terrain';

interface Aim {
  weapon: Weapon;
  range: number;
  cover: Cover;
  targetArtillery: boolean;
  test: Test;
  events?: Modifier[];
}

/** W5.2, W5.3 */
export function shotOf({ weapon, range, cover, targetArtillery, test, events = [] }: Aim): Shot {
  const halved = !isWithin(range, RANGES[weapon].close);
  const modifiers = applying(
    cover === 'light' && { rule: 'W5.2', label: 'Light cover', value: -1 },
    cover === 'hard' && { rule: 'W5.2', label: 'Hard cover', value: -2 },
    ...events,
  );
  return { weapon, range, cover, halved, modifiers, critical: targetArtillery && !halved && isFirearm(weapon), test };
}

/** W2.2: the card that the first such shot uses up. */
export function firstShotModifier({ effects }: Board, unit: Unit, target: Unit): Modifier | null {
  const event = effects[unit.side]?.event;
  const value =
    event === '3' && target.grade === 'inexperienced' ? 1 : event === '8' && target.grade === 'veteran' ? -1 : 0;
  return value === 0 ? null : { rule: 'W2.2', label: 'Random event', value };
}

/** W5.3 */
const isArtillery = ({ type, weapon }: Unit): boolean => type === 'artillery' || type === 'tank' || isHeavy(weapon);

/** The shot at a range, with no thought of whether it is allowed. */
function shotAt(board: Board, unit: Unit, weapon: Weapon, target: Unit, range: number): Shot {
  const foul = Object.values(board.effects).some((effect) => effect?.event === 'foul-weather');
  return shotOf({
    weapon,
    range,
    cover: coverOf(board.ground, target, middleOf(unit)),
    targetArtillery: isArtillery(target),
    test: testOf(board, target, true),
    events: applying(
      firstShotModifier(board, unit, target),
      foul && { rule: 'W2.3', label: 'Foul weather', value: -1 },
    ),
  });
}

/** Its weapon, or why it can shoot at no one. Its activation is another matter. */
export function weaponOf({ effects }: Board, unit: Unit): { weapon: Weapon } | Refusal {
  const effect = effects[unit.side];
  if (!unit.weapon) return refusal('no-weapon', 'W5.1', 'It has nothing to shoot with.');
  if (unit.shots === 0) return refusal('no-shots', 'W5.2', 'It has used all its shots.');
  if (unit.limbered) return refusal('limbered', 'W4.1', 'A limbered gun cannot shoot.');
  if (unit.narrowed) return refusal('crossing', 'T2', 'It may not shoot until it is across.');
  if (unit.inContact.length > 0) return refusal('melee', 'T3.4', 'No one shoots out of a melee.');
  if (effect?.event === 'short-of-ammunition' && effect.units.includes(unit.id)) {
    return refusal('no-ammunition', 'W2.3', 'It is short of ammunition this turn.');
  }
  return { weapon: unit.weapon };
}

export const shootsAllRound = ({ type, indoors }: Unit): boolean => type === 'skirmishers' || indoors !== null;

/** W1.4: a marker turns over as it shoots or charges, so it does either at its true size. */
export const turnedOver = (unit: Unit): Unit => (unit.marker === null ? unit : { ...unit, marker: null });

/** T3.4: the troops that might be in the line of fire. */
function screensBetween({ units }: Board, unit: Unit, target: Unit): Polygon[] {
  const span = distance(unit.at, target.at);
  return units
    .filter((other) => mayBeWithin(other, unit, span) && mayBeWithin(other, target, span))
    .filter((other) => other.id !== unit.id && other.id !== target.id && !other.indoors)
    .filter((other) => isFaceUp(other) && other.type !== 'skirmishers')
    .map(footprintOf);
}

const isInItsArc = (unit: Unit, target: Unit): boolean =>
  shootsAllRound(unit) || isInArc(unit, sizeOf(unit).frontage, footprintOf(target));

export function planShot(board: Board, shooter: Unit, target: Unit): ShotForecast | Refusal {
  const armed = weaponOf(board, shooter);
  if (isRefusal(armed)) return armed;
  const unit = turnedOver(shooter);
  const line = gapBetween(footprintOf(unit), footprintOf(target));
  const { extreme } = RANGES[armed.weapon];
  if (!isWithin(line.inches, extreme)) {
    return refusal(
      'out-of-range',
      'W5.1',
      `It is ${inchesText(line.inches)} away, and the range is ${extreme}″.`,
      line,
    );
  }
  if (target.inContact.length > 0) return refusal('melee', 'T3.4', 'No one shoots into a melee.', line);
  if (!isInItsArc(unit, target)) {
    return refusal('out-of-arc', 'W5.2', 'It is outside the 30° arc.', line);
  }
  if (!canSee(board.ground, unit, target)) return refusal('out-of-sight', 'W5.2', 'It is out of sight.', line);
  if (!canSee(board.ground, unit, target, screensBetween(board, unit, target))) {
    return refusal('masked', 'T3.4', 'Other troops are in the line of fire.', line);
  }
  const shot = shotAt(board, unit, armed.weapon, target, line.inches);
  return { unit: unit.id, target: target.id, line, shot, odds: oddsOf(shot) };
}

const weightOf = ({ odds, shot }: ShotForecast): number => harmOf(odds, shot.test.morale) + odds.checked / 4;

/** Every shot it could take, the most telling first. */
export function shotsFor(board: Board, unit: Unit): ShotForecast[] {
  const armed = weaponOf(board, unit);
  if (isRefusal(armed)) return [];
  return targetsFor(board, unit)
    .filter((target) => mayBeWithin(unit, target, RANGES[armed.weapon].extreme) && isInItsArc(turnedOver(unit), target))
    .map((target) => planShot(board, unit, target))
    .filter((shot): shot is ShotForecast => !isRefusal(shot))
    .sort((a, b) => weightOf(b) - weightOf(a) || a.line.inches - b.line.inches);
}

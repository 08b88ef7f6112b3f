// With no tool in hand: the sentence that says what to do now.
import { gapBetween } from '@shared/geometry/polygon';
import { entryOf } from '@shared/scenario/ids';
import type { Gesture } from '@shared/systems/frontier/actions';
import { footprintOf } from '@shared/systems/frontier/formations';
import { MIDDLE_RANGE, MOST_FIRING, RANGE_BANDS } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { UnitOptions } from '@shared/systems/frontier/view';
import { counted } from '@shared/wording';
import { commandName, unitName } from '../names';
import type { Desk } from './tool';
import { waitingAfter } from './waiting';

/** So few dice seldom match. */
const LONG_SHOT = 2;

const rangeBetween = (unit: Unit, enemy: Unit): number => gapBetween(footprintOf(unit), footprintOf(enemy)).inches;

/** E would throw away the other unit's IPs, so it is offered only when none is waiting. */
function wayOn(desk: Desk, unit: Unit, ending: string): string {
  const next = waitingAfter(desk, unit);
  return next ? `N for ${unitName(desk.view, next.id)}` : `E to ${ending}`;
}

/** F5.4 */
const gainsByLine = (unit: Unit, can: UnitOptions): boolean =>
  unit.formation !== 'line' && !can.form.line && !unit.indoors && unit.enlisted > MOST_FIRING[unit.formation];

function volleyPrompt(desk: Desk, unit: Unit, can: UnitOptions, shot: UnitOptions['targets'][number]): string {
  const { view, options } = desk;
  const [name, quarry] = [unitName(view, unit.id), unitName(view, shot.id)];
  if (options.hidden.includes(unit.id))
    return `${name} is hidden, and firing reveals it for good. Click ${quarry} to fire, or press ${wayOn(desk, unit, 'lie low')}.`;
  const target = view.units.find(({ id }) => id === shot.id);
  const range = target ? rangeBetween(unit, target) : 0;
  const dice = counted(shot.dice, 'die', 'dice');
  if (range <= MIDDLE_RANGE && gainsByLine(unit, can))
    return `${name} is in column. Press F to form line, or click ${quarry} to fire its front rank’s ${dice}.`;
  if (range > RANGE_BANDS[0].inches && shot.dice <= LONG_SHOT)
    return `Drag ${name} closer, or click ${quarry} for a long shot with ${dice}.`;
  const orElse = can.charge ? 'choose another action' : 'press C to charge';
  return `Click ${quarry} to fire on it with ${name} for ${shot.ips.at(-1) ?? 0} IP, or ${orElse}.`;
}

const isEnemyNear = ({ view }: Desk, unit: Unit): boolean =>
  view.units.some(
    (other) => other.side !== unit.side && other.status === 'on-table' && rangeBetween(unit, other) <= MIDDLE_RANGE,
  );

function movePrompt(desk: Desk, unit: Unit, can: UnitOptions): string {
  const name = unitName(desk.view, unit.id);
  const orElse = wayOn(desk, unit, 'end the card');
  if (can.move?.code === 'about-face-only') return `${name} may only about-face: press A, or ${orElse}.`;
  if (can.aboutFace?.code === 'in-contact')
    return `${name} is in contact. Drag it straight back, or press ${wayOn(desk, unit, 'fight')}.`;
  if (can.fire?.code === 'out-of-arc' && !can.turn && isEnemyNear(desk, unit))
    return `${name} has no enemy in its arc. Press W to turn it, drag it, or press ${orElse}.`;
  if (can.fire?.code === 'screened') return `${name} has no clear line of fire. Drag it, or press ${orElse}.`;
  return `Drag ${name} to move it${can.charge ? '' : ', press C to charge'}, or press ${orElse}.`;
}

/** `gesture` is what a click on `target` would do. */
export function promptOf(desk: Desk, target: string | undefined, gesture: Gesture | null): string {
  const { view, options, orderable, selection } = desk;
  if (desk.decision === 'deploy') {
    return orderable.every(({ man }) => man)
      ? 'Drag your men into place in the marked ground. Press E when ready.'
      : 'Drag your units into place in the marked ground, and turn them by their corners. Press E when ready.';
  }
  const [unit] = selection;
  const can = unit && entryOf(options.units, unit.id);
  if (unit && target && gesture?.type === 'charge')
    return `Click ${unitName(view, target)} to charge it with ${unitName(view, unit.id)}.`;
  const shot = can?.targets.find(({ id }) => id === target);
  if (unit && can && shot) return volleyPrompt(desk, unit, can, shot);
  const command = commandName(view, view.card?.command ?? '');
  const ready = orderable.find(({ id }) => entryOf(options.units, id)?.ready);
  if (!ready) return `${command} has done all it can. Press E to end its card.`;
  if (selection.length > 1) return `Drag either unit, or the commander, to move ${command} together.`;
  return unit && can?.ready
    ? movePrompt(desk, unit, can)
    : `${unitName(view, ready.id)} can still act: press N for it, or E to end the card.`;
}

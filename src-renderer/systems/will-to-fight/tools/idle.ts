// With no tool in hand: select, look at the odds, click to attack, or start a drag.
import type { Unit } from '@shared/systems/will-to-fight/units';
import { counted, lengthText } from '@shared/wording';
import { isEnemy, type Pointer } from '../../../play/desk';
import { idlePointing } from '../../../play/tools/idle';
import { dragTool } from '../../../play/tools/move';
import { turnTool } from '../../../play/tools/turn';
import type { Pointing } from '../../../table/scene';
import { nameOf } from '../names';
import { attackOn, shootTool } from './attack';
import { moverOf, turnerOf } from './move';
import { optionsOf, type Desk, type Tool } from './tool';
import {
  canCharge,
  canGoOn,
  canMove,
  canShoot,
  declaredOf,
  moversBesides,
  nextToAct,
  shouldCharge,
} from './turn-order';

/** What a click on an enemy would do: a shot if it can, and otherwise a charge. */
function attackBy(desk: Desk, unit: Unit, target: string): 'shoot' | 'charge' {
  const can = optionsOf(desk, unit);
  if (canShoot(desk, unit) && can?.targets.includes(target)) return 'shoot';
  return can?.charges.includes(target) || !unit.weapon ? 'charge' : 'shoot';
}

const isOrderable = ({ orderable }: Desk, stand: string | null): stand is string =>
  orderable.some(({ id }) => id === stand);

function press(desk: Desk, { stand, handle }: Pointing): void {
  if (handle === null && isOrderable(desk, stand)) desk.select([stand]);
}

/** A shot that would cut movement short takes a second click. */
function click(desk: Desk, { stand, handle, shift }: Pointing): void {
  const [unit] = desk.selection;
  if (handle !== null || stand === null) return;
  if (!unit || desk.decision === 'deploy' || shift || !isEnemy(desk, stand)) {
    desk.select([stand]);
    return;
  }
  const attack = attackBy(desk, unit, stand);
  const hasty = attack === 'shoot' && optionsOf(desk, unit)?.targets.includes(stand) && moversBesides(desk, unit) > 0;
  if (hasty) desk.take(shootTool(desk, unit, stand));
  else desk.commit(attackOn(attack, unit, stand));
}

function drag(desk: Desk, { stand, handle, at }: Pointing): Tool | null {
  const [unit] = desk.selection;
  if (!unit) return null;
  if (handle !== null) return turnTool(turnerOf(unit), handle);
  return stand === unit.id ? dragTool(desk, moverOf(unit), at) : null;
}

function deploymentPrompt({ selection: [unit], setup, seat }: Desk): string {
  if (unit?.status === 'to-arrive') return `Press O to call ${unit.name} back onto the table, or N for the next unit.`;
  return setup.sides[seat].zones.length > 0
    ? 'Drag your units into place in the marked ground, and turn them by their corners. Press E when ready.'
    : 'Select a unit and press F or H to send it off the table, or press E to begin.';
}

/** Null if the unit has nothing left to do. */
function unitPrompt(desk: Desk, unit: Unit, target: string | undefined): string | null {
  const { name } = unit;
  const can = optionsOf(desk, unit);
  const [charged] = can?.charges ?? [];
  const shot = target !== undefined && canShoot(desk, unit) && `click ${nameOf(desk.view, target)} to shoot`;
  const [special] = can?.special.filter(({ refusal }) => !refusal) ?? [];
  if (charged && shouldCharge(desk, unit)) {
    return `${name} can charge ${nameOf(desk.view, charged)}: press C. Charges come before any move or shot.`;
  }
  const charger = desk.orderable.find((other) => shouldCharge(desk, other));
  if (charger && canMove(desk, unit)) {
    return `Drag ${name} to move${shot ? `, or ${shot}` : ''}; but ${charger.name} could still charge, and must do so first.`;
  }
  if (special?.name === 'fall-back') return `${name} will strike when you end the turn. Or press F to fall back.`;
  if (canGoOn(desk, unit)) {
    return `Drag ${name} on for up to ${lengthText(can?.reach ?? 0)} more${shot ? `, ${shot}` : ''}, or press N for the next unit.`;
  }
  if (canMove(desk, unit) && !unit.indoors && (can?.ready || !shot)) {
    if (shot) return `Drag ${name} to move, or ${shot}. All moves come before any shot.`;
    if (can?.ready) return `Drag ${name} to move${can.rally ? '' : ', press Y to rally'}, or press N for another unit.`;
  }
  if (shot) return `${name} can fire: ${shot}, or press N for another unit.`;
  if (can?.rally === null) return `${name} may rally: press Y.`;
  return special && can?.ready ? `${name} can take one of the orders on the card, or press N for another unit.` : null;
}

function promptOf(desk: Desk, target: string | undefined): string {
  if (desk.decision === 'deploy') return deploymentPrompt(desk);
  const [unit] = desk.selection;
  const declared = declaredOf(desk);
  if (declared > 0) {
    const more = unit && canCharge(desk, unit) ? `Press C to charge with ${unit.name} too, or S` : 'Press S';
    return `${counted(declared, 'charge')} declared. ${more} to send ${declared > 1 ? 'them' : 'it'} in.`;
  }
  const own = unit && unitPrompt(desk, unit, target);
  if (own) return own;
  if (!nextToAct(desk)) return 'Nothing more can act. Press E to end your turn.';
  const why = unit && optionsOf(desk, unit)?.move?.message;
  return why
    ? `${why} Press N for a unit that can act.`
    : 'Press N for a unit that can still act, or E to end your turn.';
}

export function idleTool(desk: Desk, pointer: Pointer): Tool {
  const [unit] = desk.selection;
  const can = unit && desk.decision === 'orders' ? optionsOf(desk, unit) : undefined;
  const pointedAt = can && isEnemy(desk, pointer.hover) ? pointer.hover : undefined;
  const charged = unit && !pointedAt && shouldCharge(desk, unit) ? can?.charges[0] : undefined;
  const target = pointedAt ?? charged ?? (unit && canShoot(desk, unit) ? can?.targets[0] : undefined);
  const attack = unit && target && (charged ? 'charge' : attackBy(desk, unit, target));
  const said = pointedAt && attack === 'charge' && `Click ${nameOf(desk.view, pointedAt)} to declare a charge on it.`;
  return {
    name: 'idle',
    gesture: attack ? attackOn(attack, unit, target) : null,
    subject: [unit?.id, target, attack].join(),
    prompt: said || promptOf(desk, target),
    cursor: isOrderable(desk, pointer.hover) ? 'grab' : pointedAt && 'crosshair',
    point: idlePointing(pointer, { press, click, drag }),
  };
}

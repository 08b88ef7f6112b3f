// With no tool in hand: select, look at the odds, click to attack, or start a drag.
import { isWild, MOVE, REACTION } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import { agreeing, lengthText } from '@shared/wording';
import { isEnemy, type Pointer } from '../../../play/desk';
import { idlePointing } from '../../../play/tools/idle';
import { dragTool } from '../../../play/tools/move';
import type { Pointing } from '../../../table/scene';
import { commandOf, squadName, squadOf } from '../names';
import { attacking, targetsOf } from './attack';
import { moverOf } from './move';
import { canFire, canMove, optionsOf, type Desk, type Tool } from './tool';

/** What a click on an enemy does: fire if it can, and otherwise a charge. If it can do neither, fire fetches the reason. */
const attackOn = (desk: Desk, squad: Squad, target: string): 'fire' | 'charge' =>
  targetsOf(desk, 'charge', squad).includes(target) && !targetsOf(desk, 'fire', squad).includes(target)
    ? 'charge'
    : 'fire';

/** Its best shot, or else a charge that it is likely to win. */
const bestTarget = (desk: Desk, squad: Squad): string | undefined =>
  targetsOf(desk, 'fire', squad)[0] ?? optionsOf(desk, squad)?.charges.find(({ wins }) => wins > 0.5)?.target;

function press(desk: Desk, { stand }: Pointing): void {
  if (stand !== null && squadOf(desk.view, stand)?.side === desk.seat) desk.select([stand]);
}

function click(desk: Desk, { stand, shift }: Pointing): void {
  const [squad] = desk.selection;
  if (!isEnemy(desk, stand)) return;
  if (squad && desk.decision !== 'deploy' && !shift) desk.commit(attacking(attackOn(desk, squad, stand), squad, stand));
  else desk.select([stand]);
}

function drag(desk: Desk, { stand, at }: Pointing): Tool | null {
  const squad = squadOf(desk.view, stand);
  if (squad?.side !== desk.seat) return null;
  const refusal = optionsOf(desk, squad)?.move;
  if (refusal) desk.refuse(refusal);
  return refusal ? null : dragTool(desk, moverOf(desk, squad), at);
}

/** S3.1 */
function reactionPrompt(desk: Desk, squad: Squad | undefined, target: string | undefined): string {
  const terms = `An order costs 1 RP${squad ? ` (${commandOf(desk.view, squad.command)?.rp ?? 0} in hand)` : ''}, and arrives ${REACTION.arrivesOn}% of the time. E passes.`;
  if (!squad) return `React? Press N for a squad that can. ${terms}`;
  if (target)
    return `React? Click ${squadName(desk.view, target)} to fire, or drag ${squad.name} ${MOVE.reaction}″. ${terms}`;
  const shooter = desk.orderable.some((other) => canFire(desk, other));
  return `React? ${shooter ? 'It has no shot' : 'No one has a shot'}, but you may drag ${squad.name} ${MOVE.reaction}″. ${terms}`;
}

function promptOf(desk: Desk, squad: Squad | undefined, target: string | undefined): string {
  const { view, decision, orderable } = desk;
  if (decision === 'deploy') return 'Drag your squads into place in the marked ground. Press E when ready.';
  if (decision === 'react') return reactionPrompt(desk, squad, target);
  const ready = orderable.filter((each) => canFire(desk, each) || canMove(desk, each));
  const [first] = ready;
  if (!first) return 'That is all for this card. Press E to end it.';
  if (!squad || !ready.includes(squad)) return `${first.name} can still act: press N for it, or E to end the card.`;
  const can = optionsOf(desk, squad);
  const them = agreeing(squad.name, 'is') === 'is' ? 'it' : 'them';
  const deeds = [
    canMove(desk, squad) && `drag ${them} up to ${lengthText(can?.reach ?? 0)}`,
    target && `click ${squadName(view, target)} to ${attackOn(desk, squad, target)}`,
  ].filter(Boolean);
  const choosing = orderable.length > 1 && isWild(view.bound?.card?.number ?? 0);
  return `${squad.name}: ${deeds.join(', or ')}. ${choosing ? 'Or choose another: only one may act.' : 'E ends the card.'}`;
}

export function idleTool(desk: Desk, pointer: Pointer): Tool {
  const { hover } = pointer;
  const [squad] = desk.selection;
  const aiming = squad && desk.decision !== 'deploy';
  const pointed = aiming && isEnemy(desk, hover) ? hover : undefined;
  const target = pointed ?? (aiming ? bestTarget(desk, squad) : undefined);
  const allowed = squad && target && targetsOf(desk, attackOn(desk, squad, target), squad).includes(target);
  return {
    name: 'idle',
    gesture: squad && target ? attacking(attackOn(desk, squad, target), squad, target) : null,
    subject: [squad?.id, target].join(),
    prompt: promptOf(desk, squad, allowed ? target : squad && bestTarget(desk, squad)),
    cursor: desk.orderable.some(({ id }) => id === hover) ? 'grab' : pointed ? 'crosshair' : undefined,
    point: idlePointing(pointer, { press, click, drag }),
  };
}

// What an individual would do at a click, and the sentence that says so.
import { entryOf } from '@shared/scenario/ids';
import type { Gesture } from '@shared/systems/frontier/actions';
import type { Individual } from '@shared/systems/frontier/individuals';
import { unitName } from '../names';
import { chargeAt } from '../tools/attack';
import type { Desk } from '../tools/tool';
import { isSame, markAt, optionsOf, shotAt, type Mark } from './tools';
import { quarryName } from './words';

/** The one under the pointer, or else the nearest that he can shoot at. */
export const markOf = (desk: Desk, unit: Individual, hover: string | null): Mark | undefined =>
  markAt(desk, unit, hover) ?? optionsOf(desk, unit)?.shots[0];

/** A shot, unless all that he can do to the enemy is charge. */
export function attackBy(desk: Desk, unit: Individual, mark: Mark): Gesture {
  const can = entryOf(desk.options.units, unit.id);
  const shoots = mark.leader !== null || can?.man?.shots.some(({ target }) => target === mark.target);
  return !shoots && can?.charges.includes(mark.target) ? chargeAt(unit, mark.target) : shotAt(unit, mark, false);
}

export function promptFor(desk: Desk, unit: Individual, mark: Mark | undefined): string {
  const { view, options } = desk;
  const name = unitName(view, unit.id);
  const can = entryOf(options.units, unit.id);
  if (mark) {
    const quarry = quarryName(view, mark);
    if (attackBy(desk, unit, mark).type === 'charge') return `Click ${quarry} to charge with ${name}.`;
    const aims = can?.man?.shots.some((shot) => isSame(shot, mark) && 'action' in shot.aimed);
    return options.hidden.includes(unit.id)
      ? `${name} is hidden, and a shot will reveal him for good. Click ${quarry} to shoot, or press E to lie low.`
      : `Click ${quarry} to shoot with ${name}${aims ? ', press A for careful aim' : ''}, or drag him to move.`;
  }
  if (!can?.ready) return `${name} has done all he can. Press E to end his card.`;
  if (unit.man.toLoad > 0) return `Drag ${name} to move him, or press E: the IPs he has left go into loading.`;
  const looks = can.man?.look === null && view.enemyHidden;
  return `Drag ${name} to move him${looks ? ', press O to look for hidden enemies' : ''}, or press E to end his card.`;
}

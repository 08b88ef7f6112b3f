// F3: impulse points, and platoons without leaders.
import { rollOne } from '@main/engine/dice';
import { areWithin } from '@shared/geometry/polygon';
import { enemyOf } from '@shared/protocol/side';
import { baseOf, footprintOf } from '@shared/systems/frontier/formations';
import { isIndividual } from '@shared/systems/frontier/individuals';
import { TAKE_OVER_REACH, VEER } from '@shared/systems/frontier/tables';
import {
  abilityOf,
  leaderOf,
  type Allowance,
  type Impulse,
  type LeaderRole,
  type Unit,
} from '@shared/systems/frontier/units';
import type { FrontierOptions } from '@shared/systems/frontier/view';
import { boardOf, unitsOf, type Board } from './board';
import { isInSight, report, throwerOf } from './concealment';
import { rollOwnImpulse } from './individuals/upkeep';
import { isLeaderNear } from './leaders';
import { hasMoved } from './movement/moved';
import { nearestRoom, obstructionOf } from './placing';
import { byId, type CardFrame, type Context, type State } from './state';

export const IMPULSE_FACES = { d10: 10, d6: 6 } as const;

/** F3.1, F6.2: lost IPs add up, down to 0. */
export const impulsePoints = (ability: number, roll: number, lost: number): number =>
  Math.max(0, ability + roll - lost);

/** F3.1: the table of dice. */
function dieFor(board: Board, unit: Unit): Pick<Impulse, 'die' | 'why'> {
  const command = byId(board.commands, unit.command);
  switch (leaderOf(command, 'commander')?.status) {
    case 'present':
      return isLeaderNear(board, unit) ? { die: 'd10', why: 'in-command' } : { die: 'd6', why: 'out-of-command' };
    case 'joined':
      return { die: 'd6', why: 'commander-joined' };
    default: {
      const sergeant = leaderOf(command, 'sergeant')?.status;
      const led = unit.officer || sergeant === 'present' || sergeant === 'joined';
      return led ? { die: 'd6', why: 'commander-dead' } : { die: 'none', why: 'no-leaders' };
    }
  }
}

/** F8.2: the enemy is not told of IPs handed over, since the officer may be hidden. */
const unaided = ({ handed = 0, ...impulse }: Impulse): Impulse => ({ ...impulse, ips: impulse.ips - handed });

export function rollImpulse(context: Context, state: State, card: CardFrame): void {
  const board = boardOf(context.scenario, state);
  const units = unitsOf(board, card.command);
  let commandersRoll: number | undefined;
  const rollFor = (unit: Unit): Impulse => {
    if (isIndividual(unit)) return rollOwnImpulse(context, state, unit);
    const { die, why } = dieFor(board, unit);
    const by = throwerOf(state, unit);
    let roll = 0;
    if (die === 'd10')
      roll = commandersRoll ??= rollOne(context.dice, by, IMPULSE_FACES.d10, 'the command’s impulse points');
    if (die === 'd6') roll = rollOne(context.dice, by, IMPULSE_FACES.d6, 'a unit’s impulse points');
    const ability = abilityOf(unit);
    unit.lastIps = ability + roll;
    return { ability, die, why, roll, lost: unit.lostIps, ips: impulsePoints(ability, roll, unit.lostIps) };
  };
  const rolled = units.map((unit) => {
    const limit: Allowance['limit'] = unit.leaderlessSince === null ? unit.nextCard : 'leaderless';
    const impulse = limit === null || limit === 'about-face' ? rollFor(unit) : null;
    card.allowances[unit.id] = {
      impulse,
      left: impulse?.ips ?? 0,
      limit,
      fired: null,
      changedFormation: false,
      sinceVeer: VEER.everyInches,
      closed: false,
    };
    unit.lostIps = 0;
    unit.nextCard = null;
    return { id: unit.id, impulse, limit };
  });
  if (card.command === null) return;
  context.emit({ type: 'impulse', command: card.command, units: rolled }, [card.side, 'open']);
  const inSight = rolled
    .filter(({ id }) => isInSight(state, byId(units, id)))
    .map((seen) => ({ ...seen, impulse: seen.impulse && unaided(seen.impulse) }));
  if (inSight.length > 0)
    context.emit({ type: 'impulse', command: card.command, units: inSight }, [enemyOf(card.side)]);
}

/** F3.2: either command figure within 12" may assume the lead of a platoon that has lost both its own. */
export function takeOversOf(board: Board, commandId: string): FrontierOptions['takeOvers'] {
  const command = byId(board.commands, commandId);
  return unitsOf(board, commandId)
    .filter((unit) => unit.leaderlessSince !== null)
    .flatMap((unit) =>
      command.leaders
        .filter((leader) => {
          const base = baseOf(command, leader);
          return base !== null && areWithin(base, footprintOf(unit), TAKE_OVER_REACH);
        })
        .map(({ role }) => ({ unit: unit.id, leader: role })),
    );
}

/** From then on he is its officer, and no longer a command figure. */
export function takeOver(context: Context, state: State, unit: Unit, role: LeaderRole): void {
  const leader = leaderOf(byId(state.commands, unit.command), role);
  if (leader) Object.assign(leader, { status: 'joined', joined: unit.id, at: null });
  unit.officer = true;
  // F8.6: he brings his own hits, and has none of his predecessor's.
  if (unit.wounds || leader?.hits) unit.wounds = { ...unit.wounds, officer: leader?.hits ?? 0 };
  unit.leaderlessSince = null;
  // One more figure can widen the ranks into a neighbour.
  const board = boardOf(context.scenario, state);
  const shifted = obstructionOf(board, unit) ? nearestRoom(board, unit) : null;
  if (shifted) Object.assign(unit, shifted);
  report(context, state, unit, { type: 'took-over', unit, leader: role });
  if (shifted) hasMoved(context, state, unit);
}

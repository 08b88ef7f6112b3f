// F7.2: the loser is pushed back, and the winner may step into its ground.
import { buildingAt } from '@shared/geometry/ground';
import { bearing, between, distance, roundPose, roundTo, type Point } from '@shared/geometry/point';
import { middleOf } from '@shared/systems/frontier/formations';
import { PUSH_BACK } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import { boardKnownTo, boardOf, inContactWith, type Board } from './board';
import { reportMove, reveal } from './concealment';
import { isOnBarredGround } from './footing';
import { takeMoraleChecks } from './morale';
import { awayFrom, compel } from './movement/compelled';
import { hasMoved } from './movement/moved';
import { centredOn, garrisoning, obstructionOf } from './placing';
import { byId, type CardFrame, type Context, type State } from './state';

export function checkAndPushBack(context: Context, state: State, card: CardFrame): void {
  const gone = takeMoraleChecks(context, state, card, 'after-melee');
  for (const won of card.won) {
    const loser = byId(state.units, won.loser);
    if (loser.status !== 'on-table' || gone.includes(loser.id)) continue;
    gone.push(loser.id);
    const heading = awayFrom(byId(state.units, won.winner), loser);
    const facing = loser.indoors ? heading + 180 : loser.facing;
    compel(context, state, loser, { why: 'pushed-back', heading, inches: PUSH_BACK, facing });
  }
  card.won = card.won.filter(({ winner }) => !gone.includes(winner));
}

const PACE = 0.25;

/** As far into the ground as the winner can stand without starting another fight, and the enemy that holds it back. */
export function followUpOf(board: Board, unit: Unit, ground: Point): { to: Unit | null; met: Unit | undefined } {
  if (unit.status !== 'on-table' || unit.indoors || inContactWith(board, unit).length > 0)
    return { to: null, met: undefined };
  const building = buildingAt(board.ground, ground);
  const from = middleOf(unit);
  const paces = Math.ceil(distance(from, ground) / PACE);
  const facing = unit.formation === 'war-party' ? bearing(from, ground) : unit.facing;
  let to: Unit | null = null;
  for (let pace = building ? paces : 1; pace <= paces; pace++) {
    const next = building
      ? garrisoning(board.ground, unit, building)
      : centredOn(board.ground, unit, between(from, ground, pace / paces), facing);
    if (isOnBarredGround(board.ground, next)) break;
    const [met] = inContactWith(board, next);
    const obstruction = obstructionOf(board, next);
    if ((met && !building) || (obstruction && obstruction !== 'friends')) return { to, met };
    if (!obstruction) to = next;
  }
  return { to, met: undefined };
}

/** Offers the next winner its step, if it has room for one. */
export function offerFollowUp(context: Context, state: State, card: CardFrame): void {
  const won = card.won.shift();
  if (!won) {
    card.step = 'end';
    return;
  }
  const unit = byId(state.units, won.winner);
  if (!followUpOf(boardKnownTo(context.scenario, state, unit.side), unit, won.ground).to) return;
  card.won = card.won.filter(({ winner }) => winner !== unit.id);
  state.stack.push({ kind: 'follow-up', side: unit.side, unit: unit.id, ground: won.ground });
}

export function followUp(context: Context, state: State, unit: Unit, ground: Point): void {
  const { to, met } = followUpOf(boardOf(context.scenario, state), unit, ground);
  if (to) {
    const stances = [{ ...unit }, to];
    const inches = roundTo(distance(middleOf(unit), middleOf(to)), 2);
    Object.assign(unit, to);
    reportMove(context, state, unit, stances, {
      type: 'compelled',
      unit,
      why: 'follow-up',
      poses: stances.map(roundPose),
      inches,
    });
  }
  if (met) reveal(context, state, met, 'contact');
  hasMoved(context, state, unit);
}

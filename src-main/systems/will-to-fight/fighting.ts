// W4.2, W5, W6: charges, shots and strikes, carried out.
import { byId } from '@main/engine/by-id';
import { between, roundPoint, roundPose } from '@shared/geometry/point';
import { gapBetween } from '@shared/geometry/polygon';
import type { EventOf } from '@shared/systems/will-to-fight/events';
import type { Blow, BlowOutcome, ShotForecast } from '@shared/systems/will-to-fight/reckonings';
import { footprintOf, middleOf, type Unit } from '@shared/systems/will-to-fight/units';
import { boardOf } from './board';
import { rollToClose } from './charges';
import { faceTowards, isSurrounded, placesAgainst, sectorTowards, strikeOf } from './contact';
import { reveal } from './markers';
import { draftMarch } from './movement/marching';
import { barrierOn } from './movement/way';
import { rollBlow } from './nerve';
import { atPose, obstructionOf } from './placing';
import { giveWay, noteTest, remove } from './results';
import { firstShotModifier } from './shooting';
import type { BoundState, Context, State } from './state';

/** `tell` reports the blow, after the test has told on the target and before the target gives way. */
function land(
  context: Context,
  state: State,
  unit: Unit,
  target: Unit,
  blow: Blow,
  tell: (outcome: BlowOutcome) => void,
): void {
  const outcome = rollBlow(context.dice, unit, target, blow);
  if (outcome.test) noteTest(state, target, blow.test, outcome.test);
  tell(outcome);
  if (outcome.result === 'disabled') remove(context, state, target, 'disabled');
  else if (outcome.test) giveWay(context, state, target, outcome.test, unit);
}

export function shoot(context: Context, state: State, { unit: id, target: targetId, shot }: ShotForecast): void {
  const [unit, target] = [byId(state.units, id), byId(state.units, targetId)];
  reveal(context, state, id, 'shooting');
  if (firstShotModifier(boardOf(context.scenario, state), unit, target)) state.effects[unit.side] = null;
  if (unit.shots !== null) unit.shots--;
  unit.shotOnTurn = state.turn;
  land(context, state, unit, target, shot, (outcome) =>
    context.emit({ type: 'shot', unit, target, at: roundPoint(middleOf(target)), shot, outcome }),
  );
}

type Rolled = Omit<EventOf<'charged'>, 'poses'>;

function rollCharge(context: Context, state: State, { charge, ...ids }: BoundState['charges'][number]): Rolled {
  const [unit, target] = [byId(state.units, ids.unit), byId(state.units, ids.target)];
  return { type: 'charged', unit, target, charge, ...rollToClose(context.dice, unit, charge, unit.morale) };
}

/** Those that make contact move first, so that one that fails cannot stop in another's place. */
export function sendInCharges(context: Context, state: State, bound: BoundState): void {
  const rolled = bound.charges.map((declared) => rollCharge(context, state, declared));
  bound.charges = [];
  for (const charged of rolled.toSorted((a, b) => Number(b.result === 'contact') - Number(a.result === 'contact'))) {
    const { unit, target, charge, bonus } = charged;
    const board = boardOf(context.scenario, state);
    const start = roundPose(unit);
    const contact = atPose(board.ground, unit, charge.contact);
    if (charged.result === 'contact') {
      Object.assign(unit, contact, { inContact: [target.id] });
      target.inContact.push(unit.id);
      bound.closed.push(unit.id);
    } else {
      // W6.1: one that balks had the legs, and stops only for the enemy.
      const legs = {
        move: charge.move,
        bonus: charged.result === 'balked' ? Infinity : bonus,
        spent: 0,
        faced: unit.facing,
        turned: false,
      };
      const draft = draftMarch(board, unit, legs, [middleOf(contact)], null);
      if (typeof draft !== 'string') Object.assign(unit, draft.end);
      bound.failed.push(unit.id);
    }
    context.emit({ ...charged, poses: [start, roundPose(unit)] });
  }
}

const opponentsOf = (state: State, unit: Unit): Unit[] => unit.inContact.map((id) => byId(state.units, id));

/** W6.3. With no room to wheel, its men face about where they stand. */
function turnToFace(context: Context, state: State, unit: Unit, enemy: Unit): void {
  const board = boardOf(context.scenario, state);
  const turned = placesAgainst(board, unit, enemy, faceTowards(enemy, unit)).find(
    (tried) => !obstructionOf(board, tried) && !barrierOn(board.ground, unit, middleOf(unit), middleOf(tried)),
  );
  if (!turned || unit.inContact.length > 1) return;
  const poses = [unit, turned].map(roundPose);
  Object.assign(unit, turned);
  context.emit({ type: 'compelled', unit, why: 'turns-to-face', poses, inches: 0 });
}

/** W6.2, W6.3: only the side whose turn it is strikes. */
export function fightHandToHand(context: Context, state: State, bound: BoundState): void {
  for (const unit of state.units) {
    if (isSurrounded(unit, opponentsOf(state, unit))) remove(context, state, unit, 'surrendered');
  }
  for (const unit of state.units.filter(({ side }) => side === bound.side)) {
    const enemies = opponentsOf(state, unit);
    const ahead = enemies.find((enemy) => sectorTowards(unit, enemy) === 'front');
    const target = ahead ?? enemies[0];
    if (!target) continue;
    if (!ahead) turnToFace(context, state, unit, target);
    const footing = { charging: bound.closed.includes(unit.id), turned: !ahead };
    const strike = strikeOf(boardOf(context.scenario, state), unit, target, footing);
    const { from, to } = gapBetween(footprintOf(unit), footprintOf(target));
    const at = roundPoint(unit.indoors || !ahead ? between(from, to, 0.5) : unit.at);
    land(context, state, unit, target, strike, (outcome) => {
      if (outcome.result !== 'none' && outcome.result !== 'passed') unit.wonOnTurn = state.turn;
      context.emit({ type: 'strike', unit, target, at, strike, outcome });
    });
  }
}

// T4.1: setting out the forces.
import { rollOne } from '@main/engine/dice';
import type { BattleState } from '@main/engine/system';
import { checkZone as checkInZones, deploymentOrder } from '@main/engine/zones';
import type { Refusal } from '@shared/protocol/battle';
import type { Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import type { ActionOf } from '@shared/systems/frontier/actions';
import { footprintOf, middleOf } from '@shared/systems/frontier/formations';
import type { ForceEntry } from '@shared/systems/frontier/scenario';
import type { Unit } from '@shared/systems/frontier/units';
import { boardOf, coverOf, type Board } from './board';
import { show, takeCover } from './concealment';
import { barredGround, isOnBarredGround } from './footing';
import { commandsOfParty, musterIndividual } from './individuals/muster';
import { keepPace, makeWayFor } from './leaders';
import { forceEntriesOf, musterCommand, musterUnit, rollAbility } from './muster';
import { OBSTRUCTED, obstructionOf, setDown } from './placing';
import { byId, type Context, type Frame, type State } from './state';

const deploys = (setup: Setup, side: Side): boolean => setup.sides[side].zones.length > 0;

/** F1.2, F8.1: an ability or a bravery that the scenario leaves out is rolled. */
function muster(context: Context, side: Side, command: ForceEntry): Unit[] {
  const { scenario } = context;
  if (command.kind === 'individuals') {
    return command.units.map((entry) => {
      const bravery = entry.bravery ?? rollOne(context.dice, side, 10, 'bravery');
      const unit = musterIndividual(scenario, side, command, entry, bravery);
      if (entry.bravery === undefined) context.emit({ type: 'bravery', unit, die: bravery }, [side, 'open']);
      return unit;
    });
  }
  return command.units.map((entry) => {
    if (entry.ability !== undefined) return musterUnit(scenario, side, command, entry, entry.ability);
    const { dice, bonus, ability } = rollAbility(context.dice, side, entry);
    const unit = musterUnit(scenario, side, command, entry, ability);
    context.emit({ type: 'ability', unit, dice, bonus }, [side, 'open']);
    return unit;
  });
}

export function start(context: Context, common: BattleState): State {
  const { scenario } = context;
  const entries = forceEntriesOf(scenario);
  const units = entries.flatMap(({ side, entry }) => muster(context, side, entry));
  // The side that sets up first has its frame on top.
  const deployments = deploymentOrder(scenario)
    .reverse()
    .filter((side) => deploys(scenario, side))
    .map((side): Frame => ({ kind: 'deployment', side }));
  const state: State = {
    ...common,
    units,
    commands: entries.flatMap(({ side, entry }) =>
      entry.kind === 'individuals' ? commandsOfParty(side, entry) : musterCommand(side, entry),
    ),
    stack: [{ kind: 'battle' }, ...deployments],
    hidden: [],
    seen: [],
    lastSeen: [],
    fallen: [],
    plainDrawn: { a: 0, b: 0 },
  };
  const board = boardOf(scenario, state);
  for (const unit of board.units) {
    if (deploys(scenario, unit.side) || coverOf(board.ground, unit) !== 'none') state.hidden.push(unit.id);
    else show(state, unit);
  }
  for (const { id } of state.commands) keepPace(scenario, state, id);
  return state;
}

/** Neither side sees how the other has set up until both have done. */
export function openBattle(context: Context, state: State): void {
  takeCover(context, state, boardOf(context.scenario, state).units);
}

export const checkZone = (setup: Setup, unit: Unit): Refusal | null =>
  checkInZones(setup, unit.side, unit.indoors ? [middleOf(unit)] : footprintOf(unit));

export const deployed = (board: Board, unit: Unit, { at, facing, formation }: ActionOf<'deploy'>): Unit =>
  setDown(board.ground, unit, {
    at,
    facing,
    formation: unit.kind === 'platoon' && unit.arm !== 'gun' ? (formation ?? unit.formation) : unit.formation,
  });

export function checkDeployment(board: Board, unit: Unit): Refusal | null {
  if (isOnBarredGround(board.ground, unit)) return barredGround(unit);
  const obstruction = obstructionOf(board, unit);
  return checkZone(board.setup, unit) ?? (obstruction && OBSTRUCTED[obstruction]);
}

export function deploy(context: Context, state: State, action: ActionOf<'deploy'>): void {
  const unit = byId(state.units, action.unit);
  Object.assign(unit, deployed(boardOf(context.scenario, state), unit, action));
  keepPace(context.scenario, state, unit.command);
  makeWayFor(context.scenario, state, unit);
}

// T4.1: setting out the forces.
import type { BattleState } from '@main/engine/system';
import { contains, gapBetween } from '@shared/geometry/polygon';
import { between } from '@shared/geometry/point';
import { least, neighbours, nth } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import { SIDES, type Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import type { ActionOf } from '@shared/systems/frontier/actions';
import { footprintOf, middleOf } from '@shared/systems/frontier/formations';
import type { Unit } from '@shared/systems/frontier/units';
import { boardOf, coverOf, type Board } from './board';
import { show, takeCover } from './concealment';
import { keepPace, makeWayFor } from './leaders';
import { commandEntriesOf, musterCommand, musterUnit, rollAbility } from './muster';
import { OBSTRUCTED, obstructionOf, setDown } from './placing';
import { byId, type Context, type Frame, type State } from './state';

const deploys = (setup: Setup, side: Side): boolean => setup.sides[side].zones.length > 0;

export function start(context: Context, common: BattleState): State {
  const { scenario } = context;
  const entries = commandEntriesOf(scenario);
  const units = entries.flatMap(({ side, entry: command }) =>
    command.units.map((entry) => {
      if (entry.ability !== undefined) return musterUnit(scenario, side, command, entry, entry.ability);
      const { dice, bonus, ability } = rollAbility(context.dice, side, entry);
      const unit = musterUnit(scenario, side, command, entry, ability);
      context.emit({ type: 'ability', unit, dice, bonus }, [side, 'open']);
      return unit;
    }),
  );
  // The defender sets up first, so its frame goes on top.
  const order = scenario.sides.a.posture === 'defend' ? (['b', 'a'] as const) : SIDES;
  const deployments = order
    .filter((side) => deploys(scenario, side))
    .map((side): Frame => ({ kind: 'deployment', side }));
  const state: State = {
    ...common,
    units,
    commands: entries.map(({ side, entry }) => musterCommand(side, entry)),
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

export function checkZone(setup: Setup, unit: Unit): Refusal | null {
  const { zones } = setup.sides[unit.side];
  const footprint = footprintOf(unit);
  const sides = neighbours([...footprint, nth(footprint, 0)]).map(([a, b]) => between(a, b, 0.5));
  const points = unit.indoors ? [middleOf(unit)] : [...footprint, ...sides];
  const outside = points.filter((point) => !zones.some((zone) => contains(zone, point)));
  const strays = outside.flatMap(
    (point) =>
      least(
        zones.map((zone) => gapBetween([point], zone)),
        ({ inches }) => inches,
      ) ?? [],
  );
  const measure = least(strays, ({ inches }) => -inches);
  return measure && measure.inches > 0.002
    ? { code: 'outside-zone', rule: 'T4.1', message: 'It must set up wholly inside a deployment zone.', measure }
    : null;
}

export const deployed = (board: Board, unit: Unit, { at, facing, formation }: ActionOf<'deploy'>): Unit =>
  setDown(board.ground, unit, {
    at,
    facing,
    formation: unit.kind === 'platoon' ? (formation ?? unit.formation) : unit.formation,
  });

export function checkDeployment(board: Board, unit: Unit): Refusal | null {
  const obstruction = obstructionOf(board, unit);
  return checkZone(board.setup, unit) ?? (obstruction && OBSTRUCTED[obstruction]);
}

export function deploy(context: Context, state: State, action: ActionOf<'deploy'>): void {
  const unit = byId(state.units, action.unit);
  Object.assign(unit, deployed(boardOf(context.scenario, state), unit, action));
  keepPace(context.scenario, state, unit.command);
  makeWayFor(context.scenario, state, unit);
}

// S1, T4.1, T4.4: the opening of a battle, setting up, and commands that come later.
import { drawForArrival } from '@main/engine/arrivals';
import { pickFrom, rollOne } from '@main/engine/dice';
import { OBSTRUCTED } from '@main/engine/room';
import type { BattleState } from '@main/engine/system';
import { checkZone, deploymentOrder } from '@main/engine/zones';
import { groundOf } from '@shared/geometry/ground';
import { step } from '@shared/geometry/point';
import type { Refusal } from '@shared/protocol/battle';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import type { SquadsScenario } from '@shared/systems/squads/scenario';
import { CARDS, KNOT, RATED, ratingOn, RESERVE_ML, RP } from '@shared/systems/squads/tables';
import { footprintOf, type Command, type Squad } from '@shared/systems/squads/units';
import { musterSquads } from '@shared/systems/squads/muster';
import { boardOf, refused, type Board } from './board';
import { remove } from './losses';
import { isAtEnemy, nearestRoom, obstructionOf } from './placing';
import type { Context, State } from './state';

export function muster(scenario: SquadsScenario): { squads: Squad[]; commands: Command[] } {
  const ground = groundOf(scenario.table);
  const entries = SIDES.flatMap((side) => scenario.forces[side].map((entry) => ({ side, ...entry })));
  const commands = entries.map(({ id, side, name, arrives = null }) => ({
    id,
    side,
    name,
    rp: RP.starting,
    deck: [...CARDS],
    older: [],
    newer: [],
    arrives,
  }));
  const squads = entries.flatMap((entry) => musterSquads(ground, entry.side, entry));
  return { squads, commands };
}

export function start(context: Context, common: BattleState): State {
  const { scenario } = context;
  const { squads, commands } = muster(scenario);
  const entries = SIDES.flatMap((side) => scenario.forces[side].flatMap((command) => command.squads));
  squads.forEach((squad, n) => {
    if (entries[n]?.rating ?? squad.troops === 'british') return;
    const d100 = rollOne(context.dice, squad.side, 100, 'its rating');
    const { ml } = RATED[ratingOn(d100)];
    Object.assign(squad, { rating: ratingOn(d100), ml, startingMl: ml });
    context.emit({ type: 'rated', squad, d100 }, [squad.side, 'open']);
  });
  const deploying = deploymentOrder(scenario).filter((side) => scenario.sides[side].zones.length > 0);
  return {
    ...common,
    squads,
    commands,
    reserve: bySide(() => RESERVE_ML),
    fallen: [],
    deploying,
    bound: null,
    step: 'begin',
    plainDrawn: bySide(() => 0),
  };
}

export function checkPlace(board: Board, squad: Squad): Refusal | null {
  const obstruction = obstructionOf(board, squad);
  if (obstruction) return OBSTRUCTED[obstruction];
  if (isAtEnemy(board, squad)) return refused('too-near', 'S6.1', 'It may not set up touching an enemy.');
  return checkZone(board.setup, squad.side, squad.indoors ? [squad.at] : footprintOf(squad));
}

export function bringOn(context: Context, state: State, side: Side): void {
  for (const command of state.commands) {
    const { arrives } = command;
    const waiting = state.squads.filter((squad) => squad.command === command.id && squad.status === 'to-arrive');
    if (command.side !== side || !arrives || waiting.length === 0) continue;
    const drawn =
      'card' in arrives
        ? drawForArrival(context, side, arrives.card, state.plainDrawn)
        : arrives.turn <= state.turn
          ? 'as-placed'
          : null;
    if (drawn === 'fight-on-the-road') remove(context, pickFrom(context.dice, waiting), 'lost-on-the-road');
    if (!drawn || drawn === 'fight-on-the-road') continue;
    for (const squad of waiting) {
      const pose = drawn === 'as-placed' ? squad : { ...drawn, at: step(drawn.at, drawn.facing, KNOT) };
      const placed = nearestRoom(boardOf(context.scenario, state), { ...squad, facing: pose.facing }, pose.at);
      if (!placed) continue;
      Object.assign(squad, placed, { status: 'on-table' });
      context.emit({ type: 'arrived', squad });
    }
    if (waiting.every(({ status }) => status === 'on-table')) command.arrives = null;
  }
}

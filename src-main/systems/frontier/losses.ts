// F1.3: losing USP and figures, and what follows.
import { roundPose, step, type Pose } from '@shared/geometry/point';
import { sizeOf } from '@shared/systems/frontier/formations';
import type { Victim } from '@shared/systems/frontier/reckonings';
import { abilityOf, figuresOf, type Fate, type Strength, type Unit } from '@shared/systems/frontier/units';
import { keepOutOfRiver } from './closing-ranks';
import { lookAbout, report, show } from './concealment';
import { keepPace } from './leaders';
import { byId, type Context, type State } from './state';

type Rank = 'enlisted' | 'sergeant' | 'officer';

/** Kills the first of these that the unit still has. */
export function killFirstOf(strength: Strength, ranks: readonly Rank[]): Rank | null {
  const rank = ranks.find((tried) => (tried === 'enlisted' ? strength.enlisted > 0 : strength[tried]));
  if (rank === 'enlisted') strength.enlisted--;
  else if (rank) strength[rank] = false;
  return rank ?? null;
}

/** "A figure" is an enlisted man or warrior while any remain, then the sergeant, then the officer or leader. */
export const killFigure = (strength: Strength): Rank | null =>
  killFirstOf(strength, ['enlisted', 'sergeant', 'officer']);

/** Every 20 USP lost costs one ability and one figure. Returns those who fell. */
export function loseUsp(strength: Strength, usp: number): Victim[] {
  const before = abilityOf(strength);
  strength.usp = Math.max(0, strength.usp - usp);
  const fallen: Victim[] = [];
  for (let ability = abilityOf(strength); ability < before; ability++) {
    const rank = killFigure(strength);
    if (rank) fallen.push(rank);
  }
  return fallen;
}

export const isDestroyed = (strength: Strength): boolean => strength.usp === 0 || figuresOf(strength) === 0;

/** Turning by the golden angle scatters the casualty figures without spending a die. */
const SCATTER = 137.5;

export function layDown(state: State, unit: Unit, { at, facing }: Pose): void {
  const turn = facing + state.fallen.length * SCATTER;
  state.fallen.push({ unit: unit.id, ...roundPose({ at: step(at, turn, 0.45), facing: turn * 2 }) });
}

export function remove(context: Context, state: State, unit: Unit, fate: Fate): void {
  const onTheRoad = unit.status === 'to-arrive';
  unit.status = fate;
  show(state, unit);
  context.emit({ type: 'removed', unit, fate, onTheRoad });
  for (const leader of byId(state.commands, unit.command).leaders) {
    if (leader.status === 'joined' && leader.joined === unit.id) leader.status = 'gone';
  }
  keepPace(context.scenario, state, unit.command);
  lookAbout(context, state);
}

/** What follows when a unit has lost `count` figures: casualties on the table, disintegration (F3.2), destruction. */
export function countTheCost(context: Context, state: State, unit: Unit, count: number): void {
  const { frontage, depth } = sizeOf(unit);
  for (let n = 0; n < count && !unit.indoors; n++) {
    const across = (((state.fallen.length * 0.618) % 1) - 0.5) * (frontage + 1);
    layDown(state, unit, { at: step(unit.at, unit.facing, -depth - 0.7, across), facing: unit.facing });
  }
  for (const leader of byId(state.commands, unit.command).leaders) {
    if (leader.status === 'joined' && leader.joined === unit.id && !unit.officer) leader.status = 'dead';
  }
  if (isDestroyed(unit)) {
    remove(context, state, unit, 'destroyed');
    return;
  }
  if (count > 0) keepOutOfRiver(context, state, unit);
  if (unit.kind === 'platoon' && !unit.officer && !unit.sergeant && unit.leaderlessSince === null) {
    unit.leaderlessSince = state.turn;
    report(context, state, unit, { type: 'disintegrated', unit });
  }
}

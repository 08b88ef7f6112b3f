// The steps that orders take in any system, and small things that every lesson needs.
import { bearing, distance, step, type Point } from '@shared/geometry/point';
import { gapBetween, type Polygon } from '@shared/geometry/polygon';
import { least } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import type { Advice, Mark, Moment, Step } from './lesson';
import { PUPIL } from './terms';

interface Named {
  id: string;
  name: string;
}

type Steps = Advice['steps'];

export const SCORE: Mark = { part: '.topbar .score' };

export const press = (control: string): Step => ({ say: `Press ${control}.`, mark: { control } });

export const click = ({ id, name }: Named, purpose: string): Step => ({
  say: `Click ${name} ${purpose}.`,
  mark: { stand: id },
});

export const selecting = ({ selected }: Moment, unit: Named): Step | false =>
  selected.join() !== unit.id && click(unit, 'to select it');

export function dragging({ id, name }: Named, by: Point): Steps {
  const say = `Drag ${name} to the gold ring.`;
  const idle = { say, mark: { stand: id, by } };
  return { idle, move: idle };
}

/** An order whose button takes up `tool`, which then wants a yes. */
export const confirming = (control: string, tool: string): Steps => ({
  idle: press(control),
  [tool]: press('Confirm'),
});

export const charging = (target: Named): Steps => ({ idle: press('Charge'), charge: click(target, 'to charge it') });

/** The way from one point towards another, cut short at so many inches. */
export const towards = (from: Point, to: Point, inches: number): Point =>
  step([0, 0], bearing(from, to), Math.min(inches, distance(from, to)));

export const shifted = (from: Point, by: Point): Point => [from[0] + by[0], from[1] + by[1]];

/** The advice follows the pupil's own choice of unit, where it can. */
export const selectedFirst = <Unit extends { id: string }>({ selected }: Moment, units: readonly Unit[]): Unit[] =>
  units.toSorted((a, b) => Number(selected.includes(b.id)) - Number(selected.includes(a.id)));

/** The enemy who is nearest to a unit, and how far off he is. */
export function nearestEnemy<Unit extends { side: Side }>(
  unit: Unit,
  units: readonly Unit[],
  footprintOf: (unit: Unit) => Polygon,
): { enemy: Unit; range: number } | undefined {
  const enemies = units
    .filter(({ side }) => side !== unit.side)
    .map((enemy) => ({ enemy, range: gapBetween(footprintOf(unit), footprintOf(enemy)).inches }));
  return least(enemies, ({ range }) => range);
}

/** A lesson is fought for one place. */
export function prizeOf({ objectives, table }: Setup): { id: string; name: string; at: Point } {
  const prize = objectives.find((objective) => objective.kind === 'hold');
  return prize
    ? { ...prize, name: prize.name.replace(/^The /, 'the ') }
    : { id: '', name: 'the ground', at: [table.width / 2, table.height / 2] };
}

/** T4.2 */
export const howToTake = (setup: Setup): string =>
  `Be the only side in the circle of ${prizeOf(setup).name}. It then stays yours until the enemy takes it back.`;

export const holdsPrize = ({ setup, view }: Moment): boolean => view.held[prizeOf(setup).id] === PUPIL;

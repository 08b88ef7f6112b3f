// S1: squads and commands.
import { step, type Point, type Pose } from '../../geometry/point';
import type { Polygon } from '../../geometry/polygon';
import type { Body } from '../../geometry/sight';
import { upTo } from '../../lists';
import type { Side } from '../../protocol/side';
import type { Arrival } from '../../scenario/scenario';
import type { Uniform } from '../../scenario/uniforms';
import { KNOT, type Rating, type Troops } from './tables';

/** `broken` has no ML left (S5.2), `fled` is forced off the table (T1.6), and `left` is by an exit (T4.2). */
export type Fate = 'destroyed' | 'broken' | 'fled' | 'surrendered' | 'left' | 'lost-on-the-road';

/** `at` is its centre. It has no facing in the rules: `facing` is only the way that it last went or fired. */
export interface Squad extends Pose {
  id: string;
  side: Side;
  command: string;
  /** S1.1: 1 to 3. */
  number: number;
  name: string;
  troops: Troops;
  uniform: Uniform;
  rating: Rating;
  status: 'on-table' | 'to-arrive' | Fate;
  men: number;
  startingMen: number;
  /** The men who have fallen, by their places in its scenario entry's `roll`. */
  fallen: number[];
  ml: number;
  startingMl: number;
  /** S4.3 */
  casualtyFigures: number;
  indoors: { id: string; outline: Polygon } | null;
}

export interface Command {
  id: string;
  side: Side;
  name: string;
  rp: number;
  /** S2.3: the cards still in its deck, in number order; the pile that a 7 or 8 has closed; and the pile now being drawn to. */
  deck: number[];
  older: number[];
  newer: number[];
  /** While it has yet to come onto the table. */
  arrives: Arrival | null;
}

export const isOnField = ({ status }: Squad): boolean => status === 'on-table';

const CORNERS = upTo(8).map((n) => step([0, 0], 22.5 + n * 45, KNOT));

/** S1.4 */
export const knotAt = ([x, y]: Point): Polygon => CORNERS.map(([dx, dy]) => [x + dx, y + dy]);

export const footprintOf = ({ at, indoors }: Pick<Squad, 'at' | 'indoors'>): Polygon => indoors?.outline ?? knotAt(at);

export const bodyOf = (squad: Squad): Body => ({ footprint: footprintOf(squad), building: squad.indoors?.id ?? null });

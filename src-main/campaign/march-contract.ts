// K1.3, K1.4: what a rule system does to put a force on the table, and to tell what became of it.
import type { Presence } from '@main/engine/objectives';
import type { Types } from '@main/engine/system';
import type { Engagement } from '@main/quick-battle/rules';
import type { March } from '@shared/campaign/campaign';
import type { Report } from '@shared/campaign/returns';
import type { Command, Force, Man, Unit } from '@shared/campaign/roll';
import type { Place } from '@shared/protocol/march-requests';
import type { Side } from '@shared/protocol/side';

/** The men who march, by post. */
export type Holders = Record<string, Man[]>;

/** The part of a force that marches. A `place` is the id that a unit or command has in the battle. */
export interface Column {
  force: Force;
  units: { place: string; unit: Unit; holders: Holders }[];
  commands: { place: string; command: Command; holders: Holders }[];
}

/** The men are ids from the roll, and the units are places. */
export interface Toll extends Pick<Report, 'hit' | 'stragglers' | 'prisoners'> {
  fled: string[];
  surrendered: string[];
  /** T4.2: by an exit. */
  left: string[];
}

export interface Fielding<T extends Types = Types> {
  placesOf(scenario: T['scenario'], side: Side): Place[];
  /**
   * The scenario with these in place of its own forces. A unit that does not fit its place stands as near as it can.
   * A generated battle comes with its `engagement`, and may be set out afresh.
   */
  field(scenario: T['scenario'], columns: Record<Side, Column>, engagement?: Engagement): T['scenario'];
  /** A column as a side's `forces`, with no one yet given a point to stand on. */
  forceOf(column: Column): { id: string }[];

  /** The list and army of the system's quick battles that are most like a force, and what a briefing calls its troops. */
  armyOf(force: Force): { list: number; army: number; troops: string };
  /** The quick battle's troop whose place a unit wants, where that matters. */
  troopOf?(unit: Unit): string;
  /** In a quick battle's points. */
  worthOf(unit: Unit, holders: Holders): number;

  tollOf(state: T['state'], march: March): Toll;
  /** The units on the table. */
  presences(state: T['state']): Presence[];
  /** Who strikes whom in an event. */
  blowsIn(event: T['event']): [by: string, on: string][];
  /** The unit that an event takes off the table, beaten. */
  brokenIn(event: T['event']): string | null;
}

// What a rule system tells the Forces chapter about its troops.
import type { Point } from '@shared/geometry/point';
import type { Polygon } from '@shared/geometry/polygon';
import type { Side } from '@shared/protocol/side';
import type { Arrival, Scenario } from '@shared/scenario/scenario';
import type { Table } from '@shared/scenario/terrain';
import type { Flag } from '@shared/scenario/uniforms';
import { capitalised } from '@shared/wording';
import type { Stand } from '../../table/scene';
import type { Copy } from '../chapter';
import type { Namer } from './names';

/** A command or a unit, as the file has it. Where a system has no commands, each unit is its own. */
export interface Entry {
  id: string;
  name?: string;
  at?: Point;
  facing?: number;
  arrives?: Arrival;
  uniform?: string;
}

export interface Choice {
  value: string | number | undefined;
  label: string;
}

/** A line of a form. `blank` is shown while the field is left out. `names` and `leaders` are lists of men. */
export type Line = { key: string; label: string } & (
  | { kind: 'text'; blank?: string }
  | { kind: 'number'; least: number; most: number; blank?: string }
  | { kind: 'choice'; choices: readonly Choice[] }
  | { kind: 'tick' | 'names' }
  | { kind: 'leaders'; ranks: readonly Choice[]; most: number }
);

/** So many new units of one of the establishment's kinds. */
export interface Template {
  name: string;
  kind: string;
  units: number;
  /** It goes into its side's last command, if that will take it. */
  joins?: true;
}

/** With an `outline` where the ground that it covers is not the rectangle of its stand. */
export type Standing = Stand & { outline?: Polygon };

export type Block = Pick<Stand, 'pose' | 'frontage' | 'depth'>;

export interface Stage {
  /** With only the terrain that shapes a unit: buildings and crossings. */
  table: Table;
  side: Side;
  flag: Flag | undefined;
  /** The whole of the side's force. */
  force: readonly Entry[];
}

/** Methods are given the system's own entries. */
export interface Arsenal<Command extends Entry = Entry, Unit extends Entry = Entry> {
  /** The field of a command that lists its units. */
  members: string | null;
  /** C1.1: a command has a place, and those of its units that have none stand in its formation. */
  drawnUp?: true;
  /** Left out, there is one for each kind of unit. */
  templates?: readonly Template[];
  /** W9.1: the armies come in pairs, and both sides' are of one. */
  lists?: {
    choices: readonly { id: string; name: string; armies: readonly string[] }[];
    of(draft: Scenario): string;
    change(copy: Copy, list: string, namer: Namer): void;
  };

  /** One for each unit, in order, with its plate. */
  standsOf(command: Command, stage: Stage): Standing[];
  /** The leaders who belong to no unit, about where a battle would put them. `block` is the ground that its units cover. */
  staffOf?(command: Command, block: Block, stage: Stage): Stand[];
  /** Where a unit may go without a `name`. */
  nameOf?(unit: Unit, index: number): string;
  /** The fields of a command or unit that may hold a man's name, its leader's first. */
  menOf?(entry: Command | Unit): string[];
  /** What it is, in a few words. */
  describe(unit: Unit, command: Command): string;
  strengthOf(unit: Unit): number;
  strengthText(strength: number): string;

  commandForm(command: Command): Line[];
  unitForm(unit: Unit, command: Command, stand: Stand): Line[];
  /** Makes the rest of a unit agree with a field that has changed. `was` is the unit before. */
  follow(unit: Unit, key: string, was: Unit, namer: Namer): void;
  /** It has been carried to another place. */
  moved?(unit: Unit, table: Table): void;

  /** How many units a command may have, and the templates for more of them. */
  roomIn?(command: Command): { most: number; templates: readonly Template[] };
  /** Makes a new unit one of a command's own. It is not yet among them. */
  adopt?(unit: Unit, command: Command): void;
}

export const wordsOf = (id: string): string => capitalised(id.replaceAll('-', ' '));

export const text = (key: string, label: string, blank?: string): Line => ({ kind: 'text', key, label, blank });

export const tick = (key: string, label: string): Line => ({ kind: 'tick', key, label });

export const number = (key: string, label: string, least: number, most: number, blank?: string): Line => ({
  kind: 'number',
  ...{ key, label, least, most, blank },
});

export function choice<Value extends string>(
  key: string,
  label: string,
  values: readonly Value[],
  { blank, named = wordsOf }: { blank?: string; named?: (value: Value) => string } = {},
): Line {
  const choices = values.map((value) => ({ value, label: named(value) }));
  return { kind: 'choice', key, label, choices: blank ? [{ value: undefined, label: blank }, ...choices] : choices };
}

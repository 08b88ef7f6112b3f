// Commands and units as pieces on the editor's table.
import { bearing, step, turnBetween, type Point } from '@shared/geometry/point';
import { rectangle } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import type { Scenario } from '@shared/scenario/scenario';
import { facingText } from '../../report/bearings';
import { arsenalOf } from '../../systems/arsenals';
import type { Copy, Piece } from '../chapter';
import { setValue, valueAt } from '../field-paths';
import type { Block, Entry } from './arsenal';
import { addCommand, addUnit, before, hasRoom, wantOfRoom } from './enlisting';
import { carry, middleOf, wayToRoom, wheel, wholeOf } from './moving';
import { Namer } from './names';
import {
  blockOf,
  footprintOf,
  orderOf,
  standsShown,
  unitField,
  unitsOf,
  type ListedCommand,
  type ListedUnit,
} from './order';
import { stockOf } from './stock';

/** Inches of a command's outline beyond its units, by which it is picked. */
const MARGIN = 1;
/** A turning grip settles on multiples of this. */
const DEGREES = 5;

export function remove(copy: Copy, command: ListedCommand, unit?: ListedUnit): void {
  setValue(copy, unit && command.units.length > 1 ? unit.field : command.field, undefined);
}

export const whyNoTwin = (draft: Scenario, command: ListedCommand, unit?: ListedUnit): string | null =>
  wantOfRoom(draft, command.side, unit ? 1 : command.units.length);

/** The same troops under other names, beside the first. A unit whose command is full gets one of its own. */
export function duplicate(copy: Copy, command: ListedCommand, unit?: ListedUnit): string {
  const [draft, arsenal] = [before(copy), arsenalOf(copy)];
  if (whyNoTwin(draft, command, unit)) return (unit ?? command).field;
  const twin = structuredClone(command.entry);
  if (unit && arsenal.members) setValue(twin, arsenal.members, [structuredClone(unit.entry)]);
  const namer = new Namer(draft, stockOf(draft));
  const first = nth(unitsOf(arsenal, twin), 0);
  const joins = unit !== undefined && hasRoom(draft, command.entry);
  const stands = (unit ? [unit] : command.units).map(({ stand }) => stand);
  if (unit && twin.at) twin.at = unit.entry.at ?? unit.stand.pose.at;
  carry(draft, wholeOf(arsenal, twin), wayToRoom(draft, blockOf(stands)));
  if (joins) return addUnit(copy, command.field, first, namer);
  const field = addCommand(copy, command.side, twin, namer);
  return unit ? unitField(arsenal, field, 0) : field;
}

type Handling = Pick<Piece, 'grips' | 'move' | 'turn'>;

function handling(draft: Scenario, block: Block, pivot: Point, entriesIn: (copy: Copy) => Entry[]): Handling {
  const { at, facing } = block.pose;
  const turn = (copy: Copy, degrees: number): void => wheel(entriesIn(copy), pivot, degrees);
  const grip = step(at, facing, Math.max(1.5, Math.max(draft.table.width, draft.table.height) / 30));
  function drag(copy: Copy, to: Point): void {
    const wanted = facing + turnBetween(bearing(pivot, grip), bearing(pivot, to));
    turn(copy, Math.round(wanted / DEGREES) * DEGREES - facing);
  }
  return {
    grips: () => [{ kind: 'turn', at: grip, drag }],
    move: (copy, by) => carry(draft, entriesIn(copy), by),
    turn,
  };
}

function piecesOfCommand(draft: Scenario, command: ListedCommand): Piece[] {
  const arsenal = arsenalOf(draft);
  const shown = command.units.filter((unit) => unit.shown);
  if (shown.length === 0) return [];
  const block = blockOf(
    shown.map(({ stand }) => stand),
    MARGIN,
  );
  const whole = handling(draft, block, middleOf(block), (copy) =>
    wholeOf(arsenal, valueAt(copy, command.field) as Entry),
  );
  // A company that stands in its regiment's line takes the line with it. A garrison turns on its point, and so stays in.
  const own = ({ entry, stand, field }: ListedUnit): Handling =>
    entry.at
      ? handling(draft, stand, stand.indoors ? entry.at : middleOf(stand), (copy) => [
          Object.assign(valueAt(copy, field) as Entry, { facing: entry.facing ?? command.entry.facing }),
        ])
      : whole;
  const stands = standsShown(command);
  const { pose, frontage, depth } = blockOf(stands, MARGIN);
  const pieceOf = (unit?: ListedUnit): Piece => ({
    field: (unit ?? command).field,
    name: (unit ?? command).name,
    shape: { outline: unit ? footprintOf(unit.stand) : rectangle(pose, frontage, depth) },
    parts: unit ? undefined : stands.map(footprintOf),
    plate: unit ? undefined : nth(shown, 0).stand.group?.id,
    anchor: unit?.entry.at ?? command.entry.at ?? nth(shown, 0).entry.at,
    reading: `Facing ${facingText((unit?.stand ?? block).pose.facing)}`,
    ...(unit ? own(unit) : whole),
    remove: (copy) => remove(copy, command, unit),
    duplicate: (copy) => duplicate(copy, command, unit),
  });
  return [...(arsenal.members ? [pieceOf()] : []), ...shown.map(pieceOf)];
}

export const piecesOf = (draft: Scenario): Piece[] =>
  orderOf(draft).flatMap((command) => piecesOfCommand(draft, command));

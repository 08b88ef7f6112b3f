// One force of an open book, as the parts of the roll screen share it.
import type { Belligerent } from '@shared/campaign/campaign';
import type { Edit } from '@shared/campaign/edits';
import type { LineUp } from '@shared/campaign/line-up';
import { levelOf } from '@shared/campaign/ranks';
import type { Command, Force, Man, Unit } from '@shared/campaign/roll';
import type { OpenBook } from '@shared/protocol/campaign-requests';
import { SIDES, type Side } from '@shared/protocol/side';

export interface Roll {
  book: OpenBook;
  force: Force;
  line: LineUp;
  livery: Side;
  /** The computer's roll is only to be read. */
  editable: boolean;
  edit: (edit: Edit) => Promise<OpenBook | null>;
}

/** A branch of the tree. With no unit or command, and not the field and staff, it is the whole force. */
export interface Branch {
  id: string;
  name: string;
  force: Force;
  parent?: Branch;
  command?: Command;
  unit?: Unit;
  /** In order of the roll, with those of the branches below. */
  men: Man[];
  children: Branch[];
}

export const FIELD_AND_STAFF = 'Field and staff';

const belligerentOf = ({ campaign }: OpenBook, { id }: Force): Belligerent | undefined =>
  SIDES.map((side) => campaign?.sides[side]).find((belligerent) => belligerent?.force === id);

export const isPlayers = (book: OpenBook, force: Force): boolean =>
  (belligerentOf(book, force)?.player ?? 'human') === 'human';

const byRank = (a: Man, b: Man): number => levelOf(b) - levelOf(a) || a.seniority - b.seniority;

export function treeOf(force: Force): Branch {
  const menAt = Map.groupBy(force.men.toSorted(byRank), ({ unit, command }) => unit ?? command);
  const unitsAt = Map.groupBy(force.units, ({ command }) => command);
  function branch(head: Omit<Branch, 'force' | 'men' | 'children'>, own: Man[] = [], children: Branch[] = []): Branch {
    const made = { ...head, force, children, men: [...own, ...children.flatMap(({ men }) => men)] };
    for (const child of children) child.parent = made;
    return made;
  }
  const unitsOf = (command: string | null): Branch[] =>
    (unitsAt.get(command) ?? []).map((unit) => branch({ id: unit.id, name: unit.name, unit }, menAt.get(unit.id)));
  const staff = menAt.get(null);
  return branch(
    { id: force.id, name: force.name },
    [],
    [
      ...(staff ? [branch({ id: `${force.id}/staff`, name: FIELD_AND_STAFF }, staff)] : []),
      ...force.commands.map((command) =>
        branch({ id: command.id, name: command.name, command }, menAt.get(command.id), unitsOf(command.id)),
      ),
      ...unitsOf(null),
    ],
  );
}

export const branchesOf = (branch: Branch): Branch[] => [branch, ...branch.children.flatMap(branchesOf)];

export const servingUnits = ({ units }: Force): Unit[] => units.filter(({ disbanded }) => !disbanded);

/** Whoever is at its head, even if he only acts there. */
export function leaderOf({ line }: Pick<Roll, 'line'>, { id }: { id: string }): Man | undefined {
  return Object.values((line.units[id] ?? line.commands[id])?.holders ?? {})[0]?.[0];
}

export interface RollDialogProps {
  roll: Roll;
  onClose: () => void;
}

/** K3.2: the recruits that the player may take onto this roll. The computer takes its own. */
export const recruitsFor = ({ book, force, editable }: Roll): number =>
  editable ? (belligerentOf(book, force)?.recruitsDue ?? 0) : 0;

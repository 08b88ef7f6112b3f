// The ledger's lines and columns: one line to a man, or where no men are counted one to a unit.
import type { ReactNode } from 'react';
import { shortDayText } from '@shared/campaign/days';
import type { Particulars } from '@shared/campaign/edits';
import { gradeOf, labelOf, unitKindOf } from '@shared/campaign/establishment';
import { levelOf } from '@shared/campaign/ranks';
import { isMending, MOST_SKILL, STATUSES, type Man, type Unit } from '@shared/campaign/roll';
import { upTo } from '@shared/lists';
import { choosing, naming, type Editor } from './CellEditor';
import { notesOn } from './notes';
import { FIELD_AND_STAFF, leaderOf, type Branch, type Roll } from './roll';
import * as words from './words';

export interface Line {
  id: string;
  number: number;
  /** On a unit's line, its leader. */
  man?: Man;
  unit?: Unit;
}

export interface Column {
  id: string;
  label: string;
  /** A grid track. */
  width: string;
  about: 'man' | 'unit';
  /** What a search looks through, and what shows unless there is a `show`. */
  text: (line: Line) => string;
  show?: (line: Line) => ReactNode;
  /** What it sorts by, if not its text. */
  order?: (line: Line) => number;
  editor?: (line: Line) => Editor | undefined;
}

export const listsUnits = ({ book }: Roll, { parent }: Branch): boolean => !book.establishment.countsMen && !parent;

export function linesOf(roll: Roll, branch: Branch): Line[] {
  if (!listsUnits(roll, branch)) return branch.men.map((man, n) => ({ id: man.id, number: n + 1, man }));
  return branch.children
    .filter(({ unit }) => unit && !unit.disbanded)
    .map(({ id, unit, men }, n) => ({
      id,
      number: n + 1,
      unit,
      man: leaderOf(roll, { id }) ?? men.find(isMending) ?? men.at(-1),
    }));
}

const pips = (value: number | null): ReactNode =>
  value === null ? (
    '–'
  ) : (
    <>
      <b>{value}</b>
      {upTo(MOST_SKILL).map((n) => (
        <i key={n} className={n < value ? 'pip-on' : undefined} />
      ))}
    </>
  );

interface Reading<Subject> {
  text: (subject: Subject) => string;
  show?: (subject: Subject) => ReactNode;
  order?: (subject: Subject) => number;
  editor?: (subject: Subject) => Editor | undefined;
}

function column<About extends Column['about']>(
  about: About,
  [id, label, width]: [string, string, string],
  { text, show, order, editor }: Reading<NonNullable<Line[About]>>,
): Column {
  const reading =
    <Value,>(read: (subject: NonNullable<Line[About]>) => Value, otherwise: Value) =>
    (line: Line): Value => {
      const subject = line[about];
      return subject ? read(subject) : otherwise;
    };
  return {
    ...{ id, label, width, about },
    text: reading(text, ''),
    show: show && reading(show, null),
    order: order && reading(order, -1),
    editor: editor && reading(editor, undefined),
  };
}

const NUMBER: Omit<Column, 'about'> = {
  id: 'number',
  label: 'No.',
  width: 'var(--number-width)',
  text: () => '',
  show: ({ number }) => number,
  order: ({ number }) => number,
};

function manColumns(roll: Roll, nameLabel: string) {
  const { force, edit } = roll;
  const notes = notesOn(roll);
  const change = ({ id }: Man, changes: Partial<Particulars>): unknown => edit({ type: 'men', men: [id], changes });
  const places = new Map([...force.commands, ...force.units].map(({ id, name }) => [id, name]));
  const placeOf = ({ unit, command }: Man): string => places.get(unit ?? command ?? '') ?? FIELD_AND_STAFF;
  return {
    rank: column('man', ['rank', 'Rank', 'calc(5rem + 2 * var(--cell-padding))'], {
      text: ({ rank }) => words.rankText(rank),
      order: (man) => -levelOf(man),
      editor: (man) => choosing(words.RANK_CHOICES, man.rank, (rank) => change(man, { rank })),
    }),
    name: column('man', ['name', nameLabel, 'minmax(calc(8.75rem + 2 * var(--cell-padding)), 1.3fr)'], {
      text: ({ name }) => name,
      show: ({ name, status }) => (status === 'dead' ? <s>{name}</s> : name),
      editor: (man) => naming(man.name, (name) => change(man, { name })),
    }),
    place: column('man', ['place', 'Unit', 'minmax(6.75rem, 1.25fr)'], {
      text: placeOf,
      editor: (man) =>
        choosing(placeChoices(force), man.unit ?? man.command, (place) =>
          edit({ type: 'transfer', men: [man.id], place }),
        ),
    }),
    skill: column('man', ['skill', 'Skill', 'var(--pips-width)'], {
      text: () => '',
      show: ({ skill }) => pips(skill),
      order: ({ skill }) => -(skill ?? -1),
      editor: (man) => choosing(words.SKILL_CHOICES, man.skill, (skill) => change(man, { skill })),
    }),
    status: column('man', ['status', 'Status', 'var(--status-width)'], {
      text: words.statusText,
      show: ({ status, returns }) => (
        <span data-status={status}>
          {words.statusName(status)}
          {returns && <time>, back {shortDayText(returns)}</time>}
        </span>
      ),
      order: ({ status }) => STATUSES.indexOf(status),
      editor: (man) => choosing(words.STATUS_CHOICES, man.status, (status) => change(man, { status })),
    }),
    battles: column('man', ['battles', 'Battles', '4.25rem'], {
      text: () => '',
      show: ({ battles }) => battles.length,
      order: ({ battles }) => -battles.length,
    }),
    remarks: column('man', ['remarks', 'Remarks', 'minmax(5rem, 1.6fr)'], {
      text: (man) => words.remarksOf(man) || (notes.get(man.id) ?? ''),
      editor: (man) => ({ text: man.remarks, longest: 2000, keep: (remarks: string) => void change(man, { remarks }) }),
    }),
  };
}

/** Where a man can be sent. */
export const placeChoices = ({ units, commands }: Roll['force']): { value: string | null; label: string }[] => [
  ...units.filter(({ disbanded }) => !disbanded).map(({ id, name }) => ({ value: id, label: name })),
  ...commands.map(({ id, name }) => ({ value: id, label: `Staff of ${name}` })),
  { value: null, label: FIELD_AND_STAFF },
];

function unitColumns(roll: Roll): Column[] {
  const { book, edit } = roll;
  const grade = (unit: Unit) => gradeOf(unitKindOf(book.establishment, unit));
  const { name, skill, status } = manColumns(roll, 'Leader');
  return [
    { ...NUMBER, about: 'unit' },
    column('unit', ['unit', 'Unit', 'minmax(8.5rem, 1.6fr)'], {
      text: (unit) => unit.name,
      editor: (unit) => naming(unit.name, (text) => edit({ type: 'unit', unit: unit.id, name: text })),
    }),
    column('unit', ['kind', 'Troops', 'minmax(4rem, 1fr)'], {
      text: (unit) => unitKindOf(book.establishment, unit).name,
    }),
    column('unit', ['grade', 'Grade', '6.75rem'], {
      text: (unit, rating = grade(unit)) => (rating ? labelOf(rating, unit.ratings[rating.id]) : ''),
      order: (unit, rating = grade(unit)) =>
        -(rating?.choices.findIndex(({ value }) => value === unit.ratings[rating.id]) ?? 0),
      editor: (unit, rating = grade(unit)) =>
        rating &&
        choosing(rating.choices, unit.ratings[rating.id] ?? rating.usual, (value) =>
          edit({ type: 'unit', unit: unit.id, ratings: { [rating.id]: value } }),
        ),
    }),
    column('unit', ['experience', 'Exp.', 'var(--pips-width)'], {
      text: () => '',
      show: ({ experience }) => pips(experience),
      order: ({ experience }) => -experience,
      editor: (unit) =>
        choosing(words.EXPERIENCE_CHOICES, unit.experience, (experience) =>
          edit({ type: 'unit', unit: unit.id, experience }),
        ),
    }),
    name,
    skill,
    status,
  ];
}

export function columnsOf(roll: Roll, branch: Branch): Column[] {
  if (listsUnits(roll, branch)) return unitColumns(roll);
  const { rank, name, place, skill, status, battles, remarks } = manColumns(roll, 'Name');
  const places = branch.children.length > 0 ? [place] : [];
  const { book, force } = roll;
  const hasLeaders = book.establishment.units.some(({ posts }) => posts.some(({ leader }) => leader));
  const skills = hasLeaders || force.men.some((man) => man.skill !== null) ? [skill] : [];
  return [{ ...NUMBER, about: 'man' }, rank, name, ...places, ...skills, status, battles, remarks];
}

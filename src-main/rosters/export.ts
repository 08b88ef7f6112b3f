// A force's roll as a spreadsheet, from which an import makes the same roll.
import { labelOf, type Establishment, type Rating } from '@shared/campaign/establishment';
import { RANK_TABLE } from '@shared/campaign/ranks';
import type { Command, Force, Man, Unit } from '@shared/campaign/roll';
import { HEADINGS } from '@shared/protocol/roster-requests';
import { capitalised } from '@shared/wording';
import { guarded } from './cells';

type Cell = string | number;

/** A man's row, or that of a unit or command which has no one. */
interface Line {
  man?: Man;
  unit?: Unit | undefined;
  command?: Command | undefined;
}

type Column = [heading: string, width: number, cell: (line: Line, row: number) => Cell | null | undefined];

function linesOf({ men, units, commands }: Force): Line[] {
  const unitsById = new Map<string | null, Unit>(units.map((unit) => [unit.id, unit]));
  const commandsById = new Map<string | null, Command>(commands.map((command) => [command.id, command]));
  const manned = new Set(men.map(({ unit }) => unit));
  const named = new Set([...men, ...units].map(({ command }) => command));
  return [
    ...men.map((man) => {
      const unit = unitsById.get(man.unit);
      return { man, unit, command: commandsById.get((unit ?? man).command) };
    }),
    ...units.filter(({ id }) => !manned.has(id)).map((unit) => ({ unit, command: commandsById.get(unit.command) })),
    ...commands.filter(({ id }) => !named.has(id)).map((command) => ({ command })),
  ];
}

/** In an order that agrees with each man's own, though no one man need have them all. */
function keptHeadings(men: readonly Man[]): string[] {
  const earlier = new Map<string, Set<string>>();
  for (const { extras } of men) {
    extras.forEach(([heading], index) => {
      const before = earlier.get(heading) ?? new Set();
      earlier.set(heading, before.add(extras[index - 1]?.[0] ?? heading));
    });
  }
  const [seen, order] = [new Set<string>(), [] as string[]];
  function place(heading: string): void {
    if (seen.has(heading)) return;
    seen.add(heading);
    earlier.get(heading)?.forEach(place);
    order.push(heading);
  }
  for (const heading of earlier.keys()) place(heading);
  return order;
}

/** A rating whose label begins with its number, as an ability's does, is written as that number. */
function ratingCell(rating: Rating, value: Unit['ratings'][string] | undefined): Cell {
  const label = labelOf(rating, value);
  return typeof value === 'number' && label.startsWith(`${value}`) ? value : label;
}

function columnsOf(establishment: Establishment, force: Force): Column[] {
  const ratings = new Map(establishment.units.flatMap((kind) => kind.ratings).map((rating) => [rating.id, rating]));
  return [
    [HEADINGS.name, 26, ({ man }) => man?.name],
    [HEADINGS.rank, 18, ({ man }) => man && RANK_TABLE[man.rank].name],
    [HEADINGS.unit, 22, ({ unit }) => unit?.name],
    [HEADINGS.skill, 6, ({ man }) => man?.skill],
    [HEADINGS.status, 12, ({ man }) => (man ? capitalised(man.status) : undefined)],
    [HEADINGS.returns, 14, ({ man }) => man?.returns],
    [HEADINGS.remarks, 30, ({ man }) => man?.remarks],
    [HEADINGS.command, 22, ({ command }) => command?.name],
    [HEADINGS.kind, 16, ({ unit, command }) => (unit ?? command)?.kind],
    ...[...ratings.values()].map((rating): Column => [
      rating.label,
      14,
      ({ unit }) => unit && ratingCell(rating, unit.ratings[rating.id]),
    ]),
    [HEADINGS.uniform, 14, ({ unit }) => unit?.uniform],
    [HEADINGS.experience, 15, ({ unit }) => unit?.experience],
    [HEADINGS.honours, 16, ({ unit }) => unit?.honours.map((title) => title.replaceAll(';', '\\;')).join('; ')],
    [HEADINGS.disbanded, 15, ({ unit }) => (unit?.disbanded ? 'Yes' : '')],
    [HEADINGS.date, 12, (_, row) => (row === 0 ? force.date : '')],
    [HEADINGS.unitKey, 9, ({ unit }) => unit?.position],
    [HEADINGS.commandKey, 13, ({ command }) => command?.position],
    [HEADINGS.id, 16, ({ man }) => man?.id],
    ...keptHeadings(force.men).map((heading): Column => [
      heading,
      14,
      ({ man }) => man?.extras.find(([kept]) => kept === heading)?.[1],
    ]),
  ];
}

function csvCell(cell: Cell): string {
  const text = guarded(`${cell}`);
  return /[",;|\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A text cell of a workbook never runs, so only what would be taken for a guard is guarded. `_x0041_` there means "A". */
const workbookText = (text: string): string =>
  (text.startsWith("'") ? guarded(text) : text).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

export async function writeRoll(
  establishment: Establishment,
  force: Force,
  format: 'csv' | 'xlsx',
): Promise<Uint8Array> {
  const columns = columnsOf(establishment, force);
  const rows = [
    columns.map(([heading]) => heading),
    ...linesOf(force).map((line, row) => columns.map(([, , cell]) => cell(line, row) ?? '')),
  ];
  // Excel needs the byte-order mark to know UTF-8.
  if (format === 'csv') return Buffer.from(`\ufeff${rows.map((row) => `${row.map(csvCell).join(',')}\r\n`).join('')}`);

  const { default: writeWorkbook } = await import('write-excel-file/node');
  const cells = rows.map((row, index) =>
    row.map((cell) => {
      if (cell === '' || typeof cell === 'number') return cell === '' ? null : cell;
      // The format keeps it text when it is edited, too.
      return {
        value: workbookText(cell),
        type: String,
        format: '@',
        ...(index === 0 && { fontWeight: 'bold' as const }),
      };
    }),
  );
  const layout = { sheet: 'Muster roll', stickyRowsCount: 1, columns: columns.map(([, width]) => ({ width })) };
  return writeWorkbook(cells, layout).toBuffer();
}

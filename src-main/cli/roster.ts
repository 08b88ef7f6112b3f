// `muster roster`: muster rolls in spreadsheets, on the game's own database.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { BadInput } from '@main/bad-input';
import { Office } from '@main/campaign/office';
import { found } from '@main/campaign/sitting';
import { causeOf, writeWhole } from '@main/papers/files';
import { writeRoll } from '@main/rosters/export';
import { formatOf, readRollFile, type FileReading } from '@main/rosters/files';
import { checkNameFree, forceNamed } from '@main/rosters/finding';
import { importRoll } from '@main/rosters/importing';
import { outcomeOf, shortened } from '@main/rosters/preview';
import { remarksOf, remarksWithExtras } from '@main/rosters/read';
import { SYSTEMS, systemOf } from '@main/systems/registry';
import { daySchema } from '@shared/campaign/days';
import { LONGEST_NAME, nameSchema } from '@shared/campaign/edits';
import type { Force } from '@shared/campaign/roll';
import { DATE_ORDERS, type Cures, type Target } from '@shared/protocol/roster-requests';
import { counted } from '@shared/wording';
import { columns, printable, printResult } from './output';
import { databaseOf, withDatabase } from './saved-games';

interface ImportFlags
  extends FileReading, Pick<Cures, 'deal' | 'allPresent' | 'appointLeaders' | 'rollSkills' | 'removeAbsent'> {
  force: string;
  system?: string;
  army?: string;
  date?: string;
  update?: boolean;
  json?: boolean;
}

const MOST_WARNINGS_SHOWN = 20;

function warn(file: string, warnings: readonly string[]): void {
  for (const warning of shortened(warnings, MOST_WARNINGS_SHOWN))
    process.stderr.write(`${printable(`${file}: ${warning}`)}\n`);
}

function forceName(text: string): string {
  if (!nameSchema.safeParse(text).success) throw new InvalidArgumentError(`It must be 1 to ${LONGEST_NAME} letters.`);
  return text.trim();
}

function day(text: string): string {
  if (!daySchema.safeParse(text).success) throw new InvalidArgumentError('It must be a date, as in 1791-11-04.');
  return text;
}

async function check(file: string, flags: FileReading & { json?: boolean }): Promise<void> {
  const roll = await readRollFile(file, flags);
  const men = roll.men.map((line) => {
    const { name, rank, unit, status, skill, returns, command } = line;
    const remarks = remarksWithExtras(remarksOf(line), line);
    const more = { ...(command && { command }), ...(returns && { returns }), ...(remarks && { remarks }) };
    return { name, rank: rank ?? 'private', unit: unit || null, status, skill, ...more };
  });
  warn(file, roll.warnings);
  const rows = men.map(({ name, rank, unit, skill, status }) => [name, rank, unit ?? '', `${skill ?? ''}`, status]);
  const table = flags.json ? '' : columns([['Name', 'Rank', 'Unit', 'Skill', 'Status'], ...rows]);
  printResult(
    flags.json ?? false,
    { men, warnings: roll.warnings },
    `${table}\n\n${counted(men.length, 'man', 'men')}`,
  );
}

const load = (office: Office, id: string): Force => found(office.books.load(id).forces, id, 'force');

function targetOf(office: Office, { force: name, system, army, date, update, removeAbsent }: ImportFlags): Target {
  if (update) {
    const force = forceNamed(office, name);
    if (system && system !== force.system)
      throw new BadInput(`${force.name} is a force for ${force.system}, not ${system}`);
    return { force: force.id };
  }
  if (removeAbsent) throw new BadInput('--remove-absent is only for --update');
  if (!system) throw new BadInput("required option '--system <id>' not specified, and no --update");
  const armies = systemOf(system).campaigning.establishment.templates.map(({ id }) => id);
  if (army !== undefined && !armies.includes(army)) throw new BadInput(`--army must be one of: ${armies.join(', ')}`);
  checkNameFree(office, name);
  return { system, name, template: army, date };
}

async function store(office: Office, file: string, flags: ImportFlags): Promise<void> {
  const roll = await readRollFile(file, flags);
  const { deal, allPresent, appointLeaders, rollSkills, removeAbsent, json = false } = flags;
  const cures = { deal, split: deal, allPresent, appointLeaders, rollSkills, removeAbsent };
  const { before, imported } = office.atomically(() => {
    const target = targetOf(office, flags);
    return {
      before: 'force' in target ? load(office, target.force) : undefined,
      imported: importRoll(office, roll, { target, cures, seed: office.chance.newSeed() }),
    };
  });
  const { name, id, system } = imported.force;
  const { counts, units } = outcomeOf(systemOf(system).campaigning.establishment, roll, imported, before);
  const { read, added, changed, absent, ready } = counts;
  const { warnings } = roll;
  warn(file, warnings);
  const update = `: ${changed} changed, ${added} new, ${absent} not listed and ${removeAbsent ? 'removed' : 'kept'}`;
  const readable = [
    `${name}: ${counted(read, 'man', 'men')} imported${before ? update : ''}.`,
    units[0]
      ? `${ready} of ${counted(counts.units, 'unit')} can march. ${units[0].hindrance ?? ''}`.trim()
      : 'It has no units, so it cannot march.',
    ready > 0 && ready === counts.units
      ? ''
      : 'Mend that in the game, or with --update and --deal, --all-present or --appoint-leaders.',
  ];
  printResult(
    json,
    { force: name, men: read, id, added, changed, absent, units: counts.units, ready, warnings },
    readable.join('\n'),
  );
}

async function write(office: Office, flags: { force: string; out: string; json?: boolean }): Promise<void> {
  const { out, json = false } = flags;
  const format = formatOf(out);
  const force = load(office, forceNamed(office, flags.force).id);
  const bytes = await writeRoll(systemOf(force.system).campaigning.establishment, force, format);
  try {
    writeWhole(out, bytes);
  } catch (error) {
    throw new BadInput(`${out}: it cannot be written: ${causeOf((error as Error).cause)}`, { cause: error });
  }
  const men = force.men.length;
  printResult(
    json,
    { force: force.name, men, file: out },
    `${force.name}: ${counted(men, 'man', 'men')} written to ${out}`,
  );
}

export function addRoster(program: Command, resourcesDir: string): void {
  const inOffice = (deed: (office: Office) => Promise<void>): Promise<void> =>
    withDatabase(databaseOf(program), (db) => deed(new Office(db, resourcesDir)));
  const roster = program.command('roster').description('read and write muster rolls as spreadsheets');
  const reading = (name: string): Command =>
    roster
      .command(name)
      .argument('<file>', 'a CSV, TSV or .xlsx file')
      .option('--sheet <name>', 'the sheet of a workbook; otherwise the first with a roll')
      .addOption(new Option('--dates <order>', 'how to read a date such as 3/4/1862').choices(DATE_ORDERS))
      .option('--json', 'print JSON');

  reading('check').description('read a roll, changing nothing').action(check);
  reading('import')
    .description('store a roll as a new force, or update one')
    .requiredOption('--force <name>', 'the force’s name', forceName)
    .addOption(new Option('--system <id>', 'the rule system').choices(SYSTEMS.map(({ rules }) => rules.id)))
    .option('--army <id>', 'the army of a new force, such as militia')
    .option('--date <day>', 'the date of a new force, as in 1791-11-04', day)
    .addOption(new Option('--update', 'update the force of that name').conflicts(['army', 'date']))
    .option('--remove-absent', 'with --update, remove the men who are not in the file')
    .option('--deal', 'deal into units the men who have none, and those of a unit far too big')
    .option('--all-present', 'start everyone present')
    .option('--appoint-leaders', 'appoint missing leaders')
    .option('--roll-skills', 'roll the blank skills of leaders')
    .action((file: string, flags: ImportFlags) => inOffice((office) => store(office, file, flags)));
  roster
    .command('export')
    .description('write a force’s roll')
    .requiredOption('--force <name>', 'the force’s name or id')
    .requiredOption('--out <file>', 'a .csv or .xlsx file')
    .option('--json', 'print JSON')
    .action((flags: Parameters<typeof write>[1]) => inOffice((office) => write(office, flags)));
}

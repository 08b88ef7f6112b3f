// Making a force from a roll that has been read, or bringing one up to date.
import { BadInput } from '@main/bad-input';
import { applyEdit, changeUnit } from '@main/campaign/editing';
import { changeMan, placeNamed, strikeOff, transfer } from '@main/campaign/editing-men';
import { checkInCamp } from '@main/campaign/engagements';
import type { Office } from '@main/campaign/office';
import { appointLeaders } from '@main/campaign/promotion';
import { enrol, raiseForce } from '@main/campaign/raising';
import { Sitting } from '@main/campaign/sitting';
import { daysBetween, dayText } from '@shared/campaign/days';
import { unitKindOf } from '@shared/campaign/establishment';
import { hasSkill } from '@shared/campaign/ranks';
import { isOnStrength, isPresent, MOST_MEN, type Force, type Man } from '@shared/campaign/roll';
import type { Cures, Outcome, Plan, Role } from '@shared/protocol/roster-requests';
import { dealLoose, evenUp, looseIn, oversizedIn, splitOversized } from './dealing';
import { TOO_MANY_MEN } from './limits';
import { matchMen } from './matching';
import { templateFor } from './particulars';
import { settlePlaces } from './places';
import { remarksOf, type Line, type Roll } from './read';

export interface Imported {
  force: Force;
  /** Those who were on the roll, and are not in the spreadsheet. */
  absent: Man[];
  wants: Outcome['wants'];
}

type Terms = Omit<Plan, 'reading'>;

/** Only what the spreadsheet has a column for can change. */
function update(sitting: Sitting, force: Force, man: Man, line: Line, roles: Set<Role>, kept: Set<string>): void {
  const { name, rank, skill, status, returns, cells } = line;
  const statusGiven = roles.has('status') && !line.unknownStatus;
  changeMan(sitting, force, man, {
    ...(cells.get('id') === man.id && { name }),
    ...(rank && { rank }),
    ...(roles.has('skill') && { skill }),
    ...(statusGiven && { status }),
    ...(statusGiven && roles.has('returns') && { returns }),
    remarks: remarksOf(line, roles.has('remarks') ? undefined : man.remarks),
  });
  const given = new Map(line.extras);
  const staying = man.extras.filter(([heading]) => given.has(heading) || !kept.has(heading));
  const extras = [...new Map([...staying, ...given])];
  if (JSON.stringify(extras) !== JSON.stringify(man.extras))
    sitting.note(force, 'His particulars are corrected from a spreadsheet.', { man: man.id });
  man.extras = extras;
}

/** Returns those who are not in the spreadsheet. New men get fresh ids, whatever ids they came with. */
function enter(sitting: Sitting, force: Force, roll: Roll): Man[] {
  const matches = matchMen(force, roll.men, roll.warnings);
  const matched = new Set(matches.values());
  const absent = force.men.filter((man) => !matched.has(man));
  const ownExport = [...matches].some(([{ cells }, { id }]) => cells.get('id') === id);
  const places = settlePlaces(sitting, force, roll, ownExport);
  const roles = new Set(roll.columns.map(({ role }) => role));
  const kept = new Set(roll.columns.filter(({ role }) => role === 'keep').map(({ heading }) => heading));
  const disbanded = new Set(force.units.filter((unit) => unit.disbanded).map(({ id }) => id));
  const staff = placeNamed(force, null);
  const placed = places.size > 0;
  for (const [line, man] of matches) {
    update(sitting, force, man, line, roles, kept);
    const place = places.get(line) ?? staff;
    // With no column for commands, a blank unit says nothing of whose staff he is on.
    if (placed && (place !== staff || roles.has('command') || !man.command)) transfer(sitting, force, man, place);
  }
  const added = roll.men.filter((line) => !matches.has(line));
  if ([...matches.keys()].some(({ rank, unknownStatus }) => rank === null || unknownStatus))
    roll.warnings.push('a man already on the roll keeps his rank if none is read, and his status if it is unknown');
  if (force.men.length + added.length > MOST_MEN) throw new BadInput(`${force.name} would have ${TOO_MANY_MEN}`);
  const men = added.map((line) => {
    const { name, rank, skill, status, returns, extras } = line;
    const { unit, command } = places.get(line) ?? staff;
    return { name, rank: rank ?? 'private', skill, status, returns, unit, command, remarks: remarksOf(line), extras };
  });
  enrol(sitting, force, men);
  for (const line of roll.men)
    if (disbanded.has(places.get(line)?.unit ?? '') && isPresent(line))
      roll.warnings.push(`row ${line.number}: ${line.unit} has been disbanded, so he cannot march with it`);
  return absent;
}

/** K1.2: a man who has fought stays on the roll. */
function remove(sitting: Sitting, force: Force, absent: readonly Man[]): void {
  strikeOff(
    sitting,
    force,
    absent.filter(({ battles }) => battles.length === 0),
  );
  for (const man of absent)
    if (man.battles.length > 0 && isOnStrength(man)) changeMan(sitting, force, man, { status: 'discharged' });
}

function cure(sitting: Sitting, force: Force, cures: Cures, absent: readonly Man[]): Outcome['wants'] {
  const { establishment } = sitting;
  if (cures.removeAbsent) remove(sitting, force, absent);
  const unlisted = new Set(absent);
  const away = force.men.filter((man) => !isPresent(man) && !unlisted.has(man));
  for (const man of cures.allPresent ? away : []) changeMan(sitting, force, man, { status: 'present' });
  const [loose, oversized] = [looseIn(establishment, force).length, oversizedIn(establishment, force).length];
  const dealt = [
    ...(cures.split ? splitOversized(sitting, force, cures.size) : []),
    ...(cures.deal ? dealLoose(sitting, force, cures.size) : []),
  ];
  for (const unit of cures.ratings ? force.units : []) {
    const { ratings: own } = unitKindOf(establishment, unit);
    const ratings = Object.entries(cures.ratings ?? {}).filter(([rating]) => own.some(({ id }) => id === rating));
    changeUnit(sitting, force, unit, { ratings: Object.fromEntries(ratings) });
  }
  if (cures.appointLeaders) {
    appointLeaders(sitting, force);
    evenUp(sitting, force, dealt);
  }
  const unskilled = force.men.filter((man) => man.skill === null && hasSkill(man)).length;
  if (cures.rollSkills) applyEdit(sitting, force, { type: 'roll-skills' });
  return { loose, oversized, away: away.length, unskilled };
}

const YEAR = 366;

/** It adds to the roll's warnings. */
export function importInto(given: Sitting, roll: Roll, { target, cures, seed }: Terms): Imported {
  const sitting = new Sitting(given.book, given.system, seed, given.newId);
  checkInCamp(sitting.book, 'update the roll');
  const force =
    'force' in target
      ? sitting.force(target.force)
      : raiseForce(
          sitting,
          { template: target.template ?? templateFor(sitting.establishment, roll).id, units: 0, name: target.name },
          target.date ?? roll.date,
        );
  const absent = enter(sitting, force, roll);
  const wants = cure(sitting, force, cures, absent);
  const late = force.men.find(({ returns }) => returns && daysBetween(force.date, returns) > YEAR);
  if (late?.returns) {
    roll.warnings.push(
      `${late.name} is due back on ${dayText(late.returns)}, but the force’s date is ${dayText(force.date)}`,
    );
  }
  for (const entry of sitting.entries) given.entries.push(entry);
  return { force, absent, wants };
}

/** Wholly or not at all. An update is one change, which Undo takes back. */
export function importRoll(office: Office, roll: Roll, terms: Terms): Imported {
  const { target } = terms;
  let imported!: Imported;
  function deed(sitting: Sitting): string {
    imported = importInto(sitting, roll, terms);
    return `${'force' in target ? 'Update' : 'Import'} ${imported.force.name} from a spreadsheet`;
  }
  if ('force' in target) office.change(target.force, 'edit', deed);
  else office.found(target.system, [], deed);
  return imported;
}

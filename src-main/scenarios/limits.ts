// How much a scenario may hold. It is counted before anything is checked, so a file that is too big is refused at once.
import { sum } from '@shared/lists';
import { SIDES } from '@shared/protocol/side';
import { MOST_MEGABYTES, MOST_UNITS_A_SIDE, type Problem } from '@shared/scenario/scenario';
import { LONGEST_SIDE, MOST_FEATURES } from '@shared/scenario/terrain';
import { fieldsOf, listed, unitsIn } from './force-entries';
import { fieldOf } from './schema-problems';

export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
export const TOO_BIG = `too big for a scenario: over ${MOST_MEGABYTES} MB`;

const figure = (number: number): string => number.toLocaleString('en-US');

/** Well over what the schema allows, which would check each entry of a list before it counted them. */
const longestList = (key: unknown): number => (key === 'terrain' || key === 'scenery' ? 2 * MOST_FEATURES : 500);
/** Of a scenario's deepest list: a company's leaders. */
const DEEPEST = 6;

function endlessList(value: unknown, path: PropertyKey[]): Problem | undefined {
  if (typeof value !== 'object' || !value) return undefined;
  const isList = Array.isArray(value);
  if (isList && value.length > longestList(path.at(-1)))
    return { field: fieldOf(path), message: `has ${figure(value.length)} entries, far more than it may` };
  if (path.length === DEEPEST) return undefined;
  for (const key of isList ? value.keys() : Object.keys(value)) {
    const item: unknown = Reflect.get(value, key);
    const found = typeof item === 'object' && endlessList(item, [...path, key]);
    if (found) return found;
  }
  return undefined;
}

export function limitProblems(file: unknown): Problem[] {
  const [table, forces] = [fieldsOf(fieldsOf(file).table), fieldsOf(fieldsOf(file).forces)];
  const problems: Problem[] = [];
  for (const key of ['width', 'height']) {
    const inches = table[key];
    if (typeof inches !== 'number' || inches <= LONGEST_SIDE) continue;
    problems.push({
      field: `table.${key}`,
      message: `is ${figure(inches)}″, and the limit for a table is ${figure(LONGEST_SIDE)}″`,
    });
  }
  const features = listed(table.terrain).length;
  if (features > MOST_FEATURES) {
    problems.push({
      field: 'table.terrain',
      message: `has ${figure(features)} features, and the limit is ${figure(MOST_FEATURES)}`,
    });
  }
  for (const side of SIDES) {
    const units = sum(listed(forces[side]).map((entry) => unitsIn(entry).length));
    if (units <= MOST_UNITS_A_SIDE) continue;
    problems.push({
      field: `forces.${side}`,
      message: `has ${figure(units)} units, and the limit is ${MOST_UNITS_A_SIDE} a side`,
    });
  }
  if (problems.length > 0) return problems;
  const endless = endlessList(file, []);
  return endless ? [endless] : [];
}

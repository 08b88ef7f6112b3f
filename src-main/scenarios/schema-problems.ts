// What the schema found, in plain words.
import { z } from 'zod';
import type { Problem } from '@shared/scenario/scenario';
import { counted } from '@shared/wording';
import { meantBy } from './spelling';

type Issue = z.core.$ZodIssue;

const TYPES: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a pair of numbers, such as [12, 30]',
  object: 'an object in { }',
};

const LONGEST_QUOTE = 40;

function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

export function oneOf(choices: readonly unknown[], given: unknown): string {
  const list = `${choices.length > 1 ? 'one of ' : ''}${choices.map(quoted).join(', ')}`;
  return given === undefined ? `is missing; it must be ${list}` : `must be ${list}, not ${quoted(given)}`;
}

export function fieldOf(path: readonly PropertyKey[]): string {
  const parts = path.map((key) => (typeof key === 'string' && /^\w{1,40}$/.test(key) ? `.${key}` : `[${quoted(key)}]`));
  return parts.join('').replace(/^\./, '');
}

const valueAt = (root: unknown, path: readonly PropertyKey[]): unknown =>
  path.reduce<unknown>(
    (value, key) => (typeof value === 'object' && value ? Reflect.get(value, key) : undefined),
    root,
  );

function beyond(origin: string, bound: string, limit: number): string {
  if (origin === 'array') return `must have ${bound} ${counted(limit, 'entry', 'entries')}`;
  if (origin === 'string') return limit === 1 ? 'must not be blank' : `must have ${bound} ${limit} characters`;
  return `must be ${bound} ${limit}`;
}

function messageOf(issue: Issue, given: unknown): string {
  if (issue.code === 'invalid_value') return oneOf(issue.values, given);
  if (issue.code === 'invalid_union' && 'options' in issue && issue.options) return oneOf(issue.options, given);
  if (given === undefined) return 'is missing';
  // The only lists of numbers are points and spans.
  const isPlace = typeof given === 'number' && typeof issue.path.at(-1) === 'number';
  if (isPlace && (issue.code === 'too_big' || issue.code === 'too_small')) return `is ${given}, which is off the table`;
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPES[issue.expected] ?? issue.expected}, not ${quoted(given)}`;
    case 'too_big':
      return beyond(issue.origin, issue.inclusive === false ? 'less than' : 'at most', Number(issue.maximum));
    case 'too_small':
      return beyond(issue.origin, issue.inclusive === false ? 'more than' : 'at least', Number(issue.minimum));
    default:
      return issue.message;
  }
}

/** An issue does not say which fields its object allows, so they are carried in its message. */
const namingFields: z.core.$ZodErrorMap = ({ code, inst }) =>
  code === 'unrecognized_keys' && inst instanceof z.ZodObject ? Object.keys(inst.shape).join(' ') : undefined;

function strayProblem(path: readonly PropertyKey[], key: string, allowed: string[]): Problem {
  const meant = meantBy(key, allowed);
  const hint = meant === undefined ? '' : `; did you mean "${meant}"?`;
  return { field: fieldOf([...path, key]), message: `is not a field that belongs here${hint}` };
}

/** More than anyone would read. A ruined file may have millions. */
const MOST_PROBLEMS = 1000;

function problemsOf(issues: Issue[], file: unknown): Problem[] {
  const problems: Problem[] = [];
  for (const issue of issues) {
    const room = MOST_PROBLEMS - problems.length;
    if (room === 0) break;
    if (issue.code === 'unrecognized_keys')
      problems.push(...issue.keys.slice(0, room).map((key) => strayProblem(issue.path, key, issue.message.split(' '))));
    else problems.push({ field: fieldOf(issue.path), message: messageOf(issue, valueAt(file, issue.path)) });
  }
  return problems;
}

export function fitted<Value>(schema: z.ZodType<Value>, file: unknown): { value: Value | null; problems: Problem[] } {
  const { success, data, error } = schema.safeParse(file, { error: namingFields });
  return success ? { value: data, problems: [] } : { value: null, problems: problemsOf(error.issues, file) };
}

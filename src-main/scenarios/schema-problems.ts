// What the schema found, in plain words.
import type { z } from 'zod';
import type { Problem } from '@shared/scenario/scenario';
import { counted } from '@shared/wording';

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

function fieldOf(path: readonly PropertyKey[]): string {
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

export const schemaProblems = (error: z.ZodError, file: unknown): Problem[] =>
  error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({ field: fieldOf([...issue.path, key]), message: 'is not a field that belongs here' }))
      : { field: fieldOf(issue.path), message: messageOf(issue, valueAt(file, issue.path)) },
  );

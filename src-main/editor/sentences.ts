// A file's problem is read after its field's path. In the editor it must stand alone, and speak of what is on the table.
import { fieldsOf } from '@main/scenarios/force-entries';
import { sideName } from '@main/scenarios/warnings';
import type { Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import type { Problem, Scenario } from '@shared/scenario/scenario';
import { capitalised, sideText } from '@shared/wording';

const NOUNS: Record<string, string> = { woods: 'wood', crops: 'field', rough: 'rough ground', works: 'earthwork' };

/** Fields that are the shape or place of a piece: what is said of them is said of the piece. */
const WHOLES = ['outline', 'path', 'from', 'to', 'centre', 'at', 'span', 'units', 'companies', 'squads', 'turn'];

const REWORDINGS: [RegExp, string][] = [
  [/^repeats the .*/, 'has two points in the same place'],
  [/^crosses itself.*/, 'has an edge that crosses itself'],
  [/^must be at least (\S+) from "from"/, 'must be at least $1 long'],
  [/^is in the river; the \w+/, 'ends in the river; it'],
  [/ of sides\.a\.zones.*/, ' of an enemy zone'],
  [/^the (road|building|bridge|ford) /, ''],
  [/^overlaps ".*/, 'overlaps another building'],
  [/^must have at least 1 entry/, 'has no troops'],
  [/^must have at most (\d+) entries/, 'is over the limit of $1'],
  [/^is \S+, which is off/, 'is far off'],
  [/^is after the last turn/, 'arrives after the last turn'],
  [/^must run from a smaller.*/, 'must begin before it ends'],
  [/^"(.*)" is already the id of/, 'is "$1", and so is that of'],
];

/** A side's name may be a noun or an adjective. */
function sideIn(draft: Scenario, side: Side): string {
  const name = draft.sides[side].name.trim();
  return name ? sideText(name) : sideName(draft, side);
}

const stopped = (text: string): string => (text.endsWith('.') ? text : `${text}.`);

/** The last thing on the field's path that a designer would point to, and the keys that are left. */
function ownerOf(draft: Scenario, field: string): { owner: string | null; rest: string[] } {
  const keys: string[] = field.match(/[^.[\]]+/g) ?? [];
  const [part, side, list, number] = keys;
  if (part === 'sides' && list === 'zones' && number)
    return { owner: `deployment zone ${Number(number) + 1} of ${sideIn(draft, side as Side)}`, rest: [] };
  if (part === 'sides') return { owner: sideIn(draft, side as Side), rest: keys.slice(2) };
  let found = { owner: null as string | null, rest: keys };
  if (part === 'forces') found = { owner: sideIn(draft, side as Side), rest: keys.slice(2) };
  let value: unknown = draft;
  keys.forEach((key, depth) => {
    value = fieldsOf(value)[key];
    if (!/^\d/.test(key) || typeof value !== 'object' || Array.isArray(value)) return;
    const { kind = '', name = '' } = value as { kind?: string; name?: string };
    const noun = part === 'objectives' ? 'objective' : (entryOf(NOUNS, kind) ?? kind);
    const called = name.trim() && `“${name.trim()}”`;
    const owner =
      part === 'forces' ? called || `No. ${Number(key) + 1} in ${found.owner ?? ''}` : `the ${noun} ${called}`;
    found = { owner: owner.trim(), rest: keys.slice(depth + 1) };
  });
  return found;
}

/** For a message that has no subject of its own. */
export function withSubject(draft: Scenario, { field, message }: Problem): Problem {
  const { owner, rest } = ownerOf(draft, field);
  const key = rest.findLast((each) => !/^\d/.test(each));
  const subject = key && !WHOLES.includes(key) ? `the ${key}${owner ? ` of ${owner}` : ''}` : (owner ?? 'it');
  const predicate = REWORDINGS.reduce((text, [old, fresh]) => text.replace(old, fresh), message);
  return { field, message: stopped(capitalised(`${subject} ${predicate}`)) };
}

/** A warning is a sentence already. One that a side lacks something is said as that side's problems are. */
export const ofWarning = (draft: Scenario, { field, message }: Problem): Problem =>
  field.endsWith('.briefing')
    ? {
        field,
        message: withSubject(draft, { field: field.replace('.briefing', ''), message: 'has no briefing' }).message,
      }
    : { field, message };

/** A system's problems begin with the unit's name, but for these two. */
export const ofTroops = (draft: Scenario, { field, message }: Problem): Problem =>
  field.endsWith('.id') || message.startsWith('is after the last turn')
    ? withSubject(draft, { field, message })
    : { field, message: stopped(capitalised(message.replace(/^ /, 'A unit with no name '))) };

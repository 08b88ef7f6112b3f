// JSON as people save it, and as they like to read it.

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** Node 22 decodes these bytes of Windows-1252 as Latin-1, which would lose the curly quotes and dashes. */
const WINDOWS_80_TO_9F = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    return Buffer.from(bytes)
      .toString('latin1')
      .replace(/[\x80-\x9f]/g, (mark) => WINDOWS_80_TO_9F.charAt(mark.charCodeAt(0) - 0x80));
  }
}

function couldBeginJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch (error) {
    const message = error instanceof Error ? error.message : '';
    return message.startsWith('Unexpected end') || Number(/ at position (\d+)/.exec(message)?.[1]) >= text.length;
  }
}

/** V8 gives no position for its commonest error, so this finds the longest beginning that is sound. */
function offsetOfFault(text: string): number {
  let [sound, broken] = [0, text.length + 1];
  while (broken - sound > 1) {
    const middle = Math.floor((sound + broken) / 2);
    if (couldBeginJson(text.slice(0, middle))) sound = middle;
    else broken = middle;
  }
  return sound;
}

function causeOf(before: string, found: string): string {
  if (found === '') return 'the file ends too soon';
  if (/[\]}]/.test(found) && before.trimEnd().endsWith(',')) return `remove the comma before this ${found}`;
  if (/['‘’“”]/.test(found)) return `text goes in straight double quotes ("), not ${found}`;
  if (/[/#]/.test(found)) return 'JSON cannot hold comments';
  if (/[\r\n\t]/.test(found)) return 'a closing quote is missing; inside quotes, write \\n for a new line';
  if (/["{[]/.test(found) && /[\]}"\w]$/.test(before.trimEnd()))
    return `a comma or colon is missing before this ${found}`;
  return `${JSON.stringify(found)} does not belong here`;
}

function placeOf(before: string): string {
  const lines = before.split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

/** Just past the closing quote. A pattern would overflow the stack on megabytes of escapes. */
function endOfText(json: string, opening: number): number {
  let at = opening + 1;
  while (at < json.length && json[at] !== '"') at += json[at] === '\\' ? 2 : 1;
  return at + 1;
}

/** Far deeper than any scenario. Millions of levels would take gigabytes to parse. */
const DEEPEST = 100;

/** Where it is first nested too deep; or first repeats a key, of which JSON.parse would keep the last and say nothing. */
function scan(json: string): { tooDeep?: string; repeat?: string } {
  const open: (Set<string> | null)[] = [];
  let [text, repeat] = [{ from: 0, to: 0 }, undefined as string | undefined];
  for (let at = 0; at < json.length; at++) {
    const mark = json[at];
    if (mark === '"') {
      text = { from: at, to: endOfText(json, at) };
      at = text.to - 1;
    } else if (mark === '{' || mark === '[') {
      if (open.push(mark === '{' ? new Set() : null) > DEEPEST)
        return { tooDeep: `${placeOf(json.slice(0, at))}: brackets are nested more than ${DEEPEST} deep` };
    } else if (mark === '}' || mark === ']') {
      open.pop();
    } else if (mark === ':' && !repeat) {
      const key = json.slice(text.from, text.to);
      if (open.at(-1)?.has(key)) repeat = `${placeOf(json.slice(0, text.from))}: ${key} is given twice`;
      open.at(-1)?.add(key);
    }
  }
  return { repeat };
}

export function parseJson(bytes: Uint8Array): { value: unknown } | { fault: string } {
  const text = decode(bytes);
  if (text.trim() === '') return { fault: 'the file is empty' };
  const { tooDeep, repeat } = scan(text);
  if (tooDeep && /^\s*[{[]/.test(text)) return { fault: tooDeep };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    if (!/^\s*[{[/]/.test(text)) return { fault: 'not a scenario: a scenario is a JSON file, and begins with {' };
    const offset = offsetOfFault(text);
    const before = text.slice(0, offset);
    return { fault: `bad JSON at ${placeOf(before)}: ${causeOf(before, text.charAt(offset))}` };
  }
  return repeat ? { fault: repeat } : { value };
}

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

const LONGEST_LINE = 120;

/** Indented, but with a whole feature, unit or objective on one line. */
export function formatJson(value: unknown, indent = '', listed = false): string {
  const line = JSON.stringify(value);
  if (!isNested(value)) return line;
  const isList = Array.isArray(value);
  const entries = Object.entries(value as Record<string, unknown>).filter(([, item]) => item !== undefined);
  const holdsRecords = line.includes('{', 1);
  if (!holdsRecords && (listed || isList || line.length < LONGEST_LINE)) return line;
  const inner = `${indent}  `;
  const lines = entries.map(
    ([key, item]) => `${inner}${isList ? '' : `${JSON.stringify(key)}: `}${formatJson(item, inner, isList)}`,
  );
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}

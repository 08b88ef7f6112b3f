// Numbers as the log and the refusals write them.

/** T1.2: rounded up, so that a distance past a limit never looks legal. */
export const inchesText = (inches: number): string => `${Math.max(0, Math.ceil((inches - 0.0005) * 10) / 10)}″`;

/** A length that no limit hangs on. */
export const lengthText = (inches: number): string => `${Math.round(inches * 10) / 10}″`;

export const costText = (points: number): string => `${Math.max(0, Math.ceil((points - 0.005) * 10) / 10)}`;

export const remainderText = (points: number): string => `${Math.floor((points + 0.005) * 10) / 10}`;

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** Never shows a chance as impossible or certain unless it is. */
export function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return '<1%';
  if (chance < 1 - 1e-9 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

const PLURAL_VERBS: Record<string, string | undefined> = { is: 'are', has: 'have' };

/** A phrase that begins with a verb in the singular, made to agree with a name: "Hussars" "charge", not "charges". */
export function agreeing(name: string, phrase: string): string {
  const head = (name.split(/ of |,/)[0] ?? '').replace(/[\s\d]+$/, '');
  if (!/([^s’'\s]s|men|men-at-arms)$/i.test(head)) return phrase;
  return phrase.replace(
    /^\w+/,
    (verb) => PLURAL_VERBS[verb] ?? verb.replace(/(?<=\w\w)ies$/, 'y').replace(/(?<=ss|sh|ch|go)es$|s$/, ''),
  );
}

/** "holds The ford" becomes "holds the ford". */
export const midSentence = (text: string): string => text.replace(/(?<=[a-z,;] )The /g, 'the ');

/** To go before a noun: "The Miami", whether the side is called "Miami" or "The Miami"; and "The Americans’". */
export const theirs = (name: string): string =>
  `The ${name.replace(/^the /i, '')}${/[^s’']s$/.test(name) && !name.endsWith('States') ? '’' : ''}`;

/** "the British side". A name may be singular, plural or an adjective, and this fits a sentence whichever it is. */
export const sideText = (name: string): string => `t${theirs(name).slice(1)} side`;

export const whenText = (turn: number): string => (turn === 0 ? 'the deployment' : `turn ${turn}`);

export function ordinal(n: number): string {
  const isTeen = n % 100 >= 11 && n % 100 <= 13;
  return `${n}${(isTeen ? undefined : ['th', 'st', 'nd', 'rd'][n % 10]) ?? 'th'}`;
}

// Names and numbers as a sentence needs them.
import { nth } from '@shared/lists';
import { agreeing, capitalised } from '@shared/wording';
import type { Actor, Fallen } from '../../systems/chronicler';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

const numberText = (count: number): string => NUMBERS[count] ?? `${count}`;

export const menText = (count: number): string => (count === 1 ? 'a man' : `${numberText(count)} men`);

export const listed = (items: Iterable<string>): string => new Intl.ListFormat('en-GB').format(items);

export const sentence = (text: string): string => capitalised(text.replace(/,?\.?$/, '.').replace(/,([,;])/g, '$1'));

/** "Wheat’s Tigers", "A Company", "Battery B" and "No. 1 gun" take no article. */
const BARE = /^(\S+ ){0,2}\S+(['’]s|s['’])( |$)|^([A-Z]|No\. \d+) |^(Company|Battery|Troop|Squad) \w{1,2}\b/;

const withArticle = (name: string): string =>
  /^the /i.test(name) ? `the ${name.slice(4)}` : BARE.test(name) ? name : `the ${name}`;

export const nameOf = ({ name, person }: Actor): string => (person ? name : withArticle(name));

/** A long list ends in a count. */
export function namesOf(actors: readonly Actor[]): string {
  const names = actors.map(nameOf);
  if (names.length <= 3) return listed(names);
  return listed([
    ...names.slice(0, 2),
    `${numberText(names.length - 2)} ${actors.every(({ person }) => person) ? 'others' : 'other units'}`,
  ]);
}

/** Some are known only as "the sergeant". */
export const isNamed = ({ name }: Fallen): boolean => !/^the /i.test(name);

const isPlural = ({ name, person }: Actor): boolean => !person && agreeing(name, 'is') === 'are';

export const was = (actor: Actor): string => (isPlural(actor) ? 'were' : 'was');

export const which = (actor: Actor): string => (actor.person || isPlural(actor) ? 'who' : 'which');

export const its = (actor: Actor): string => (actor.person ? 'his' : isPlural(actor) ? 'their' : 'its');

export const distinct = (actors: readonly Actor[]): Actor[] => [
  ...new Map(actors.map((actor) => [actor.id, actor])).values(),
];

/** "Company A", "Companies A and F" or "five companies", of one regiment. Null if they are all of it. */
export function partsText(actors: readonly Actor[]): { text: string; plural: boolean } | null {
  const parts = [...new Map(actors.flatMap(({ part }) => (part ? [[part.id, part] as const] : []))).values()];
  if (parts.length === 0 || parts.length === nth(parts, 0).of) return null;
  const names = parts.map(({ name }) => name).sort();
  const plural = names.length > 1;
  if (names.length > 3)
    return {
      text: `${numberText(names.length)} ${names.every((name) => /gun/i.test(name)) ? 'guns' : 'companies'}`,
      plural,
    };
  const lettered = plural && names.every((name) => name.startsWith('Company '));
  return {
    text: lettered
      ? `Companies ${listed(names.map((name) => name.replace('Company ', '')))}`
      : listed(names.map(withArticle)),
    plural,
  };
}

/** Takes each way of saying a thing in turn, so that none comes again until the others have been used. */
export class Voice {
  private readonly uses = new Map<string, number>();

  pick<Way>(thing: string, ...ways: Way[]): Way {
    const used = this.uses.get(thing) ?? 0;
    this.uses.set(thing, used + 1);
    return nth(ways, used % ways.length);
  }
}

/** "the British", "the Union", "the Germans". */
export const armyText = (name: string): string =>
  `the ${name.replace(/^the /i, '')}${/^(Confederate|Federal|Royalist|Loyalist|Rebel|\p{Lu}\p{Ll}+an)$/u.test(name) ? 's' : ''}`;

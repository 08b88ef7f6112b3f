// Ids and names that nothing else in a draft has.
import { RANK_TABLE } from '@shared/campaign/ranks';
import { nth } from '@shared/lists';
import { SIDES } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import type { Scenario } from '@shared/scenario/scenario';
import { ordinal } from '@shared/wording';
import { arsenalOf } from '../../systems/arsenals';
import { setValue, valueAt } from '../field-paths';
import type { Arsenal, Entry } from './arsenal';
import { forceOf, unitsOf } from './order';

/** Men's names, by uniform. */
export type Stock = Record<string, string[]>;

const LONGEST_ID = 50;
const LONGEST_STEM = 110;
const NATIVE = ['shawnee', 'miami', 'delaware'];

const TITLES = Object.values(RANK_TABLE)
  .flatMap(({ name, short }) => [`${name} `, `${short} `])
  .sort((a, b) => b.length - a.length);

const titleOf = (name: string): string => TITLES.find((title) => name.startsWith(title)) ?? '';

const slugOf = (name: string): string =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[’']s\b/g, '')
    .slice(0, LONGEST_ID)
    .match(/[a-z0-9]+/g)
    ?.join('-') ?? 'unit';

function textsIn(value: unknown, found: Set<string>): Set<string> {
  if (typeof value === 'string') found.add(value.slice(titleOf(value).length)).add(value);
  else if (typeof value === 'object' && value !== null) for (const part of Object.values(value)) textsIn(part, found);
  return found;
}

/** What a unit is called after: "Hale’s Men", but "Black Elk’s Party". */
const namesakeOf = (man: string, uniform = ''): string => (NATIVE.includes(uniform) ? man : nth(man.split(' '), -1));

const OWNER = /^.+?(?=[’']s )/;

const ownerOf = (name: string): string | undefined => OWNER.exec(name)?.[0];

export class Namer {
  private readonly arsenal: Arsenal;
  private readonly ids: Set<string>;
  private readonly taken: Set<string>;
  /** Those after whom something is called. */
  private readonly owners: Set<string | undefined>;

  constructor(
    draft: Scenario,
    private readonly stock: Stock,
  ) {
    this.arsenal = arsenalOf(draft);
    const commands = SIDES.flatMap((side) => forceOf(draft, side));
    const entries = commands.flatMap((command) => [command, ...unitsOf(this.arsenal, command)]);
    this.ids = new Set(entries.map(({ id }) => id));
    this.taken = textsIn(draft.forces, new Set());
    this.owners = new Set(entries.map(({ name = '' }) => ownerOf(name)));
  }

  id(name: string): string {
    const slug = slugOf(name);
    let id = slug;
    for (let n = 2; this.ids.has(id); n++) id = `${slug}-${n}`;
    this.ids.add(id);
    return id;
  }

  /** A new man, of the same rank as `like`. When the stock has run out, he is numbered. */
  man(uniform: string | undefined, like = 'Recruit'): string {
    const free = this.menIn(uniform).filter((tried) => !this.taken.has(tried));
    const name = free.find((tried) => !this.owners.has(namesakeOf(tried, uniform))) ?? free[0];
    return name ? titleOf(like) + this.claim(name) : this.numbered(like);
  }

  /** The name itself if it is free, or else another in the same style. */
  distinct(name: string, uniform: string | undefined): string {
    if (!this.taken.has(name)) return this.claim(name);
    const [, owned] = /^.+?([’']s .+)$/.exec(name) ?? [];
    return owned ? this.afterLeader(owned, uniform, name) : this.numbered(name);
  }

  /** `owned` is "’s Archers". Leaders who have no unit yet come first. */
  afterLeader(owned: string, uniform: string | undefined, fallback?: string): string {
    const names = this.menIn(uniform).map((man) => namesakeOf(man, uniform) + owned);
    const free = names.filter((tried) => !this.taken.has(tried));
    const name = free.find((tried) => !this.owners.has(ownerOf(tried))) ?? free[0];
    return name ? this.claim(name) : this.numbered(fallback ?? names[0] ?? owned.slice('’s '.length));
  }

  /** Replaces those of their men whom the draft already has, and renames whatever was called after them. */
  recast(entries: readonly Entry[], uniform = entries.find((entry) => entry.uniform)?.uniform): void {
    const namesakes = new Map<string, string>();
    for (const entry of entries) {
      for (const field of this.arsenal.menOf?.(entry) ?? []) {
        const was = valueAt(entry, field);
        if (typeof was !== 'string') continue;
        const [dress, bare] = [entry.uniform ?? uniform, was.slice(titleOf(was).length)];
        const called = namesakeOf(bare, dress);
        const isNew = !this.taken.has(bare) && !this.owners.has(called);
        const now = isNew ? titleOf(was) + this.claim(bare) : this.man(dress, was);
        setValue(entry, field, now);
        if (!namesakes.has(called)) namesakes.set(called, namesakeOf(now, dress));
        // An individual's name is his unit's too, and is claimed as that.
        if (field === 'name') this.taken.delete(now);
      }
    }
    for (const entry of entries) entry.name &&= entry.name.replace(OWNER, (called) => namesakes.get(called) ?? called);
  }

  private menIn(uniform = ''): readonly string[] {
    return entryOf(this.stock, uniform) ?? [];
  }

  /** "29th Foot" is followed by "30th Foot", and "Reserve" by "Reserve 2". */
  private numbered(name: string): string {
    const [, first, rest] = /^(\d{1,4})(?:st|nd|rd|th)( .+)$/.exec(name) ?? [];
    const stem = name.replace(/ \d+$/, '').slice(0, LONGEST_STEM);
    for (let n = 1; ; n++) {
      const tried = rest ? ordinal(Number(first) + n) + rest.slice(0, LONGEST_STEM) : `${stem} ${n + 1}`;
      if (!this.taken.has(tried)) return this.claim(tried);
    }
  }

  private claim(name: string): string {
    this.taken.add(name);
    this.owners.add(ownerOf(name));
    return name;
  }
}

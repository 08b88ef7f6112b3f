// Quick battle: what a player may choose, and what a force costs.
import { z } from 'zod';
import { sum } from '../lists';
import { counted } from '../wording';
import type { Side } from './side';

/** Side a's. A screen is what a reconnaissance comes up against. */
export const QUICK_POSTURES = ['attack', 'defend', 'recon', 'screen'] as const;
export type QuickPosture = (typeof QUICK_POSTURES)[number];

/** The largest size, about how many units a side: as a rule, and under any system. */
export const MOST_UNITS = 60;
export const LARGEST_SIZE = 100;

const id = z.string().min(1).max(60);

/** A unit as it is picked: its troop, and an option for each of the troop's two traits. */
const recruitSchema = z.strictObject({ troop: id, traits: z.tuple([id, id]) });
const forceSchema = z.array(recruitSchema).max(4 * LARGEST_SIZE);

/** What is left out is the usual, or comes from the seed. */
export const choicesSchema = z.strictObject({
  system: id,
  seed: z.int().min(0),
  units: z.int().min(1).max(LARGEST_SIZE).optional(),
  list: id.optional(),
  /** Side a's. */
  army: id.optional(),
  posture: z.enum(QUICK_POSTURES).optional(),
  forces: z.strictObject({ a: forceSchema.optional(), b: forceSchema.optional() }).optional(),
});

export type Recruit = z.infer<typeof recruitSchema>;
export type Choices = z.infer<typeof choicesSchema>;
export type Settled = { [Key in keyof Choices]-?: NonNullable<Choices[Key]> };

export interface Named {
  id: string;
  name: string;
}

/** Such as grade or leader. Its options run from the cheapest to the dearest. */
interface Trait {
  name: string;
  options: Named[];
  usual: string;
}

export interface TroopOnOffer extends Named {
  detail: string;
  heavy: boolean;
  traits: [Trait, Trait];
  /** By the option of its first trait, and then of its second. */
  points: number[][];
}

/** What a side may field. */
export interface Levy {
  army: string;
  troops: TroopOnOffer[];
  budget: number;
  mostUnits: number;
  /** The limit on heavy troops, in words, where it is not W9.1. */
  heavyLimit?: string;
  /** A limit on one troop that follows from the enemy's force, and the rule in words. */
  quota?: { troop: string; most: number; rule: string };
}

interface ListOnOffer extends Named {
  armies: [Named, Named];
}

/** What there is to choose under one system. A size is about how many units a side. */
export interface Menu {
  system: string;
  sizes: Record<'small' | 'usual' | 'large', number>;
  lists: ListOnOffer[];
}

/** A quick battle before it is written out. A force here may be one that its levy refuses. */
export interface Offer {
  choices: Settled;
  code: string;
  levies: Record<Side, Levy>;
  forces: Record<Side, Recruit[]>;
}

/** W9.1: one unit in so many may be a heavy weapon. */
const UNITS_PER_HEAVY = 5;

export const mostHeavyIn = (units: number): number => Math.floor(units / UNITS_PER_HEAVY);

export const troopOf = (troops: readonly TroopOnOffer[], { troop }: Pick<Recruit, 'troop'>): TroopOnOffer | undefined =>
  troops.find((offered) => offered.id === troop);

/** Where each of its options stands in its trait, or −1. */
export const optionsOf = ({ traits }: TroopOnOffer, recruit: Recruit): number[] =>
  traits.map(({ options }, i) => options.findIndex((option) => option.id === recruit.traits[i]));

export function priceOf(troops: readonly TroopOnOffer[], recruit: Recruit): number {
  const troop = troopOf(troops, recruit);
  const [first = 0, second = 0] = troop ? optionsOf(troop, recruit) : [];
  return troop?.points[first]?.[second] ?? 0;
}

export const spentOn = (troops: readonly TroopOnOffer[], force: readonly Recruit[]): number =>
  sum(force.map((recruit) => priceOf(troops, recruit)));

/** One of a troop, with as much of `like` as the troop allows. */
export function recruitOf({ id: troop, traits }: TroopOnOffer, like: readonly string[] = []): Recruit {
  const option = (i: 0 | 1): string => traits[i].options.find((each) => each.id === like[i])?.id ?? traits[i].usual;
  return { troop, traits: [option(0), option(1)] };
}

export const idsOf = (named: readonly Named[]): string => named.map((each) => each.id).join(', ');

/** Why a unit is not one that these troops offer. */
export function recruitProblem(troops: readonly TroopOnOffer[], recruit: Recruit): string | null {
  const troop = troopOf(troops, recruit);
  if (!troop) return `There is no troop called "${recruit.troop}". There is: ${idsOf(troops)}.`;
  const unknown = optionsOf(troop, recruit).indexOf(-1);
  const trait = troop.traits[unknown];
  if (!trait) return null;
  return `The ${trait.name.toLowerCase()} of ${troop.name} cannot be "${recruit.traits[unknown] ?? ''}". It may be: ${idsOf(trait.options)}.`;
}

/** Why a force may not take the field. */
export function forceProblem(levy: Levy, force: readonly Recruit[]): string | null {
  const { troops, budget, mostUnits, heavyLimit = 'Heavy weapons may be a fifth of a force at most (W9.1)' } = levy;
  const unknown = force.map((recruit) => recruitProblem(troops, recruit)).find(Boolean);
  if (unknown) return unknown;
  if (force.length === 0) return 'A force needs at least one unit.';
  if (force.length > mostUnits)
    return `There is room for ${counted(mostUnits, 'unit')}, and the force has ${force.length}.`;
  const spent = spentOn(troops, force);
  if (spent > budget)
    return `The force costs ${spent} points, which is ${spent - budget} over its budget of ${budget}.`;
  const { quota } = levy;
  const limited = force.filter(({ troop }) => troop === quota?.troop).length;
  if (quota && limited > quota.most) return `${quota.rule}: ${quota.most} here, and the force has ${limited}.`;
  const heavy = force.filter((recruit) => troopOf(troops, recruit)?.heavy).length;
  const most = mostHeavyIn(force.length);
  return heavy > most ? `${heavyLimit}: ${most} of ${counted(force.length, 'unit')}, and it has ${heavy}.` : null;
}

// K1.4: what the page may ask about taking a campaign's forces to a battle.
import { z } from 'zod';
import type { Engagement } from '../campaign/campaign';
import type { Day } from '../campaign/days';
import { idSchema as id } from '../campaign/returns';
import type { Arrival, Setup } from '../scenario/scenario';
import { asking } from './asking';
import type { BattleView } from './battle';
import { QUICK_POSTURES } from './quick-battle';
import { SIDES, type Side } from './side';
import { builtInSchema, fileSchema } from './sources';

const seed = z.int32().min(0);
const side = z.enum(SIDES).default('a');

/** A `posture` or `side` is that of the campaign's first human player. */
const fieldSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('generated'), posture: z.enum(QUICK_POSTURES), seed }),
  builtInSchema.extend({ side }),
  fileSchema.extend({ side }),
  /** A linked campaign's next battle. */
  z.strictObject({ kind: z.literal('stage') }),
]);

const ordersSchema = z.strictObject({
  field: fieldSchema,
  /** By a player's force, the units that march. They are chosen for a force that is left out. */
  units: z.record(id, z.array(id).max(1000)).default({}),
  /** By unit, its place in the scenario. Any other takes a place that suits it. */
  places: z.record(id, id).default({}),
});

export type Field = z.infer<typeof fieldSchema>;
export type Orders = z.infer<typeof ordersSchema>;

export const MARCH_REQUESTS = [
  /** Changes nothing. */
  asking('march.offer', { book: id, orders: ordersSchema }),
  asking('march.begin', {
    book: id,
    orders: ordersSchema,
    openTable: z.boolean().default(false),
    switches: z.record(id, z.boolean()).default({}),
    seed: seed.nullable().default(null),
  }),
  asking('march.engagement', { battle: z.int().min(1) }),
] as const;

/** K1.4: where a scenario has a unit. */
export interface Place {
  id: string;
  /** That of the scenario's own unit. */
  name: string;
  /** The kinds of unit that it was meant for. Any other may take it, unless it is `reserved`. */
  kinds: string[];
  /** As one man's place is, which a platoon would make ten times as strong. */
  reserved?: boolean;
  /** Places of one group are meant for one command. */
  group: string | null;
  arrives: Arrival | null;
}

export interface UnitOnParade {
  id: string;
  name: string;
  command: string | null;
  /** Its kind and grade. */
  detail: string;
  /** The men who would march with it, of its full size. */
  strength: number;
  full: number;
  leaders: string[];
  /** Its men who stay behind although it marches, each with the reason. */
  behind: string[];
  hindrance: string | null;
  /** Null if it stays in camp. */
  place: string | null;
}

/** A player's force, as it stands on the day of the battle. */
export interface Parade {
  force: string;
  name: string;
  /** In the scenario. */
  side: Side;
  /** Null in a generated battle, which has a place for whoever marches. */
  places: Place[] | null;
  commands: { id: string; name: string; leaders: string[] }[];
  units: UnitOnParade[];
  /** The men who march, command figures included, and those present who do not. */
  marching: number;
  inCamp: number;
  recruitsDue: number;
}

export interface MarchOffer {
  date: Day;
  setup: Setup;
  /** The table as a solo player would first see it. */
  view: BattleView | null;
  parades: Parade[];
  /** Why the battle cannot begin. */
  problem: string | null;
}

export interface MarchReplies {
  'march.offer': MarchOffer;
  /** The saved battle. */
  'march.begin': number;
  /** Null for a battle that is in no campaign. */
  'march.engagement': (Pick<Engagement, 'id' | 'status'> & { campaign: string }) | null;
}

// What the page may ask about muster rolls and campaigns. A `book` is the id of a campaign, or of a force.
import { z } from 'zod';
import { campaignSettingsSchema, type Book } from '../campaign/campaign';
import { daySchema, type Day } from '../campaign/days';
import { editSchema, nameSchema } from '../campaign/edits';
import type { Establishment } from '../campaign/establishment';
import type { Linked } from '../campaign/linked';
import {
  amendmentSchema,
  correctionsSchema,
  handEntrySchema,
  idSchema as id,
  type ForceReturn,
} from '../campaign/returns';
import type { JournalEntry, Strength } from '../campaign/roll';
import type { Table } from '../scenario/terrain';
import { asking } from './asking';
import { computerSchema } from './players';

const book = id;

/** With no units, it is an empty roll to build by hand. */
const raising = z.strictObject({ template: id, units: z.int().min(0).max(100), name: nameSchema.optional() });
export type Raising = z.infer<typeof raising>;

/** One of the player's own forces that is in no campaign, or a new one. */
const belligerent = z.strictObject({
  force: z.union([id, raising]),
  player: z.union([z.literal('human'), computerSchema]),
});

export const CAMPAIGN_REQUESTS = [
  asking('shelf.get', {}),
  asking('force.raise', { system: id, force: raising }),
  asking('campaign.begin', {
    system: id,
    name: nameSchema,
    /** The id of a linked campaign. */
    linked: id.nullable(),
    sides: z.strictObject({ a: belligerent, b: belligerent }),
    settings: campaignSettingsSchema,
    seed: z.int().min(0).nullable(),
  }),
  /** It goes to the shelf's `deleted`, and can be brought back. A campaign leaves its players' forces behind. */
  asking('book.delete', { book }),
  asking('book.undelete', { book }),
  /** For good. Only a book that has been deleted. */
  asking('book.destroy', { book }),
  /** A force that is in a campaign opens as that campaign. */
  asking('book.open', { book }),
  asking('book.edit', { book, force: id, edit: editSchema }),
  asking('book.undo', { book }),
  asking('book.redo', { book }),
  /** K3.4: a man's service record, a unit's history, or with neither the force's latest entries. The oldest is first. */
  asking('book.journal', { force: id, man: id.optional(), unit: id.optional() }),
  asking('campaign.change', { book, name: nameSchema.optional(), settings: campaignSettingsSchema.optional() }),
  /** K3.1. The computer's force takes its recruits and merges its weak units. */
  asking('calendar.move', { book, to: daySchema }),
  /** K2.6. The calendar is moved on to its date, and its return then waits to be accepted. */
  asking('engagement.enter', { book, entry: handEntrySchema }),
  /** Forgets the engagement in hand, as if no one had marched. */
  asking('engagement.call-off', { book }),
  /** Replaces all the corrections of the return that is waiting. */
  asking('return.correct', { book, engagement: id, corrections: correctionsSchema }),
  asking('return.accept', { book, engagement: id }),
  asking('return.withdraw', { book, engagement: id }),
  asking('return.amend', { book, engagement: id, amendment: amendmentSchema }),
] as const;

export interface ShelvedBook {
  id: string;
  kind: 'force' | 'campaign';
  name: string;
  system: string;
  date: Day;
  /** A force's own line; or a campaign's two. `present` counts units where the system counts no men. */
  forces: { id: string; name: string; units: number; present: number }[];
  battles: number;
}

export interface Shelf {
  /** The campaigns, and the forces that are in none. The one changed last comes first. */
  books: ShelvedBook[];
  deleted: ShelvedBook[];
  establishments: Establishment[];
  linked: Linked[];
}

/** A book as the page shows it. */
export interface OpenBook extends Book {
  id: string;
  establishment: Establishment;
  linked: Linked | null;
  /** By force. */
  strengths: Record<string, Strength[]>;
  /** By engagement, and by the stage of a linked campaign that is next. */
  tables: Record<string, Table>;
  /** K2.5: the return of the engagement that is `reported`, with its corrections. */
  waiting: ForceReturn[] | null;
  /** What undo and redo would do. */
  undo: string | null;
  redo: string | null;
  /** K2.5: the return that can be withdrawn, and the later changes that would be undone with it. */
  withdrawal: { engagement: string; undoes: string[] } | null;
}

/** Every change answers with the book as it then stands. */
export interface CampaignReplies {
  'shelf.get': Shelf;
  'force.raise': string;
  'campaign.begin': string;
  'book.open': OpenBook;
  'book.edit': OpenBook;
  'book.undo': OpenBook;
  'book.redo': OpenBook;
  'book.journal': JournalEntry[];
  'campaign.change': OpenBook;
  'calendar.move': OpenBook;
  'engagement.enter': OpenBook;
  'engagement.call-off': OpenBook;
  'return.correct': OpenBook;
  'return.accept': OpenBook;
  'return.withdraw': OpenBook;
  'return.amend': OpenBook;
}

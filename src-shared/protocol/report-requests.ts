// The battle report and the printed map. The page words them and paints their pictures; the main process sets them out.
import { z } from 'zod';
import type { Scenario } from '../scenario/scenario';
import { asking } from './asking';
import type { BattleView, LogEntry, Verdict } from './battle';
import type { Player } from './players';
import { SIDES, type Side } from './side';

const words = z.string().max(8000);
const list = <Item extends z.ZodType>(item: Item, most = 5000): z.ZodArray<Item> => z.array(item).max(most);
const number = z.number();
/** Whose colours are worn: a's are blue, and b's red. */
const livery = z.enum(SIDES);

const picture = z.strictObject({
  type: z.enum(['image/jpeg', 'image/webp']),
  base64: z.base64().max(16 * 2 ** 20),
  width: z.int().min(1),
  height: z.int().min(1),
});

/** A unit in an order of battle. Those of one `command` follow each other. */
const unit = z.strictObject({
  key: words,
  command: words,
  name: words,
  leaders: words,
  troops: words,
  strength: number,
  /** Where it stands, or when it comes. */
  place: words,
});

const army = { name: words, livery, task: words, briefing: words, strength: words, units: list(unit) };

/** A unit's name has its side's livery. */
const paragraph = list(z.strictObject({ text: words, livery: livery.optional() }));

const reportSchema = z.strictObject({
  title: words,
  subtitle: words,
  verdict: words,
  reason: words,
  summary: words,
  terms: list(words),
  columns: z.tuple([words, words]),
  deployment: picture,
  turns: list(
    z.strictObject({ turn: z.int(), headline: words, map: picture, story: list(paragraph), tally: words }),
    100,
  ),
  sides: list(
    z.strictObject({
      ...army,
      player: words,
      score: number,
      standing: words,
      returns: list(z.strictObject({ name: words, began: number, lost: number, state: words })),
      fallen: list(z.strictObject({ unit: words, names: list(words) })),
      general: z
        .strictObject({ character: words, plans: list(z.strictObject({ when: words, text: words })) })
        .nullable(),
      luck: z.strictObject({
        verdict: words,
        detail: words,
        /** `z` is in standard deviations, and is null where there were too few dice to judge. */
        kinds: list(z.strictObject({ name: words, figures: words, z: number.nullable() })),
      }),
    }),
    2,
  ),
  luck: words,
  credit: words,
});

const mapSchema = z.strictObject({
  title: words,
  subtitle: words,
  summary: words,
  /** In inches. */
  table: z.strictObject({ width: number.min(1).max(10_000), height: number.min(1).max(10_000), grid: number.min(1) }),
  map: picture,
  terrain: list(z.strictObject({ name: words, what: words, where: words, x: number, y: number })),
  terms: list(words),
  /** How positions are given. */
  measuring: words,
  /** `shown` is what the shared map has of it, and `secret` says what it has not. */
  sides: list(z.strictObject({ ...army, map: picture, zones: list(words), shown: list(unit), secret: words }), 2),
  credit: words,
});

export type Picture = z.infer<typeof picture>;
export type UnitLine = z.infer<typeof unit>;
export type Paragraph = z.infer<typeof paragraph>;
export type BattleReport = z.infer<typeof reportSchema>;
export type TableMap = z.infer<typeof mapSchema>;
export type Army = Pick<TableMap['sides'][number], keyof typeof army>;

export const REPORT_PAPERS = [
  asking('report.save', { format: z.enum(['html', 'pdf']), report: reportSchema }),
  asking('map.print', { map: mapSchema }),
] as const;

/** A finished battle, with everything shown. */
export interface Chronicle {
  scenario: Scenario;
  players: Record<Side, Player>;
  seed: number;
  verdict: Verdict;
  log: LogEntry[];
  /** At the first decision after each turn, from the setting up (turn 0) on. `lines` of the log led to each. */
  turns: { turn: number; view: BattleView; lines: number }[];
}

/** A scenario as it is laid out. */
export interface Layout {
  scenario: Scenario;
  /** With everything shown. */
  opening: BattleView;
  /** What each side's enemy would see if both set up as the scenario has them. */
  seen: Record<Side, BattleView>;
}

export interface ReportReplies {
  'report.gather': Chronicle;
  'map.gather': Layout;
  /** The file's path, or null if the player cancelled. */
  'report.save': string | null;
  'map.print': string | null;
}

// A battle in plain sentences, turn by turn, and within a turn in the order in which things happened.
import type { Point } from '@shared/geometry/point';
import { nth, upTo } from '@shared/lists';
import { SIDES, type Side } from '@shared/protocol/side';
import { capitalised } from '@shared/wording';
import type { Happening } from '../../systems/chronicler';
import { marchesIn } from '../marches';
import { episodesIn } from './episodes';
import { fightingOf, worthTelling } from './fighting';
import { capturesIn, groundOf, type Ground, type TimedEvent } from './ground';
import { headlinesOf } from './headlines';
import { movementOf } from './movement';
import { beginTelling, type Beat } from './telling';

export interface TurnFought {
  happenings: readonly Happening[];
  /** Those that every system shares are read. */
  events: readonly TimedEvent[];
  /** Where each side's troops began it. */
  stands: Record<Side, Point[]>;
}

interface Chapter {
  headline: string;
  paragraphs: string[];
}

const BEATS_TO_A_PARAGRAPH = 4;
const QUIET = ['Both sides held their ground.', 'Little stirred on either side.', 'Each side waited for the other.'];

/** The opening moves, the fighting with whatever came between, and the upshot. */
function paragraphsOf(beats: readonly Beat[]): string[] {
  const end = beats.findLastIndex(({ kind }) => kind !== 'ground') + 1;
  const firstFight = beats.findIndex(({ kind }) => kind === 'fighting');
  const start = firstFight < 0 ? end : firstFight;
  const count = Math.ceil((end - start) / BEATS_TO_A_PARAGRAPH);
  const cuts = [0, ...upTo(count).map((n) => start + Math.ceil(((end - start) * n) / count)), end];
  return cuts
    .map((cut, n) =>
      beats
        .slice(cut, cuts[n + 1])
        .map(({ text }) => text)
        .join(' '),
    )
    .filter(Boolean);
}

export function storyOf(ground: Ground, turns: readonly TurnFought[]): Chapter[] {
  const telling = beginTelling(ground);
  return turns.map((turn) => {
    const { happenings, events } = turn;
    const marches = marchesIn(happenings);
    const captures = capturesIn(events, marches, ground, telling);
    const episodes = episodesIn(happenings, captures);
    const headlines = headlinesOf(happenings, episodes, captures, marches, telling);
    const headline = headlines.find((each) => !telling.headlines.has(each)) ?? nth(headlines, -1);
    telling.headlines.add(headline);

    const told = worthTelling(episodes, telling);
    const rest = episodes.filter((episode) => !told.includes(episode));
    const movement = SIDES.flatMap((side) => movementOf(side, turn, marches, told, telling));
    const gains = groundOf(events, captures, ground, telling);
    const fighting = fightingOf(happenings, { told, rest }, [...movement, ...gains], telling);
    const quiet = movement.length + fighting.length === 0 ? [telling.voice.pick('quiet', ...QUIET)] : [];
    // The sort is stable, so ground is won after the move or the fight that won it.
    const beats = [...movement, ...fighting, ...gains].sort((a, b) => a.when - b.when);
    return { headline: capitalised(headline), paragraphs: [...quiet, ...paragraphsOf(beats)] };
  });
}

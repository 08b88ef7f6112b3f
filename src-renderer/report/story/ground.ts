// Ground won, places scouted, and how the battle ended.
import { distance } from '@shared/geometry/point';
import { least, nth } from '@shared/lists';
import type { CommonEvent, Typed, Verdict } from '@shared/protocol/battle';
import { enemyOf, type Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import type { Actor } from '../../systems/chronicler';
import type { March } from '../marches';
import { armyText, listed, nameOf, sentence } from './grammar';
import { placeName } from './places';
import type { Beat, Telling } from './telling';

export type Ground = Pick<Setup, 'table' | 'objectives' | 'sides'>;

export interface TimedEvent {
  event: Typed;
  /** The place among the turn's happenings of the last that came before it. */
  when: number;
}

export interface Capture {
  side: Side;
  place: string;
  from: Side | undefined;
  by: Actor | undefined;
  when: number;
}

const eventsOf = <Type extends CommonEvent['type']>(
  events: readonly TimedEvent[],
  type: Type,
): (Extract<CommonEvent, { type: Type }> & { when: number })[] =>
  events.flatMap(({ event, when }) =>
    event.type === type ? [{ ...(event as Extract<CommonEvent, { type: Type }>), when }] : [],
  );

export function capturesIn(
  events: readonly TimedEvent[],
  marches: readonly March[],
  { objectives }: Ground,
  { held }: Telling,
): Capture[] {
  return eventsOf(events, 'objective-taken').flatMap(({ objective: id, side, when }) => {
    const objective = objectives.find((each) => each.id === id);
    if (objective?.kind !== 'hold') return [];
    const from = held.get(id) ?? objective.heldBy;
    held.set(id, side);
    const inchesOff = ({ path }: March): number => distance(nth(path, -1), objective.at);
    const there = marches.filter(
      (march) =>
        march.kind !== 'retreat' &&
        march.when <= when &&
        nth(march.who, 0).side === side &&
        inchesOff(march) <= objective.radius + 1,
    );
    return [{ side, from, when, place: placeName(objective.name), by: least(there, inchesOff)?.who[0] }];
  });
}

function endingText({ winner, by }: Verdict, army: (side: Side) => string): string {
  if (!winner)
    return by === 'break'
      ? 'both sides had had enough, and drew off together'
      : 'there the fighting ended, with neither side the master';
  const [victor, loser] = [army(winner), army(enemyOf(winner))];
  if (by === 'break')
    return `by now ${loser} had lost more than they could bear. They quit the field, and left it to ${victor}`;
  return by === 'concession'
    ? `at that, ${loser} gave up the contest`
    : `there the fighting ended, and the day belonged to ${victor}`;
}

export function groundOf(
  events: readonly TimedEvent[],
  captures: readonly Capture[],
  { sides, objectives }: Ground,
  { voice }: Telling,
): Beat[] {
  const army = (side: Side): string => armyText(sides[side].name);
  const beat = (when: number, text: string): Beat => ({ kind: 'ground', when, text: sentence(text) });
  const taken = [...Map.groupBy(captures, ({ side, when }) => `${side} ${when}`).values()].map((gains) => {
    const { side, from, by, when } = nth(gains, 0);
    const places = listed(gains.map(({ place }) => place));
    if (!by || gains.length > 1)
      return beat(when, voice.pick('gain', `${places} fell to ${army(side)}`, `${army(side)} now held ${places}`));
    return beat(
      when,
      from
        ? `${nameOf(by)} ${voice.pick('wrest', 'took', 'wrested', 'won')} ${places} from ${army(from)}`
        : `${nameOf(by)} ${voice.pick('secure', 'secured', 'claimed')} ${places} for ${army(side)}`,
    );
  });
  const scouting = objectives.flatMap(({ id, kind, name }) => {
    if (kind !== 'scout') return [];
    const [sighted, scored] = (['place-sighted', 'scored'] as const).map((type) =>
      eventsOf(events, type).find(({ objective }) => objective === id),
    );
    return [
      ...(sighted ? [beat(sighted.when, `${army(sighted.side)} got a sight of ${placeName(name)}`)] : []),
      ...(scored
        ? [beat(scored.when, `word of ${placeName(name)} was brought safely back to ${army(scored.side)}`)]
        : []),
    ];
  });
  const endings = eventsOf(events, 'verdict').map(({ verdict }) => beat(Infinity, endingText(verdict, army)));
  return [...taken, ...scouting, ...endings];
}

/** `entries` are a turn's events, each with the happenings that it came to. */
export function timed(entries: readonly { event: Typed; happenings: readonly unknown[] }[]): TimedEvent[] {
  let count = 0;
  return entries.map(({ event, happenings }) => ({ event, when: (count += happenings.length) - 1 }));
}

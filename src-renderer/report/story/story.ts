// A battle in plain sentences, turn by turn.
import { distance, type Point } from '@shared/geometry/point';
import { least, nth, upTo } from '@shared/lists';
import type { CommonEvent, Typed } from '@shared/protocol/battle';
import { enemyOf, SIDES, type Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { agreeing } from '@shared/wording';
import type { Actor, Fate, Happening } from '../../systems/chronicler';
import { marchesIn, type March } from '../marches';
import { episodesIn, leadersDown, weightOf, type Episode } from './episodes';
import { fightingOf } from './fighting';
import { armyText, capitalised, isNamed, listed, nameOf, sentence } from './grammar';
import { movementOf } from './movement';
import { placeName } from './places';
import { beginTelling, type Telling } from './telling';

export interface TurnFought {
  happenings: readonly Happening[];
  /** Those that every system shares are read. */
  events: readonly Typed[];
  /** Where each side's troops began it. */
  stands: Record<Side, Point[]>;
}

interface Chapter {
  headline: string;
  paragraphs: string[];
}

type Ground = Pick<Setup, 'table' | 'objectives' | 'sides'>;

interface Capture {
  side: Side;
  place: string;
  from: Side | undefined;
  by: Actor | undefined;
}

const EPISODES_TO_A_PARAGRAPH = 4;
/** Companies of one regiment lost in a turn. */
const CRUMBLING = 3;
const ENDS: Partial<Record<Fate, string>> = {
  destroyed: 'is wiped out',
  surrendered: 'surrenders',
  routed: 'breaks',
  broken: 'breaks',
  fled: 'flees',
};

const eventsOf = <Type extends CommonEvent['type']>(
  events: readonly Typed[],
  type: Type,
): Extract<CommonEvent, { type: Type }>[] =>
  events.filter((event): event is Extract<CommonEvent, { type: Type }> => event.type === type);

/** The places that ended the turn in new hands. `held` is brought up to date. */
function capturesIn(
  { events }: TurnFought,
  marches: readonly March[],
  { objectives }: Ground,
  held: Map<string, Side | undefined>,
): Capture[] {
  return objectives.flatMap((objective) => {
    const side = eventsOf(events, 'objective-taken').findLast((event) => event.objective === objective.id)?.side;
    const from = held.get(objective.id);
    if (objective.kind !== 'hold' || !side || side === from) return [];
    held.set(objective.id, side);
    const inchesOff = ({ path }: March): number => distance(nth(path, -1), objective.at);
    const there = marches.filter(
      (march) => nth(march.who, 0).side === side && inchesOff(march) <= objective.radius + 1,
    );
    return [{ side, from, place: placeName(objective.name), by: least(there, inchesOff)?.who[0] }];
  });
}

function groundText(
  turn: TurnFought,
  captures: readonly Capture[],
  { sides, objectives }: Ground,
  { voice }: Telling,
): string[] {
  const army = (side: Side): string => armyText(sides[side].name);
  const taken = [...Map.groupBy(captures, ({ side }) => side)].map(([side, gains]) => {
    const { from, by } = nth(gains, 0);
    const places = listed(gains.map(({ place }) => place));
    if (by && gains.length === 1)
      return from
        ? `${nameOf(by)} ${voice.pick('wrest', 'took', 'wrested', 'won')} ${places} from ${army(from)}`
        : `${nameOf(by)} ${voice.pick('secure', 'secured', 'claimed')} ${places} for ${army(side)}`;
    return voice.pick(
      'gain',
      `by the end of the turn ${army(side)} held ${places}`,
      `${places} passed to ${army(side)}`,
    );
  });
  const scouting = objectives.flatMap(({ id, kind, name }) => {
    if (kind !== 'scout') return [];
    const [sighted, scored] = (['place-sighted', 'scored'] as const).map((type) =>
      eventsOf(turn.events, type).find(({ objective }) => objective === id),
    );
    return [
      ...(sighted ? [`${army(sighted.side)} got a sight of ${placeName(name)}`] : []),
      ...(scored ? [`word of ${placeName(name)} was brought safely back to ${army(scored.side)}`] : []),
    ];
  });
  const endings = eventsOf(turn.events, 'verdict').map(({ verdict: { winner, by } }) => {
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
  });
  return [...taken, ...scouting, ...endings].map(sentence);
}

/** The best first. */
function headlinesOf(
  turn: TurnFought,
  episodes: readonly Episode[],
  captures: readonly Capture[],
  marches: readonly March[],
  { joined, places, headlines }: Telling,
): string[] {
  const does = (who: Actor, deed: string): string => `${nameOf(who)} ${who.person ? deed : agreeing(who.name, deed)}`;
  const endOf = (who: Actor, fate: Fate): string => {
    const deed = who.person ? 'is down' : (ENDS[fate] ?? 'is lost');
    return headlines.size % 2 === 0 ? does(who, deed) : `the end of ${nameOf(who)}`;
  };
  const ranked = episodes.toSorted((a, b) => weightOf(b) - weightOf(a));
  const results = ranked.flatMap((episode) => episode.results);
  const attacks = ranked.flatMap((episode) => episode.attacks);
  const shots = attacks.filter((attack) => attack.kind === 'fired');
  const lost = results.filter((result) => result.kind === 'lost');
  const crumbling = [...Map.groupBy(lost, ({ who }) => who.id).values()].filter((parts) => parts.length >= CRUMBLING);
  const longest = least(
    marches.filter(({ kind }) => kind === 'move'),
    ({ path, who }) => -distance(nth(path, 0), nth(path, -1)) * who.length,
  );
  return [
    ...(!joined && shots.length > 0 ? [shots.some(({ ambush }) => ambush) ? 'fire from hiding' : 'first shots'] : []),
    ...captures.flatMap(({ place, from }) =>
      from ? [`the fight for ${place}`, `${place} ${agreeing(place, 'changes')} hands`] : [],
    ),
    ...crumbling.map((parts) => does(nth(parts, 0).who, 'crumbles')),
    ...lost.flatMap(({ who, fate }) => (who.part ? [] : [endOf(who, fate)])),
    ...attacks.flatMap((attack) =>
      attack.kind === 'charged' && attack.result === 'contact' ? [does(attack.who, 'charges')] : [],
    ),
    ...leadersDown(results)
      .filter(isNamed)
      .map(({ name }) => `${name} falls`),
    ...captures.map(({ place }) => `${place} ${agreeing(place, 'is')} taken`),
    ...turn.happenings.flatMap(({ kind, who }) => (kind === 'arrived' ? [does(who, 'arrives')] : [])),
    ...results.flatMap(({ kind, who }) => (kind === 'gave-way' ? [does(who, 'gives ground')] : [])),
    ...shots.flatMap(({ to }) => (places.where(to) ? [`under fire ${places.where(to)}`] : [])),
    ...(attacks.length > 0 ? ['the firefight', 'the fight goes on'] : []),
    ...(longest ? [places.whither(longest.path), joined ? 'fresh positions' : 'closing in', 'on the march'] : []),
    ...(attacks.length > 0 || longest ? [] : [joined ? 'a lull' : 'waiting']),
  ];
}

export function storyOf(ground: Ground, turns: readonly TurnFought[]): Chapter[] {
  const telling = beginTelling(ground);
  const held = new Map(
    ground.objectives.map((objective) => [objective.id, objective.kind === 'hold' ? objective.heldBy : undefined]),
  );
  return turns.map((turn) => {
    const { happenings, stands } = turn;
    const [marches, episodes] = [marchesIn(happenings), episodesIn(happenings)];
    const captures = capturesIn(turn, marches, ground, held);
    const headlines = headlinesOf(turn, episodes, captures, marches, telling);
    const headline = headlines.find((each) => !telling.headlines.has(each)) ?? nth(headlines, -1);
    telling.headlines.add(headline);

    const order = happenings[0]?.who.side === 'b' ? SIDES.toReversed() : SIDES;
    const movement = order.flatMap((side) => movementOf(side, happenings, marches, stands, telling));
    const fighting = fightingOf(episodes, telling);
    const count = Math.ceil(fighting.length / EPISODES_TO_A_PARAGRAPH);
    const each = Math.ceil(fighting.length / count);
    const quiet = movement.length + fighting.length === 0;
    const paragraphs = [
      quiet
        ? [
            telling.voice.pick(
              'quiet',
              'Both sides held their ground.',
              'Little stirred on either side.',
              'Each side waited for the other.',
            ),
          ]
        : movement,
      ...upTo(count).map((n) => fighting.slice(n * each, (n + 1) * each)),
      groundText(turn, captures, ground, telling),
    ];
    return { headline: capitalised(headline), paragraphs: paragraphs.map((texts) => texts.join(' ')).filter(Boolean) };
  });
}

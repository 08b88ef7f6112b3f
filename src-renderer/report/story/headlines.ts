// What a turn might be called.
import { distance } from '@shared/geometry/point';
import { least, nth } from '@shared/lists';
import { agreeing } from '@shared/wording';
import type { Actor, Fate, Happening } from '../../systems/chronicler';
import type { March } from '../marches';
import { leadersDown, weightOf, type Episode } from './episodes';
import { isNamed, nameOf } from './grammar';
import type { Capture } from './ground';
import type { Telling } from './telling';

/** Companies of one regiment lost in a turn. */
const CRUMBLING = 3;
const ENDS: Partial<Record<Fate, string>> = {
  destroyed: 'is wiped out',
  surrendered: 'surrenders',
  routed: 'breaks',
  broken: 'breaks',
  fled: 'flees',
};

/** The best first. */
export function headlinesOf(
  happenings: readonly Happening[],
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
    ...happenings.flatMap(({ kind, who }) => (kind === 'arrived' ? [does(who, 'arrives')] : [])),
    ...results.flatMap(({ kind, who }) => (kind === 'gave-way' ? [does(who, 'gives ground')] : [])),
    ...shots.flatMap(({ to }) => (places.where(to) ? [`under fire ${places.where(to)}`] : [])),
    ...(attacks.length > 0 ? ['the firefight', 'the fight goes on'] : []),
    ...(longest ? [places.whither(longest.path), joined ? 'fresh positions' : 'closing in', 'on the march'] : []),
    ...(attacks.length > 0 || longest ? [] : [joined ? 'a lull' : 'waiting']),
  ];
}

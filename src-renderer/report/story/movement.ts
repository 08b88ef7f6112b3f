// Who came, and who went where.
import { bearing, distance, turnBetween, type Point } from '@shared/geometry/point';
import { least, nth, sum } from '@shared/lists';
import { enemyOf, type Side } from '@shared/protocol/side';
import type { Actor, Happening, HappeningOf } from '../../systems/chronicler';
import { reachOf, standIdOf, type March } from '../marches';
import { involves, type Episode } from './episodes';
import { distinct, nameOf, namesOf, partsText, sentence } from './grammar';
import { fallsBetween, type Beat, type Telling } from './telling';

const MOST_CLAUSES = 3;

const VERBS = {
  forward: ['advanced', 'pushed ahead', 'came forward', 'moved up', 'pressed forward', 'went forward'],
  again: ['kept on', 'continued', 'pressed on'],
  across: ['moved', 'worked round', 'shifted', 'marched'],
  back: ['drew back', 'withdrew', 'pulled back'],
};

const isMost = (parts: readonly Actor[]): boolean => parts.length * 2 >= (nth(parts, 0).part?.of ?? 0);

/** "the 20th Maine", or "Company B of the 20th Maine" if it is less than half of it. */
function moversText(movers: readonly Actor[]): string {
  const units = distinct(movers);
  const first = nth(units, 0);
  const parts = units.length === 1 && !isMost(movers) && partsText(movers);
  return parts ? `${parts.text} of ${nameOf(first)}` : namesOf(units);
}

function headingOf({ path }: March, enemies: readonly Point[]): 'forward' | 'across' | 'back' {
  const from = nth(path, 0);
  const nearest = least(enemies, (enemy) => distance(enemy, from));
  const off = nearest ? Math.abs(turnBetween(bearing(from, nearest), bearing(from, nth(path, -1)))) : 0;
  return off < 65 ? 'forward' : off < 125 ? 'across' : 'back';
}

type Clause = Omit<Beat, 'kind'>;

/** Units that went the same way share a clause, unless one of them had to fight first. */
function clausesOf(
  marches: readonly March[],
  enemies: readonly Point[],
  fights: readonly Episode[],
  { places, voice, bound }: Telling,
): Clause[] {
  const bearings = marches.map((march) => ({
    ...march,
    whither: places.whither(march.path),
    heading: headingOf(march, enemies),
    before: fights.filter(({ when }) => when < march.when),
  }));
  const errands = bearings.map((march) => {
    const party = bearings.filter(
      ({ whither, before }) => whither === march.whither && before.length === march.before.length,
    );
    return {
      ...march,
      after: march.before.findLastIndex((fight) => party.some(({ who }) => involves(fight, nth(who, 0)))),
    };
  });
  const weightOf = (group: typeof errands): number => sum(group.map((march) => reachOf(march) * march.who.length));
  const groups = [...Map.groupBy(errands, ({ whither, after }) => `${after} ${whither}`).values()].sort(
    (a, b) => weightOf(b) - weightOf(a),
  );
  const told = new Set<string>();
  return groups
    .map((group) => {
      // Once most of a regiment has been told of, its odd companies are not.
      const fresh = group.filter(({ who }) => !told.has(nth(who, 0).id));
      for (const [id, parts] of Map.groupBy(
        fresh.flatMap(({ who }) => who),
        (actor) => actor.id,
      ))
        if (isMost(parts)) told.add(id);
      return fresh;
    })
    .filter((group) => group.length > 0)
    .slice(0, MOST_CLAUSES)
    .sort((a, b) => nth(a, 0).when - nth(b, 0).when)
    .map((group) => {
      const { whither, heading, when } = nth(group, 0);
      const movers = group.flatMap(({ who }) => who);
      const manner = movers.every((actor) => bound.get(standIdOf(actor)) === whither) ? 'again' : heading;
      for (const actor of movers) bound.set(standIdOf(actor), whither);
      return { when, text: `${moversText(movers)} ${voice.pick(manner, ...VERBS[manner])} ${whither}` };
    });
}

/** The first two clauses that no fight comes between make one sentence. */
function joinedUp(clauses: readonly Clause[], fights: readonly Episode[], telling: Telling): Clause[] {
  const { voice } = telling;
  const [first, second, ...rest] = clauses;
  if (!first || !second) return [...clauses];
  if (fallsBetween(fights, first.when, second.when)) return [first, ...joinedUp(clauses.slice(1), fights, telling)];
  const join = `${first.text}${second.text}`.includes(' and ')
    ? voice.pick('long join', ', while', ';')
    : voice.pick('join', ', and', ', while', ' as');
  return [{ when: first.when, text: `${first.text}${join} ${second.text}` }, ...rest];
}

function arrivalText(arrivals: readonly HappeningOf<'arrived'>[], { places, voice }: Telling): string {
  const [who, where] = [namesOf(distinct(arrivals.map((each) => each.who))), places.where(nth(arrivals, 0).at)];
  return voice
    .pick(
      'arrival',
      `${who} reached the field ${where}`,
      `help came with ${who}, arriving ${where || 'at last'}`,
      `${who} came up ${where}`,
    )
    .trim();
}

/** One side's arrivals and marches. `stands` are where each side's troops began the turn, and `fights` those told of. */
export function movementOf(
  side: Side,
  { happenings, stands }: { happenings: readonly Happening[]; stands: Record<Side, Point[]> },
  marches: readonly March[],
  fights: readonly Episode[],
  telling: Telling,
): Beat[] {
  const own = happenings.filter(({ who }) => who.side === side);
  const arrivals = own.filter((happening) => happening.kind === 'arrived');
  const rallies = own.filter(({ kind }) => kind === 'rallied');
  const exits = own.filter((each) => each.kind === 'lost' && each.fate === 'left');
  const moves = marches.filter((march) => {
    const mover = nth(march.who, 0);
    const isNew = arrivals.some(({ who }) => who.id === mover.id);
    return march.kind === 'move' && mover.side === side && !isNew && reachOf(march) >= telling.places.near * 0.8;
  });
  const at = (happening: Happening | undefined, word: () => string): Clause[] =>
    happening ? [{ when: happenings.indexOf(happening), text: word() }] : [];
  const rallied = (): string => telling.voice.pick('rally', 'rallied', 'took heart again', 'recovered some order');
  return [
    ...at(arrivals[0], () => arrivalText(arrivals, telling)),
    ...joinedUp(clausesOf(moves, stands[enemyOf(side)], fights, telling), fights, telling),
    ...at(rallies.at(-1), () => `${namesOf(distinct(rallies.map(({ who }) => who)))} ${rallied()}`),
    ...at(exits.at(-1), () => `${moversText(exits.map(({ who }) => who))} got safely off the field`),
  ].map(({ when, text }) => ({ kind: 'movement', when, text: sentence(text) }));
}

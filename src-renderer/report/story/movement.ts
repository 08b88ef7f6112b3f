// Who came, and who went where.
import { bearing, distance, turnBetween, type Point } from '@shared/geometry/point';
import { least, nth, sum } from '@shared/lists';
import { enemyOf, type Side } from '@shared/protocol/side';
import type { Actor, Happening } from '../../systems/chronicler';
import { reachOf, standIdOf, type March } from '../marches';
import { distinct, nameOf, namesOf, partsText, sentence } from './grammar';
import type { Telling } from './telling';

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

function clausesOf(marches: readonly March[], enemies: readonly Point[], { places, voice, bound }: Telling): string[] {
  const errands = marches.map((march) => ({
    ...march,
    whither: places.whither(march.path),
    heading: headingOf(march, enemies),
  }));
  const weightOf = (group: typeof errands): number => sum(group.map((march) => reachOf(march) * march.who.length));
  const groups = [...Map.groupBy(errands, ({ whither }) => whither).values()].sort((a, b) => weightOf(b) - weightOf(a));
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
    .map((group) => {
      const { whither, heading } = nth(group, 0);
      const movers = group.flatMap(({ who }) => who);
      const manner = movers.every((actor) => bound.get(standIdOf(actor)) === whither) ? 'again' : heading;
      for (const actor of movers) bound.set(standIdOf(actor), whither);
      return `${moversText(movers)} ${voice.pick(manner, ...VERBS[manner])} ${whither}`;
    });
}

function arrivalText(happenings: readonly Happening[], { places, voice }: Telling): string[] {
  const arrivals = happenings.filter((happening) => happening.kind === 'arrived');
  if (arrivals.length === 0) return [];
  const [who, where] = [namesOf(distinct(arrivals.map((each) => each.who))), places.where(nth(arrivals, 0).at)];
  return [
    voice
      .pick(
        'arrival',
        `${who} reached the field ${where}`,
        `help came with ${who}, arriving ${where || 'at last'}`,
        `${who} came up ${where}`,
      )
      .trim(),
  ];
}

/** One side's arrivals and marches. `stands` are where each side's troops began the turn. */
export function movementOf(
  side: Side,
  happenings: readonly Happening[],
  marches: readonly March[],
  stands: Record<Side, Point[]>,
  telling: Telling,
): string[] {
  const own = happenings.filter(({ who }) => who.side === side);
  const arrived = new Set(own.filter(({ kind }) => kind === 'arrived').map(({ who }) => who.id));
  const moves = marches
    .filter(({ who }) => !arrived.has(nth(who, 0).id))
    .filter(
      (march) =>
        march.kind === 'move' && nth(march.who, 0).side === side && reachOf(march) >= telling.places.near * 0.8,
    );
  const [first = '', second, third] = clausesOf(moves, stands[enemyOf(side)], telling);
  const both = second
    ? `${first}${`${first}${second}`.includes(' and ') ? telling.voice.pick('long join', ', while', ';') : telling.voice.pick('join', ', and', ', while', ' as')} ${second}`
    : first;
  const rallied = distinct(own.filter(({ kind }) => kind === 'rallied').map(({ who }) => who));
  const left = own.filter((each) => each.kind === 'lost' && each.fate === 'left').map(({ who }) => who);
  return [
    ...arrivalText(own, telling),
    both,
    third,
    rallied.length > 0 &&
      `${namesOf(rallied)} ${telling.voice.pick('rally', 'rallied', 'took heart again', 'recovered some order')}`,
    left.length > 0 && `${moversText(left)} got safely off the field`,
  ].flatMap((text) => (text ? [sentence(text)] : []));
}

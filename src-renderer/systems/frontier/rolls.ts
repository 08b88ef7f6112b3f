// The dice in a log. A scout's are left out, since only his successes are told (F8.7).
import { sum, upTo } from '@shared/lists';
import type { LogEntry } from '@shared/protocol/battle';
import { enemyOf, type Side } from '@shared/protocol/side';
import type { EventOf, FrontierEvent } from '@shared/systems/frontier/events';
import { USP_PER_ABILITY } from '@shared/systems/frontier/tables';
import { byPips, commonRolls, pips, spreadOfDie, tries, unscored, type Roll, type RollKind } from '../rolls';

const VOLLEYS: RollKind = { name: 'Volleys', measure: 'USP', good: 'high' };
const SHOTS: RollKind = { name: 'Single shots', measure: 'hits', good: 'high' };
const MORALE: RollKind = { name: 'Morale checks', measure: 'passed', good: 'high' };
const FAILURES = byPips('Failed checks', 'low');
const WOUNDS = byPips('Results of hits', 'high');
const MELEE = byPips('Melee', 'high');
const IMPULSE = byPips('Impulse points', 'high');
const STREAMS = byPips('Streams', 'low');
const QUALITY = byPips('Ability, bravery', 'high');

const D10 = upTo(10).map((n) => n + 1);

/** F5.6: a die alone takes its pips in USP, and a set kills a figure, which F1.3 puts at 20. */
const harmOf = (face: number, count: number): number => (count > 1 ? USP_PER_ABILITY : count * face);

/** Exact, from the chances that one face, or each of two, comes up once or not at all. */
function volley(side: Side, dice: readonly number[]): Roll {
  const n = dice.length;
  const [none, once] = [0.9 ** n, n * 0.1 * 0.9 ** (n - 1)];
  const [neither, onlyOne, bothOnce] = [0.8 ** n, n * 0.1 * 0.8 ** (n - 1), n * (n - 1) * 0.01 * 0.8 ** (n - 2)];
  // How far each face falls short of a set: by all of it if it is missing, and by `gap` if it is alone.
  const set = USP_PER_ABILITY;
  const gaps = D10.map((face) => set - face);
  const [gap, gapSquared] = [sum(gaps), sum(gaps.map((each) => each ** 2))];
  const short = 10 * set * none + gap * once;
  const singly = 10 * set ** 2 * none + gapSquared * once;
  const inPairs = 90 * set ** 2 * neither + 18 * set * gap * onlyOne + (gap ** 2 - gapSquared) * bothOnce;
  const got = sum(D10.map((face) => harmOf(face, dice.filter((die) => die === face).length)));
  const variance = Math.max(0, singly + inPairs - short ** 2);
  const unit = spreadOfDie(10);
  return { side, faces: 10, dice, score: { kind: VOLLEYS, got, expected: 10 * set - short, variance, unit } };
}

/** F3.1: all who are in command share one d10. */
function impulses(side: Side, { units }: EventOf<'impulse'>): Roll[] {
  const rollsOf = (die: string): number[] => units.flatMap(({ impulse }) => (impulse?.die === die ? impulse.roll : []));
  return [pips(side, IMPULSE, 10, rollsOf('d10')[0]), pips(side, IMPULSE, 6, ...rollsOf('d6'))];
}

function rollsOfUnit(event: Extract<FrontierEvent, { unit: object }>): Roll[] {
  const { side } = event.unit;
  switch (event.type) {
    case 'ability':
      return [pips(side, QUALITY, 6, ...event.dice)];
    case 'bravery':
      return [pips(side, QUALITY, 10, event.die)];
    case 'moved':
      return [pips(side, STREAMS, 6, ...event.streamRolls)];
    case 'volley':
      return [volley(side, event.dice)];
    case 'dealt':
      return [
        volley(
          side,
          event.hands.flatMap(({ dice }) => dice),
        ),
      ];
    case 'wounded':
      return event.by === 'volley' ? [pips(enemyOf(side), WOUNDS, 10, event.dice[1])] : [];
    case 'shot': {
      const { die, shot, rolls } = event;
      const toHit = die === null ? [] : [die];
      return [
        tries(side, SHOTS, 10, toHit, (face) => face <= (shot.toHit?.needs ?? 0)),
        pips(side, WOUNDS, 10, ...rolls),
      ];
    }
    case 'morale': {
      const { check, outcome } = event;
      const needs = check.ability - sum(check.modifiers.map(({ value }) => value));
      return [
        tries(side, MORALE, 10, outcome.dice.slice(0, 1), (face) => face <= needs),
        pips(side, FAILURES, 10, outcome.dice[1]),
        unscored(side, 6, outcome.dice[2]),
      ];
    }
    case 'melee':
      return [pips(side, MELEE, 10, event.dice[0]), pips(event.target.side, MELEE, 10, event.dice[1])];
    case 'evaded':
      return [unscored(side, 10, event.die)];
    default:
      return [];
  }
}

export function rollsIn(log: readonly LogEntry<FrontierEvent>[]): Roll[] {
  let acting: Side = 'a';
  return log.flatMap(({ event }) => {
    if (event.type === 'card') acting = event.side;
    if (event.type === 'impulse') return impulses(acting, event);
    return 'unit' in event ? rollsOfUnit(event) : commonRolls(event);
  });
}

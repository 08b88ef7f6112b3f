// The dice in a log. Its events name companies by id, so the view must say whose they are.
import type { LogEntry } from '@shared/protocol/battle';
import type { Side } from '@shared/protocol/side';
import type { ColorsEvent, Loss } from '@shared/systems/colors/events';
import type { ColorsView } from '@shared/systems/colors/view';
import { byPips, commonRolls, pips, tries, unscored, type Roll, type RollKind } from '../rolls';

const FIRE: RollKind = { name: 'Fire', measure: 'hits rolled', good: 'high' };
const MELEE: RollKind = { name: 'Melee', measure: 'hits rolled', good: 'high' };
const MORALE: RollKind = { name: 'Morale checks', measure: 'passed', good: 'high' };
const STRAGGLERS: RollKind = { name: 'Stragglers', measure: 'rolled', good: 'low' };
const PURSUIT: RollKind = { name: 'Pursuit', measure: 'allowed', good: 'high' };
const FAILURES = byPips('Failed checks', 'low');
const DISORDER = byPips('Disorder', 'low');
const WOODS = byPips('Direction in woods', 'low');

/** C5.4: each full 100 is certain, so luck has a say only in what is left. */
const oneMore = (side: Side, kind: RollKind, total: number, d100: number | null): Roll =>
  tries(side, kind, 100, d100 === null ? [] : [d100], (die) => die <= total % 100);

const hits = (side: Side, kind: RollKind, { d10, total, d100, casualties }: Loss): Roll[] => [
  oneMore(side, kind, total, d100),
  unscored(side, 10, d10, ...casualties.map((casualty) => casualty.d10)),
];

export function rollsIn(log: readonly LogEntry<ColorsEvent>[], view: ColorsView): Roll[] {
  const sides = new Map(view.companies.map(({ id, side }) => [id, side]));
  const by = (company: string, rolls: (side: Side) => Roll[]): Roll[] => {
    const side = sides.get(company);
    return side ? rolls(side) : [];
  };
  return log.flatMap(({ event }) => {
    switch (event.type) {
      case 'fire':
        return event.volleys.flatMap((volley) => by(volley.firer, (side) => hits(side, FIRE, volley)));
      case 'melee':
        return event.blows.flatMap((blow) => by(blow.striker, (side) => hits(side, MELEE, blow)));
      case 'morale':
        return event.checks.flatMap(({ company, chance, d100, second }) =>
          by(company, (side) => [
            tries(side, MORALE, 100, [d100], (die) => die > chance),
            pips(side, FAILURES, 100, second?.d100),
          ]),
        );
      case 'gave-way':
        return by(event.company, (side) => [unscored(side, 10, event.d10)]);
      case 'disordered':
        return by(event.company, (side) => [pips(side, DISORDER, 10, event.d10)]);
      case 'stragglers':
        return event.rolls.flatMap(({ company, percent, d100 }) =>
          by(company, (side) => [oneMore(side, STRAGGLERS, percent, d100)]),
        );
      case 'pursuit-roll':
        return by(event.company, (side) => [tries(side, PURSUIT, 10, [event.d10], (die) => die <= event.needs)]);
      case 'woods':
        return event.rolls.flatMap(({ d10, side }) => [
          pips(event.side, WOODS, 10, d10),
          unscored(event.side, 10, side),
        ]);
      default:
        return commonRolls(event);
    }
  });
}

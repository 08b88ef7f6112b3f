// Dealing men into units: those who have none, and those of a unit that is far too big.
import { transfer } from '@main/campaign/editing-men';
import { addUnit } from '@main/campaign/raising';
import type { Sitting } from '@main/campaign/sitting';
import {
  fullSizeOf,
  mostSizeOf,
  templateOf,
  unitKindOf,
  type Establishment,
  type UnitKind,
} from '@shared/campaign/establishment';
import { byPrecedence } from '@shared/campaign/line-up';
import { hasSkill, levelOf } from '@shared/campaign/ranks';
import { isOnStrength, type Force, type Man, type Unit } from '@shared/campaign/roll';
import { nth, upTo } from '@shared/lists';

export const usualKindOf = (establishment: Establishment, force: Force): UnitKind =>
  unitKindOf(establishment, { kind: templateOf(establishment, force).kinds[0] });

/** Where men are counted, field officers stay on the staff. */
export const looseIn = ({ countsMen }: Establishment, { men }: Force): Man[] =>
  men.filter((man) => !man.unit && !man.command && !(countsMen && levelOf(man) > levelOf({ rank: 'captain' })));

/**
 * A full unit and its share of a command's staff, or all the men if they can march as one.
 * Where men are not counted, enough to make a force of the usual size.
 */
export function dealtSizeOf(establishment: Establishment, kind: UnitKind, men: readonly Man[]): number {
  const command = establishment.commands.find(({ id }) => id === kind.command);
  const serving = men.filter(isOnStrength);
  if (establishment.countsMen) {
    const usual = fullSizeOf(kind) + (command ? Math.ceil(command.posts.length / command.mostUnits) : 0);
    return serving.length <= mostSizeOf(kind) ? Math.max(usual, serving.length) : usual;
  }
  const leaders = serving.filter(({ rank }) => kind.posts.some(({ ranks }) => ranks.includes(rank))).length;
  return Math.max(1, Math.floor(serving.length / (leaders || establishment.sizes.usual)));
}

/** Those with men enough for two and more than can march, and their men. */
export function oversizedIn(establishment: Establishment, force: Force): [Unit, Man[]][] {
  const byUnit = Map.groupBy(force.men, ({ unit }) => unit);
  return (establishment.countsMen ? force.units : []).flatMap((unit): [Unit, Man[]][] => {
    const men = byUnit.get(unit.id) ?? [];
    const [kind, strength] = [unitKindOf(establishment, unit), men.filter(isOnStrength).length];
    const enough = strength >= 2 * fullSizeOf(kind) && strength > mostSizeOf(kind);
    return enough && !unit.disbanded ? [[unit, men]] : [];
  });
}

/** Leaders go round like cards, the highest first. The rest go in runs, so that neighbours on the roll stay together. */
function deal(sitting: Sitting, force: Force, men: readonly Man[], units: Unit[]): Unit[] {
  const serving = men.filter(isOnStrength);
  const leaders = serving.filter(hasSkill).sort(byPrecedence);
  const send = (man: Man, to: number): void => {
    const { id, name } = nth(units, to);
    transfer(sitting, force, man, { unit: id, command: null, name });
  };
  // These are the same turns that the leaders take, carried on and then put in order.
  const turnsFor = (count: number, from: number): number[] =>
    upTo(count)
      .map((n) => (from + n) % units.length)
      .sort((a, b) => a - b);
  leaders.forEach((man, n) => send(man, n % units.length));
  let dealt = leaders.length;
  for (const run of [serving.filter((man) => !hasSkill(man)), men.filter((man) => !isOnStrength(man))]) {
    const turns = turnsFor(run.length, dealt);
    run.forEach((man, n) => send(man, nth(turns, n)));
    dealt += run.length;
  }
  return units;
}

/** A command's staff is drawn from its first unit, which its fellows then make good from their ranks. */
export function evenUp(sitting: Sitting, force: Force, dealt: readonly Unit[]): void {
  const byUnit = Map.groupBy(force.men.filter(isOnStrength), ({ unit }) => unit);
  for (const [command, units] of Map.groupBy(dealt, (unit) => unit.command)) {
    const hands = units.map((unit) => ({ unit, men: byUnit.get(unit.id) ?? [] }));
    while (command !== null) {
      hands.sort((a, b) => a.men.length - b.men.length);
      const [weak, strong] = [nth(hands, 0), nth(hands, -1)];
      const spare = strong.men.findLastIndex((man) => !hasSkill(man));
      if (strong.men.length - weak.men.length < 2 || spare < 0) break;
      weak.men.push(...strong.men.splice(spare, 1));
      transfer(sitting, force, nth(weak.men, -1), { unit: weak.unit.id, command: null, name: weak.unit.name });
    }
  }
}

const unitsFor = (men: readonly Man[], size: number): number => Math.floor(men.filter(isOnStrength).length / size);

export function dealLoose(sitting: Sitting, force: Force, size?: number): Unit[] {
  const { establishment } = sitting;
  const [men, kind] = [looseIn(establishment, force), usualKindOf(establishment, force)];
  if (men.length === 0) return [];
  const count = Math.max(1, unitsFor(men, size ?? dealtSizeOf(establishment, kind, men)));
  return deal(
    sitting,
    force,
    men,
    upTo(count).map(() => addUnit(sitting, force, { kind: kind.id })),
  );
}

/** "A" becomes "A 1", "A 2" and so on. The first keeps its history, and all have its ratings. */
export function splitOversized(sitting: Sitting, force: Force, size?: number): Unit[] {
  const { establishment } = sitting;
  return oversizedIn(establishment, force).flatMap(([unit, men]) => {
    const { name, kind, ratings, uniform } = unit;
    const count = Math.max(2, unitsFor(men, size ?? dealtSizeOf(establishment, unitKindOf(establishment, unit), men)));
    const nameOf = (n: number): string => `${name.slice(0, 110)}${/\d$/.test(name) ? '/' : ' '}${n}`;
    const others = upTo(count - 1).map((n) => addUnit(sitting, force, { kind, ratings, uniform, name: nameOf(n + 2) }));
    unit.name = nameOf(1);
    sitting.note(force, `${name} is dealt into ${count} units.`, { unit: unit.id });
    return deal(sitting, force, men, [unit, ...others]);
  });
}

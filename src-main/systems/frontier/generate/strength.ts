// T5: the numbers and abilities that make an even fight. The figures are fitted to games between doctrine players.
import type { Battlefield } from '@main/scenarios/map/battlefield';
import type { Luck } from '@main/scenarios/map/luck';
import { clamp } from '@shared/geometry/point';
import { nth, sum, upTo } from '@shared/lists';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import type { Army, Troops } from './wars';

export interface Recruit {
  troops: Troops;
  ability: number;
}

type Armies = Record<Side, Army>;

/** Against a platoon of militia of the same ability. */
const WORTH = { regulars: 1.1, militia: 1, warriors: 0.55 };
const ABILITY_POWER = 0.9;

/** The attacker's worth over the defender's, by who attacks whom. */
const ODDS = { company: { company: 1.35, 'war-band': 1.2 }, 'war-band': { company: 1.35, 'war-band': 1.2 } };
const HINDRANCE = { river: 1.1, stream: 1.05, works: 1.15 };

/** The attacker's units over the defender's. Ability makes up the rest. */
const NUMBERS = { company: { company: 1.3, 'war-band': 0.8 }, 'war-band': { company: 1.7, 'war-band': 1.2 } };

export function unitCounts({ a, b }: Armies, units: number): Record<Side, number> {
  const ratio = NUMBERS[a.kind][b.kind];
  const share = (2 * units) / (1 + ratio);
  return { a: Math.max(1, Math.round(share * ratio)), b: Math.max(1, Math.round(share)) };
}

function worthOf({ kind }: Army, recruits: Recruit[]): number {
  const each = ({ regulars }: Troops): number =>
    kind === 'war-band' ? WORTH.warriors : regulars ? WORTH.regulars : WORTH.militia;
  return sum(recruits.map(({ troops, ability }) => each(troops) * ability ** ABILITY_POWER));
}

function oddsWanted({ a, b }: Armies, { water, sites }: Battlefield): number {
  const works = sites.some(({ kind }) => kind === 'station') ? HINDRANCE.works : 1;
  return ODDS[a.kind][b.kind] * (water ? HINDRANCE[water.kind] : 1) * works;
}

function recruit(luck: Luck, army: Army, count: number): Recruit[] {
  return upTo(count).map((unit) => {
    const troops = nth(army.troops, Math.floor(unit / 2) % army.troops.length);
    const [least, most] = troops.ability;
    return { troops, ability: Math.round((least + most) / 2 + luck.about(1)) };
  });
}

/** Raises both sides, then makes one unit after another better or worse while that evens the fight. */
export function raise(
  luck: Luck,
  armies: Armies,
  counts: Record<Side, number>,
  field: Battlefield,
): Record<Side, Recruit[]> {
  const forces = bySide((side) => recruit(luck, armies[side], counts[side]));
  const wanted = oddsWanted(armies, field);
  const lead = (): number => Math.log(worthOf(armies.a, forces.a) / worthOf(armies.b, forces.b) / wanted);
  const everyone = luck.shuffled(SIDES.flatMap((side) => forces[side].map((unit) => ({ side, unit }))));
  for (let improved = true; improved;) {
    improved = false;
    for (const { side, unit } of everyone) {
      const [before, ability] = [lead(), unit.ability];
      unit.ability = clamp(ability + Math.sign(side === 'a' ? -before : before), ...unit.troops.ability);
      if (Math.abs(lead()) < Math.abs(before)) improved = true;
      else unit.ability = ability;
    }
  }
  return forces;
}

// T5: the numbers and abilities that make an even fight. The figures are fitted to games between doctrine players.
import type { Battlefield } from '@main/scenarios/map/battlefield';
import type { Luck } from '@main/scenarios/map/luck';
import { clamp } from '@shared/geometry/point';
import { nth, sum, upTo } from '@shared/lists';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import { RANK_AND_FILE } from '@shared/systems/frontier/tables';
import type { Army, Troops } from './wars';

export interface Recruit {
  troops: Troops;
  ability: number;
  /** Enlisted men or warriors. */
  men: number;
  bows: number;
}

type Armies = Record<Side, Army>;
type Forces = Record<Side, Recruit[]>;

/** `worth` is at full strength, and against a platoon of the same ability. */
const UNIT = {
  company: { worth: 1, fewest: 5, full: RANK_AND_FILE.platoon },
  'war-band': { worth: 0.75, fewest: 4, full: RANK_AND_FILE['war-party'] },
};
/** F5.3: a bow shoots three times to a musket's once. */
const BOW = 0.2;
const ABILITY_POWER = 0.6;

/** The attacker's worth over the defender's. He needs less in a big battle, where he can mass against one place. */
const ODDS = { big: 1.2, extraAgainstOne: 0.7, river: 1.1, works: 1.12, warriorsAttacking: 0.9 };

/** The attacker's units over the defender's, by who attacks whom. Ability and strength make up the rest. */
const NUMBERS = { company: { company: 1.5, 'war-band': 1.1 }, 'war-band': { company: 1.65, 'war-band': 1.5 } };

export function unitCounts({ a, b }: Armies, units: number): Record<Side, number> {
  const ratio = NUMBERS[a.kind][b.kind];
  const share = (2 * units) / (1 + ratio);
  return { a: Math.round(share * ratio), b: Math.round(share) };
}

function worthOf({ kind }: Army, recruits: Recruit[]): number {
  const { worth, full } = UNIT[kind];
  return worth * sum(recruits.map(({ ability, men, bows }) => (men / full + bows * BOW) * ability ** ABILITY_POWER));
}

function oddsFor(attacker: Army, { water, sites }: Battlefield, defenders: number): number {
  const river = water?.kind === 'river' ? ODDS.river : 1;
  const works = sites.some(({ kind }) => kind === 'station') ? ODDS.works : 1;
  const warriors = attacker.kind === 'war-band' ? ODDS.warriorsAttacking : 1;
  return (ODDS.big + ODDS.extraAgainstOne / defenders) * river * works * warriors;
}

function recruit(luck: Luck, army: Army, count: number): Recruit[] {
  return upTo(count).map((unit) => {
    const troops = nth(army.troops, Math.floor(unit / 2) % army.troops.length);
    const [least, most] = troops.ability;
    const bows = army.kind === 'war-band' && luck.chance(0.25) ? 1 : 0;
    return { troops, ability: Math.round((least + most) / 2 + luck.about(1)), men: UNIT[army.kind].full, bows };
  });
}

/** Makes one unit after another better or worse while that evens the fight, and then does the same with its numbers. */
function evenUp(luck: Luck, armies: Armies, forces: Forces, odds: number): void {
  const lead = (): number => Math.log(worthOf(armies.a, forces.a) / worthOf(armies.b, forces.b) / odds);
  const everyone = luck.shuffled(SIDES.flatMap((side) => forces[side].map((unit) => ({ side, unit }))));
  for (const quality of ['ability', 'men'] as const) {
    for (let improved = true; improved;) {
      improved = false;
      for (const { side, unit } of everyone) {
        const { fewest, full } = UNIT[armies[side].kind];
        const [least, most] = quality === 'ability' ? unit.troops.ability : [fewest, full];
        const [before, value] = [lead(), unit[quality]];
        unit[quality] = clamp(value + Math.sign(side === 'a' ? -before : before), least, most);
        if (Math.abs(lead()) < Math.abs(before)) improved = true;
        else unit[quality] = value;
      }
    }
  }
}

export function raise(luck: Luck, armies: Armies, counts: Record<Side, number>, field: Battlefield): Forces {
  const forces = bySide((side) => recruit(luck, armies[side], counts[side]));
  evenUp(luck, armies, forces, oddsFor(armies.a, field, counts.b));
  return forces;
}

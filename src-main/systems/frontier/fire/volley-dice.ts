// F5.3–F5.5: how many dice a fire order rolls.
import { applying, totalOf } from '@main/engine/modifiers';
import { isWithin } from '@shared/geometry/polygon';
import { sum, upTo } from '@shared/lists';
import type { Modifier } from '@shared/protocol/battle';
import type { FireOrder, VolleyLine } from '@shared/systems/frontier/reckonings';
import {
  COST,
  GUN,
  GUN_BANDS,
  HORSE,
  MIDDLE_RANGE,
  MOST_FIRING,
  RANGE_BANDS,
  type Formation,
  type Nation,
  type UnitKind,
} from '@shared/systems/frontier/tables';
import { counted } from '@shared/wording';

export interface Firing {
  formation: Formation;
  /** Or a gun's crew. */
  muskets: number;
  bows: number;
  nation: Nation;
  ips: number;
  range: number;
  target: UnitKind | 'individual';
  inWorks: boolean;
  mounted?: boolean;
}

/** F5.5: one target row applies, and works replace the others. */
function targetModifier({ target, inWorks, formation }: Firing): Modifier | null {
  if (inWorks && formation === 'gun') return { rule: 'F9.2', label: 'Target in works or a building', value: -2 };
  if (inWorks) return { rule: 'F5.5', label: 'Target in works or a building', value: -4 };
  if (target === 'individual') return { rule: 'F5.5', label: 'At individuals', value: -2 };
  if (target === 'war-party') return { rule: 'F5.5', label: 'At a war party', value: -1 };
  return null;
}

function nationalBonus({ formation, nation, range }: Firing): Modifier | null {
  if (formation === 'war-party') return null;
  if (nation === 'british') return { rule: 'F5.5', label: 'British volley', value: 1 };
  return nation === 'us' && isWithin(range, MIDDLE_RANGE)
    ? { rule: 'F5.5', label: 'US volley within 25″', value: 1 }
    : null;
}

/** F5.3, F5.4, F9.1 */
function shotsOf({ formation, muskets, bows, range, mounted }: Firing, ips: number): number {
  const bowmen = Math.min(bows, MOST_FIRING[formation]);
  const musketeers = Math.min(muskets, MOST_FIRING[formation] - bowmen);
  const volleys = Math.floor(ips / COST.volley);
  if (mounted) return isWithin(range, HORSE.range) ? Math.floor(musketeers / 2) * volleys : 0;
  return musketeers * volleys + bowmen * (isWithin(range, MIDDLE_RANGE) ? Math.floor(ips / COST.bowShot) : volleys);
}

/** Each volley is figured on its own: one with no shots gets no bonus, and none goes below 0 dice. */
function volleyOf(firing: Firing, ips: number): VolleyLine | null {
  const shots = shotsOf(firing, ips);
  const band = RANGE_BANDS.find(({ inches }) => isWithin(firing.range, inches));
  if (shots === 0 || !band) return null;
  const label = `${counted(shots, 'shot')}${firing.mounted ? ' from the saddle' : ''} within ${band.inches}″, ${band.name}`;
  const base = { rule: 'F5.4', label, value: Math.floor(shots * band.share) };
  const modifiers = applying(nationalBonus(firing), targetModifier(firing));
  return { ips, shots, base, modifiers, dice: Math.max(0, base.value + totalOf(modifiers)) };
}

/** F9.2 */
function gunShotOf(firing: Firing): VolleyLine | null {
  const band = GUN_BANDS.find(({ inches }) => isWithin(firing.range, inches));
  if (!band) return null;
  const base = { rule: 'F9.2', label: `A gun within ${band.inches}″`, value: band.dice };
  const modifiers = applying(
    firing.muskets < GUN.fewest && { rule: 'F9.2', label: 'Fewer than 3 crew', value: -Math.ceil(band.dice / 2) },
    targetModifier(firing),
  );
  return { ips: COST.gunShot, shots: 1, base, modifiers, dice: Math.max(0, base.value + totalOf(modifiers)) };
}

/** F5.3: the IPs are taken as volleys of 6, and what is left is one more volley, of bows alone. */
export function fireOrderOf(firing: Firing): FireOrder {
  const rest = (firing.ips % COST.volley) - (firing.ips % COST.bowShot);
  const lines =
    firing.formation === 'gun'
      ? upTo(Math.floor(firing.ips / COST.gunShot)).map(() => gunShotOf(firing))
      : [...upTo(Math.floor(firing.ips / COST.volley)).map(() => COST.volley), rest].map((ips) =>
          volleyOf(firing, ips),
        );
  const volleys = lines.filter((volley) => volley !== null);
  return { ips: firing.ips, range: firing.range, volleys, dice: sum(volleys.map(({ dice }) => dice)) };
}

// F8: the scouts, riflemen and lone warriors that an army offers, their price, and T5's limit on them.
import type { Levy, Recruit, TroopOnOffer } from '@shared/protocol/quick-battle';
import { upTo } from '@shared/lists';
import { WEAPONS, type Weapon } from '@shared/systems/frontier/individuals';
import type { Army } from './wars';

export const SCOUT = 'scout';
export const RIFLEMAN = 'rifleman';

/** For a bravery of 1. A bow shoots about twice on a card, and a rifle reaches a unit from beyond its best range. */
const POINTS: Record<Weapon, number> = { pistol: 1, musket: 1.6, bow: 2.2, rifle: 2.4 };
const BRAVERY_POWER = 0.6;
const BRAVERIES = upTo(8).map((n) => n + 3);
const USUAL_BRAVERY = 6;

/** T5 */
const RIFLEMEN_PER_UNIT = 2;

export const pointsOfMan = (bravery: number, weapon: Weapon): number =>
  Math.round(POINTS[weapon] * bravery ** BRAVERY_POWER);

export const weaponOf = (name: unknown): Weapon => WEAPONS.find((weapon) => weapon === name) ?? 'musket';

export const WEAPON_NAMES: Record<Weapon, string> = { rifle: 'Rifle', musket: 'Musket', bow: 'Bow', pistol: 'Pistol' };

const offer = (id: string, name: string, usual: Weapon, weapons: Weapon[]): TroopOnOffer => ({
  id,
  name,
  detail: 'One man',
  heavy: false,
  traits: [
    {
      name: 'Bravery',
      options: BRAVERIES.map((bravery) => ({ id: `${bravery}`, name: `Bravery ${bravery}` })),
      usual: `${USUAL_BRAVERY}`,
    },
    { name: 'Weapon', options: weapons.map((weapon) => ({ id: weapon, name: WEAPON_NAMES[weapon] })), usual },
  ],
  points: BRAVERIES.map((bravery) => weapons.map((weapon) => pointsOfMan(bravery, weapon))),
});

export const individualsOf = ({ kind }: Army): TroopOnOffer[] =>
  kind === 'company'
    ? [offer(SCOUT, 'Scout', 'musket', ['pistol', 'musket']), offer(RIFLEMAN, 'Rifleman', 'rifle', ['rifle'])]
    : [
        offer(SCOUT, 'Lone warrior', 'musket', ['musket', 'bow']),
        offer(RIFLEMAN, 'Lone warrior, with a rifle', 'rifle', ['rifle']),
      ];

const isOneMan = ({ troop }: Recruit): boolean => troop === SCOUT || troop === RIFLEMAN;

export interface Lone {
  bravery: number;
  weapon: Weapon;
}

export const individualsIn = (force: readonly Recruit[]): Lone[] =>
  force
    .filter(isOneMan)
    .map(({ traits: [bravery, weapon] }) => ({ bravery: Number(bravery), weapon: weaponOf(weapon) }));

/** T5. The limit is there to spare units, so there is none against individuals alone. */
export function quotaAgainst(enemy: readonly Recruit[]): Levy['quota'] {
  const units = enemy.filter((recruit) => !isOneMan(recruit)).length;
  const rule = 'A force may have two riflemen for each enemy unit (T5)';
  return units > 0 ? { troop: RIFLEMAN, most: RIFLEMEN_PER_UNIT * units, rule } : undefined;
}

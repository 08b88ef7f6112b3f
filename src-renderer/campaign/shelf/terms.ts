// K3.3: what a new campaign's form holds, and what it starts with.
import { templateOf, type Establishment } from '@shared/campaign/establishment';
import type { Linked } from '@shared/campaign/linked';
import type { Raising, Shelf, ShelvedBook } from '@shared/protocol/campaign-requests';
import { bySide, type Side } from '@shared/protocol/side';
import { usualRaising } from './RaisingFields';

/** An open campaign in some rules, or a linked one. */
export interface Theatre {
  establishment: Establishment;
  linked: Linked | null;
}

/** The open campaigns, and then the linked. A force that is `brought` keeps to its own rules. */
export function theatresOf({ establishments, linked }: Shelf, brought?: ShelvedBook): Theatre[] {
  const offered = establishments.filter(({ system }) => !brought || brought.system === system);
  return [
    ...offered.map((establishment) => ({ establishment, linked: null })),
    ...offered.flatMap((establishment) =>
      linked.filter(({ system }) => system === establishment.system).map((each) => ({ establishment, linked: each })),
    ),
  ];
}

export interface Contender {
  /** One of the player's forces, or with null the one that `raising` describes. */
  own: string | null;
  raising: Raising;
}

/** `brought` is the force that takes side a, and `template` what it was raised from. */
export function contendersIn(
  { establishment, linked }: Theatre,
  brought?: ShelvedBook,
  template = '',
): Record<Side, Contender> {
  const first = templateOf(establishment, { template });
  const own = brought?.system === establishment.system ? brought : undefined;
  const enemy = usualRaising(establishment, first.enemy);
  const units = Math.min(establishment.sizes.most, own?.forces[0]?.units ?? 0) || enemy.units;
  const open = { a: usualRaising(establishment, first.id), b: { ...enemy, units } };
  return bySide((side) => ({ own: side === 'a' && own ? own.id : null, raising: linked?.sides[side] ?? open[side] }));
}

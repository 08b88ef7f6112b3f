// C1.3: a scenario's regiments, with their leaders' skills rolled.
import type { Dice } from '@main/engine/dice';
import type { Ground } from '@shared/geometry/ground';
import { sum } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import type { RegimentEntry } from '@shared/systems/colors/scenario';
import { skillOf } from '@shared/systems/colors/tables';
import { musterRegiment as mustered, type Mustered } from '@shared/systems/colors/muster';

export { inRegimentalOrder } from '@shared/systems/colors/muster';

/** C1.3. With no dice, as when a scenario is only checked, an unrolled skill is 1. */
export const musterRegiment = (ground: Ground, side: Side, entry: RegimentEntry, dice: Dice | null): Mustered =>
  mustered(ground, side, entry, () =>
    dice ? skillOf(sum(dice.roll({ side, purpose: 'a leader’s skill', faces: 6, count: 2 }))) : 1,
  );

// G4: how the General fights at Colors. His temperament's ranges, odds and reserve stand.
import type { Stance } from '@main/opponent/temperament';

/** He throws his wings forward, fires at every flank that he can find, looks to his own, and answers fire sooner. */
export const ENFILADING: Stance = {
  words: 'firing into the enemy’s flanks',
  emphasis: { enfilade: 1, flanks: 1, wings: 2, refusal: 0, patience: 0.25 },
};

export const MASSING: Stance = {
  words: 'massing fire on the enemy in front',
  emphasis: { ...ENFILADING.emphasis, enfilade: 0 },
};

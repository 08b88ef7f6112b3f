// G4: how the General fights when he does not look ahead.
import type { Stance } from '@main/opponent/temperament';
import type { Temperament } from '@shared/protocol/players';

const ATTACKING: Stance = {
  words: 'attacking in a body',
  traits: { pullsBackAt: 0, waits: true, winsFirefight: false, opensFire: 'effective' },
  emphasis: { hiddenOrder: 0.1, frailty: 1, second: 0.4, liking: 1, huddle: 1, support: 2.5, stalking: 1 },
};

const DEFENDING: Stance = {
  words: 'standing behind cover',
  traits: { opensFire: 'effective', defences: { ambush: 0.2, centre: 0.2 }, pullsBackAt: 0 },
  emphasis: { cover: 3, works: 3, tempo: 1, masking: 0.6, order: 1.2, stealth: 1 },
};

export const stanceFor = (posture: string, _: Temperament): Stance => (posture === 'defend' ? DEFENDING : ATTACKING);

// G4: the General's ways of fighting. Each is built on his temperament.
import { TRAITS, type Stance } from '@main/opponent/temperament';
import type { Temperament } from '@shared/protocol/players';
import type { Weights } from '../doctrine/weights';

/** Everything here multiplies what doctrine would use. */
interface Leaning extends Partial<Weights> {
  chargesAt?: number;
  caution?: number;
  drive?: number;
}

/** He leads with his steadiest troops, and keeps going. */
const ATTACKING: Leaning = {
  chargesAt: 0.6,
  caution: 1.2,
  drive: 1.9,
  prospect: 2.2,
  shared: 1.5,
  quality: 1.55,
  following: 0.85,
  taking: 1.3,
  guarding: 1.4,
  shifting: 1.6,
  rallying: 0.8,
  relish: 0.2,
  masking: 0.6,
  cover: 3,
  fieldOfFire: 0.5,
  shelter: 1.2,
};

/** He fights from cover, spares his men, and does not stand in the open for an objective's sake until it matters. */
const DEFENDING: Leaning = {
  chargesAt: 1.3,
  caution: 1.9,
  drive: 1.1,
  quality: 1.45,
  facingAway: 1.8,
  shared: 1.5,
  cover: 2.5,
  holding: 1.3,
  guarding: 0.3,
  following: 0.8,
  huddling: 0.2,
  rallying: 1.7,
  relish: 0.1,
  shelter: 4.5,
  posting: 0.6,
  fieldOfFire: 1.5,
};

/** The first is his usual course, and the rest multiply it. */
const VARIATIONS: Record<string, Leaning> = {
  'taking the usual risks': {},
  'taking more risks': { caution: 0.4, drive: 1.8, holding: 0.3, taking: 1.5, guarding: 4, rallying: 0.4 },
  'taking fewer risks': { caution: 2.5, drive: 0.5, chargesAt: 1.5, holding: 0.5, rallying: 1.5 },
  'favouring fire': { prospect: 2, drive: 0.25, chargesAt: 2, holding: 0.3, husbanding: 0.3 },
  'favouring the charge': { chargesAt: 0.4, relish: 8, caution: 0.7 },
};

/** Every turn spent on a way round is a turn under the defender's free shots (W2.1). */
const DIRECT = 0.5;

function stanceOf(temperament: Temperament, defends: boolean, words: string, variation: Leaning): Stance {
  const leaning = { ...(defends ? DEFENDING : ATTACKING) };
  for (const name of Object.keys(variation) as (keyof Leaning)[])
    leaning[name] = (leaning[name] ?? 1) * (variation[name] ?? 1);
  const { chargesAt = 1, caution = 1, drive = 1, ...emphasis } = leaning;
  const own = TRAITS[temperament];
  return {
    words,
    emphasis,
    traits: {
      chargesAt: own.chargesAt * chargesAt,
      caution: own.caution * caution,
      drive: own.drive * drive,
      // W2.1, W5.2: nothing is saved by holding fire, or by leaving an activation unspent.
      opensFire: 'long',
      winsFirefight: false,
      ...(defends ? { massing: 1 } : { attacks: { ...own.attacks, centre: (own.attacks.centre ?? 0) + DIRECT } }),
    },
  };
}

/** His usual stance comes first. */
export const stancesOf = (temperament: Temperament, defends: boolean): Stance[] =>
  Object.entries(VARIATIONS).map(([words, variation]) => stanceOf(temperament, defends, words, variation));

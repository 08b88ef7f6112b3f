// G2, G4: how the General fights.
import { TRAITS, type Stance } from '@main/opponent/temperament';
import type { Temperament } from '@shared/protocol/players';
import type { Weights } from '../doctrine/weights';

const EMPHASIS: Partial<Weights> = {
  march: 0.7,
  danger: 0.6,
  range: 0.7,
  thrift: 0.7,
  wariness: 0.85,
  cover: 1.6,
  flight: 1.4,
  footing: 16,
  marks: 0.8,
  threat: 0.8,
  menace: 0.5,
  aftermath: 0.6,
  breadth: 1,
};

/** He reckons what a charge gains and costs more fully than a captain, so he can take longer odds. */
const DARING = 0.25;

/** In inches: a guard may go this much farther from his objective, for ground with room behind it. */
const LATITUDE = 8;

export function stanceFor(temperament: Temperament): Stance {
  const { chargesAt, leash, defending } = TRAITS[temperament];
  // To give ground on so small a table is to be driven off it.
  const traits = {
    chargesAt: chargesAt - DARING,
    leash: leash + LATITUDE,
    defending: defending === 'gives-ground' ? 'retakes' : defending,
  };
  return { words: 'fighting it out', traits, emphasis: EMPHASIS };
}

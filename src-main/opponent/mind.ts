import { seededDice, streamOf, pickFrom, type Stream } from '@main/engine/dice';
import { TEMPERAMENTS, type Computer, type Temperament } from '@shared/protocol/players';
import type { Side } from '@shared/protocol/side';

/** All that a computer player carries from one decision to the next. Plain JSON, saved with the battle. */
export interface Mind {
  /** Its own, so that its thinking never touches the battle's dice. */
  stream: Stream;
  temperament: Temperament;
}

/** G2: the temperament is rolled in secret unless the player's id names one. */
export function newMind(seed: number | string, side: Side, player: Computer): Mind {
  const stream = streamOf(seed, 'mind', side);
  const rolled = pickFrom(seededDice(stream), TEMPERAMENTS);
  return { stream, temperament: TEMPERAMENTS.find((named) => player === `doctrine:${named}`) ?? rolled };
}

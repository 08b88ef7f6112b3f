// G4: the same dice for every course that is played on one sample.
import { seededDice, streamOf, type Dice } from '@main/engine/dice';

/**
 * Each side, purpose and turn has a stream of its own, so a course that rolls one die more does not shift all the rest.
 * `mirrored` turns every roll over, so that the luck of a pair of samples cancels.
 */
export function sameDice(seed: string, mirrored: boolean, turnOf: () => number): Dice {
  const streams = new Map<string, Dice>();
  function streamFor(purpose: string): Dice {
    const key = `${turnOf()}/${purpose}`;
    const dice = streams.get(key) ?? seededDice(streamOf(seed, key));
    streams.set(key, dice);
    return dice;
  }
  return {
    roll(wanted) {
      const rolls = streamFor(`${wanted.side}/${wanted.purpose}`).roll(wanted);
      return mirrored ? rolls.map((roll) => wanted.faces + 1 - roll) : rolls;
    },
    draw(count) {
      const drawn = streamFor('draws').draw(count);
      return mirrored ? count - 1 - drawn : drawn;
    },
  };
}

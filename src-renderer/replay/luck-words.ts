// What a run of dice comes to, in plain words.
import type { Side } from '@shared/protocol/side';
import { sideText } from '@shared/wording';
import type { Standing } from './luck';

/** The share of a normal spread that lies as far from its middle, on either hand (Abramowitz and Stegun, 26.2.16). */
function chanceOfAsFar(z: number): number {
  const t = 1 / (1 + 0.33267 * Math.abs(z));
  return ((2 * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI)) * t * (0.4361836 + t * (-0.1201676 + t * 0.937298));
}

/** Beyond this, a battle's few hundred dice are not normal enough to put a number on. */
const RAREST = 300;

function howOften(z: number): string {
  const oneIn = 1 / chanceOfAsFar(z);
  if (oneIn > RAREST) return `less than one battle in ${RAREST}`;
  return `about one battle in ${oneIn < 20 ? Math.round(oneIn) : Math.round(oneIn / 10) * 10}`;
}

export function verdictOf({ dice, z, few }: Standing): { verdict: string; detail: string } {
  if (dice === 0) return { verdict: 'No dice yet', detail: 'Nothing has been rolled.' };
  if (few) return { verdict: 'Too few to judge', detail: 'So few dice can fall any way.' };
  const far = Math.abs(z);
  if (far <= 1)
    return { verdict: 'About average', detail: 'Fair dice are within this spread in two battles of three.' };
  const word = z > 0 ? 'lucky' : 'unlucky';
  return {
    verdict: `${far <= 2 ? 'A little' : far <= 3 ? 'Decidedly' : 'Remarkably'} ${word}`,
    detail: `Fair dice stray this far, up or down, in ${howOften(z)}.`,
  };
}

export function comparisonOf({ dice, z, few }: Standing, names: Record<Side, string>): string {
  if (dice === 0) return 'No dice have been rolled.';
  if (few) return 'Too few dice have been rolled to say whom they favour.';
  if (Math.abs(z) <= 1) return 'The dice favoured neither side by more than is usual.';
  const how = Math.abs(z) <= 2 ? 'leaned a little to' : 'favoured';
  return `The dice ${how} ${sideText(names[z > 0 ? 'a' : 'b'])}. Fair dice lean as far, one way or the other, in ${howOften(z)}.`;
}

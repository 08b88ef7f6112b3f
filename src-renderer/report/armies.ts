// The sides and the terms of victory, as both the report and the printed map give them.
import type { Army } from '@shared/protocol/report-requests';
import { SIDES, type Side } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import type { Arrival, Setup } from '@shared/scenario/scenario';
import { STANCES } from '../screens/SetUpParts';
import type { Chronicler } from '../systems/chronicler';
import { termsOf } from '../systems/objectives';
import { faceOf } from '../systems/registry';

export function armyOf(setup: Setup, side: Side): Omit<Army, 'units'> {
  const { name, posture, homeEdge, briefing } = setup.sides[side];
  const { strength } = faceOf(setup.system).losses;
  return { name, livery: liveryOf(setup, side), task: `${STANCES[posture]}, from the ${homeEdge}`, briefing, strength };
}

/** T4.4 */
export function arrivalText(arrives: Arrival): string {
  if ('turn' in arrives) return `Arrives on turn ${arrives.turn}`;
  return `Arrives on a picture card, ${arrives.card === 'flank' ? 'on a flank' : 'at its own edge'}`;
}

/** They tell nothing of either side's strength. */
export function victoryTerms(setup: Setup): string[] {
  const { losses } = faceOf(setup.system);
  return [
    ...setup.objectives.map((objective) => `${objective.name}: ${termsOf(objective, setup, losses)}`),
    setup.objectives.length > 0
      ? `The higher score after turn ${setup.turns} wins, unless a side breaks first.`
      : `It is a draw if neither side breaks by the end of turn ${setup.turns}.`,
    ...SIDES.map((side) => `${setup.sides[side].name}: ${losses.breaking(setup.sides[side].breaksAt, null)}`),
  ];
}

export const creditOf = ({ credit }: Chronicler): string => `Made with Muster & Volley. ${credit}`;

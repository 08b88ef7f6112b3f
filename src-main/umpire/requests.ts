// The umpire screen's requests. A ruling is worked again from its start with each throw that the player adds.
import { randomUUID } from 'node:crypto';
import { BadInput } from '@main/bad-input';
import { scriptedRolls, seededDice, streamOf, type Dice } from '@main/engine/dice';
import { answerOf, type Answer, type GivenDice } from '@main/engine/umpire';
import { UMPIRE_RULES } from '@main/systems/registry';
import type { Handlers, RequestOf } from '@shared/protocol/requests';
import type { Settling, ThrownDice, UmpireRequest, WantedDice } from '@shared/protocol/umpire-requests';

/** Unwinds the rule, which never catches it. */
class OutOfDice extends Error {
  constructor(readonly wanted: WantedDice) {
    super(`A die is wanted for ${wanted.purpose}`);
  }
}

function answered(request: UmpireRequest, dice?: GivenDice): Answer {
  const answer = answerOf(UMPIRE_RULES, { ...request, working: true }, dice);
  if (typeof answer.error === 'string') throw new BadInput(answer.error);
  return answer;
}

function settle({ request, given, rest }: RequestOf<'umpire.settle'>, ours: Pick<Dice, 'roll'>): Settling {
  const thrown: ThrownDice[] = [];
  const his = scriptedRolls(given);
  let left = given.length;
  const roll: Dice['roll'] = (wanted) => {
    const { purpose, faces, count } = wanted;
    if (count === 0) return [];
    if (left === 0 && rest === 'ask') throw new OutOfDice({ purpose, faces, count });
    const values = left > 0 ? his(wanted) : ours.roll(wanted);
    left = Math.max(0, left - count);
    thrown.push({ purpose, faces, values });
    return values;
  };
  try {
    return { answer: answered(request, { roll, count: given.length }), thrown };
  } catch (error) {
    if (error instanceof OutOfDice) return { wanted: error.wanted, thrown };
    throw error;
  }
}

export function umpireHandlers(seed: string = randomUUID()): Handlers<'umpire.odds' | 'umpire.settle'> {
  const dice = seededDice(streamOf(seed));
  return {
    'umpire.odds': ({ request }) => answered(request),
    'umpire.settle': (asked) => settle(asked, dice),
  };
}

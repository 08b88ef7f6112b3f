// C6.2–C6.4: a morale check, from its circumstances to its result.
import { rollOne, type Dice, type Thrower } from '@main/engine/dice';
import { applying, totalOf } from '@main/engine/modifiers';
import { clamp } from '@shared/geometry/point';
import type { Modifier } from '@shared/protocol/battle';
import type { MoraleResult, Nerve, NerveOutcome } from '@shared/systems/colors/reckonings';
import { CHANCE_TO_FAIL, CRACK_AS_PRINTED, RESULT_BY_GRADE, type Grade } from '@shared/systems/colors/tables';
import { capitalised } from '@shared/wording';

export interface Plight {
  grade: Grade;
  skill: number;
  flankFire: boolean;
  /** While not charging. */
  charged: boolean;
  artilleryOnly: boolean;
  heldInMelee: boolean;
  lostPercent: number;
  lostThisImpulsePercent: number;
  seesFlight: boolean;
  crackAsPrinted: boolean;
}

const titled = (grade: Grade): string => capitalised(grade.replace('-', ' '));

export function nerveOf(plight: Plight): Nerve {
  const { grade, skill, charged, lostPercent } = plight;
  const fails = (value: number, label: string): Modifier => ({ rule: 'C6.2', label, value });
  const adds = (value: number, label: string): Modifier => ({ rule: 'C6.3', label, value });
  const toFail = applying(
    fails(grade === 'crack' && plight.crackAsPrinted ? CRACK_AS_PRINTED : CHANCE_TO_FAIL[grade], titled(grade)),
    plight.flankFire && fails(30, 'Flank fire'),
    charged && fails(30, 'Charged'),
  );
  const toResult = applying(
    plight.artilleryOnly && adds(-20, 'Artillery fire is the only cause'),
    plight.heldInMelee && adds(-20, 'Held its own in melee'),
    skill >= 4 && adds(skill >= 5 ? -10 : -5, `Commander’s skill ${skill}`),
    adds(RESULT_BY_GRADE[grade], titled(grade)),
    lostPercent >= 25 && (lostPercent >= 50 ? adds(30, 'Has lost half') : adds(20, 'Has lost a quarter')),
    plight.lostThisImpulsePercent >= 20 && adds(15, 'Lost a fifth this impulse'),
    plight.seesFlight && adds(10, 'Sees friends in flight'),
    charged && adds(50, 'Charged'),
  );
  return { chance: totalOf(toFail), toFail, toResult };
}

const RETIRES_TO = 50;
const RETREATS_TO = 75;

export function rollNerve(dice: Pick<Dice, 'roll'>, by: Thrower, { chance, toResult }: Nerve): NerveOutcome {
  const d100 = rollOne(dice, by, 100, 'morale');
  if (d100 > chance) return { d100, second: null, result: 'holds' };
  const second = rollOne(dice, by, 100, 'how badly it fails');
  const total = second + totalOf(toResult);
  return {
    d100,
    second: { d100: second, total },
    result: total <= RETIRES_TO ? 'retire' : total <= RETREATS_TO ? 'retreat' : 'rout',
  };
}

export function oddsOfNerve({ chance, toResult }: Nerve): Record<MoraleResult, number> {
  const fails = Math.min(1, chance / 100);
  const atMost = (total: number): number => (fails * clamp(total - totalOf(toResult), 0, 100)) / 100;
  const [retire, steadier] = [atMost(RETIRES_TO), atMost(RETREATS_TO)];
  return { holds: 1 - fails, retire, retreat: steadier - retire, rout: fails - steadier };
}

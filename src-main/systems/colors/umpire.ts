// Colors' single rolls, for `muster umpire`.
import { z } from 'zod';
import { rollOne } from '@main/engine/dice';
import { umpireRule, type UmpireRules } from '@main/engine/umpire';
import { sum, upTo } from '@shared/lists';
import { COVERS, GRADES, WEAPONS } from '@shared/systems/colors/tables';
import { multipliersOf, percentToHit, reckon } from './fire/reckoning';
import { oddsOfHits, rollHits, rollHundreds } from './losses';
import { chanceToStraggle, impulsesOfDisorder } from './morale/disorder';
import { nerveOf, oddsOfNerve, rollNerve } from './morale/nerve';

const flag = z.boolean().default(false);
const grade = z.enum(GRADES);
const skill = z.int().min(0).max(5).default(0);
const share = z.number().min(0).max(100).default(0);

/** The dice are the player's own, so it makes no difference whose they are. */
const ANYONE = 'a';

const fire = umpireRule(
  z.strictObject({
    weapon: z.enum(WEAPONS),
    grade,
    men: z.int().min(0).max(10_000).default(0),
    range: z.number().min(0).default(0),
    cover: z.enum(COVERS).default('none'),
    firstVolley: flag,
    disordered: flag,
    skirmishing: flag,
    extended: flag,
    halfCrew: flag,
    targetSkirmishing: flag,
    targetExtended: flag,
    targetFlank: flag,
    targetColumn: flag,
  }),
  (request, dice) => {
    const each = percentToHit(request.weapon, request.grade, request.range) ?? 0;
    const { percent } = reckon(request.men, each, multipliersOf(request));
    if (!dice) return { percent, odds: { hits: oddsOfHits(percent) } };
    const { total, hits } = rollHits(dice, ANYONE, percent);
    return { percent: total, hits };
  },
);

const morale = umpireRule(
  z.strictObject({
    grade,
    skill,
    flankFire: flag,
    charged: flag,
    artilleryOnly: flag,
    heldInMelee: flag,
    lostPercent: share,
    lostThisImpulsePercent: share,
    seesFlight: flag,
    crackAsPrinted: flag,
  }),
  (plight, dice) => {
    const nerve = nerveOf(plight);
    return {
      chance: nerve.chance,
      ...(dice ? { result: rollNerve(dice, ANYONE, nerve).result } : { odds: oddsOfNerve(nerve) }),
    };
  },
);

const disorder = umpireRule(z.strictObject({ grade, skill }), (request, dice) => {
  const impulsesOn = (d10: number): number => impulsesOfDisorder(d10, request.grade, request.skill);
  if (dice) return { impulses: impulsesOn(rollOne(dice, ANYONE, 10, 'disorder')) };
  const outcomes = upTo(10).map((n) => impulsesOn(n + 1));
  return {
    odds: {
      impulses: upTo(impulsesOn(10) + 1).map((count) => sum(outcomes.map((each) => Number(each === count))) / 10),
    },
  };
});

const stragglers = umpireRule(
  z.strictObject({ grade, move: z.enum(['double-quick', 'charge', 'retreat']) }),
  (request, dice) => {
    const percent = chanceToStraggle(request.move, request.grade);
    if (dice) return { percent, stragglers: rollHundreds(dice, ANYONE, percent, 'stragglers').hits };
    const more = (percent % 100) / 100;
    return { percent, odds: { stragglers: [...upTo(Math.floor(percent / 100)).map(() => 0), 1 - more, more] } };
  },
);

export const umpire: UmpireRules = {
  'colors.fire': fire,
  'colors.morale': morale,
  'colors.disorder': disorder,
  'colors.stragglers': stragglers,
};

// Colors' single rolls, for `muster umpire` and the umpire screen.
import { z } from 'zod';
import { rollOne, rollSome } from '@main/engine/dice';
import {
  ANYONE,
  chancesInTries,
  chancesOf,
  chancesOnDie,
  flag,
  umpireRule,
  type UmpireRules,
} from '@main/engine/umpire';
import { sum, upTo } from '@shared/lists';
import type { Either } from '@shared/protocol/umpire-requests';
import type { Reckoning } from '@shared/systems/colors/reckonings';
import type { Rulings } from '@shared/systems/colors/rulings';
import { COVERS, GRADES, PURSUES_ON, WEAPONS } from '@shared/systems/colors/tables';
import { multipliersOf, percentToHit, reckon } from './fire/reckoning';
import { oddsOfHits, rollHits, rollHundreds } from './losses';
import { heldItsOwn, reckonBlow } from './melee';
import { chanceToStraggle, disorderModifiers, impulsesOfDisorder } from './morale/disorder';
import { inchesRetired } from './morale/giving-way';
import { nerveOf, oddsOfNerve, rollNerve } from './morale/nerve';

const grade = z.enum(GRADES);
const skill = z.int().min(0).max(5).default(0);
const share = z.number().min(0).max(100).default(0);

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
  (request, dice): Either<Rulings['fire']> => {
    const each = percentToHit(request.weapon, request.grade, request.range) ?? 0;
    const working = reckon(request.men, each, multipliersOf(request));
    const { percent } = working;
    if (!dice) return { percent, odds: { hits: oddsOfHits(percent) }, working };
    const { total, hits } = rollHits(dice, ANYONE, percent);
    return { percent: total, hits, working };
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
  (plight, dice): Either<Rulings['morale']> => {
    const nerve = nerveOf(plight);
    return {
      chance: nerve.chance,
      working: nerve,
      ...(dice ? { result: rollNerve(dice, ANYONE, nerve).result } : { odds: oddsOfNerve(nerve) }),
    };
  },
);

const disorder = umpireRule(z.strictObject({ grade, skill }), (request, dice): Either<Rulings['disorder']> => {
  const impulsesOn = (d10: number): number => impulsesOfDisorder(d10, request.grade, request.skill);
  const working = disorderModifiers(request.grade, request.skill);
  if (dice) return { impulses: impulsesOn(rollOne(dice, ANYONE, 10, 'disorder')), working };
  return { odds: { impulses: chancesOf(upTo(10).map((face) => impulsesOn(face + 1))) }, working };
});

const stragglers = umpireRule(
  z.strictObject({ grade, move: z.enum(['double-quick', 'charge', 'retreat']) }),
  (request, dice): Either<Rulings['stragglers']> => {
    const percent = chanceToStraggle(request.move, request.grade);
    if (dice)
      return { percent, stragglers: rollHundreds(dice, ANYONE, percent, 'stragglers').hits, working: { percent } };
    const more = (percent % 100) / 100;
    return {
      percent,
      odds: { stragglers: [...upTo(Math.floor(percent / 100)).map(() => 0), 1 - more, more] },
      working: { percent },
    };
  },
);

const casualties = umpireRule(
  z.strictObject({ hits: z.int().min(0).max(1000).default(0) }),
  ({ hits }, dice): Either<Rulings['casualties']> => {
    if (!dice) return { odds: { leaders: chancesInTries(hits, 1 / 10) } };
    const leaders = rollSome(dice, ANYONE, hits, 10, 'who is hit').filter((d10) => d10 === 10).length;
    return { men: hits - leaders, leaders };
  },
);

const retire = umpireRule(z.strictObject({ mounted: flag }), ({ mounted }, dice): Either<Rulings['retire']> =>
  dice
    ? { inches: inchesRetired(rollOne(dice, ANYONE, 10, 'how far it retires'), mounted) }
    : { odds: chancesOnDie(10, (d10) => inchesRetired(d10, mounted)) },
);

const fighter = z.strictObject({
  grade,
  skill,
  men: z.int().min(0).max(1000).default(0),
  charging: flag,
  flanking: flag,
  horseAgainstFoot: flag,
  disordered: flag,
  againstWall: flag,
  loose: flag,
});

/** A company loses no more men than it has. */
function oddsOfLoss({ percent }: Reckoning, men: number): number[] {
  const odds = oddsOfHits(percent);
  return odds.length > men ? [...odds.slice(0, men), sum(odds.slice(men))] : odds;
}

const melee = umpireRule(
  z.strictObject({ attacker: fighter, defender: fighter }),
  ({ attacker, defender }, dice): Either<Rulings['melee']> => {
    const working = { attacker: reckonBlow(attacker), defender: reckonBlow(defender) };
    if (!dice) {
      const odds = {
        attacker: oddsOfLoss(working.defender, attacker.men),
        defender: oddsOfLoss(working.attacker, defender.men),
      };
      return { odds, working };
    }
    const hitsBy = (role: keyof typeof working): number =>
      rollHits(
        { roll: (wanted) => dice.roll({ ...wanted, purpose: `the ${role}: ${wanted.purpose}` }) },
        ANYONE,
        working[role].percent,
      ).hits;
    const given = Math.min(hitsBy('attacker'), defender.men);
    const taken = Math.min(hitsBy('defender'), attacker.men);
    return {
      attacker: { lost: taken, heldInMelee: heldItsOwn(taken, given) },
      defender: { lost: given, heldInMelee: heldItsOwn(given, taken) },
      working,
    };
  },
);

const pursuit = umpireRule(z.strictObject({ skill }), (commander, dice): Either<Rulings['pursuit']> => {
  const needs = PURSUES_ON + commander.skill;
  if (!dice) return { needs, odds: { may: needs / 10 }, working: { needs } };
  return { needs, may: rollOne(dice, ANYONE, 10, 'pursuit') <= needs, working: { needs } };
});

export const umpire: UmpireRules = {
  'colors.fire': fire,
  'colors.morale': morale,
  'colors.disorder': disorder,
  'colors.stragglers': stragglers,
  'colors.casualties': casualties,
  'colors.retire': retire,
  'colors.melee': melee,
  'colors.pursuit': pursuit,
};

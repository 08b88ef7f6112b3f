// Colors at a real table: its forms for the umpire screen.
import { nth } from '@shared/lists';
import type { Rulings } from '@shared/systems/colors/rulings';
import { capitalised, counted } from '@shared/wording';
import {
  amount,
  chancesBy,
  choice,
  either,
  flag,
  form,
  inches,
  sentences,
  sifted,
  under,
  type FollowOn,
  type Form,
} from '../../umpire/form';
import { listed } from './lines';
import { WEAPON_NAMES } from './names';
import { reckoningSums, volleySums } from './sums';
import { disorder, grade, hundredsText, morale, retire, skill, stragglers } from './umpire-morale';

const WEAPONS = Object.fromEntries(
  Object.entries(WEAPON_NAMES).map(([weapon, name]) => [weapon, capitalised(name)]),
) as typeof WEAPON_NAMES;

const menText = (men: number): string => counted(men, 'man', 'men');
const strength = amount('Figures now', 40, [1, 120]);
const began = amount('Figures it began with', 40, [1, 120]);

/** C6.3: a company's losses, as its morale check counts them. */
function tollOf(lost: number, had: number, began: number): { lostPercent: number; lostThisImpulsePercent: number } {
  const full = Math.max(had, began);
  return {
    lostPercent: Math.floor(((full - had + lost) * 100) / full),
    lostThisImpulsePercent: Math.floor((lost * 100) / had),
  };
}

const whoIsHit = (label: string, hits: number): FollowOn[] =>
  hits > 0 ? [{ label, form: 'casualties', values: { hits } }] : [];

const isGun = (weapon: string): boolean => weapon === 'canister' || weapon === 'shot';

const fire = form({
  id: 'fire',
  name: 'Fire',
  key: 'F',
  rule: 'C5.2',
  fields: {
    ...under('Firing', {
      weapon: choice('Weapon', 'rifle-musket', WEAPONS),
      grade,
      men: amount('Men firing', 36, [1, 1000]),
      range: inches('Range', 18),
      firstVolley: flag('First volley'),
      disordered: flag('Disordered'),
      skirmishing: flag('Skirmishers'),
      extended: flag('Extended line'),
      halfCrew: flag('Half crew'),
    }),
    ...under('Target', {
      cover: choice('Cover', 'none', { none: 'None', light: 'Fence or trees', hard: 'Wall or building' }),
      order: choice('Formation', 'line', {
        line: 'Line',
        extended: 'Extended',
        skirmish: 'Skirmish',
        column: 'Column',
      }),
      targetGrade: grade,
      strength,
      began,
      targetFlank: flag('Taken in flank or rear'),
    }),
  },
  hides: ({ weapon }) => {
    const gun = isGun(weapon);
    return { men: gun, grade: gun, skirmishing: gun, extended: gun, halfCrew: !gun };
  },
  request: ({ weapon, grade, men, range, cover, order, ...is }) => ({
    rule: 'colors.fire',
    ...{ weapon, grade, range, cover, men: isGun(weapon) ? 1 : men },
    firstVolley: is.firstVolley,
    disordered: is.disordered,
    skirmishing: is.skirmishing,
    extended: is.extended,
    halfCrew: is.halfCrew,
    targetFlank: is.targetFlank,
    targetSkirmishing: order === 'skirmish',
    targetExtended: order === 'extended',
    targetColumn: order === 'column',
  }),
  weigh: ({ working, odds }: Rulings['fire']['forecast'], { weapon, range }) => ({
    sums: volleySums({ ...working, weapon, range }),
    chances: chancesBy(odds.hits, (hits) => counted(hits, 'hit')),
  }),
  why: ({ working, percent }: Rulings['fire']['rolled'], dice) =>
    sentences(
      `A d10 of ${nth(dice, 0)} ${percent === working.percent ? 'leaves the total at' : `shifts the total from ${working.percent}% to`} ${percent}%.`,
      hundredsText(percent, 'hit', dice[1]),
    ),
  tell({ hits, working }: Rulings['fire']['rolled'], target) {
    if (working.each === 0) return { rule: 'C5.2', text: 'The target is out of range.' };
    if (hits >= target.strength) return { rule: 'C5.5', text: 'Every man is hit. Take the company off the table.' };
    const toll = tollOf(hits, target.strength, target.began);
    const causes = [
      toll.lostThisImpulsePercent >= 10 && 'losing a tenth',
      hits > 0 && toll.lostPercent >= 25 && 'losing a quarter in all',
      target.targetFlank && 'flank fire',
    ].filter((cause) => cause !== false);
    const artilleryOnly = isGun(target.weapon) && causes.length === 0;
    if (isGun(target.weapon)) causes.push('artillery fire');
    const values = { grade: target.targetGrade, flankFire: target.targetFlank, artilleryOnly, ...toll };
    return {
      rule: causes.length > 0 ? 'C6.1' : 'C5.5',
      text: sentences(
        hits > 0 ? `Take ${menText(hits)} from the target.` : 'No one is hit.',
        causes.length > 0 && `It must check its morale, for ${listed(causes)}.`,
      ),
      next: [
        ...whoIsHit('Who is hit', hits),
        ...(causes.length > 0 ? [{ label: 'The target’s morale check', form: 'morale', values }] : []),
      ],
    };
  },
});

const casualties = form({
  id: 'casualties',
  name: 'Who is hit',
  key: 'W',
  rule: 'C5.5',
  fields: under('The company', { hits: amount('Hits', 3, [1, strength.most]) }),
  request: (values) => ({ rule: 'colors.casualties', ...values }),
  weigh: ({ odds }: Rulings['casualties']['forecast']) => ({
    sums: [{ label: 'Each is an officer or NCO on a d10 of', rule: 'C5.5', value: '0' }],
    chances: chancesBy(odds.leaders, (leaders) => (leaders === 0 ? 'Only privates' : counted(leaders, 'leader'))),
  }),
  why: () => 'Each 10 is an officer or NCO.',
  piles: (_, thrown) =>
    sifted(
      thrown,
      (die) => die === 10,
      (leaders) => counted(leaders, 'leader'),
      (men) => counted(men, 'private'),
    ),
  tell: ({ men, leaders }: Rulings['casualties']['rolled']) => ({
    rule: 'C5.5',
    text: sentences(
      men > 0 && `Take ${counted(men, 'private')} from the ranks.`,
      leaders > 0 &&
        `Pick ${counted(leaders, 'officer or NCO', 'officers or NCOs')} at random. If the commander falls, the company must check its morale.`,
    ),
  }),
});

const charging = flag('First round of its charge');
const flanking = flag('On flank or rear');
const horse = flag('Horse on foot in the open');
const wall = flag('Against a wall');
const loose = flag('Skirmishers or gunners');
const shaken = flag('Disordered');

const melee = form({
  id: 'melee',
  name: 'Melee',
  key: 'H',
  rule: 'C10.1',
  fields: {
    ...under('Attacker', {
      ...{ grade, skill, men: strength, began },
      ...{ charging: flag(charging.label, true), flanking, horse, wall, loose, shaken },
    }),
    ...under('Defender', {
      ...{ foeGrade: grade, foeSkill: skill, foeMen: strength, foeBegan: began },
      ...{ foeCharging: charging, foeFlanking: flanking, foeHorse: horse, foeWall: wall },
      ...{ foeLoose: loose, foeShaken: shaken },
    }),
  },
  request: (is) => ({
    rule: 'colors.melee',
    attacker: {
      ...{ grade: is.grade, skill: is.skill, men: is.men, charging: is.charging, flanking: is.flanking },
      ...{ horseAgainstFoot: is.horse, againstWall: is.wall, loose: is.loose, disordered: is.shaken },
    },
    defender: {
      ...{ grade: is.foeGrade, skill: is.foeSkill, men: is.foeMen, charging: is.foeCharging, flanking: is.foeFlanking },
      ...{ horseAgainstFoot: is.foeHorse, againstWall: is.foeWall, loose: is.foeLoose, disordered: is.foeShaken },
    },
  }),
  weigh: ({ working, odds }: Rulings['melee']['forecast']) => ({
    sums: [
      ...reckoningSums(working.attacker, 'The attacker’s men', 'C10.1'),
      ...reckoningSums(working.defender, 'The defender’s men', 'C10.1'),
    ],
    chances: odds.attacker.flatMap((one, taken) =>
      odds.defender.map((other, given) => ({
        label: `Attacker loses ${taken}, defender ${given}`,
        chance: one * other,
      })),
    ),
  }),
  why: ({ working: { attacker, defender } }: Rulings['melee']['rolled']) =>
    `The attacker strikes at ${attacker.percent}% and the defender at ${defender.percent}%. A d10 of 1–3 takes off 5%, and 8–10 adds 5%. Each 100% is a hit, with one more on a d100 at or under what is left.`,
  tell({ attacker, defender }: Rulings['melee']['rolled'], is) {
    const sides = [
      { role: 'attacker', ...attacker, grade: is.grade, skill: is.skill, had: is.men, began: is.began },
      { role: 'defender', ...defender, grade: is.foeGrade, skill: is.foeSkill, had: is.foeMen, began: is.foeBegan },
    ].sort((a, b) => b.lost - a.lost);
    const left = sides.filter(({ lost, had }) => lost < had);
    const order = attacker.lost === defender.lost ? 'together' : `the ${left[0]?.role ?? ''} first`;
    return {
      rule: 'C10.2',
      text: sentences(
        `The attacker loses ${menText(attacker.lost)} and the defender ${defender.lost}.`,
        ...sides.map(({ role, lost, had }) => lost === had && `Take the ${role} off the table.`),
        left.length === 2 && `Both check their morale, ${order}.`,
        (is.charging || is.foeCharging) && 'A charger is then disordered, unless it pursues.',
      ),
      next: [
        ...left.flatMap(({ role, lost }) => whoIsHit(`The ${role}’s hit men`, lost)),
        ...left.map(({ role, grade, skill, heldInMelee, lost, had, began }) => ({
          label: `The ${role}’s morale check`,
          form: 'morale',
          values: { grade, skill, heldInMelee, ...tollOf(lost, had, began) },
        })),
        ...left
          .filter(({ role }) => (role === 'attacker' ? is.charging : is.foeCharging))
          .map(({ role, grade, skill }) => ({
            label: `The ${role}’s disorder`,
            form: 'disorder',
            values: { grade, skill },
          })),
      ],
    };
  },
});

const pursuit = form({
  id: 'pursuit',
  name: 'Pursuit',
  key: 'P',
  rule: 'C10.3',
  fields: under('The charger', { skill }),
  request: (values) => ({ rule: 'colors.pursuit', ...values }),
  weigh: ({ working, odds }: Rulings['pursuit']['forecast']) => ({
    sums: [{ label: 'It may pursue on a d10 of', rule: 'C10.3', value: `${working.needs} or less` }],
    chances: either(odds.may, 'May pursue', 'Halts'),
  }),
  why: ({ working }: Rulings['pursuit']['rolled'], dice) =>
    `It rolls ${nth(dice, 0)}, needing ${working.needs} or less.`,
  tell: ({ may }: Rulings['pursuit']['rolled']) => ({
    rule: 'C10.3',
    text: may
      ? 'The company may pursue: one charge move, at the start of the next impulse. Its disorder waits until then.'
      : 'The company may not pursue. It halts, disordered.',
  }),
});

export const forms: readonly Form[] = [fire, morale, melee, casualties, retire, disorder, stragglers, pursuit];

// A battle code carries every choice. W31A10-4821 is Will to Fight, its third list and that list's first army,
// attacking, ten units a side, from seed 4821. A force that was picked follows, at two characters a unit.
import { BadInput } from '@main/bad-input';
import { nth } from '@shared/lists';
import {
  MOST_UNITS,
  optionsOf,
  QUICK_POSTURES,
  troopOf,
  type Recruit,
  type Settled,
  type TroopOnOffer,
} from '@shared/protocol/quick-battle';
import { SIDES } from '@shared/protocol/side';
import { matchupOf } from './matchup';
import { roleOf, type QuickRules } from './rules';

const CODE = /^([a-z])([1-9])([12])([a-z])(\d{1,3})-(\d{1,16})(?:-((?:[a-z\d]{2})*)(?:-((?:[a-z\d]{2})+))?)?$/;

/** Two characters hold twelve troops, with this many options for each trait. */
const OPTIONS = [12, 9] as const;
const RADIX = 36;

function unitCode(troops: TroopOnOffer[], recruit: Recruit): string {
  const troop = troopOf(troops, recruit);
  if (!troop) return '';
  const [first = 0, second = 0] = optionsOf(troop, recruit);
  return ((troops.indexOf(troop) * OPTIONS[0] + first) * OPTIONS[1] + second).toString(RADIX).padStart(2, '0');
}

function recruitFrom(troops: TroopOnOffer[], code: string): Recruit | undefined {
  const number = parseInt(code, RADIX);
  const troop = troops[Math.floor(number / OPTIONS[0] / OPTIONS[1])];
  const first = troop?.traits[0].options[Math.floor(number / OPTIONS[1]) % OPTIONS[0]];
  const second = troop?.traits[1].options[number % OPTIONS[1]];
  return troop && first && second && { troop: troop.id, traits: [first.id, second.id] };
}

export function codeOf(rules: QuickRules, choices: Settled): string {
  const matchup = matchupOf(rules, choices);
  const head = [
    rules.system.charAt(0),
    matchup.list + 1,
    matchup.armies[roleOf(matchup, 'a')] + 1,
    choices.posture.charAt(0),
    choices.units,
  ];
  const forces = SIDES.map((side) => {
    const troops = rules.troops(matchup, roleOf(matchup, side));
    return (choices.forces[side] ?? []).map((recruit) => unitCode(troops, recruit)).join('');
  });
  return [head.join(''), choices.seed, ...forces].join('-').replace(/-+$/, '').toUpperCase();
}

export function readCode(systems: readonly QuickRules[], text: string): Settled {
  const bad = (why: string): BadInput => new BadInput(`That is not a battle code: ${why}.`);
  const match = CODE.exec(text.replace(/\s/g, '').toLowerCase());
  if (!match) throw bad('one looks like W31A10-4821');
  const [, initial = '', listNumber, armyNumber, stance = '', size, seedText, ...picked] = match;
  const rules = systems.find(({ system }) => system.startsWith(initial));
  if (!rules) throw bad('its first letter stands for no rules');
  const list = rules.lists[Number(listNumber) - 1];
  if (!list) throw bad(`those rules have ${rules.lists.length} army lists`);
  const posture = QUICK_POSTURES.find((each) => each.startsWith(stance));
  if (!posture) throw bad('its second letter must be A, D, R or S');
  const [units, seed] = [Number(size), Number(seedText)];
  const { largest = MOST_UNITS } = rules;
  if (units < 1 || units > largest) throw bad(`its size must be from 1 to ${largest}`);
  if (!Number.isSafeInteger(seed)) throw bad('its seed is too large');
  const army = nth(list.armies, Number(armyNumber) - 1).id;
  const choices: Settled = { system: rules.system, seed, units, list: list.id, army, posture, forces: {} };
  const matchup = matchupOf(rules, choices);
  SIDES.forEach((side, i) => {
    const troops = rules.troops(matchup, roleOf(matchup, side));
    const force = picked[i]?.match(/../g)?.map((code) => {
      const recruit = recruitFrom(troops, code);
      if (!recruit) throw bad(`${code.toUpperCase()} stands for no unit of side ${side}`);
      return recruit;
    });
    if (force) choices.forces[side] = force;
  });
  return choices;
}

// W9.1: the troops that an army offers, and a likely force of them.
import { slugOf, type Matchup } from '@main/quick-battle/rules';
import type { Role } from '@main/scenarios/map/battlefield';
import type { Luck } from '@main/scenarios/map/luck';
import { least, nth, sum, upTo } from '@shared/lists';
import { mostHeavyIn, type Named, type Recruit, type TroopOnOffer } from '@shared/protocol/quick-battle';
import { pointsOf, type Troop } from '@shared/systems/will-to-fight/lists';
import { GRADES, isHeavy, LEADERS, MOVES, RANGES, type Grade, type Leader } from '@shared/systems/will-to-fight/tables';
import { capitalised } from '@shared/wording';
import { armyOf } from './periods';

const isHeavyTroop = ({ weapon }: Troop): boolean => isHeavy(weapon ?? null);
const isScouting = ({ recon }: Matchup, role: Role): boolean => recon && role === 'attacker';
const words = (id: string): string => id.replaceAll('-', ' ');
const named = (id: string): Named => ({ id, name: capitalised(words(id)) });

/** A reconnaissance leaves its guns behind. */
const listFor = (matchup: Matchup, role: Role): Troop[] =>
  armyOf(matchup, role).troops.filter(({ type }) => !(isScouting(matchup, role) && type === 'artillery'));

function detailOf({ type, weapon }: Troop): string {
  const arms = weapon ? `${weapon === type ? 'shoots' : words(weapon)} ${RANGES[weapon].close}″` : 'hand to hand only';
  return `${named(type).name}: moves ${MOVES[type]}″, ${arms}`;
}

export const troops = (matchup: Matchup, role: Role): TroopOnOffer[] =>
  listFor(matchup, role).map((troop) => ({
    id: slugOf(troop.name),
    name: troop.name,
    detail: detailOf(troop),
    heavy: isHeavyTroop(troop),
    traits: [
      { name: 'Grade', options: GRADES.map(named), usual: 'trained' },
      { name: 'Leader', options: LEADERS.map(named), usual: 'average' },
    ],
    points: GRADES.map((grade) => LEADERS.map((leader) => pointsOf(troop, { grade, leader }))),
  }));

/** How much commoner than usual light troops are, in a reconnaissance and in its screen. */
const LIGHT = { attacker: 8, defender: 2 };

export function draft(luck: Luck, matchup: Matchup, role: Role, budget: number): Recruit[] {
  const shares = listFor(matchup, role).map((troop) => {
    const light = matchup.recon && troop.type !== 'infantry' && !isHeavyTroop(troop) ? LIGHT[role] : 1;
    return { troop, share: troop.usual * light * luck.between(0.6, 1.4), taken: 0 };
  });
  const mean = sum(shares.map(({ troop, share }) => troop.points * share)) / sum(shares.map(({ share }) => share));
  const count = Math.max(1, Math.round(budget / mean));
  // Each place goes to the troop that is furthest short of its share.
  for (let place = 0; place < count; place++) {
    const heavy = sum(shares.map(({ troop, taken }) => (isHeavyTroop(troop) ? taken : 0)));
    const open = shares.filter(({ troop }) => !isHeavyTroop(troop) || heavy < mostHeavyIn(count));
    (least(open, ({ share, taken }) => (taken + 0.5) / share) ?? nth(open, 0)).taken++;
  }
  return shares.flatMap(({ troop, taken }) =>
    upTo(taken).map((): Recruit => ({
      troop: slugOf(troop.name),
      traits: [
        luck.pick(['inexperienced', 'trained', 'trained', 'veteran']),
        luck.pick(['poor', 'average', 'average', 'average', 'average', 'inspiring']),
      ],
    })),
  );
}

export interface Enlisted {
  troop: Troop;
  grade: Grade;
  leader: Leader;
}

export const enlist = (matchup: Matchup, role: Role, force: Recruit[]): Enlisted[] =>
  force.flatMap(({ troop: id, traits }) => {
    const troop = listFor(matchup, role).find(({ name }) => slugOf(name) === id);
    const [grade, leader] = [GRADES.find((each) => each === traits[0]), LEADERS.find((each) => each === traits[1])];
    return troop && grade && leader ? [{ troop, grade, leader }] : [];
  });

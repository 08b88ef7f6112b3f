// F1, F9: the platoons, war parties, horse and guns that an army offers, and their price.
import { slugOf } from '@main/quick-battle/rules';
import { nth, upTo } from '@shared/lists';
import type { Recruit, TroopOnOffer } from '@shared/protocol/quick-battle';
import { GUN, RANK_AND_FILE, type Arm, type UnitKind } from '@shared/systems/frontier/tables';
import { capitalised, counted } from '@shared/wording';
import { individualsOf } from './individuals';
import type { Army, Troops } from './wars';

export type Body = UnitKind | Arm;

/** `points` are for one ability at full strength. */
const BODIES: Record<Body, { points: number; fewest: number; full: number; one: string; many: string }> = {
  platoon: { points: 7, fewest: 5, full: RANK_AND_FILE.platoon, one: 'man', many: 'men' },
  'war-party': { points: 5.25, fewest: 4, full: RANK_AND_FILE['war-party'], one: 'warrior', many: 'warriors' },
  horse: { points: 8, fewest: 5, full: RANK_AND_FILE.platoon, one: 'trooper', many: 'troopers' },
  gun: { points: 6.5, fewest: GUN.fewest, full: GUN.crew, one: 'crew', many: 'crew' },
};
/** F5.3: a bow shoots three times to a musket's once. */
const BOW = 0.2;
const ABILITY_POWER = 0.6;

/** F1.2, from ability 3. */
const GRADES = ['untrained', 'trained', 'second-rate', 'first-rate', 'first-rate', 'elite', 'elite'];

/**
 * No budget is less than the dearest troop at its cheapest. So that horse and guns raise none, and change no seed's
 * battle, they may be had at a lower ability than the regulars whose uniform they wear.
 */
const ARMS_ABILITY: Troops['ability'] = [4, 8];

const range = (least: number, most: number): number[] => upTo(most - least + 1).map((i) => least + i);

export const troopId = ({ called }: Troops, bows: number): string => slugOf(bows > 0 ? `${called} bow` : called);

interface Kind {
  id: string;
  body: Body;
  troops: Troops;
  bows: number;
}

function footOf({ kind, troops }: Army): Kind[] {
  const body = kind === 'company' ? 'platoon' : 'war-party';
  return troops.flatMap((each) =>
    (kind === 'war-band' ? [0, 1] : [0]).map((bows) => ({ id: troopId(each, bows), body, troops: each, bows })),
  );
}

function armsOf({ kind, troops }: Army): Kind[] {
  const arm = (body: Arm, called: string): Kind => ({
    id: body,
    body,
    troops: { ...nth(troops, 0), called, ability: ARMS_ABILITY },
    bows: 0,
  });
  return kind === 'company' ? [arm('horse', 'dragoons'), arm('gun', 'gunners')] : [];
}

export const pointsOf = (body: Body, ability: number, men: number, bows: number): number =>
  Math.round(BODIES[body].points * (men / BODIES[body].full + bows * BOW) * ability ** ABILITY_POWER);

function offerOf({ id, body, troops, bows }: Kind): TroopOnOffer {
  const { fewest, full, one, many } = BODIES[body];
  const [abilities, strengths] = [range(...troops.ability), range(fewest, full)];
  const called = capitalised(troops.called);
  const details: Record<Body, string> = {
    platoon: `Platoon of ${troops.regulars ? 'regulars' : 'irregulars'}`,
    'war-party': 'War party',
    horse: 'Troop of horse',
    gun: 'Gunner and crew',
  };
  return {
    id,
    name: body === 'gun' ? 'Gun' : bows > 0 ? `${called}, with a bow` : called,
    detail: details[body],
    heavy: false,
    traits: [
      {
        name: 'Ability',
        options: abilities.map((ability) => ({ id: `${ability}`, name: `${ability}, ${nth(GRADES, ability - 3)}` })),
        usual: `${nth(abilities, Math.floor(abilities.length / 2))}`,
      },
      {
        name: 'Strength',
        options: strengths.map((men) => ({ id: `${men}`, name: counted(men, one, many) })),
        usual: `${full}`,
      },
    ],
    points: abilities.map((ability) => strengths.map((men) => pointsOf(body, ability, men, bows))),
  };
}

/** A battle code gives a troop by its place here, so a new one goes at the end. */
export const troopsOf = (army: Army): TroopOnOffer[] => [
  ...footOf(army).map(offerOf),
  ...individualsOf(army),
  ...armsOf(army).map(offerOf),
];

export interface Enlisted extends Omit<Kind, 'id'> {
  ability: number;
  /** Enlisted men, warriors or crew. */
  men: number;
}

/** The units of a force, without its individuals. */
export const enlist = (army: Army, force: Recruit[]): Enlisted[] =>
  force.flatMap(({ troop, traits: [ability, men] }) =>
    [...footOf(army), ...armsOf(army)]
      .filter(({ id }) => id === troop)
      .map((kind) => ({ ...kind, ability: Number(ability), men: Number(men) })),
  );

// F4.1, F4.2: what the ground costs, for finding routes.
import type { Gait } from '@main/opponent/routes';
import { isCleared, obstaclesOn, type Area, type Ground } from '@shared/geometry/ground';
import { distance, step, type Point } from '@shared/geometry/point';
import { COST, INCHES_PER_IP, MIDDLE_RANGE, type Formation, type Going } from '@shared/systems/frontier/tables';
import { abilityOf, type Unit } from '@shared/systems/frontier/units';
import { COVERING } from '../board';
import { goingIn } from '../movement/rates';
import { usualIpsOf } from './marksmanship';

const MEAN_D6 = 3.5;
const MEAN_D10 = 5.5;

/** Warriors go a little out of their way to keep under cover. */
const IN_THE_OPEN = 1.15;

const isCovered = (areas: readonly Area[]): boolean =>
  !isCleared(areas) && areas.some(({ kind }) => COVERING.includes(kind));

const TOLLS = { obstacle: COST.obstacle, stream: MEAN_D6 };

const GAITS: Record<Unit['kind'] | 'deployed', Gait> = {
  platoon: {
    id: 'platoon',
    ...TOLLS,
    berth: 2.1,
    perInch: (areas) => 1 / INCHES_PER_IP['road-column'][goingIn(areas, 'road-column')],
  },
  deployed: {
    id: 'deployed',
    ...TOLLS,
    berth: 2.1,
    perInch: (areas) => 1 / INCHES_PER_IP['field-column'][goingIn(areas, 'field-column')],
  },
  'war-party': {
    id: 'war-party',
    ...TOLLS,
    berth: 1.4,
    perInch(areas) {
      return (isCovered(areas) ? 1 : IN_THE_OPEN) / INCHES_PER_IP['war-party'][goingIn(areas, 'war-party')];
    },
  },
  individual: {
    id: 'individual',
    ...TOLLS,
    berth: 0.9,
    perInch(areas) {
      const pace = INCHES_PER_IP.individual[goingIn(areas, 'individual')];
      return (isCovered(areas) ? 1 : IN_THE_OPEN) / pace;
    },
  },
};

/** Dear enough that any way round is better, and yet a goal in such ground has a route that leads towards it. */
const BARRED = 40;
/** A route keeps this far from works that it may not cross. */
const OFF_WORKS = 1.2;

const isBesideWorks = (ground: Ground, at: Point): boolean =>
  [0, 90].some((way) =>
    obstaclesOn(ground, step(at, way, -OFF_WORKS), step(at, way, OFF_WORKS)).some(({ kind }) => kind === 'works'),
  );

/** F9.1: twice the platoon's rate, but for woods. */
const SPURRED: Record<Going, number> = { road: 2, open: 2, hill: 2, woods: 1, marsh: 0 };

/** F9: horse and guns go round marsh, and horse round works too. */
function gaitOfArm(ground: Ground, formation: Formation): Gait {
  const horse = formation !== 'gun';
  const hasWorks = horse && ground.lines.some(({ kind }) => kind === 'works');
  return {
    id: horse ? `horse in ${formation}` : 'gun',
    ...TOLLS,
    berth: horse ? 2.6 : 1.6,
    shuns: (areas) => goingIn(areas, 'field-column') === 'marsh',
    perInch(areas, at) {
      const going = goingIn(areas, formation);
      if (going === 'marsh' || (hasWorks && isBesideWorks(ground, at))) return BARRED;
      return 1 / (INCHES_PER_IP[formation][going] * (horse ? SPURRED[going] : 1));
    },
  };
}

export function gaitOf(ground: Ground, { kind, arm, mounted }: Pick<Unit, 'kind' | 'arm' | 'mounted'>): Gait {
  return arm === 'gun' || mounted ? gaitOfArm(ground, mounted ? 'road-column' : 'gun') : GAITS[kind];
}

/** How many times as far as foot it goes for an IP, in the open. */
export const paceOf = ({ mounted }: Unit): number => (mounted ? SPURRED.open : 1);

/** A platoon, on foot or mounted, that would have to form line to fight. */
export const isInColumn = ({ formation }: Unit): boolean => formation.endsWith('column');

/** Within this a column thinks of forming line: the enemy can close to half dice in one card. */
export const DEPLOYING_RANGE = MIDDLE_RANGE + 7;

/** Near the enemy a platoon will not be in road column, so a road is no longer worth going out of its way for. */
export function gaitNear(ground: Ground, unit: Unit, threat: Point): Gait {
  const deploys = unit.kind === 'platoon' && unit.arm !== 'gun' && distance(unit.at, threat) <= DEPLOYING_RANGE;
  if (!deploys) return gaitOf(ground, unit);
  return unit.mounted ? gaitOfArm(ground, 'field-column') : GAITS.deployed;
}

/** F3.1: the IPs it may expect on a card. */
export const usualIps = (unit: Unit): number => (unit.man ? usualIpsOf(unit.man) : abilityOf(unit) + MEAN_D10);

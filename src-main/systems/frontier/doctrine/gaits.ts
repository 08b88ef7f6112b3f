// F4.1, F4.2: what the ground costs, for finding routes.
import type { Gait } from '@main/opponent/routes';
import { isCleared } from '@shared/geometry/ground';
import { distance, type Point } from '@shared/geometry/point';
import { COST, INCHES_PER_IP, MIDDLE_RANGE, type UnitKind } from '@shared/systems/frontier/tables';
import { abilityOf, type Unit } from '@shared/systems/frontier/units';
import { COVERING } from '../board';
import { goingIn } from '../movement/rates';

const MEAN_D6 = 3.5;
const MEAN_D10 = 5.5;

/** Warriors go a little out of their way to keep under cover. */
const IN_THE_OPEN = 1.15;

const TOLLS = { obstacle: COST.obstacle, stream: MEAN_D6 };

const GAITS: Record<UnitKind | 'deployed', Gait> = {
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
      const covered = !isCleared(areas) && areas.some(({ kind }) => COVERING.includes(kind));
      return (covered ? 1 : IN_THE_OPEN) / INCHES_PER_IP['war-party'][goingIn(areas, 'war-party')];
    },
  },
};

export const gaitOf = ({ kind }: Pick<Unit, 'kind'>): Gait => GAITS[kind];

/** Within this a column thinks of forming line: the enemy can close to half dice in one card. */
export const DEPLOYING_RANGE = MIDDLE_RANGE + 7;

/** Near the enemy a platoon will not be in road column, so a road is no longer worth going out of its way for. */
export const gaitNear = (unit: Unit, threat: Point): Gait =>
  unit.kind === 'platoon' && distance(unit.at, threat) <= DEPLOYING_RANGE ? GAITS.deployed : gaitOf(unit);

/** F3.1: the IPs it may expect on a card. */
export const usualIps = (unit: Unit): number => abilityOf(unit) + MEAN_D10;

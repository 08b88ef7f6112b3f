// T1.5, C8.3: a company as it stands on the ground that it is given.
import { buildingAt, type Building, type Ground } from '../../geometry/ground';
import { roundPose, type Pose } from '../../geometry/point';
import type { Company } from './units';

export const atPose = (company: Company, pose: Pose): Company => ({ ...company, ...roundPose(pose) });

/** C8.3: only men on foot. */
export const mayGoIndoors = ({ mounted, arm }: Company): boolean => !mounted && arm !== 'gun';

/** C8.3: those inside are in close order. */
export const inside = (company: Company, { id, outline, centre }: Building): Company => ({
  ...company,
  at: centre,
  indoors: { id, outline },
  post: centre,
  formation: 'line',
  support: null,
  reserve: false,
});

/** A company set down at a pose. A point in a building garrisons it. */
export function setDown(ground: Ground, company: Company, pose: Pose): Company {
  const placed = { ...atPose(company, pose), indoors: null };
  const building = mayGoIndoors(company) ? buildingAt(ground, pose.at) : undefined;
  return building ? inside(placed, building) : placed;
}

// C1.1, C7.1, C8.4: the ground that a company covers. The rules and the painters both use these.
import { step, type Pose } from '../../geometry/point';
import { rectangle, type Polygon } from '../../geometry/polygon';
import type { Body } from '../../geometry/sight';
import { upTo } from '../../lists';
import { EXTENDED_GAP, GUN, MOUNTED_DEPTH, STAND } from './tables';
import { hasGun, type Company } from './units';

/** C1.1: as men fall the rear rank steps up, so a company keeps its stands until it is down to a single rank. */
export function standsOf({ mounted, men, startingMen }: Company): number {
  const files = mounted ? 1 : 2;
  return Math.max(1, Math.min(Math.ceil(startingMen / (2 * files)), Math.ceil(men / files)));
}

/** C7.1: those that are not in a skirmish reserve. */
const standsInLine = (company: Company): number => Math.max(1, standsOf(company) - (company.support?.stands ?? 0));

const standDepthOf = ({ mounted }: Company): number => (mounted ? MOUNTED_DEPTH : STAND);

const gapOf = ({ formation, interval }: Company): number =>
  formation === 'skirmish' ? interval : formation === 'extended' ? EXTENDED_GAP : 0;

export function frontageOf(company: Company): number {
  if (hasGun(company)) return GUN.frontage;
  if (company.formation === 'route') return STAND;
  const stands = standsInLine(company);
  return stands * STAND + (stands - 1) * gapOf(company);
}

export function depthOf(company: Company): number {
  const inRoute = company.formation === 'route';
  if (hasGun(company)) return inRoute ? GUN.limbered : GUN.depth;
  return standDepthOf(company) * (inRoute ? standsOf(company) : 1);
}

/** Its stands, with the gaps between them. Its officers and any skirmish reserve are no part of it. */
export const footprintOf = (company: Company, pose: Pose = company): Polygon =>
  company.indoors?.outline ?? rectangle(pose, frontageOf(company), depthOf(company));

export const bodyOf = (company: Company): Body => ({
  footprint: footprintOf(company),
  building: company.indoors?.id ?? null,
});

/** A stand: the centre of its front edge, from the centre of its company's, and the men on it. */
export interface StandPlace {
  ahead: number;
  right: number;
  men: number;
  /** C7.1: it is in the skirmish reserve. */
  inSupport: boolean;
}

/** From the right, or from the head of a column. A gun and its crew are one stand. */
export function standPlacesOf(company: Company): StandPlace[] {
  if (hasGun(company)) return [{ ahead: 0, right: 0, men: company.men, inSupport: false }];
  const [stands, inLine] = [standsOf(company), standsInLine(company)];
  const pitch = STAND + gapOf(company);
  return upTo(stands).map((n) => {
    const men = Math.floor((company.men * (n + 1)) / stands) - Math.floor((company.men * n) / stands);
    if (company.formation === 'route') return { ahead: -n * standDepthOf(company), right: 0, men, inSupport: false };
    if (n < inLine) return { ahead: 0, right: ((inLine - 1) / 2 - n) * pitch, men, inSupport: false };
    const right = ((stands - inLine - 1) / 2 - (n - inLine)) * STAND;
    return { ahead: -(company.support?.behind ?? 0), right, men, inSupport: true };
  });
}

/** The middle of its stands. */
export const middleOf = (company: Company): Pose['at'] =>
  company.indoors ? company.at : step(company.at, company.facing, -depthOf(company) / 2);

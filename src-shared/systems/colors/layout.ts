// C1.1, C3.4: the places of a battalion's companies in each formation.
import { roundPose, step, type Pose } from '../../geometry/point';
import { sum } from '../../lists';
import { depthOf, frontageOf } from './shapes';
import { INTERVAL } from './tables';
import type { Company, Formation } from './units';

/** C3.4: how far the next company in a column must keep behind this one. */
export const lengthOf = (company: Company): number => Math.max(frontageOf(company), depthOf(company));

const SLACK = 0.05;

function abreast(companies: readonly Company[], { at, facing }: Pose): Company[] {
  let right = (sum(companies.map(frontageOf)) + INTERVAL * (companies.length - 1)) / 2;
  return companies.map((company) => {
    const frontage = frontageOf(company);
    const placed = { ...company, ...roundPose({ at: step(at, facing, 0, right - frontage / 2), facing }) };
    right -= frontage + INTERVAL;
    return placed;
  });
}

/** `companies` run from the right, or from the head. `pose` is the centre of the line, or of the column's head. */
export function drawnUp(companies: readonly Company[], formation: Formation, pose: Pose): Company[] {
  const formed = companies.map((company) => ({ ...company, formation, support: null, indoors: null }));
  const wide = formation === 'divisions' ? 2 : formation === 'companies' ? 1 : formed.length;
  const placed: Company[] = [];
  for (let behind = 0; placed.length < formed.length;) {
    const rank = formed.slice(placed.length, placed.length + wide);
    placed.push(...abreast(rank, { at: step(pose.at, pose.facing, -behind), facing: pose.facing }));
    behind += Math.max(...rank.map(depthOf)) + Math.max(...rank.map(lengthOf)) + SLACK;
  }
  return placed;
}

// Where a side's regiments first stand: its player may move them, within its zone.
import { placesAround } from '@main/engine/room';
import type { Battlefield, Role } from '@main/scenarios/map/battlefield';
import { barrierUnder, groundOf } from '@shared/geometry/ground';
import { roundTo, step, type Point, type Pose } from '@shared/geometry/point';
import { centreOf, contains, overlap, rectangle, type Polygon } from '@shared/geometry/polygon';
import { nth, sum } from '@shared/lists';
import type { CompanyEntry, RegimentEntry } from '@shared/systems/colors/scenario';
import { GUN, INTERVAL, STAND } from '@shared/systems/colors/tables';

const GUN_INTERVAL = 2.5;
const BETWEEN_REGIMENTS = 3;
const BETWEEN_LINES = 9;
/** A line's depth, with its officers. */
const DEPTH = 3;

type Sized = Pick<CompanyEntry, 'arm' | 'men' | 'dismounted'>;

/** C1.1 */
function widthOf({ arm, men, dismounted }: Sized): number {
  if (arm === 'gun') return GUN.frontage + GUN_INTERVAL;
  return Math.ceil(men / (arm === 'horse' && !dismounted ? 2 : 4)) * STAND + INTERVAL;
}

export const lineWidthOf = (companies: readonly Sized[]): number => sum(companies.map(widthOf));

const roomFor = (line: readonly RegimentEntry[]): number =>
  sum(line.map(({ companies }) => lineWidthOf(companies) + BETWEEN_REGIMENTS));

const isFoot = ({ companies }: RegimentEntry): boolean => nth(companies, 0).arm === 'foot';

/** From the left. The foot are in the middle of each line, with the horse and guns on either hand. */
function linesOf(regiments: readonly RegimentEntry[], frontage: number): RegimentEntry[][] {
  const lines: RegimentEntry[][] = [];
  regiments.forEach((regiment, i) => {
    const line = lines.find((tried) => roomFor([...tried, regiment]) <= frontage);
    if (!line) lines.push([regiment]);
    else if (isFoot(regiment) || i % 2 === 0) line.unshift(regiment);
    else line.push(regiment);
  });
  return lines;
}

/** How far right of the middle each one's centre is. The foot are centred, as far as the flanks allow. */
function offsetsOf(line: readonly RegimentEntry[], frontage: number): number[] {
  const foot = line.filter(isFoot);
  const leftOfFoot = roomFor(line.slice(0, Math.max(0, line.findIndex(isFoot))));
  const wanted = -leftOfFoot - roomFor(foot.length > 0 ? foot : line) / 2;
  const left = Math.min(Math.max(wanted, -frontage / 2), frontage / 2 - roomFor(line));
  return line.map((regiment, i) => left + roomFor(line.slice(0, i)) + roomFor([regiment]) / 2);
}

const rounded = ([x, y]: Point): Point => [roundTo(x, 2), roundTo(y, 2)];

/** Guns stand well apart, and so each has a place of its own. */
function standAt(regiment: RegimentEntry, { at, facing }: Pose): void {
  Object.assign(regiment, { at, facing });
  regiment.companies.forEach((company, i, all) => {
    const right = ((all.length - 1) / 2 - i) * widthOf(company);
    if (company.arm === 'gun') Object.assign(company, { at: rounded(step(at, facing, 0, right)), facing });
  });
}

/**
 * The defender's first line is on its position, and the attacker's at the front of his zone. Latecomers are behind.
 * Returns whether all found room; one that did not is left where it wanted to be.
 */
export function deploy(field: Battlefield, role: Role, regiments: readonly RegimentEntry[]): boolean {
  const { zone, front, frontage, depth } = field.camps[role];
  const ground = groundOf(field.table);
  const { facing } = front;
  const first = role === 'defender' ? nth(nth(field.sites, 0).posts, 0).at : step(front.at, facing, -0.2);
  const taken: Polygon[] = [];
  function setDown(regiment: RegimentEntry, post: Point): void {
    for (const point of placesAround(post, facing + 180)) {
      const pose = { at: rounded(point), facing };
      const block = rectangle(pose, lineWidthOf(regiment.companies), DEPTH);
      if (!block.every((corner) => contains(zone, corner)) || taken.some((other) => overlap(other, block))) continue;
      if (barrierUnder(ground, block, centreOf(block))) continue;
      taken.push(block);
      standAt(regiment, pose);
      return;
    }
    standAt(regiment, { at: rounded(post), facing });
  }
  const form = (from: Point, waiting: RegimentEntry[]): void =>
    linesOf(waiting, frontage).forEach((line, n) =>
      offsetsOf(line, frontage).forEach((right, i) =>
        setDown(nth(line, i), step(from, facing, -n * BETWEEN_LINES, right)),
      ),
    );
  form(
    first,
    regiments.filter(({ arrives }) => !arrives),
  );
  form(
    step(front.at, facing, DEPTH + 0.5 - depth),
    regiments.filter(({ arrives }) => arrives && 'turn' in arrives),
  );
  return taken.length === regiments.filter(({ arrives }) => !arrives || 'turn' in arrives).length;
}

// T3: sight, and lines of fire.
import { nth, sum } from '../lists';
import { has, isCleared, levelAt, levelOf, stretchesOf, type Ground } from './ground';
import { LineMemo } from './line-memo';
import { between, distance, type Point } from './point';
import {
  boxesMeet,
  boxOf,
  centreOf,
  cornerOf,
  gapBetween,
  isWithin,
  lineMeets,
  lineNearsBox,
  type Polygon,
} from './polygon';

/** Something that looks, or is looked at. */
export interface Body {
  footprint: Polygon;
  /** The building it holds. */
  building: string | null;
  /** It stands a level above the ground it is on. */
  raised?: boolean;
}

/** A part of a line that lies in woods, in inches from the line's start. */
export type Wooded = [from: number, to: number];

/** T3.3: the inches of woods that a line may cross in all, or a system's own test. */
export type WoodsRule = number | ((wooded: Wooded[], from: Point, to: Point, ground: Ground) => boolean);

/** T3.1: the centre and corners of the front edge. A garrison looks out from every side. */
function eyesOf({ footprint, building }: Body): Point[] {
  if (building !== null) return [centreOf(footprint), ...footprint];
  return [between(nth(footprint, 0), nth(footprint, 1), 0.5), nth(footprint, 0), nth(footprint, 1)];
}

/** The ground that can bear on a line of sight, and the lines that have been tried over it. */
interface Prospect extends Pick<Ground, 'areas'> {
  known: LineMemo<WoodsRule>;
}

const prospects = new WeakMap<Ground, Prospect>();

function prospectOf(ground: Ground): Prospect {
  let prospect = prospects.get(ground);
  if (!prospect) {
    const areas = ground.areas.filter((area) => area.kind === 'hill' || area.kind === 'woods' || isCleared([area]));
    prospects.set(ground, (prospect = { areas, known: new LineMemo() }));
  }
  return prospect;
}

/** T3.2, T3.3. `inhabited` names the buildings at the line's ends, which do not block it, and `raised` says which end is. */
export function isLineOpen(
  ground: Ground,
  from: Point,
  to: Point,
  woods: WoodsRule,
  inhabited: readonly (string | null)[] = [],
  raised: readonly [from: number, to: number] = [0, 0],
): boolean {
  for (const building of ground.buildings) {
    if (!lineNearsBox(building.box, from, to) || inhabited.includes(building.id)) continue;
    if (lineMeets(building.outline, from, to)) return false;
  }
  if (raised[0] > 0 || raised[1] > 0) return isOverOpenGround(ground, from, to, woods, raised);
  const { known } = prospectOf(ground);
  return known.get(from, to, woods) ?? known.set(from, to, woods, isOverOpenGround(ground, from, to, woods, raised));
}

function isOverOpenGround(
  ground: Ground,
  from: Point,
  to: Point,
  woods: WoodsRule,
  raised: readonly [from: number, to: number],
): boolean {
  const stretches = stretchesOf(prospectOf(ground), from, to);
  const higherEnd = Math.max(
    levelOf(nth(stretches, 0).areas) + raised[0],
    levelOf(nth(stretches, -1).areas) + raised[1],
  );
  const inches = distance(from, to);
  const wooded: Wooded[] = [];
  for (const stretch of stretches) {
    if (levelOf(stretch.areas) > higherEnd) return false;
    if (!has(stretch.areas, 'woods') || isCleared(stretch.areas)) continue;
    const last = wooded.at(-1);
    if (last?.[1] === stretch.from * inches) last[1] = stretch.to * inches;
    else wooded.push([stretch.from * inches, stretch.to * inches]);
  }
  if (wooded.length === 0) return true;
  if (typeof woods !== 'number') return woods(wooded, from, to, ground);
  return isWithin(sum(wooded.map(([start, end]) => end - start)), woods);
}

/** T3.1, and T3.4 for the footprints in `screens`: they block the line unless either end stands higher than they do. */
export function sees(
  ground: Ground,
  viewer: Body,
  target: Body,
  woods: WoodsRule,
  screens: readonly Polygon[] = [],
): boolean {
  const raised = [Number(viewer.raised ?? false), Number(target.raised ?? false)] as const;
  const span = screens.length > 0 && boxOf([...viewer.footprint, ...target.footprint]);
  let inTheWay = span ? screens.filter((screen) => boxesMeet(boxOf(screen), span)) : [];
  if (inTheWay.length > 0) {
    const level = (footprint: Polygon): number => levelAt(ground, centreOf(footprint));
    const higherEnd = Math.max(level(viewer.footprint) + raised[0], level(target.footprint) + raised[1]);
    inTheWay = inTheWay.filter((screen) => level(screen) >= higherEnd);
  }
  const eyes = eyesOf(viewer);
  const inhabited = [viewer.building, target.building];
  const isSeen = (part: Point): boolean =>
    eyes.some((eye) => {
      // A neighbour whose base only touches the firer's corner is not in the way.
      const muzzle = between(eye, part, 0.001);
      return (
        !inTheWay.some((screen) => lineMeets(screen, muzzle, part)) &&
        isLineOpen(ground, eye, part, woods, inhabited, raised)
      );
    });
  // Its corners, the middles of its sides, and last its nearest point, which is the dearest to find.
  const { footprint } = target;
  return (
    footprint.some(isSeen) ||
    footprint.some((corner, i) => isSeen(between(corner, cornerOf(footprint, (i + 1) % footprint.length), 0.5))) ||
    isSeen(gapBetween(viewer.footprint, footprint).to)
  );
}

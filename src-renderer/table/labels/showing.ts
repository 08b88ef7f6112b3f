// What a scene has to be labelled, and what its labels must keep clear of.
import type { Point } from '@shared/geometry/point';
import { boxesMeet, boxOf, centreOf, inchesApart, type Box, type Polygon } from '@shared/geometry/polygon';
import { neighbours, nth } from '@shared/lists';
import { boxAround, toPixels } from '../camera';
import type { View } from '../camera-rig';
import { clothsOf } from '../figures/models';
import { footprintOf } from '../figures/stand';
import { diceBox } from '../marks/dice';
import { HANDLE_PIXELS, numberOf, STATION_PIXELS } from '../marks/raised-marks';
import type { Brush } from '../paint/brush';
import type { Casualty, Overlay, Stand } from '../scene';
import { token } from '../theme';
import { type Caption, type Setting } from './captions';
import { groupsOf, groupSpots, letterSpots } from './crowds';
import { cornersOf, obstacle, spotsRound, type Obstacle, type Spot } from './layout';
import { labelPlate } from './plates';
import { TIE_PIXELS, type Tie } from './ties';

export interface Showing {
  view: View;
  stands: readonly Stand[];
  fallen?: readonly Casualty[];
  overlays: readonly Overlay[];
  textScale: number;
  /** How many fonts have arrived. */
  fonts?: number;
  /** A stand is on the move. */
  gliding?: boolean;
  /** A part of the screen to keep clear. */
  reserved?: Box;
}

/** Below this many pixels per inch, labels shrink. */
const COMPACT_SCALE = 18;
/** And below this many, so does a group's. */
const FARTHEST_SCALE = 4.5;
export const SCREEN_MARGIN = 4;
const GROUP_GAPS = [30, 46, 62, 80, 112];
const NEIGHBOUR_PIXELS = 160;
const MISTAKEN = 70;
const LINE_WEIGHT = 0.3;
/** From afar, a lone figure must not push a letter out of its row. */
const SPECK_WEIGHT = 0.09;
const FALLEN_WEIGHT = 0.06;

const screenOf =
  ({ camera }: View) =>
  (outline: Polygon): Polygon =>
    outline.map((point) => toPixels(camera, point));

export function troopsIn({ view, stands, fallen = [], reserved }: Showing): Obstacle[] {
  const onScreen = screenOf(view);
  const solid = reserved ? [obstacle(cornersOf(reserved))] : [];
  for (const stand of stands) {
    const weight = stand.label?.style === 'close-up' && view.camera.scale < COMPACT_SCALE ? SPECK_WEIGHT : 1;
    solid.push(obstacle(onScreen(footprintOf(stand, 3 / view.camera.scale)), weight));
    for (const cloth of clothsOf(stand, 1 / view.camera.scale)) solid.push(obstacle(onScreen(cornersOf(cloth)), 0.5));
  }
  for (const { at } of fallen) solid.push(obstacle(onScreen(cornersOf(boxOf([at], 0.4))), FALLEN_WEIGHT));
  return solid;
}

export function marksIn({ view, overlays }: Showing): { solid: Obstacle[]; lines: Obstacle[] } {
  const onScreen = screenOf(view);
  const solid: Obstacle[] = [];
  const lines: Obstacle[] = [];
  const addLine = (points: readonly Point[]): void =>
    void lines.push(...neighbours(onScreen(points)).map((leg) => obstacle(leg, LINE_WEIGHT)));
  for (const overlay of overlays) {
    if (overlay.kind === 'ghost') solid.push(obstacle(onScreen(footprintOf(overlay.stand, 3 / view.camera.scale))));
    if (overlay.kind === 'handle') solid.push(obstacle(cornersOf(boxOf(onScreen([overlay.at]), HANDLE_PIXELS))));
    if (overlay.kind === 'station' && overlay.label) {
      const number = onScreen([numberOf(overlay.outline, 1 / view.camera.scale)]);
      solid.push(obstacle(cornersOf(boxOf(number, STATION_PIXELS))));
    }
    if (overlay.kind === 'dice')
      solid.push(obstacle(cornersOf(diceBox(toPixels(view.camera, overlay.at), overlay.dice.length))));
    if (overlay.kind === 'path') addLine(overlay.points);
    if (overlay.kind === 'shot' || overlay.kind === 'charge') addLine([overlay.from, overlay.to]);
    if (overlay.kind === 'measure') addLine([overlay.gap.from, overlay.gap.to]);
  }
  return { solid, lines };
}

export function settingFor(g: Brush, { camera, table, viewport }: View): Setting {
  const screen = boxAround(viewport, -SCREEN_MARGIN);
  const edges = boxOf([toPixels(camera, [0, 0]), toPixels(camera, [table.width, table.height])], 20);
  const inView = {
    left: Math.max(screen.left, edges.left),
    top: Math.max(screen.top, edges.top),
    right: Math.min(screen.right, edges.right),
    bottom: Math.min(screen.bottom, edges.bottom),
  };
  return { g, camera, inView, compact: camera.scale < COMPACT_SCALE };
}

interface Footprint {
  stand: Stand;
  outline: Polygon;
  box: Box;
}

const pixelsTo = ([x, y]: Point, { left, top, right, bottom }: Box): number =>
  Math.max(left - x, x - right, top - y, y - bottom);

/** A label nearer to another unit than to its own would be read as that unit's. */
function ownSpots(spots: Spot[], own: Polygon, neighbouring: Footprint[]): Spot[] {
  if (neighbouring.length === 0) return spots;
  const penaltyAt = (at: Point): number => {
    const pixels = inchesApart([at], own);
    const mistaken = neighbouring.some(
      ({ outline, box }) => pixelsTo(at, box) < pixels && inchesApart([at], outline) < pixels,
    );
    return mistaken ? MISTAKEN : 0;
  };
  return spots.map(({ at, cost }) => ({ at, cost, penalty: () => penaltyAt(at) }));
}

export interface StandLabel extends Caption {
  /** The id that pointing at it reports. */
  picks: string;
  stand: Stand;
}

const tieTo = ({ side }: Stand, to: Polygon, beyond: number, rivals: Footprint[] = []): Tie => ({
  to,
  colour: token(`side-${side}-light`),
  beyond,
  rivals: rivals.map(({ box }) => box),
});

export function labelsFor({ stands, view }: Showing, { g, camera, compact }: Setting): StandLabel[] {
  const footprints = stands.map((stand): Footprint => {
    const outline = screenOf(view)(footprintOf(stand));
    return { stand, outline, box: boxOf(outline) };
  });
  return footprints
    .flatMap(({ stand, outline, box }) => {
      if (!stand.label || !boxesMeet(box, boxAround(view.viewport))) return [];
      const { style } = stand.label;
      if (style === 'close-up' && compact && !stand.mark) return [];
      const reach = boxOf(outline, NEIGHBOUR_PIXELS);
      const others =
        style === 'letter' ? [] : footprints.filter((other) => other.stand !== stand && boxesMeet(other.box, reach));
      const units = others.filter((other) => other.stand.label?.strength);
      const label: StandLabel = {
        key: `stand ${stand.id}`,
        plate: labelPlate(g, stand.label, stand.side, stand.mark, compact),
        spots: (size) =>
          style === 'letter'
            ? letterSpots(stand, outline, camera.scale, size)
            : ownSpots(spotsRound(outline, size, stand.pose.facing + 180), outline, units),
        optional: style !== 'letter' && (compact || style === 'close-up') && !stand.label.strength && !stand.mark,
        // A letter stands clear of the file closers, and is tied only if it has been pushed further.
        tie: tieTo(stand, outline, style === 'letter' ? TIE_PIXELS + camera.scale : TIE_PIXELS, others),
        tether: style === 'letter' ? undefined : centreOf(outline),
        picks: stand.id,
        stand,
      };
      return [label];
    })
    .sort((a, b) => Number(!a.stand.label?.strength) - Number(!b.stand.label?.strength));
}

export function groupLabelsFor({ stands, view }: Showing, { g, camera }: Setting): StandLabel[] {
  const outlineOf = (stand: Stand): Polygon => footprintOf(stand).map((corner) => toPixels(camera, corner));
  const isInView = (stand: Stand): boolean => boxesMeet(boxOf(outlineOf(stand)), boxAround(view.viewport));
  return groupsOf(stands, isInView).map(({ id, anchor, mark, ...label }) => {
    const outline = outlineOf(anchor);
    const gaps = GROUP_GAPS.map((gap) => gap + camera.scale);
    return {
      key: `group ${id}`,
      plate: labelPlate(g, label, anchor.side, mark, camera.scale < FARTHEST_SCALE),
      spots: (size) => groupSpots(anchor, outline, gaps, size),
      picks: id,
      stand: anchor,
      tie: tieTo(anchor, outline, nth(gaps, -2)),
    };
  });
}

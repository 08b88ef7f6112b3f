import type { Point } from '@shared/geometry/point';
import { boxesMeet, boxOf, contains, gapBetween, type Box, type Polygon } from '@shared/geometry/polygon';
import { neighbours, nth } from '@shared/lists';
import { boxAround, toPixels, type Size } from '../camera';
import type { View } from '../camera-rig';
import { clothsOf } from '../figures/models';
import { footprintOf } from '../figures/stand';
import { chalk } from '../marks/pen';
import { diceBox } from '../marks/dice';
import { HANDLE_PIXELS } from '../marks/raised-marks';
import type { Brush } from '../paint/brush';
import type { Casualty, Overlay, Stand } from '../scene';
import { token } from '../theme';
import { captionsFor, type Caption, type Setting } from './captions';
import { groupsOf, groupSpots, letterSpots } from './crowds';
import {
  arrange,
  cornersOf,
  obstacle,
  spotsRound,
  type Obstacle,
  type Placement,
  type Request,
  type Spot,
} from './layout';
import { labelPlate, type Plate } from './plates';

interface Showing {
  view: View;
  stands: readonly Stand[];
  fallen?: readonly Casualty[];
  overlays: readonly Overlay[];
  textScale: number;
  /** A stand is on the move. */
  gliding?: boolean;
  /** A part of the screen to keep clear. */
  reserved?: Box;
}

/** Below this many pixels per inch, labels shrink. */
const COMPACT_SCALE = 18;
/** And below this many, so does a group's. */
const FARTHEST_SCALE = 4.5;
const SCREEN_MARGIN = 4;
const TIE_PIXELS = 11;
const GROUP_GAPS = [30, 46, 62, 80, 112];
const NEIGHBOUR_PIXELS = 160;
const MISTAKEN = 70;
const LINE_WEIGHT = 0.3;
/** From afar, a lone figure must not push a letter out of its row. */
const SPECK_WEIGHT = 0.09;
const FALLEN_WEIGHT = 0.06;

function obstaclesIn({ view, stands, fallen = [], overlays, reserved }: Showing): {
  solid: Obstacle[];
  lines: Obstacle[];
} {
  const onScreen = (outline: Polygon): Polygon => outline.map((point) => toPixels(view.camera, point));
  const solid = reserved ? [obstacle(cornersOf(reserved))] : [];
  const lines: Obstacle[] = [];
  const addLine = (points: readonly Point[]): void =>
    void lines.push(...neighbours(onScreen(points)).map((leg) => obstacle(leg, LINE_WEIGHT)));
  for (const stand of stands) {
    const weight = stand.label?.style === 'close-up' && view.camera.scale < COMPACT_SCALE ? SPECK_WEIGHT : 1;
    solid.push(obstacle(onScreen(footprintOf(stand, 3 / view.camera.scale)), weight));
    for (const cloth of clothsOf(stand, 1 / view.camera.scale)) solid.push(obstacle(onScreen(cornersOf(cloth)), 0.5));
  }
  for (const { at } of fallen) solid.push(obstacle(onScreen(cornersOf(boxOf([at], 0.4))), FALLEN_WEIGHT));
  for (const overlay of overlays) {
    if (overlay.kind === 'ghost') solid.push(obstacle(onScreen(footprintOf(overlay.stand, 3 / view.camera.scale))));
    if (overlay.kind === 'handle') solid.push(obstacle(cornersOf(boxOf(onScreen([overlay.at]), HANDLE_PIXELS))));
    if (overlay.kind === 'dice')
      solid.push(obstacle(cornersOf(diceBox(toPixels(view.camera, overlay.at), overlay.dice.length))));
    if (overlay.kind === 'path') addLine(overlay.points);
    if (overlay.kind === 'shot' || overlay.kind === 'charge') addLine([overlay.from, overlay.to]);
    if (overlay.kind === 'measure') addLine([overlay.gap.from, overlay.gap.to]);
  }
  return { solid, lines };
}

function settingFor(g: Brush, { camera, table, viewport }: View): Setting {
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

/** A label nearer to another unit than to its own would be read as that unit's. */
function ownSpots(spots: Spot[], own: Polygon, others: { outline: Polygon }[]): Spot[] {
  const reach = boxOf(own, NEIGHBOUR_PIXELS);
  const neighbouring = others.filter(({ outline }) => boxesMeet(boxOf(outline), reach));
  if (neighbouring.length === 0) return spots;
  return spots.map(({ at, cost }) => {
    const pixels = gapBetween([at], own).inches;
    const mistaken = neighbouring.some(({ outline }) => gapBetween([at], outline).inches < pixels);
    return { at, cost: cost + (mistaken ? MISTAKEN : 0) };
  });
}

interface StandLabel extends Caption {
  /** The id that pointing at it reports. */
  picks: string;
  stand: Stand;
  outline: Polygon;
  /** Further from its stand than so many pixels, a line joins them. */
  tiedBeyond: number;
}

function labelsFor({ stands, view }: Showing, { g, camera, compact }: Setting): StandLabel[] {
  const units = stands
    .filter(({ label }) => label?.strength)
    .map((stand) => ({ id: stand.id, outline: footprintOf(stand).map((corner) => toPixels(camera, corner)) }));
  return stands
    .flatMap((stand) => {
      const outline = footprintOf(stand).map((corner) => toPixels(camera, corner));
      if (!stand.label || !boxesMeet(boxOf(outline), boxAround(view.viewport))) return [];
      const { style } = stand.label;
      if (style === 'close-up' && compact && !stand.mark) return [];
      const caption: Caption = {
        key: `stand ${stand.id}`,
        plate: labelPlate(g, stand.label, stand.side, stand.mark, compact),
        spots: (size) =>
          style === 'letter'
            ? letterSpots(stand, outline, camera.scale, size)
            : ownSpots(
                spotsRound(outline, size, stand.pose.facing + 180),
                outline,
                units.filter(({ id }) => id !== stand.id),
              ),
        optional: style !== 'letter' && (compact || style === 'close-up') && !stand.label.strength && !stand.mark,
      };
      // A letter stands clear of the file closers, and is tied only if it has been pushed further.
      const tiedBeyond = style === 'letter' ? TIE_PIXELS + camera.scale : TIE_PIXELS;
      return [{ ...caption, picks: stand.id, stand, outline, tiedBeyond }];
    })
    .sort((a, b) => Number(!a.stand.label?.strength) - Number(!b.stand.label?.strength));
}

function groupLabelsFor({ stands, view }: Showing, { g, camera }: Setting): StandLabel[] {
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
      outline,
      tiedBeyond: nth(gaps, -2),
    };
  });
}

function paintPlate(g: Brush, plate: Plate, box: Box, { textScale, view: { pixelRatio } }: Showing): void {
  g.save();
  g.translate(Math.round(box.left * pixelRatio) / pixelRatio, Math.round(box.top * pixelRatio) / pixelRatio);
  g.scale(textScale, textScale);
  g.translate(plate.width / 2, plate.height / 2);
  plate.paint(g);
  g.restore();
}

/** Lays out and draws every plate of text, and remembers where each went. */
export class LabelBoard {
  private placed = new Map<string, Placement>();
  private restingScale = 0;
  private labelled: { id: string; box: Box }[] = [];

  /** The stand whose label is at a point on the screen. */
  standAt(point: Point): string | undefined {
    return this.labelled.findLast(({ box }) => contains(cornersOf(box), point))?.id;
  }

  /** `g` is in screen pixels. */
  draw(g: Brush, showing: Showing): void {
    const { view, overlays, textScale } = showing;
    const setting = settingFor(g, view);
    const { solid, lines } = obstaclesIn(showing);
    const within = boxAround(view.viewport, -SCREEN_MARGIN);
    const placed = new Map<string, Placement>();
    const lay = (captions: readonly Caption[], others: readonly Obstacle[], holding: boolean): void => {
      const requests = captions.map((caption): Request => {
        const size: Size = { width: caption.plate.width * textScale, height: caption.plate.height * textScale };
        return { key: caption.key, size, spots: caption.spots(size), within, optional: caption.optional };
      });
      const plates = [...placed.values()].map(({ box }) => obstacle(cornersOf(box)));
      for (const entry of arrange(requests, [...solid, ...plates, ...others], this.placed, holding))
        placed.set(...entry);
    };

    // What follows the pointer is laid last, so that it never pushes what stays still.
    const busy = showing.gliding === true || overlays.some(({ kind }) => kind === 'ghost');
    const holding = view.moving || (busy && view.camera.scale === this.restingScale);
    if (!view.moving) this.restingScale = view.camera.scale;
    const own = labelsFor(showing, setting);
    const isTag = ({ stand }: StandLabel): boolean => stand.label?.style === 'close-up';
    const labels = [...own.filter((label) => !isTag(label)), ...groupLabelsFor(showing, setting), ...own.filter(isTag)];
    const areas = captionsFor(overlays, ['objective', 'last-seen', 'zone'], setting);
    const measures = captionsFor(overlays, ['shot', 'charge', 'measure'], setting);
    const notes = captionsFor(overlays, ['note'], setting);
    const ranges = captionsFor(overlays, ['ring', 'arc', 'all-round'], setting);
    lay([...labels, ...areas], [], holding);
    lay(measures, [], false);
    lay(notes, lines, false);
    lay(ranges, lines, holding);
    this.placed = placed;

    this.labelled = labels.flatMap(({ key, picks, stand, outline, tiedBeyond }) => {
      const box = placed.get(key)?.box;
      if (!box) return [];
      const middle = (box.top + box.bottom) / 2;
      const spine: Polygon = [
        [box.left + 8, middle],
        [box.right - 8, middle],
      ];
      if (gapBetween(cornersOf(box), outline).inches > tiedBeyond) {
        const { from, to } = gapBetween(spine, outline);
        chalk({ g, pixel: 1 }, [from, to], { colour: token(`side-${stand.side}-light`), width: 2.2 });
      }
      return [{ id: picks, box }];
    });
    for (const { key, plate } of [...ranges, ...areas, ...labels, ...measures, ...notes]) {
      const box = placed.get(key)?.box;
      if (box) paintPlate(g, plate, box, showing);
    }
  }
}

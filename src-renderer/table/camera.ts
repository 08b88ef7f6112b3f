import { clamp, type Point } from '@shared/geometry/point';
import { boxOf, type Box } from '@shared/geometry/polygon';

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` place the table's top left corner in the viewport, in CSS pixels. `scale` is pixels per inch. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

/** A table, in inches, and the viewport it is seen through, in pixels. */
export interface Bounds {
  table: Size;
  viewport: Size;
}

const FARTHEST = 8;
const NEAREST = 120;
/** Pixels left round a table that is fitted to its viewport. */
export const FIT_MARGIN = 22;
const LABEL_MARGIN = 72;

export const toPixels = ({ x, y, scale }: Camera, at: Point): Point => [x + at[0] * scale, y + at[1] * scale];

export const toInches = ({ x, y, scale }: Camera, at: Point): Point => [(at[0] - x) / scale, (at[1] - y) / scale];

export const boxAround = ({ width, height }: Size, margin = 0): Box => ({
  left: -margin,
  top: -margin,
  right: width + margin,
  bottom: height + margin,
});

export const visibleBox = (camera: Camera, { width, height }: Size): Box =>
  boxOf([toInches(camera, [0, 0]), toInches(camera, [width, height])]);

const marginIn = (viewport: Size, wanted: number): number => Math.min(wanted, viewport.width / 4, viewport.height / 4);

function scaleToHold(box: Box, viewport: Size, margin: number): number {
  const edges = 2 * marginIn(viewport, margin);
  return Math.min(
    (viewport.width - edges) / (box.right - box.left),
    (viewport.height - edges) / (box.bottom - box.top),
  );
}

const limitScale = (scale: number, { table, viewport }: Bounds): number =>
  clamp(scale, Math.min(FARTHEST, scaleToHold(boxAround(table), viewport, FIT_MARGIN)), NEAREST);

/** The middle of the viewport always stays over the table. */
export function panned({ x, y, scale }: Camera, [dx, dy]: Point, { table, viewport }: Bounds): Camera {
  return {
    x: clamp(x + dx, viewport.width / 2 - table.width * scale, viewport.width / 2),
    y: clamp(y + dy, viewport.height / 2 - table.height * scale, viewport.height / 2),
    scale,
  };
}

export function zoomed(camera: Camera, factor: number, about: Point, bounds: Bounds): Camera {
  const scale = limitScale(camera.scale * factor, bounds);
  const [x, y] = toInches(camera, about);
  return panned({ x: -x * scale, y: -y * scale, scale }, about, bounds);
}

/** Centres a box, then slides to show table rather than surround. */
function centred(box: Box, scale: number, { table, viewport }: Bounds): Camera {
  const offset = (middle: number, inches: number, pixels: number): number => {
    const spare = pixels - inches * scale;
    return spare >= 2 * FIT_MARGIN ? spare / 2 : clamp(pixels / 2 - middle * scale, spare - FIT_MARGIN, FIT_MARGIN);
  };
  return {
    x: offset((box.left + box.right) / 2, table.width, viewport.width),
    y: offset((box.top + box.bottom) / 2, table.height, viewport.height),
    scale,
  };
}

export function fitted(bounds: Bounds): Camera {
  const box = boxAround(bounds.table);
  return centred(box, limitScale(scaleToHold(box, bounds.viewport, FIT_MARGIN), bounds), bounds);
}

export function revealing(camera: Camera, points: readonly Point[], bounds: Bounds): Camera {
  if (points.length === 0) return camera;
  const { table, viewport } = bounds;
  const box = boxOf(points);
  const needed = Math.max(scaleToHold(box, viewport, LABEL_MARGIN), fitted(bounds).scale);
  const start = needed < camera.scale ? centred(box, needed, bounds) : camera;
  const margin = marginIn(viewport, LABEL_MARGIN);
  // There is nothing to see past the table's edge, so a point near it needs no margin there.
  const slide = (offset: number, low: number, high: number, inches: number, pixels: number): number => {
    const first = offset + Math.max(low * start.scale - margin, 0);
    const last = offset + Math.min(high * start.scale + margin, inches * start.scale);
    return first < 0 ? -first : Math.min(0, pixels - last);
  };
  return panned(
    start,
    [
      slide(start.x, box.left, box.right, table.width, viewport.width),
      slide(start.y, box.top, box.bottom, table.height, viewport.height),
    ],
    bounds,
  );
}

export const cameraBetween = (from: Camera, to: Camera, share: number): Camera => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  scale: from.scale + (to.scale - from.scale) * share,
});

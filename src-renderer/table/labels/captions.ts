// What each overlay has to say, and where on the screen it might say it.
import { between, distance, type Point } from '@shared/geometry/point';
import { boxesMeet, boxOf, contains, type Box, type Polygon } from '@shared/geometry/polygon';
import { upTo } from '@shared/lists';
import { toPixels, type Camera, type Size } from '../camera';
import { rangeBand, ringRound } from '../marks/curves';
import { closed } from '../marks/pen';
import { along, type Brush } from '../paint/brush';
import type { Overlay, OverlayOf } from '../scene';
import { CHALK, token } from '../theme';
import { cornersOf, spotsRound, type Spot } from './layout';
import { labelPlate, notePlate, type Plate } from './plates';
import { TIE_PIXELS, type Tie } from './ties';

export interface Caption {
  key: string;
  plate: Plate;
  spots(size: Size): Spot[];
  /** It is left out rather than laid over something. */
  optional?: boolean;
  tie?: Tie;
  tether?: Point;
}

export interface Setting {
  g: Brush;
  camera: Camera;
  /** The part of the screen that shows table. */
  inView: Box;
  compact: boolean;
}

const STATIONS = 90;
const NOTE_GAPS = [16, 38, 64, 96, 136, 190];
const AREA_GAPS = [3, 24, 48];
const NOTE_TIE = 44;
const UP_AND_RIGHT = 300;

const isInside = (box: Box, [x, y]: Point, { width, height }: Size): boolean =>
  x - width / 2 >= box.left && x + width / 2 <= box.right && y - height / 2 >= box.top && y + height / 2 <= box.bottom;

/** Spots along a line, the cheapest `favoured` of the way along it. Those out of view cannot be taken. */
function spotsAlong(curve: readonly Point[], favoured: number, { camera, inView }: Setting, size: Size): Spot[] {
  const pixels = curve.map((point) => toPixels(camera, point));
  const length = pixels.reduce((total, point, i) => total + distance(pixels[i - 1] ?? point, point), 0);
  return along(pixels, Math.max(length / STATIONS, 0.1)).map(({ at }, n) => ({
    at,
    cost: isInside(inView, at, size) ? Math.abs(n - favoured * STATIONS) : Infinity,
  }));
}

function captionsOf(overlay: Overlay, setting: Setting): Omit<Caption, 'key'>[] {
  const { g, camera, inView, compact } = setting;
  const onScreen = (outline: Polygon): Polygon => outline.map((point) => toPixels(camera, point));
  const onCurve = (label: string | undefined, curve: readonly Point[], favoured: number): Omit<Caption, 'key'>[] =>
    label
      ? [
          {
            plate: notePlate(g, [label], 'dark', compact),
            spots: (size) => spotsAlong(curve, favoured, setting, size),
            optional: true,
          },
        ]
      : [];
  const onLine = (plate: Plate, from: Point, to: Point): Omit<Caption, 'key'> => ({
    plate,
    tie: { to: onScreen([from, to]), colour: CHALK, faint: true, beyond: TIE_PIXELS },
    spots: (size) =>
      !boxesMeet(boxOf(onScreen([from, to])), inView)
        ? []
        : [
            ...spotsAlong([from, to], 0.45, setting, size).map(({ at, cost }) => {
              const room = Math.min(...onScreen([from, to]).map((end) => distance(end, at)));
              return { at, cost: room > size.width / 2 + 14 ? cost : cost + 200 };
            }),
            ...spotsRound(onScreen([between(from, to, 0.5)]), size, 270, NOTE_GAPS).map(({ at, cost }) => ({
              at,
              cost: cost + 40,
            })),
          ],
  });
  const onArea = (plate: Plate, outline: Polygon, inside: boolean): Omit<Caption, 'key'> => ({
    plate,
    tie: { to: onScreen(outline), colour: token('brass-bright'), beyond: TIE_PIXELS },
    spots(size) {
      const pixels = onScreen(outline);
      const { left, top, right, bottom } = boxOf(pixels);
      const inner = upTo(inside && right - left > size.width * 0.6 ? 49 : 0).map((n): Spot => {
        const at: Point = [
          left + ((right - left) * ((n % 7) + 0.5)) / 7,
          top + ((bottom - top) * (Math.floor(n / 7) + 0.5)) / 7,
        ];
        return {
          at,
          cost: contains(pixels, at) && isInside(inView, at, size) ? Math.abs((n % 7) - 3) * 6 + n : Infinity,
        };
      });
      const outer = spotsRound(cornersOf(boxOf(pixels)), size, 270, AREA_GAPS).map(({ at, cost }) => ({
        at,
        cost: isInside(inView, at, size) ? cost + 80 : Infinity,
      }));
      return [...inner, ...outer];
    },
  });
  const bands = ({ bands }: OverlayOf<'arc' | 'all-round'>, curve: (inches: number) => Point[]) =>
    bands.flatMap(({ inches, label }, i) => onCurve(label, curve(inches), i % 2 ? 0.35 : 0.75));

  switch (overlay.kind) {
    case 'arc':
      return bands(overlay, (inches) => rangeBand(overlay.pose, overlay.frontage, inches));
    case 'all-round':
      return bands(overlay, (inches) => closed(ringRound(overlay.outline, inches)));
    case 'ring':
      return onCurve(overlay.label, closed(ringRound(overlay.outline, overlay.inches)), 0.58);
    case 'shot':
      return [onLine(notePlate(g, [overlay.label], 'brass'), overlay.from, overlay.to)];
    case 'charge':
      return overlay.label
        ? [onLine(labelPlate(g, { name: overlay.label }, overlay.side, undefined, compact), overlay.from, overlay.to)]
        : [];
    case 'measure':
      return [
        onLine(notePlate(g, [overlay.label], overlay.refused ? 'refused' : 'paper'), overlay.gap.from, overlay.gap.to),
      ];
    case 'note':
      return [
        {
          plate: notePlate(g, overlay.lines, overlay.tone),
          spots: (size) => spotsRound(onScreen([overlay.at]), size, UP_AND_RIGHT, NOTE_GAPS),
          tie: { to: onScreen([overlay.at]), colour: CHALK, faint: true, beyond: NOTE_TIE },
        },
      ];
    case 'zone':
      return [onArea(labelPlate(g, { name: overlay.label }, overlay.side, undefined, false), overlay.outline, true)];
    case 'objective': {
      const name = `★ ${overlay.label}`;
      const plate = overlay.heldBy
        ? labelPlate(g, { name }, overlay.heldBy, 'ready', compact)
        : notePlate(g, [name], 'brass', compact);
      return [onArea(plate, overlay.outline, false)];
    }
    case 'last-seen':
      return [
        onArea(labelPlate(g, { name: `? ${overlay.label}` }, overlay.side, undefined, true), overlay.outline, false),
      ];
    default:
      return [];
  }
}

/** Keys number each kind apart, so that a caption keeps its key as other overlays come and go. */
export function captionsFor(
  overlays: readonly Overlay[],
  kinds: readonly Overlay['kind'][],
  setting: Setting,
): Caption[] {
  return kinds.flatMap((kind) =>
    overlays
      .filter((overlay) => overlay.kind === kind)
      .flatMap((overlay) => captionsOf(overlay, setting))
      .map((caption, i) => ({ ...caption, key: `${kind} ${i}` })),
  );
}

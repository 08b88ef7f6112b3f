// The trees on screen. The worker paints each kind at a few sizes; these are cut to size once and then stamped.
import { clamp, type Point } from '@shared/geometry/point';
import { boxesMeet, boxOf, type Box } from '@shared/geometry/polygon';
import { haze, type Brush } from '../paint/brush';
import { CANOPY_MARGIN, CANOPY_SIDE } from './foliage';
import type { Screen } from './screen';
import { blankSheet } from './sheet';
import { Shelf } from './shelf';
import type { Order, Studio } from './studio';
import type { Tree } from './trees';

/** The radii, in pixels, between which the worker paints, doubling each time. */
const ROUGHEST = 32;
const FINEST = 512;
const STAMPS_TO_AN_OCTAVE = 12;

/** How far from a man's centre a canopy must stay to leave him in plain sight. */
const ELBOW_ROOM = 0.3;
const VEIL_ALPHA = 0.5;
const PARTING = 0.85;

interface Stamp {
  key: string;
  image: ImageBitmap;
  /** In pixels. It is stretched only when it is larger than the worker ever paints. */
  side: number;
}

const keyOf = ({ species, variant }: Tree, radiusPixels: number): string => `${species} ${variant} ${radiusPixels}`;

const orderFor = (tree: Tree, radiusPixels: number): Order => ({
  key: keyOf(tree, radiusPixels),
  job: { kind: 'canopy', canopy: { species: tree.species, variant: tree.variant }, radiusPixels },
});

const sizeToPaint = (radiusPixels: number): number => clamp(2 ** Math.ceil(Math.log2(radiusPixels)), ROUGHEST, FINEST);

const distinct = (orders: Order[]): Order[] => [...new Map(orders.map((order) => [order.key, order])).values()];

const isNear = ({ at, radius }: Tree, point: Point, margin: number): boolean =>
  (point[0] - at[0]) ** 2 + (point[1] - at[1]) ** 2 < (radius + margin) ** 2;

const isOver = (tree: Tree, points: readonly Point[]): boolean =>
  points.some((point) => isNear(tree, point, ELBOW_ROOM));

export class Canopies {
  private readonly studio: Studio;
  private trees: readonly { tree: Tree; box: Box }[] = [];
  private readonly stamps = new Shelf(64e6);
  private readonly veils = new Shelf(32e6);

  constructor(studio: Studio, trees: readonly Tree[]) {
    this.studio = studio;
    this.replant(trees);
  }

  replant(trees: readonly Tree[]): void {
    this.trees = trees.map((tree) => ({ tree, box: boxOf([tree.at], tree.radius * (CANOPY_SIDE - CANOPY_MARGIN)) }));
    this.studio.want('roughCanopies', distinct(trees.map((tree) => orderFor(tree, ROUGHEST))));
  }

  drawSolid(g: Brush, screen: Screen, visible: Box, pixelsPerInch: number, occupied: readonly Point[]): void {
    const trees = this.within(visible);
    this.studio.want(
      'canopies',
      distinct(trees.map((tree) => orderFor(tree, sizeToPaint(tree.radius * pixelsPerInch)))),
    );
    for (const tree of trees) {
      const stamp = isOver(tree, occupied) ? undefined : this.stampOf(tree, screen.scale, pixelsPerInch);
      if (stamp) place(g, screen, tree, stamp);
    }
  }

  drawVeiled(g: Brush, screen: Screen, visible: Box, pixelsPerInch: number, occupied: readonly Point[]): void {
    for (const tree of this.within(visible)) {
      const stamp = isOver(tree, occupied) ? this.stampOf(tree, screen.scale, pixelsPerInch) : undefined;
      if (!stamp) continue;
      const men = occupied
        .filter((point) => isNear(tree, point, PARTING))
        .map(([x, y]): Point => [Math.round((x - tree.at[0]) * 8) / 8, Math.round((y - tree.at[1]) * 8) / 8]);
      const key = `${stamp.key} ${tree.radius} ${men.join(' ')}`;
      let image = this.veils.get(key);
      if (!image) this.veils.put(key, (image = paintVeil(stamp.image, tree.radius, men)));
      place(g, screen, tree, { ...stamp, image });
    }
  }

  /** The boxes of the trees whose look depends on whether a man is at one of these points. */
  over(points: readonly Point[]): Box[] {
    return this.trees.filter(({ tree }) => points.some((point) => isNear(tree, point, PARTING))).map(({ box }) => box);
  }

  clear(): void {
    this.stamps.clear();
    this.veils.clear();
  }

  private within(visible: Box): Tree[] {
    return this.trees.filter(({ box }) => boxesMeet(box, visible)).map(({ tree }) => tree);
  }

  private stampOf(tree: Tree, scale: number, pixelsPerInch: number): Stamp | undefined {
    const octaves = Math.round(Math.log2(tree.radius * scale) * STAMPS_TO_AN_OCTAVE) / STAMPS_TO_AN_OCTAVE;
    const side = Math.ceil(2 ** octaves * CANOPY_SIDE);
    for (let size = sizeToPaint(tree.radius * pixelsPerInch); size >= ROUGHEST; size /= 2) {
      const key = `${keyOf(tree, size)} ${side}`;
      const cut = this.stamps.get(key);
      if (cut) return { key, image: cut, side };
      const painting = this.studio.get(keyOf(tree, size));
      if (!painting) continue;
      const cutSide = Math.min(side, Math.ceil(FINEST * CANOPY_SIDE));
      const sheet = blankSheet(cutSide, cutSide);
      sheet.imageSmoothingQuality = painting.width > cutSide * 2 ? 'medium' : 'low';
      sheet.drawImage(painting, 0, 0, cutSide, cutSide);
      const image = sheet.canvas.transferToImageBitmap();
      this.stamps.put(key, image);
      return { key, image, side };
    }
    return undefined;
  }
}

function place(g: Brush, screen: Screen, { at }: Tree, { image, side }: Stamp): void {
  const margin = Math.round((side * CANOPY_MARGIN) / CANOPY_SIDE);
  g.drawImage(image, screen.x(at[0]) - margin, screen.y(at[1]) - margin, side, side);
}

/** A pale, shadowless canopy, thinnest directly above each man. `men` are in inches from the trunk. */
function paintVeil(canopy: ImageBitmap, radius: number, men: readonly Point[]): ImageBitmap {
  const g = blankSheet(canopy.width, canopy.height);
  const scale = canopy.width / CANOPY_SIDE / radius;
  g.globalAlpha = VEIL_ALPHA;
  g.drawImage(canopy, 0, 0);
  g.globalAlpha = 1;
  g.scale(scale, scale);
  g.translate(radius * CANOPY_MARGIN, radius * CANOPY_MARGIN);
  g.globalCompositeOperation = 'source-atop';
  haze(g, 0, 0, radius * 1.3, [200, 222, 140], 0.22, 0.7);
  g.globalCompositeOperation = 'destination-in';
  haze(g, 0, 0, radius * 1.3, [0, 0, 0], 1, 0.72);
  g.globalCompositeOperation = 'destination-out';
  for (const man of men) haze(g, ...man, PARTING, [0, 0, 0], 0.9, 0.5);
  return g.canvas.transferToImageBitmap();
}

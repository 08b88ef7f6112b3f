// Puts the painters in order.
import { boxesMeet } from '@shared/geometry/polygon';
import type { Table } from '@shared/scenario/terrain';
import { barriers } from './barriers';
import { buildings } from './buildings';
import { fields } from './crops';
import { paintFlock } from './flock';
import { CANOPY_MARGIN, CANOPY_SIDE, paintCanopy } from './foliage';
import { paintGround } from './ground';
import { paintLamplight } from './lamplight';
import type { Patch, Prop } from './patch';
import { scenery } from './scenery';
import { blankSheet } from './sheet';
import { siteOf, type Site } from './site';
import { plantTrees } from './trees';
import { bridges, currentsAndRuts } from './ways';
import { fringes, paintWilds } from './wilds';

/** Part of the table, in whole pixels from its top left corner. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
  pixelsPerInch: number;
}

export class Picture {
  private readonly site: Site;
  private readonly flat: Prop[];
  private readonly standing: Prop[];

  constructor(table: Table) {
    const site = siteOf(table);
    this.site = site;
    this.flat = currentsAndRuts(site);
    this.standing = [fringes, fields, bridges, barriers, scenery, buildings].flatMap((build) => build(site));
  }

  /** Everything under the troops. */
  ground(frame: Frame): ImageBitmap {
    return this.paint(frame).canvas.transferToImageBitmap();
  }

  /** The whole table, trees and all. */
  thumbnail(widthPixels: number): ImageBitmap {
    const { table } = this.site;
    const width = Math.max(1, Math.round(widthPixels));
    const pixelsPerInch = width / table.width;
    const height = Math.max(1, Math.round(table.height * pixelsPerInch));
    const g = this.paint({ left: 0, top: 0, width, height, pixelsPerInch });
    const canopies = new Map<string, ImageBitmap>();
    g.imageSmoothingQuality = 'medium';
    for (const tree of plantTrees(this.site)) {
      const { at, radius } = tree;
      const key = `${tree.species} ${tree.variant}`;
      const canopy = canopies.get(key) ?? paintCanopy(tree, Math.max(32, pixelsPerInch * 2));
      canopies.set(key, canopy);
      g.drawImage(
        canopy,
        at[0] - radius * CANOPY_MARGIN,
        at[1] - radius * CANOPY_MARGIN,
        radius * CANOPY_SIDE,
        radius * CANOPY_SIDE,
      );
    }
    g.drawImage(paintLamplight(), 0, 0, table.width, height / pixelsPerInch);
    return g.canvas.transferToImageBitmap();
  }

  private paint({ left, top, width, height, pixelsPerInch }: Frame): OffscreenCanvasRenderingContext2D {
    const g = blankSheet(width, height);
    g.setTransform(pixelsPerInch, 0, 0, pixelsPerInch, -left, -top);
    const box = {
      left: left / pixelsPerInch,
      top: top / pixelsPerInch,
      right: (left + width) / pixelsPerInch,
      bottom: (top + height) / pixelsPerInch,
    };
    const patch: Patch = { g, site: this.site, box, pixelsPerInch };
    const paintAll = (props: readonly Prop[]): void => {
      for (const prop of props) if (boxesMeet(prop.box, box)) prop.paint(patch);
    };
    paintGround(patch);
    paintAll(this.flat);
    paintFlock(patch);
    paintWilds(patch);
    paintAll(this.standing);
    return g;
  }
}

// Lettering is slow, so each plate is printed once and then stamped.
import type { Box } from '@shared/geometry/polygon';
import type { Brush } from '../paint/brush';
import { blankSheet } from '../terrain/sheet';
import { Shelf } from '../terrain/shelf';
import type { Plate } from './plates';

/** For a plate's rim and shadow, in pixels at a text scale of 1. */
const MARGIN = 4;
const SHELF_BYTES = 6e6;

export class Prints {
  private readonly shelf = new Shelf(SHELF_BYTES);

  stamp(g: Brush, plate: Plate, box: Box, textScale: number, pixelRatio: number): void {
    const scale = textScale * pixelRatio;
    const margin = Math.ceil(MARGIN * scale);
    const key = `${scale} ${plate.look}`;
    let print = this.shelf.get(key);
    if (!print) {
      const [width, height] = [plate.width * scale, plate.height * scale];
      const sheet = blankSheet(Math.ceil(width) + 2 * margin, Math.ceil(height) + 2 * margin);
      sheet.setTransform(scale, 0, 0, scale, margin + width / 2, margin + height / 2);
      sheet.lineCap = sheet.lineJoin = 'round';
      plate.paint(sheet);
      print = sheet.canvas.transferToImageBitmap();
      this.shelf.put(key, print);
    }
    const corner = (pixels: number): number => (Math.round(pixels * pixelRatio) - margin) / pixelRatio;
    g.drawImage(print, corner(box.left), corner(box.top), print.width / pixelRatio, print.height / pixelRatio);
  }

  clear(): void {
    this.shelf.clear();
  }
}

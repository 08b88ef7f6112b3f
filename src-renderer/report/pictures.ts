// The table's pictures, framed and packed for a paper.
import { clamp, type Point } from '@shared/geometry/point';
import { boxOf, type Box } from '@shared/geometry/polygon';
import type { Picture } from '@shared/protocol/report-requests';
import { boxAround, type Size } from '../table/camera';

/** Told after each picture, so many of so many. */
export type OnProgress = (done: number, of: number) => void;

/** A PDF carries a JPEG as it is. For a web page, WebP is smaller. */
export async function packed(canvas: OffscreenCanvas, type: Picture['type']): Promise<Picture> {
  const blob = await canvas.convertToBlob({ type, quality: type === 'image/jpeg' ? 0.76 : 0.7 });
  const url = await new Promise<unknown>((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result),
      onerror: () => reject(new Error('A map could not be packed.')),
    });
    reader.readAsDataURL(blob);
  });
  const { width, height } = canvas;
  canvas.width = 0;
  return { type, base64: String(url).replace(/^[^,]*,/, ''), width, height };
}

/** Inches. A map is never cropped closer than this, and a table that is little larger is shown whole. */
const LEAST_WIDTH = 44;
const [SQUAREST, WIDEST] = [1.8, 2];

/** The part of the table that holds these points with room for their plates, in a shape that suits a page. */
export function regionRound(points: readonly Point[], table: Size): Box {
  if (points.length === 0) return boxAround(table);
  const box = boxOf(points, Math.max(5, table.width / 16));
  const [wide, high] = [box.right - box.left, box.bottom - box.top];
  const wanted = Math.max(wide, high * SQUAREST, LEAST_WIDTH);
  const width = wanted > table.width * 0.85 ? table.width : wanted;
  const height = Math.min(table.height, Math.max(high, width / WIDEST));
  const left = clamp((box.left + box.right - width) / 2, 0, table.width - width);
  const top = clamp((box.top + box.bottom - height) / 2, 0, table.height - height);
  return { left, top, right: left + width, bottom: top + height };
}

/** The width of a picture of this shape whose longer side is so many pixels. */
export const widthFor = ({ left, top, right, bottom }: Box, pixels: number): number =>
  Math.max(16, pixels * Math.min(1, (right - left) / (bottom - top)));

// Importing a picture to trace over, and laying it to scale.
import { between, clamp, distance, roundTo, type Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import { MOST_IMAGE_MEGABYTES, type Tracing } from '@shared/protocol/editor-requests';
import type { Size } from '../../table/camera';

export const PICTURE_WIDTH = { least: 1, most: 5000 };

const SIGNATURES = {
  'image/png': /^\x89PNG/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/webp': /^RIFF.{4}WEBP/s,
};

export const PICTURE_TYPES = Object.keys(SIGNATURES);

/** A file's kind of picture, by its first bytes and not its name. Throws the reason if it cannot be used. */
export async function pictureTypeOf(file: File): Promise<string> {
  const megabytes = file.size / 2 ** 20;
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  const type = Object.entries(SIGNATURES).find(([, signature]) => signature.test(head))?.[0];
  if (!type) throw new Error(`“${file.name}” is not a PNG, JPEG or WebP picture.`);
  if (megabytes <= MOST_IMAGE_MEGABYTES) return type;
  const size = Math.ceil(megabytes * 10) / 10;
  throw new Error(`“${file.name}” is ${size} MB. A picture may be at most ${MOST_IMAGE_MEGABYTES} MB.`);
}

/** As large as will lie wholly on the table, in its middle. */
export function fittedTo(table: Size, picture: Size): Omit<Tracing, 'opacity'> {
  const scale = Math.min(table.width / picture.width, table.height / picture.height);
  const margin = (side: keyof Size): number => roundTo((table[side] - picture[side] * scale) / 2, 2);
  return { at: [margin('width'), margin('height')], width: Math.max(0.01, roundTo(picture.width * scale, 2)) };
}

/** Scaled so that two points on it lie `inches` apart. The first stays where it is. */
export function calibrated(tracing: Tracing, points: readonly Point[], inches: number): Tracing {
  const [first, second] = [nth(points, 0), nth(points, 1)];
  const wanted = (tracing.width * inches) / distance(first, second);
  const width = roundTo(clamp(wanted, PICTURE_WIDTH.least, PICTURE_WIDTH.most), 2);
  const [x, y] = between(first, tracing.at, width / tracing.width);
  return { ...tracing, at: [roundTo(x, 2), roundTo(y, 2)], width };
}

/** Each from 0 to 255. */
export type Rgb = readonly [red: number, green: number, blue: number];

/** Reads `#rrggbb`. */
export function rgb(hex: string): Rgb {
  const value = parseInt(hex.slice(1, 7), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export const mix = (a: Rgb, b: Rgb, share: number): Rgb => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
  a[2] + (b[2] - a[2]) * share,
];

export const css = (colour: Rgb, alpha = 1): string =>
  `rgba(${colour[0] | 0},${colour[1] | 0},${colour[2] | 0},${alpha})`;

const HIGHLIGHT: Rgb = [255, 248, 224];
const SHADOW: Rgb = [10, 12, 20];

/** A painter's shading, from −1 to 1: highlights go warm and shadows go cool. */
export const tone = (hex: string, light: number, alpha = 1): string =>
  css(mix(rgb(hex), light > 0 ? HIGHLIGHT : SHADOW, Math.abs(light)), alpha);

/** A clear canvas off screen. */
export function blankSheet(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(Math.max(1, width), Math.max(1, height));
  // The hint keeps it off the graphics card, which is slower at thousands of tiny strokes.
  const g = canvas.getContext('2d', { willReadFrequently: true });
  if (!g) throw new Error(`Could not make a canvas of ${width} by ${height} pixels`);
  g.lineCap = g.lineJoin = 'round';
  return g;
}

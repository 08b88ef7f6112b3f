import { blankSheet } from './sheet';

const SIDE = 512;

/** A warm pool of light that falls off to the corners, to be stretched over the table. */
export function paintLamplight(): ImageBitmap {
  const g = blankSheet(SIDE, SIDE);
  g.scale(SIDE, SIDE);
  const glow = g.createRadialGradient(0.42, 0.42, 0.2, 0.5, 0.5, 0.8);
  glow.addColorStop(0, 'rgba(255,226,150,0.05)');
  glow.addColorStop(0.45, 'rgba(60,50,20,0.04)');
  glow.addColorStop(1, 'rgba(10,12,14,0.34)');
  g.fillStyle = glow;
  g.fillRect(0, 0, 1, 1);
  return g.canvas.transferToImageBitmap();
}

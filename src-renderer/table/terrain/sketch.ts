// A table in flat colours, drawn at once, to stand in until its picture has been painted.
import type { Table } from '@shared/scenario/terrain';
import type { Brush } from '../paint/brush';

const INKS: Record<string, string | undefined> = {
  hill: '#a3a85a55',
  woods: '#2f4a22',
  road: '#ad9265',
  hedge: '#2f4a22',
  river: '#4b7f92',
  stream: '#4b7f92',
  wall: '#a5a294',
  fence: '#6b5636',
};
const OTHER_GROUND = '#8f8a4488';
const ROOF = '#6e4a36';

/** One unit of `g` is an inch. */
export function sketchTerrain(g: Brush, { terrain }: Table): void {
  g.lineCap = g.lineJoin = 'round';
  for (const feature of terrain) {
    g.fillStyle = g.strokeStyle = INKS[feature.kind] ?? (feature.kind === 'building' ? ROOF : OTHER_GROUND);
    g.beginPath();
    if ('path' in feature) {
      for (const [x, y] of feature.path) g.lineTo(x, y);
      g.lineWidth = 'width' in feature ? feature.width : 0.7;
      g.stroke();
    } else if ('outline' in feature) {
      for (const [x, y] of feature.outline) g.lineTo(x, y);
      g.fill();
    } else if (feature.kind === 'building') {
      g.arc(...feature.centre, feature.width / 2, 0, 2 * Math.PI);
      g.fill();
    }
  }
}

import type { Settings } from '@shared/protocol/requests';
import { chosenPalette } from '../table/palette';
import './palette.css';

/** The settings that change how everything looks. */
export function applySettings({ textScale, colourBlind }: Settings): void {
  const palette = colourBlind ? 'colour-blind' : 'usual';
  const root = document.documentElement;
  root.style.fontSize = `${textScale * 100}%`;
  // First, since the table reads the page's variables.
  root.dataset.palette = palette;
  chosenPalette.choose(palette);
}

// The colours that carry meaning on the table, in each palette. Those that the page shares are in settings/palette.css.
import { useSyncExternalStore } from 'react';
import { Signal } from './signal';

export type Palette = 'usual' | 'colour-blind';

interface Ghost {
  /** Under the men. */
  fill: string;
  /** Over them. */
  wash: string;
}

interface Paints {
  /** The sides' colours, bright enough to be seen against grass and leaves. */
  a: string;
  b: string;
  refusedLine: string;
  refusedNote: string;
  /** The lettering of a refused note, if it is not the page's red ink. */
  refusedInk?: string;
  /** Round a stand that is ready or selected, if brass is too like a side's colour. */
  selection?: string;
  allowedGhost: Ghost;
  refusedGhost: Ghost;
  /** The tint of an arc, and how strong it is in the nearest bands. */
  arc: string;
  bandTints: readonly number[];
}

export const PAINTS: Record<Palette, Paints> = {
  usual: {
    a: '#2f66dc',
    b: '#dc3d25',
    refusedLine: '#ff8f7a',
    refusedNote: '#fde3d8',
    allowedGhost: { fill: 'rgba(214,230,255,.36)', wash: 'rgba(190,214,255,.2)' },
    refusedGhost: { fill: 'rgba(220,60,40,.42)', wash: 'rgba(255,120,100,.3)' },
    arc: '#ffecaa',
    bandTints: [0.18, 0.06],
  },
  // Red is lost against grass, so these differ in lightness too. tests/table/palette.test.ts measures them.
  'colour-blind': {
    a: '#1a26c8',
    b: '#ffa51f',
    refusedLine: '#ff5fc8',
    refusedNote: '#ff78d2',
    refusedInk: '#1a0010',
    selection: '#ffffff',
    allowedGhost: { fill: 'rgba(255,255,255,.55)', wash: 'rgba(255,255,255,.25)' },
    refusedGhost: { fill: 'rgba(40,0,36,.68)', wash: 'rgba(40,0,36,.4)' },
    arc: '#ffffff',
    bandTints: [0.36, 0.17],
  },
};

class Choice extends Signal {
  private palette: Palette = 'usual';

  readonly current = (): Palette => this.palette;

  choose(palette: Palette): void {
    if (palette === this.palette) return;
    this.palette = palette;
    this.notify();
  }
}

export const chosenPalette = new Choice();

export const paints = (): Paints => PAINTS[chosenPalette.current()];

/** Whatever keeps a picture must paint it again when this changes. */
export const usePalette = (): Palette => useSyncExternalStore(chosenPalette.subscribe, chosenPalette.current);

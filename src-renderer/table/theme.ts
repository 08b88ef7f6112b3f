import type { Side } from '@shared/protocol/side';
import { chosenPalette, paints } from './palette';

type Token =
  | `side-${Side}`
  | `side-${Side}-light`
  | `walnut${'' | '-deep'}`
  | `brass${'' | '-bright' | '-ink'}`
  | `ink${'' | '-red'}`
  | 'paper'
  | 'font-data'
  | 'font-head';

const read = new Map<Token, string>();
chosenPalette.subscribe(() => read.clear());

/** A variable of the page's theme. */
export function token(name: Token): string {
  const value = read.get(name) || getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  read.set(name, value);
  return value;
}

export const CHALK = '#fff7df';
export const KEYLINE = 'rgba(18,16,8,.42)';

/** In the palette of the moment. */
export const SIDE_PAINT: Readonly<Record<Side, string>> = {
  get a() {
    return paints().a;
  },
  get b() {
    return paints().b;
  },
};

export const lettering = (weight: number, pixels = 13): string => `${weight} ${pixels}px ${token('font-data')}`;

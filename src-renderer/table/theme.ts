import type { Side } from '@shared/protocol/side';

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

/** A variable of the page's theme. */
export function token(name: Token): string {
  const value = read.get(name) || getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  read.set(name, value);
  return value;
}

export const CHALK = '#fff7df';
export const REFUSED = '#ff8f7a';
export const KEYLINE = 'rgba(18,16,8,.42)';

/** The sides' colours, bright enough to be seen against grass and leaves. */
export const SIDE_PAINT: Record<Side, string> = { a: '#2f66dc', b: '#dc3d25' };

export const lettering = (weight: number, pixels = 13): string => `${weight} ${pixels}px ${token('font-data')}`;

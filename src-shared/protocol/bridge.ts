/** All that the page can reach outside itself. The preload exposes it as `window.muster`. */
export interface Bridge {
  request(message: unknown): Promise<unknown>;
  /** Returns the function that stops listening. */
  onPush(listener: (message: unknown) => void): () => void;
}

declare global {
  interface Window {
    readonly muster: Bridge;
  }
}

export const REQUEST_CHANNEL = 'muster:request';
export const PUSH_CHANNEL = 'muster:push';

/** The menu bar pushes each of these as `{ type: 'menu', command }`. */
export const MENU_COMMANDS = [
  'home',
  'undo',
  'redo',
  'zoom-in',
  'zoom-out',
  'fit',
  'text-larger',
  'text-smaller',
  'keys',
  'rulebook',
  'concede',
] as const;

export type MenuCommand = (typeof MENU_COMMANDS)[number];

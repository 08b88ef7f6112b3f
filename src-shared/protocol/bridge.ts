/** All that the page can reach outside itself. The preload exposes it as `window.muster`. */
export interface Bridge {
  /** With a `ticket` it resolves to nothing, and the reply comes first, as a `REPLY_EVENT` on the window. */
  request(message: unknown, ticket?: number): Promise<unknown>;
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

/**
 * Replies and pushes reach the page as the `detail` of these events, which is cloned whole. The bridge itself copies
 * value by value, and takes most of a frame over a large view.
 */
export const REPLY_EVENT = 'muster-reply';
export const PUSH_EVENT = 'muster-push';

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
  'continue',
  'quick-battle',
  'campaigns',
  'editor',
  'lab',
  'umpire',
  'settings',
  'mute',
] as const;

export type MenuCommand = (typeof MENU_COMMANDS)[number];

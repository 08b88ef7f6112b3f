// The player's settings. The home screen needs them before zod has loaded, so their schema is apart.
export const SPEEDS = ['slow', 'normal', 'fast', 'off'] as const;
export const TEXT_SCALES = { least: 0.875, most: 1.5, step: 0.125 } as const;
/** What scrolling does on the table: a mouse's wheel zooms, and two fingers on a trackpad pan. */
export const POINTERS = ['automatic', 'mouse', 'trackpad'] as const;
export const DEFAULT_VOLUME = 0.7;

export const DEFAULT_SETTINGS = { speed: 'normal', textScale: 1 } as const;

// The player's settings. The home screen needs them before zod has loaded, so their schema is apart.
export const SPEEDS = ['slow', 'normal', 'fast', 'off'] as const;
export const TEXT_SCALES = { least: 0.875, most: 1.5, step: 0.125 } as const;

export const DEFAULT_SETTINGS = { speed: 'normal', textScale: 1 } as const;

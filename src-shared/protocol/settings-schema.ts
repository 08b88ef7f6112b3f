import { z } from 'zod';
import { DEFAULT_SETTINGS, POINTERS, SPEEDS, TEXT_SCALES } from './settings';

export const settingsSchema = z.object({
  speed: z.enum(SPEEDS).default(DEFAULT_SETTINGS.speed),
  textScale: z.number().min(TEXT_SCALES.least).max(TEXT_SCALES.most).default(DEFAULT_SETTINGS.textScale),
  /** C2.2: a turn under written orders stops before every impulse. */
  stepwise: z.boolean().optional(),
  colourBlind: z.boolean().optional(),
  pointer: z.enum(POINTERS).optional(),
  muted: z.boolean().optional(),
  volume: z.number().min(0).max(1).optional(),
});

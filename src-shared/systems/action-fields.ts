// What every system's actions and gestures are made of. The limits only keep out nonsense; the rules check the rest.
import { z } from 'zod';

const coordinate = z.number().min(-2000).max(2000);

export const point = z.tuple([coordinate, coordinate]).readonly();

export const degrees = z.number().min(-360).max(360);

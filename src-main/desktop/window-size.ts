import { readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';

const side = z.int().positive().max(100_000);
const windowSize = z.object({ width: side, height: side, maximized: z.boolean() });

/** The size includes the frame, and is the one the window has when not maximized. */
export type WindowSize = z.infer<typeof windowSize>;

/** Null if there is no file yet, or it is damaged. */
export function readWindowSize(file: string): WindowSize | null {
  try {
    return windowSize.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return null;
  }
}

export function writeWindowSize(file: string, size: WindowSize): void {
  writeFileSync(file, JSON.stringify(size));
}

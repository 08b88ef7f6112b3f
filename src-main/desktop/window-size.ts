import { readFileSync, writeFileSync } from 'node:fs';

/** The size includes the frame, and is the one the window has when not maximized. */
export interface WindowSize {
  width: number;
  height: number;
  maximized: boolean;
}

// The window opens before zod has loaded.
const isSide = (side: unknown): side is number => Number.isInteger(side) && Number(side) > 0 && Number(side) <= 100_000;

/** Null if there is no file yet, or it is damaged. */
export function readWindowSize(file: string): WindowSize | null {
  try {
    const { width, height, maximized } = JSON.parse(readFileSync(file, 'utf8')) as Record<string, unknown>;
    return isSide(width) && isSide(height) && typeof maximized === 'boolean' ? { width, height, maximized } : null;
  } catch {
    return null;
  }
}

export function writeWindowSize(file: string, size: WindowSize): void {
  writeFileSync(file, JSON.stringify(size));
}

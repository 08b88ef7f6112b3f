// The home screen is drawn first, and the rest of the page is loaded behind it.
import { create } from 'zustand';
import type * as Rest from './rest';

/** Null until it has loaded. */
export const useRest = create<typeof Rest | null>(() => null);

export async function loadRest(): Promise<void> {
  useRest.setState(await import('./rest'), true);
}

// The list of rulings, which outlasts the window.
import { z } from 'zod';
import { create } from 'zustand';

const KEY = 'umpire/rulings';
const MOST_KEPT = 300;

const minutesSchema = z.array(z.object({ number: z.int(), name: z.string(), dice: z.string(), text: z.string() }));

type Minute = z.infer<typeof minutesSchema>[number];

/** A list that cannot be read is as good as none. */
function kept(): Minute[] {
  try {
    return minutesSchema.parse(JSON.parse(localStorage.getItem(KEY) ?? '[]'));
  } catch {
    return [];
  }
}

/** The newest first. */
export const useMinutes = create<Minute[]>(kept);

export function keepMinutes(minutes: Minute[]): void {
  useMinutes.setState(minutes, true);
  localStorage.setItem(KEY, JSON.stringify(minutes));
}

export function minute(ruling: Omit<Minute, 'number'>): void {
  const earlier = useMinutes.getState();
  keepMinutes([{ ...ruling, number: (earlier[0]?.number ?? 0) + 1 }, ...earlier].slice(0, MOST_KEPT));
}

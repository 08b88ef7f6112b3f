// A sheet that is not yet sealed outlasts the window. Each side of a battle has one, for one decision.
import { z } from 'zod';
import type { Side } from '@shared/protocol/side';
import { sheetSchema, type Sheet } from '@shared/systems/colors/orders';

const keptSchema = z.object({ moment: z.string(), sheet: sheetSchema });

const keyOf = (battle: number, side: Side): string => `orders/${battle}/${side}`;

/** One that cannot be read is as good as none. */
export function keptDraft(battle: number, side: Side, moment: string): Sheet | null {
  try {
    const kept = keptSchema.parse(JSON.parse(localStorage.getItem(keyOf(battle, side)) ?? 'null'));
    return kept.moment === moment ? kept.sheet : null;
  } catch {
    return null;
  }
}

export const keepDraft = (battle: number, side: Side, moment: string, sheet: Sheet): void =>
  localStorage.setItem(keyOf(battle, side), JSON.stringify({ moment, sheet }));

export const dropDraft = (battle: number, side: Side): void => localStorage.removeItem(keyOf(battle, side));

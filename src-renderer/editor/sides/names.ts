import { SIDES, type Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';

type Sided = Pick<Setup, 'sides'>;

/** A draft's side may be left without a name. */
export const sideName = ({ sides }: Sided, side: Side): string =>
  sides[side].name.trim() || `Side ${side.toUpperCase()}`;

export const sideChoices = (draft: Sided): { value: Side; label: string }[] =>
  SIDES.map((side) => ({ value: side, label: sideName(draft, side) }));

export const EDGE_CHOICES = [
  { value: 'north', label: 'North (top)' },
  { value: 'east', label: 'East (right)' },
  { value: 'south', label: 'South (bottom)' },
  { value: 'west', label: 'West (left)' },
] as const;

// Putting down whatever is in hand, by clicks or by keys.
import { distance, type Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { Placing } from '../chapter';
import { edit, select, startPlacing, useEditor } from '../draft';
import { useHand } from './hand';

const FEWEST: Record<Placing['shape'], number> = { point: 1, line: 2, path: 2, outline: 3 };
const MOST_CORNERS = 400;

/** A click this near a corner is a click on it. */
export const CORNER_PIXELS = 8;

function standsAlone(placing: Placing, corners: readonly Point[]): boolean {
  return corners.length === 1 && placing.alone?.(useEditor.getState().draft, nth(corners, 0)) === true;
}

export const isEnough = (placing: Placing, corners: readonly Point[]): boolean =>
  corners.length >= FEWEST[placing.shape] || standsAlone(placing, corners);

/** Does nothing until there are corners enough. */
export function finish(placing: Placing, corners = useHand.getState().corners): void {
  if (!isEnough(placing, corners)) return;
  useHand.setState({ corners: [] });
  if (!placing.repeats) startPlacing(null);
  const placed: { field: string | null } = { field: null };
  edit((copy) => (placed.field = placing.place(copy, corners.slice(0, MOST_CORNERS))));
  if (placed.field !== null) select(placed.field);
}

/** A second click on the last corner finishes, so a double click does too. `reach` is in inches. */
export function addCorner(placing: Placing, at: Point, reach: number): void {
  const { corners } = useHand.getState();
  const isOn = (corner: Point | undefined): boolean => corner !== undefined && distance(corner, at) <= reach;
  const more = [...corners, at];
  if (isOn(corners.at(-1)) || (placing.shape === 'outline' && isOn(corners[0]))) finish(placing);
  else if ((placing.shape === 'point' || placing.shape === 'line') && isEnough(placing, more)) finish(placing, more);
  else useHand.setState({ corners: more });
}

export const takeCornerBack = (): void => useHand.setState(({ corners }) => ({ corners: corners.slice(0, -1) }));

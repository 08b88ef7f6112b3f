// Which parts of a table the rivers cut off from one another. Nothing else stops a man on foot.
// The table is ruled into thin rows, and each row into runs of dry ground. Runs that touch are one land.
import type { Ground } from '@shared/geometry/ground';
import { clamp, type Point } from '@shared/geometry/point';
import { edgesOf, type Box, type Polygon } from '@shared/geometry/polygon';
import { neighbours, nth, sum, upTo } from '@shared/lists';

/** Half the width of the narrowest river, so that none lies between two rows. */
const PITCH = 0.25;
/** No unit can squeeze between a river and the table's edge by a gap as narrow as this. */
const VERGE = 0.6;
/** How often the banks may cross the rows. Only a table that is more bank than ground comes near it. */
const MOST_CUTS = 1_000_000;

type Span = [west: number, east: number];

/** Each land is a number. */
export type Lands = Set<number>;

export interface Survey {
  inBox(box: Box): Lands;
  inCircle(centre: Point, radius: number): Lands;
  inOutline(outline: Polygon): Lands;
}

const rowAt = (y: number): number => Math.ceil(y / PITCH);

/** By row, what an outline covers. */
function spansOf(outline: Polygon): [row: number, spans: Span[]][] {
  const cuts = new Map<number, number[]>();
  for (const [a, b] of edgesOf(outline)) {
    for (let row = rowAt(Math.min(a[1], b[1])); row < rowAt(Math.max(a[1], b[1])); row++) {
      if (!cuts.has(row)) cuts.set(row, []);
      cuts.get(row)?.push(a[0] + ((row * PITCH - a[1]) / (b[1] - a[1])) * (b[0] - a[0]));
    }
  }
  return [...cuts].map(([row, xs]) => {
    xs.sort((a, b) => a - b);
    return [row, upTo(xs.length / 2).map((n): Span => [nth(xs, 2 * n), nth(xs, 2 * n + 1)])];
  });
}

/** The same ground, from the west, with no two spans touching. */
function merged(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const [west, east] of spans.sort((a, b) => a[0] - b[0])) {
    const last = joined.at(-1);
    if (last && west <= last[1]) last[1] = Math.max(last[1], east);
    else joined.push([west, east]);
  }
  return joined;
}

function dryRows({ width, height, rivers, crossings }: Ground): Span[][] {
  const rows = upTo(rowAt(height)).map(() => ({ wet: [] as Span[], bridged: [] as Span[] }));
  for (const { points } of rivers) for (const [row, spans] of spansOf(points)) rows[row]?.wet.push(...spans);
  for (const { outline } of crossings) for (const [row, spans] of spansOf(outline)) rows[row]?.bridged.push(...spans);
  return rows.map(({ wet, bridged }, row) => {
    if (row * PITCH < VERGE || row * PITCH > height - VERGE) return [];
    const banks = neighbours<Span>([[-Infinity, -Infinity], ...merged(wet), [Infinity, Infinity]]);
    return merged([...banks.map(([before, after]): Span => [before[1], after[0]]), ...bridged])
      .map(([west, east]): Span => [Math.max(west, VERGE), Math.min(east, width - VERGE)])
      .filter(([west, east]) => west < east);
  });
}

const cutsBy = ({ rivers }: Ground): number =>
  sum(rivers.map(({ points }) => sum(points.map(([, y], n) => 1 + Math.abs(y - nth(points, n - 1)[1]) / PITCH))));

/** Null where there are too many banks to follow. */
export function surveyLands(ground: Ground): Survey | null {
  if (cutsBy(ground) > MOST_CUTS) return null;
  const joinedTo: number[] = [];
  const rows = dryRows(ground).map((spans) =>
    spans.map(([west, east]) => ({ west, east, number: joinedTo.push(joinedTo.length) - 1 })),
  );
  function landOf(run: number): number {
    while (joinedTo[run] !== run) run = joinedTo[run] = nth(joinedTo, nth(joinedTo, run));
    return run;
  }
  for (const [above, below] of neighbours(rows)) {
    for (let [a, b] = [0, 0]; a < above.length && b < below.length;) {
      const [upper, lower] = [nth(above, a), nth(below, b)];
      if (upper.west < lower.east && lower.west < upper.east) joinedTo[landOf(lower.number)] = landOf(upper.number);
      if (upper.east < lower.east) a++;
      else b++;
    }
  }

  function landsIn(covered: [row: number, spans: Span[]][]): Lands {
    const lands: Lands = new Set();
    for (const [row, spans] of covered)
      for (const { west, east, number } of rows[row] ?? [])
        if (spans.some((span) => span[0] <= east && west <= span[1])) lands.add(landOf(number));
    return lands;
  }
  function across(top: number, bottom: number, spanAt: (y: number) => Span): Lands {
    const [first, end] = [clamp(rowAt(top), 0, rows.length), clamp(rowAt(bottom), 0, rows.length)];
    return landsIn(upTo(end - first).map((n) => [first + n, [spanAt((first + n) * PITCH)]]));
  }
  return {
    inBox: ({ left, top, right, bottom }) => across(top, bottom, () => [left, right]),
    inCircle: ([x, y], radius) =>
      across(y - radius, y + radius, (at) => {
        const half = Math.sqrt(Math.max(0, radius ** 2 - (at - y) ** 2));
        return [x - half, x + half];
      }),
    inOutline: (outline) => landsIn(spansOf(outline)),
  };
}

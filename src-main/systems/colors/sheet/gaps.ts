// C1.4: gaps in a battalion's line.
import { areWithin, gapBetween, type Gap } from '@shared/geometry/polygon';
import { least, sum } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import type { Orders } from '@shared/systems/colors/orders';
import { footprintOf } from '@shared/systems/colors/shapes';
import { CLOSE_RANGE, MOST_GAP } from '@shared/systems/colors/tables';
import { battalionOf, type Company } from '@shared/systems/colors/units';
import { battalionsOf } from '../battalions';
import { formedEnemiesOf, isEngaged, type Board } from '../board';
import { isInWoods } from '../movement/woods';
import { roughlyBetween } from '../ranges';

export interface Line {
  /** The companies that must keep touch, in runs that do. */
  runs: Company[][];
  /** The shortest that would join them all. */
  gaps: Gap[];
}

/** A company this near a bridge or ford is filing over it, and cannot keep its place. */
const DEFILE = 6;

function isBound(board: Board, company: Company): boolean {
  const inLine = company.formation === 'line' || company.formation === 'extended';
  if (!inLine || company.charged === board.turn || isEngaged(board, company) || isInWoods(board.ground, company))
    return false;
  // C3.3: so near the enemy it could ignore closing orders, so it need not be given them.
  const footprint = footprintOf(company);
  if (
    formedEnemiesOf(board, company).some(
      (enemy) => roughlyBetween(company, enemy) <= CLOSE_RANGE && areWithin(footprint, footprintOf(enemy), CLOSE_RANGE),
    )
  )
    return false;
  return !board.ground.crossings.some(({ outline }) => areWithin(footprint, outline, DEFILE));
}

/** A company that is exempt still links those on either side of it. */
function lineOf(board: Board, companies: readonly Company[]): Line {
  const shapes = new Map(companies.map((company) => [company, footprintOf(company)]));
  const shapeOf = (company: Company): ReturnType<typeof footprintOf> => shapes.get(company) ?? [];
  let runs: Company[][] = [];
  for (const company of companies) {
    const touched = runs.filter((run) => run.some((other) => areWithin(shapeOf(other), shapeOf(company), MOST_GAP)));
    runs = [...runs.filter((run) => !touched.includes(run)), [...touched.flat(), company]];
  }
  runs = runs.length > 1 ? runs.filter((run) => run.some((company) => isBound(board, company))) : runs;

  const gaps: Gap[] = [];
  for (let [joined = [], ...apart] = runs; apart.length > 0;) {
    const spans = apart.flatMap((run) =>
      run.flatMap((a) => joined.map((b) => ({ run, gap: gapBetween(shapeOf(b), shapeOf(a)) }))),
    );
    const shortest = least(spans, ({ gap }) => gap.inches);
    if (!shortest) break;
    gaps.push(shortest.gap);
    joined = [...joined, ...shortest.run];
    apart = apart.filter((run) => run !== shortest.run);
  }
  return { runs, gaps };
}

/** Of every battalion, or of `only` one. */
export function linesOf(board: Board, side: Side, { posts }: Pick<Orders, 'posts'>, only?: string): Map<string, Line> {
  const mayBelong = (company: Company): boolean => company.regiment === only || battalionOf(company, true) === only;
  const among = only === undefined ? board : { ...board, companies: board.companies.filter(mayBelong) };
  return new Map(
    [...battalionsOf(among, side, Object.keys(posts))]
      .filter(([id]) => id === (only ?? id))
      .map(([id, companies]) => [id, lineOf(board, companies)]),
  );
}

export const gapsOf = (board: Board, side: Side, orders: Pick<Orders, 'posts'>): Gap[] =>
  [...linesOf(board, side, orders).values()].flatMap(({ gaps }) => gaps);

/** The inches by which they are too wide, in all. */
export const excessOf = (line: Line | undefined): number =>
  sum((line?.gaps ?? []).map(({ inches }) => inches - MOST_GAP));

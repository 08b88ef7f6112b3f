// C1.5: battalions, and a regiment's main line.
import { bearing, compass, relativeTo, turnBetween, type Point, type Pose } from '@shared/geometry/point';
import { centreOf } from '@shared/geometry/polygon';
import type { Side } from '@shared/protocol/side';
import { fromTheRight, frontOf, isAttached, type Front } from '@shared/systems/colors/fronts';
import { battalionOf, isSkirmishing, type Company } from '@shared/systems/colors/units';
import { companiesOf, enemiesOf, type Board } from './board';

export * from '@shared/systems/colors/fronts';

/** A side's attached companies, by battalion. Skirmishers count only where no formed company is left. */
export function battalionsOf(board: Board, side: Side, detached: readonly string[] = []): Map<string, Company[]> {
  const split = new Set(board.regiments.filter((regiment) => regiment.split).map(({ id }) => id));
  const attached = companiesOf(board, side).filter((company) => isAttached(company) && !detached.includes(company.id));
  const battalions = Map.groupBy(attached, (company) => battalionOf(company, split.has(company.regiment)));
  for (const [id, companies] of battalions) {
    const formed = companies.filter((company) => !isSkirmishing(company));
    battalions.set(id, fromTheRight(formed.length > 0 ? formed : companies));
  }
  return battalions;
}

/** C7.5, C8.1: the main line of a company's regiment, or else of its side, taken as facing the enemy. */
export function mainLineOf(board: Board, of: Pick<Company, 'id' | 'side' | 'regiment'>): Front | null {
  const formed = companiesOf(board, of.side).filter(
    (each) => each.id !== of.id && !isSkirmishing(each) && !each.reserve,
  );
  const own = formed.filter(({ regiment }) => regiment === of.regiment);
  const line = [own.filter(isAttached), formed.filter(isAttached), own, formed].find(({ length }) => length > 0);
  if (!line) return null;
  const steady = line.filter(({ gaveWay }) => !gaveWay);
  const front = frontOf(steady.length > 0 ? steady : line);
  const enemies = enemiesOf(board, of).map(({ at }) => at);
  const away = enemies.length > 0 && Math.abs(turnBetween(front.facing, bearing(front.at, centreOf(enemies)))) > 120;
  return away ? { ...front, facing: compass(front.facing + 180) } : front;
}

/** Negative if it is ahead. */
export const inchesBehind = (line: Pose, point: Point): number => -relativeTo(line, point)[0];

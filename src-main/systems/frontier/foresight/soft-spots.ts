// G3: the General takes only the ground that he needs to win, where it is least strongly held, and then makes the enemy come to him.
import { objectivesOf } from '@main/engine/objectives';
import { ordersText } from '@main/opponent/errands';
import type { Mind, Task } from '@main/opponent/mind';
import { leadOf, turnsLeft, type Force, type Situation } from '@main/opponent/situation';
import { isFortified } from '@main/opponent/survey';
import { distance } from '@shared/geometry/point';
import { least, sum } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { ObjectiveOf } from '@shared/scenario/scenario';
import { MIDDLE_RANGE } from '@shared/systems/frontier/tables';
import { figuresOf } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { coverOf, enemiesOf, type Board } from '../board';

type Area = ObjectiveOf<'hold'>;

/** What makes an area hard to take, in whole units in the open beside it. */
const RESISTANCE = { inWorks: 3, wallsUnscouted: 1.5, turnOfMarching: 0.3, changeOfPlan: 0.7 };

function resistanceAt(board: Board, { setup, side, forces, enemyHidden }: Situation, area: Area): number {
  const guards = enemiesOf(board, { side }).map((enemy) => {
    const near = Math.max(0, 1 - distance(enemy.at, area.at) / MIDDLE_RANGE);
    const strength = enemy.man ? 0 : figuresOf(enemy) / enemy.fullFigures;
    return near * strength * (coverOf(board.ground, enemy) === 'works' ? RESISTANCE.inWorks : 1);
  });
  const turns = Math.min(...forces.map((force) => force.turnsTo({ at: area.at, within: area.radius })));
  const walls = enemyHidden && isFortified(setup, area) ? RESISTANCE.wallsUnscouted : 0;
  return sum(guards) + walls + turns * RESISTANCE.turnOfMarching;
}

/** The softest areas that would put him ahead, which is none if he is ahead already. Null if all of them would not. */
function enoughToWin(board: Board, situation: Situation, tasks: Task[]): Area[] | null {
  const { setup, view, side } = situation;
  const costOf = (area: Area): number =>
    resistanceAt(board, situation, area) +
    (tasks.some(({ objective }) => objective === area.id) ? 0 : RESISTANCE.changeOfPlan);
  const lacking = objectivesOf(setup, 'hold')
    .filter(({ id }) => view.held[id] !== side)
    .map((area) => ({ area, cost: costOf(area) / area.points }))
    .sort((a, b) => a.cost - b.cost);
  const wanted: Area[] = [];
  let lead = leadOf(situation);
  for (const { area } of lacking) {
    if (lead > 0) break;
    wanted.push(area);
    lead += area.points * (area.scored === 'each-turn' ? turnsLeft(situation) / 2 : 1) * (view.held[area.id] ? 2 : 1);
  }
  return lead > 0 ? wanted : null;
}

/** Once a turn, the commands that are making for an area that he does not need are given another task. */
export function seekSoftSpots(board: Board, view: FrontierView, mind: Mind, situation: Situation): void {
  const { plan } = mind;
  if (!plan || view.turn === 0 || mind.pondered?.plan === view.turn) return;
  mind.pondered = { plan: view.turn };
  const wanted = enoughToWin(board, situation, Object.values(plan.tasks));
  if (!wanted) return;
  const held = objectivesOf(board.setup, 'hold').filter(({ id }) => view.held[id] === situation.side);
  const [duty, areas] = wanted.length > 0 ? (['take', wanted] as const) : (['guard', held] as const);
  const isAstray = ({ id }: Force): boolean => {
    const task = entryOf(plan.tasks, id);
    return task?.duty === 'take' && !wanted.some((area) => area.id === task.objective);
  };
  for (const force of situation.forces.filter(isAstray)) {
    const area = least(areas, ({ at }) => distance(at, force.at));
    if (!area) continue;
    plan.tasks[force.id] = { duty, objective: area.id, via: null };
    plan.premise = duty === 'take' ? 'There is an easier way to win' : 'Enough ground is won';
    plan.text = `${plan.premise}: ${ordersText(situation, plan.tasks)}`;
  }
}

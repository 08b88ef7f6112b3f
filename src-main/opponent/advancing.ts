// G2, G3: how a force goes about reaching its goal: by which way, behind whom, and whether it stops to shoot.
import { distance } from '@shared/geometry/point';
import { least } from '@shared/lists';
import { enemyOf } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { BROKEN } from './affairs';
import type { Aim, Bearing, Intent, Manner } from './aim';
import { goalAt, goalNear } from './goals';
import type { Goal } from './routes';
import type { Force } from './situation';
import { runsThroughWoods, wayTo } from './survey';
import { traitsOf } from './temperament';

/** Passing this near a way round counts as having taken it. */
const PASSED = 7;
/** With the enemy this near, it is too late to go round, wait or scout. */
const ENGAGED = 22;
/** It waits for its fellows this far from the goal, for so many turns at most, if they are this many turns behind. */
const FORMING_UP = { inches: 34, turns: 2, behind: 0.9 };
/** The turns that it must have in hand to spend any on caution. */
const LEISURE = 2.5;
/** The firefight is won when the enemy has lost this much more of his force. */
const UPPER_HAND = 0.2;
/** How far ahead it looks for woods, and how far behind its scouts a column keeps. */
const SCOUTING = { ahead: 16, lead: 6 };

const fellowsOf = ({ situation, mind, force, task }: Bearing): Force[] =>
  situation.forces.filter(({ id, strength, arm }) => {
    const theirs = entryOf(mind.plan?.tasks, id);
    const same = theirs?.duty === task.duty && theirs.objective === task.objective;
    return same && id !== force.id && strength > BROKEN && arm !== 'guns';
  });

function turnsToGo({ mind }: Bearing, force: Force, goal: Goal): number {
  const via = entryOf(mind.plan?.tasks, force.id)?.via;
  return via ? force.turnsTo(goalAt(via)) + force.turnsTo(goal, via) : force.turnsTo(goal);
}

/** It does not go in piecemeal: near the goal, it gives a fellow who is behind the time to come up. */
function awaited(bearing: Bearing, goal: Goal): Force | undefined {
  const { situation, force, task } = bearing;
  const { turn } = situation.view;
  if (task.duty !== 'take' || distance(force.at, goal.at) > FORMING_UP.inches) return undefined;
  if (task.since !== undefined && turn >= task.since + FORMING_UP.turns) return undefined;
  const own = turnsToGo(bearing, force, goal);
  const fellows = fellowsOf(bearing);
  const late = fellows.filter((fellow) => turnsToGo(bearing, fellow, goal) - own > FORMING_UP.behind);
  if (late.length <= fellows.length / 2) return undefined;
  task.since ??= turn;
  return late[0];
}

/** Who leads through woods that may hide an enemy: light troops with the same task, or else the force's first unit. */
function vanOf(bearing: Bearing, goal: Goal): { force: Force; unit: Force['units'][number] } | null {
  const { situation, force } = bearing;
  if (force.arm === 'light' || situation.enemyHidden === false) return null;
  if (!runsThroughWoods(wayTo(situation.setup, goal, force.at, SCOUTING.ahead))) return null;
  const scouts = fellowsOf(bearing).find(
    (fellow) =>
      fellow.arm === 'light' &&
      distance(fellow.at, force.at) <= SCOUTING.ahead &&
      force.turnsTo(goal, fellow.at) <= force.turnsTo(goal, force.at),
  );
  const leading = scouts ?? force;
  const unit = least(leading.units, ({ at }) => force.turnsTo(goal, at));
  return unit && (scouts || force.units.length > 1) ? { force: leading, unit } : null;
}

function mannerOf(bearing: Bearing, slack: number): Manner {
  const { situation, mind, force, task } = bearing;
  const { view, side } = situation;
  if (task.duty === 'report' || task.duty === 'scout') return 'shun';
  if (force.arm === 'guns') return 'shoot';
  if (task.duty === 'exit' || slack < LEISURE) return 'close';
  const share = ({ lost, of }: { lost: number; of: number }): number => lost / of;
  if (share(view.losses[enemyOf(side)]) - share(view.losses[side]) >= UPPER_HAND) return 'close';
  const pins = task.role === 'pin' && fellowsOf(bearing).length > 0;
  return pins || traitsOf(mind).winsFirefight ? 'shoot' : 'close';
}

/** For the duties that go somewhere. `slack` is the turns that it has to spare. */
export function advance(bearing: Bearing, goal: Goal, slack: number, pressing: boolean): Intent & Pick<Aim, 'van'> {
  const { situation, mind, force, task } = bearing;
  const manner = mannerOf(bearing, slack);
  const engaged = situation.enemies.some((at) => distance(at, force.at) < ENGAGED);
  const { via } = task;
  if (situation.view.turn === 0) return { goal: via ? goalAt(via) : goal, manner };
  const isPast = via && (distance(via, force.at) < PASSED || force.turnsTo(goal) <= force.turnsTo(goal, via));
  if (pressing || engaged || isPast) task.via = null;
  const next = task.via ? goalAt(task.via) : goal;
  if (engaged || slack < LEISURE || mind.plan?.affairs?.late) return { goal: next, manner };

  const fellow = traitsOf(mind).waits && awaited(bearing, goal);
  if (fellow) return { goal: null, manner: 'shoot', errand: `waits for ${fellow.name} to come up` };
  const van = vanOf(bearing, next);
  if (!van) return { goal: next, manner };
  if (van.force === force) return { goal: next, manner, van: { ...van.unit, lead: SCOUTING.lead } };
  const behind = { ...goalNear(van.unit.at), within: SCOUTING.lead };
  return { goal: behind, manner, errand: `follows ${van.force.name} through the woods` };
}

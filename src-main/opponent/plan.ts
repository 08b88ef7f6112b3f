// G3: a plan gives each command a task, and lasts until there is a reason to change it.
import { distance, type Point } from '@shared/geometry/point';
import { least, sum } from '@shared/lists';
import { enemyOf } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { approachesTo, enemyGroundOf, goalAt, goalNear, goalOf, homeOf, placesFor, type Place } from './goals';
import { whim, type Duty, type Mind, type Plan, type Task } from './mind';
import type { Goal } from './routes';
import { leadOf, mustAct, turnsLeft, type Force, type Situation } from './situation';
import { TRAITS } from './temperament';

interface Job {
  duty: Duty;
  objective: string | null;
  goal: Goal | null;
  /** In points. */
  worth: number;
}

/** Each offer is worth up to this much more on a whim, so that a scenario does not play the same way twice. */
const VARIETY = 0.35;
/** A command keeps its task unless another is this much better. */
const CONSTANCY = 1.5;
/** A way round may take this many turns longer than the direct one, if that leaves this many in hand. */
const DETOUR = { turns: 1.5, spare: 3 };

const BESET = 12;

function jobAt(situation: Situation, force: Force, place: Place): Job {
  const { setup, view, side } = situation;
  const job = { objective: place.id, goal: goalOf(setup, place) };
  if (place.kind === 'exit') {
    const allOff = place.points * sum(situation.forces.map(({ units }) => units.length));
    const enough = leadOf(situation) + allOff > 0;
    return { ...job, duty: 'exit', worth: place.points * force.units.length * (enough ? 2 : 0.2) };
  }
  if (place.kind === 'scout') {
    const scouts = view.scouted[place.id] ?? [];
    const knows = (other: Force): boolean => other.units.some(({ id }) => scouts.includes(id));
    if (knows(force)) return { ...job, duty: 'report', goal: homeOf(setup, side), worth: place.points * 10 };
    return { ...job, duty: 'scout', worth: situation.forces.some(knows) ? 0 : place.points };
  }
  const points = place.points * (place.scored === 'each-turn' ? turnsLeft(situation) : 1);
  const holder = view.held[place.id];
  if (holder !== side) return { ...job, duty: 'take', worth: points * (holder ? 2 : 1.5) };
  // To march off from under the enemy's nose is to give him as much as it could take.
  const beset = situation.enemies.some((enemy) => distance(enemy, place.at) <= place.radius + BESET);
  const worth = mustAct(situation) && !beset ? 0.25 : setup.sides[side].posture === 'defend' ? 3 : 1.5;
  return { ...job, duty: 'guard', worth: points * worth };
}

/** An enemy that is nearer its exit than this, beyond the command that lies in wait, is getting away. */
const SLIPPING_PAST = 6;

function isGettingAway({ setup, side, enemies, forces }: Situation): boolean {
  return placesFor(setup, {}, enemyOf(side))
    .filter(({ kind }) => kind === 'exit')
    .map((exit) => goalOf(setup, exit))
    .some((goal) =>
      forces.every((force) =>
        enemies.some(
          (enemy) => force.turnsTo(goal, enemy) < force.turnsTo(goal) && distance(enemy, force.at) > SLIPPING_PAST,
        ),
      ),
    );
}

const wantsBattle = (situation: Situation): boolean => mustAct(situation) || isGettingAway(situation);

function jobsFor(situation: Situation, force: Force): Job[] {
  const { setup, view, side, enemies } = situation;
  const jobs = placesFor(setup, view.scouted, side).map((place) => jobAt(situation, force, place));
  const most = Math.max(1, ...jobs.map(({ worth }) => worth));
  if (!wantsBattle(situation)) return [...jobs, { duty: 'wait', objective: null, goal: null, worth: most / 1000 }];
  const nothingToGain = jobs.every(({ duty }) => duty === 'guard');
  const goal = goalNear(least(enemies, (enemy) => distance(enemy, force.at)) ?? enemyGroundOf(setup, side));
  return [...jobs, { duty: 'engage', objective: null, goal, worth: most * (nothingToGain ? 4 : 0.1) }];
}

function valueOf(situation: Situation, force: Force, { duty, goal, worth }: Job): number {
  if (!goal) return worth;
  const back = duty === 'scout' ? force.turnsTo(homeOf(situation.setup, situation.side), goal.at) : 0;
  const turns = force.turnsTo(goal) + back;
  return (worth / (2 + turns)) * (turns > turnsLeft(situation) * 1.3 ? 0.05 : 1);
}

/** G2: whether it goes round, and by which way. The first of several commands to a goal pins the front. */
function wayRound(situation: Situation, mind: Mind, force: Force, job: Job, pinned: boolean): Point | null {
  const { setup, side, forces } = situation;
  const { goal, objective, duty } = job;
  if (!goal || objective === null || duty === 'guard' || duty === 'report') return null;
  if (whim(mind) >= TRAITS[mind.temperament].flanking * (pinned || forces.length === 1 ? 1 : 0.3)) return null;
  const direct = force.turnsTo(goal);
  const ways = approachesTo(setup, side, goal).filter((via) => {
    const onward = force.turnsTo(goal, via);
    const turns = force.turnsTo(goalAt(via)) + onward;
    return onward < direct - 0.5 && turns <= direct + DETOUR.turns && turns <= turnsLeft(situation) - DETOUR.spare;
  });
  return least(ways, (via) => force.turnsTo(goalAt(via)) + whim(mind)) ?? null;
}

/** G2: the reserve goes in once the fight is costing men, or half the time has gone. */
function isCommitted({ setup, view, side }: Situation): boolean {
  const { lost, breaksAt } = view.losses[side];
  return lost >= breaksAt / 5 || view.turn > setup.turns * 0.4;
}

function drawUp(situation: Situation, mind: Mind): Plan['tasks'] {
  const traits = TRAITS[mind.temperament];
  const tasks: Plan['tasks'] = {};
  const isOn = (task: Task | undefined, job: Job): boolean =>
    task?.duty === job.duty && task.objective === job.objective;
  let offers = situation.forces.flatMap((force) =>
    jobsFor(situation, force).map((job) => {
      const kept = isOn(entryOf(mind.plan?.tasks, force.id), job);
      return {
        force,
        job,
        kept,
        value: valueOf(situation, force, job) * (kept ? CONSTANCY : 1 + whim(mind) * VARIETY),
      };
    }),
  );
  const onIt = (job: Job): number => Object.values(tasks).filter((task) => isOn(task, job)).length;
  const massing = ({ duty }: Job): number => (duty === 'exit' ? 1 : duty === 'scout' ? 0.3 : traits.massing);
  const reserve = isCommitted(situation) ? 0 : Math.floor(situation.forces.length * traits.reserve);
  for (let left = situation.forces.length; left > 0; left--) {
    const best = least(offers, ({ job, value }) => -value * massing(job) ** onIt(job));
    if (!best) break;
    const { force, job, kept } = best;
    const { duty, objective } = job;
    const via = kept ? (mind.plan?.tasks[force.id]?.via ?? null) : wayRound(situation, mind, force, job, onIt(job) > 0);
    const heldBack = left <= reserve && (duty === 'take' || duty === 'engage') && onIt(job) > 0;
    tasks[force.id] = heldBack ? { duty: 'reserve', objective, via: null } : { duty, objective, via };
    offers = offers.filter((offer) => offer.force !== force);
  }
  return tasks;
}

/** The turns left at which it thinks again about what can still be reached. */
const TIME_SHORT = 3;

/** The plan in force: a new one if an objective has changed hands, a command has come or gone, or time is short. */
export function planFor(situation: Situation, mind: Mind): Plan {
  const { view, forces } = situation;
  const premise = JSON.stringify([
    view.held,
    view.scouted,
    forces.map(({ id, units }) => [id, units.length]),
    wantsBattle(situation),
    isCommitted(situation),
    turnsLeft(situation) <= TIME_SHORT,
  ]);
  if (mind.plan?.premise !== premise) mind.plan = { premise, tasks: drawUp(situation, mind) };
  return mind.plan;
}

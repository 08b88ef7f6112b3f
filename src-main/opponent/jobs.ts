// G3: what there is to be done, what each job is worth, and who is to do it.
import { objectivesOf } from '@main/engine/objectives';
import { between, distance, type Point } from '@shared/geometry/point';
import { centreOf } from '@shared/geometry/polygon';
import { least, sum } from '@shared/lists';
import { enemyOf } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import type { ObjectiveOf } from '@shared/scenario/scenario';
import { enemyGroundOf, goalNear, goalOf, homeOf, placesFor, type Place } from './goals';
import { whim, type Affairs, type Duty, type Mind, type Task } from './mind';
import type { Goal } from './routes';
import { isSettingUp, leadOf, mustAct, turnsLeft, type Force, type Situation } from './situation';
import { isFortified } from './survey';
import { traitsOf } from './temperament';

export interface Job {
  duty: Duty;
  objective: string | null;
  goal: Goal | null;
  /** In points. */
  worth: number;
}

export interface Posting {
  force: Force;
  job: Job;
}

/** What a general has before him as he plans. */
export interface Council {
  situation: Situation;
  mind: Mind;
  affairs: Affairs;
}

/** Each offer is worth up to this much more on a whim, so that a scenario does not play the same way twice. */
const VARIETY = 0.35;
/** A command keeps its task unless another is this much better. */
const CONSTANCY = 2;
/** What a job is worth to a second command, against the first. For a fight, the temperament decides. */
const MASSING = { guard: 0.65, wait: 1, exit: 1, scout: 0.3, unopposed: 0.4 };
/** An enemy this near an area is about to take it. */
const BESET = 12;
/** An area that would by itself win the battle is worth this much more. */
const DECISIVE = 1.5;
/** A patrol is sent to look, and thinks this little of taking ground. */
const PATROL = 0.03;
/** A place that the enemy is known to be at is scouted last. */
const WATCHED = 0.2;
/** A scout with something to report goes on to a second place if that adds no more turns than this. */
const ON_THE_WAY = 3.5;
/** The weights are for this many commands. A larger army shares out its jobs in the same proportions. */
const FEW = 3;

/** Where a force would start for a goal: where it stands, or, while setting up, the handiest part of its zones. */
export function startFor(situation: Situation, force: Force, goal: Goal): Point {
  if (!isSettingUp(situation)) return force.at;
  const starts = situation.setup.sides[situation.side].zones.flatMap((zone) => [
    centreOf(zone),
    ...zone.map((corner) => between(corner, centreOf(zone), 0.2)),
  ]);
  return least(starts, (start) => force.turnsTo(goal, start)) ?? force.at;
}

export const turnsFor = (situation: Situation, force: Force, goal: Goal): number =>
  force.turnsTo(goal, isSettingUp(situation) ? startFor(situation, force, goal) : undefined);

function scouting(
  { situation, mind, affairs }: Council,
  force: Force,
  place: Place,
): Pick<Job, 'duty' | 'goal' | 'worth'> {
  const { setup, view, side } = situation;
  const [goal, home] = [goalOf(setup, place), homeOf(setup, side)];
  const knows = (id: string): boolean => force.units.some((unit) => view.scouted[id]?.includes(unit.id));
  if (knows(place.id)) return { duty: 'report', goal: home, worth: place.points * 10 };
  if (affairs.scouted[place.id] === 'seen' || !affairs.wantsBattle) return { duty: 'scout', goal, worth: 0 };
  const round = force.turnsTo(goal) + force.turnsTo(home, goal.at);
  const others = Object.entries(mind.plan?.tasks ?? {}).filter(([id]) => id !== force.id);
  const goesOn =
    !others.some(([id, { objective }]) => objective === place.id && Object.hasOwn(affairs.forces, id)) &&
    Object.keys(view.scouted).some((id) => affairs.scouted[id] === 'seen' && knows(id)) &&
    round <= Math.min(force.turnsTo(home) + ON_THE_WAY, turnsLeft(situation) - 2);
  const posts = objectivesOf(setup, 'hold').filter(({ id }) => view.held[id] === enemyOf(side));
  const watched = [...posts.map(({ at }) => at), ...situation.enemies].some((at) => distance(at, goal.at) < BESET / 2);
  const worth = place.points * (force.arm === 'light' ? 1.5 : 1) * (watched ? WATCHED : 1);
  return { duty: 'scout', goal, worth: worth * (goesOn ? 100 : 1) };
}

/** How much harder an area is to take for its walls, and for each enemy that is seen at it. */
const RESISTANCE = { walls: 1.2, enemy: 0.6 };

function resistanceAt({ setup, view, forces, enemies }: Situation, place: ObjectiveOf<'hold'>): number {
  const defenders = enemies.filter((at) => distance(at, place.at) <= place.radius + BESET / 2).length;
  const own = sum(forces.map(({ units }) => units.length));
  const walls = view.held[place.id] && isFortified(setup, place) ? RESISTANCE.walls : 0;
  return 1 + walls + (RESISTANCE.enemy * defenders * FEW) / Math.max(FEW, own);
}

function jobAt(council: Council, force: Force, place: Place): Job {
  const { situation, mind, affairs } = council;
  const { setup, view, side } = situation;
  const job = { objective: place.id, goal: goalOf(setup, place) };
  if (place.kind === 'exit') {
    const allOff = place.points * sum(situation.forces.map(({ units }) => units.length));
    const enough = leadOf(situation) + allOff > 0;
    return { ...job, duty: 'exit', worth: place.points * force.units.length * (enough ? 2 : 0.2) };
  }
  if (place.kind === 'scout') return { ...job, ...scouting(council, force, place) };
  const points = place.points * (place.scored === 'each-turn' ? turnsLeft(situation) : 1);
  const holder = view.held[place.id];
  if (holder !== side) {
    const gain = points * (holder ? 2 : 1);
    const decisive = mustAct(situation) && leadOf(situation) + gain > 0 ? DECISIVE : 1;
    const wish = affairs.secure ? 0 : place.heldBy === side ? traitsOf(mind).retaking : 1;
    const worth = points * (holder ? 2 : 1.5) * decisive * (mustAct(situation) ? Math.max(1, wish) : wish);
    const scouts = setup.sides[side].posture === 'recon' && Object.keys(view.scouted).length > 0;
    return {
      ...job,
      duty: 'take',
      worth: (worth * (scouts ? PATROL * Number(affairs.wantsBattle) : 1)) / resistanceAt(situation, place),
    };
  }
  // To march off from under the enemy's nose is to give him as much as it could take.
  const beset = situation.enemies.some((enemy) => distance(enemy, place.at) <= place.radius + BESET);
  const worth = mustAct(situation) && !beset ? 0.25 : setup.sides[side].posture === 'defend' ? 3 : 1.5;
  return { ...job, duty: 'guard', worth: points * worth };
}

function jobsFor(council: Council, force: Force): Job[] {
  const { setup, view, side, enemies } = council.situation;
  const jobs = placesFor(setup, view.scouted, side).map((place) => jobAt(council, force, place));
  const most = Math.max(1, ...jobs.map(({ worth }) => worth));
  if (!council.affairs.wantsBattle) return [...jobs, { duty: 'wait', objective: null, goal: null, worth: most / 1000 }];
  const nothingToGain = jobs.every(({ duty }) => duty === 'guard');
  const goal = goalNear(least(enemies, (enemy) => distance(enemy, force.at)) ?? enemyGroundOf(setup, side));
  const idle = jobs.some(({ duty }) => duty === 'scout' || duty === 'report') ? 0.001 : 0.05;
  return [...jobs, { duty: 'engage', objective: null, goal, worth: most * (nothingToGain ? 4 : idle) }];
}

/** Points against marching time, with `detour` turns added. */
export function valueOf(situation: Situation, { force, job: { duty, goal, worth } }: Posting, detour = 0): number {
  if (!goal) return worth;
  const back = duty === 'scout' ? force.turnsTo(homeOf(situation.setup, situation.side), goal.at) : 0;
  const turns = turnsFor(situation, force, goal) + back + detour;
  return (worth / (2 + turns)) * (turns > turnsLeft(situation) * 1.3 ? 0.05 : 1);
}

export const isOn = (task: Pick<Task, 'duty' | 'objective'> | undefined, job: Job): boolean =>
  task?.objective === job.objective && (task.duty === job.duty || task.duty === 'reserve');

function massingFor({ situation: { view, enemies }, mind }: Council, { duty, objective, goal }: Job): number {
  if (duty === 'guard' || duty === 'wait' || duty === 'exit' || duty === 'scout') return MASSING[duty];
  const vacant = objective !== null && !view.held[objective];
  const unopposed = vacant && goal && enemies.every((at) => distance(at, goal.at) > BESET * 2);
  return unopposed ? MASSING.unopposed : traitsOf(mind).massing;
}

/** Every force with a job, the most valuable first. `lean` is how much a plan favours a job, given how many are on it. */
export function shareOut(council: Council, lean: (job: Job, others: number) => number): Posting[] {
  const { situation, mind } = council;
  const { forces } = situation;
  const postings: Posting[] = [];
  let offers = forces.flatMap((force) =>
    jobsFor(council, force).map((job) => {
      const kept = isOn(entryOf(mind.plan?.tasks, force.id), job);
      const value = valueOf(situation, { force, job }) * (kept ? CONSTANCY : 1 + whim(mind) * VARIETY);
      return { force, job, value };
    }),
  );
  const weighed = ({ force, job, value }: (typeof offers)[number]): number => {
    const others = postings.filter((posting) => isOn(posting.job, job)).length;
    // Guns are posted last, to support the main body.
    if (force.arm === 'guns') return (value * (job.duty === 'report' ? 1 : others + 0.1)) / 1e6;
    const first = job.duty === 'guard' || job.duty === 'scout' ? Math.min(1, others) : 0;
    const crowd = first + (others - first) * Math.min(1, FEW / forces.length);
    return value * lean(job, others) * massingFor(council, job) ** crowd;
  };
  for (let best = least(offers, (offer) => -weighed(offer)); best; best = least(offers, (offer) => -weighed(offer))) {
    const { force, job } = best;
    postings.push({ force, job });
    offers = offers.filter((offer) => offer.force !== force);
  }
  return postings;
}

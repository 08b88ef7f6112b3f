// G3: a plan gives each command a task, and lasts until there is a reason to change it.
import { objectivesOf } from '@main/engine/objectives';
import { distance, roundPoint } from '@shared/geometry/point';
import { least, nth } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import { affairsOf, BROKEN, flankerOf, newsOf } from './affairs';
import { preferred } from './choice';
import { ordersText, planName } from './errands';
import { isOn, type Council } from './jobs';
import type { Mind, Plan, Task } from './mind';
import { anchorOf, defends, draft, schemesFor, type Draft } from './schemes';
import { isSettingUp, type Situation } from './situation';
import { stationFor } from './survey';
import { traitsOf } from './temperament';

/** What good ground adds to a plan's score, where the most valuable plan has 1. */
const GOOD_GROUND = 0.7;
/** Plans this close in score are all among the best. */
const VARIETY = 0.45;

function bestDraft(council: Council): Draft {
  const { mind } = council;
  const drafts = schemesFor(council)
    .map((scheme) => draft(council, scheme))
    .filter(({ apt }) => apt);
  const most = Math.max(Number.MIN_VALUE, ...drafts.map(({ value }) => value));
  const liking = traitsOf(mind)[defends(council) ? 'defences' : 'attacks'];
  const scoreOf = ({ scheme, value, ground }: Draft): number =>
    value / most + GOOD_GROUND * ground + (liking[scheme] ?? 0);
  return nth(preferred(mind, drafts, scoreOf, VARIETY), 0);
}

/** G2: the last to be posted are held back, where another has the same job. */
function holdBack({ situation, mind }: Council, { tasks }: Draft): void {
  const { setup, side, forces } = situation;
  const able = tasks.filter(
    ({ force, job, task }, n) =>
      force.arm !== 'guns' &&
      ['take', 'engage', 'guard', 'wait'].includes(job.duty) &&
      tasks
        .slice(0, n)
        .some((other) => isOn(other.job, job) && other.task.hand === (task.via ? task.hand : other.task.hand)),
  );
  const count = Math.floor(forces.length * traitsOf(mind).reserve + 0.3);
  for (const posting of able.reverse().slice(0, count)) {
    const { duty, objective } = posting.job;
    const stands = duty === 'guard' || duty === 'wait';
    if (stands && !isSettingUp(situation)) continue;
    const station = stands && stationFor(setup, side, anchorOf(situation, posting), 'rear')?.at;
    posting.task = { duty: 'reserve', objective, via: null, ...(station && { station }) };
  }
}

/** A command with the same job as before carries on as it was. The rest go straight there. */
function carryOn({ affairs }: Council, { tasks }: Draft, before: Plan): void {
  const hasFront = tasks.some(({ force }) => entryOf(before.tasks, force.id)?.duty !== 'reserve');
  for (const posting of tasks) {
    const was = entryOf(before.tasks, posting.force.id);
    const { duty, objective } = posting.job;
    const stays = was?.duty === 'reserve' ? hasFront && !affairs.committed : isOn(was, posting.job);
    const hurries = affairs.late && duty !== 'guard' && duty !== 'wait';
    posting.task = was && stays && !hurries && was.role !== 'flank-guard' ? was : { duty, objective, via: null };
  }
}

/** Beyond this a reserve is too far off to be the one that meets a flank march. */
const AT_HAND = 15;

/** The reserve, or else the nearest, turns to meet an enemy on the flank. The only guard of an area stays by it. */
function guardFlank({ situation, mind, affairs }: Council, { tasks }: Draft): void {
  const flanker = flankerOf(situation, affairs.flank);
  if (!flanker || !affairs.flank) return;
  const free = tasks.filter(
    ({ force, job }) =>
      force.arm !== 'guns' &&
      force.strength > BROKEN &&
      (['guard', 'wait', 'engage'].includes(job.duty) || (job.duty === 'take' && !affairs.late)),
  );
  const first = ({ id }: { id: string }): boolean => {
    const was = entryOf(mind.plan?.tasks, id);
    return was?.duty === 'reserve' || was?.role === 'flank-guard';
  };
  const near = situation.enemies.filter((at) => distance(at, flanker.at) <= AT_HAND).length;
  for (let sent = 0; sent < Math.min(near, situation.forces.length / 2);) {
    const posting = least(
      free.filter(({ task }) => task.role !== 'flank-guard'),
      ({ force }) => distance(force.at, flanker.at) - (first(force) ? AT_HAND : 0),
    );
    if (!posting) return;
    const { job, force } = posting;
    const relieved = tasks.some((other) => other !== posting && isOn(other.task, job));
    const stands = affairs.secure || (job.duty === 'guard' && !relieved) || (job.duty === 'wait' && force.hidden);
    const meets: Task = { duty: 'engage', objective: null, via: null, role: 'flank-guard' };
    posting.task = stands ? { ...meets, duty: job.duty, objective: job.objective } : meets;
    sent += force.units.length;
  }
}

function markRetaking({ situation: { setup, side }, mind }: Council, { tasks }: Draft): void {
  for (const { task } of tasks) {
    const place = objectivesOf(setup, 'hold').find(({ id }) => id === task.objective);
    if (task.duty !== 'take' || !place) continue;
    if (place.heldBy === side || mind.plan?.affairs?.held[place.id] === side) task.role = 'retake';
  }
}

/** Troops that were set up for a station hold the ground that they were given. */
function settle(situation: Situation, { tasks }: Plan): void {
  const { setup, side, view, forces } = situation;
  if (view.turn === 0 || setup.sides[side].zones.length === 0) return;
  for (const force of forces) {
    const task = entryOf(tasks, force.id);
    if (task?.station && task.since === undefined) Object.assign(task, { station: roundPoint(force.at), since: 0 });
  }
}

/** The plan in force: a new one if there is news, such as an objective lost, a flank turned or time running short. */
export function planFor(situation: Situation, mind: Mind): Plan {
  const before = mind.plan;
  if (before) settle(situation, before);
  const affairs = affairsOf(situation, before?.affairs);
  const hasReserve = Object.values(before?.tasks ?? {}).some(({ duty }) => duty === 'reserve');
  const premise = before?.affairs ? newsOf(situation, before.affairs, affairs, hasReserve) : 'The opening';
  if (before && premise === null) return before;

  const council = { situation, mind, affairs };
  // A defender who must now attack needs a new plan altogether. Any other keeps its own, and mends it.
  const turnsAbout = affairs.wantsBattle && before?.affairs?.wantsBattle === false && !affairs.late;
  const afresh = !before?.scheme || turnsAbout;
  const chosen = afresh ? bestDraft(council) : draft(council, 'centre');
  if (!afresh) carryOn(council, chosen, before);
  else if (!affairs.committed) holdBack(council, chosen);
  guardFlank(council, chosen);
  markRetaking(council, chosen);

  const tasks = Object.fromEntries(chosen.tasks.map(({ force, task }) => [force.id, task]));
  const scheme = afresh ? chosen.scheme : (before.scheme ?? chosen.scheme);
  const orders = ordersText(situation, tasks);
  const heading = [...(before?.affairs ? [premise] : []), ...(afresh ? [planName(council, scheme)] : [])].join('. ');
  const unchanged = !afresh && orders === ordersText(situation, before.tasks);
  const text = (unchanged ? before.text : undefined) ?? `${heading}: ${orders}`;
  mind.plan = { premise: premise ?? '', affairs, scheme, text, tasks };
  return mind.plan;
}

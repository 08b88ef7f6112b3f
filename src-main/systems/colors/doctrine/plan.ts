// G3: the colonel's plan, and the task that it gives each command.
import { objectivesOf } from '@main/engine/objectives';
import { preferred } from '@main/opponent/choice';
import type { Mind, Scheme, Task } from '@main/opponent/mind';
import { traitsOf } from '@main/opponent/temperament';
import { lineOfEdge } from '@shared/geometry/edges';
import { isOnTable } from '@shared/geometry/ground';
import { distance, step, type Point } from '@shared/geometry/point';
import { nearestOnLine } from '@shared/geometry/polygon';
import { least, nth } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import { midSentence } from '@shared/wording';
import { signOf } from '../battalions';
import { enemiesOf } from '../board';
import { foesFrontOf, type Command, type Outlook } from './outlook';

export interface Aim extends Pick<Task, 'duty' | 'objective'> {
  /** Anywhere `within` so many inches of it will do. */
  at: Point;
  within: number;
  /** In words, to follow "to". */
  errand: string;
}

/** A guard that stands this near its objective is posted well enough. */
const GUARDS_FROM = 14;

/** An objective that another command is making for counts as this much farther off. */
const TAKEN_ON = 40;

function scouting({ board, side, view }: Outlook, { front, companies }: Command): Aim | null {
  const { setup } = board;
  const places = objectivesOf(setup, 'scout').filter(
    (place) => place.side === side && entryOf(view.scouted, place.id) !== 'reported',
  );
  const seen = places.filter(({ id }) => companies.some((company) => entryOf(view.scouted, id)?.includes(company.id)));
  const unseen = least(
    places.filter((place) => !seen.includes(place)),
    ({ at }) => distance(at, front.at),
  );
  const home = nearestOnLine(...lineOfEdge(setup.table, setup.sides[side].homeEdge), front.at);
  const hasTime =
    unseen &&
    (distance(front.at, unseen.at) - unseen.within) * 2 + distance(front.at, home) < (setup.turns - board.turn) * 25;
  if (unseen && (seen.length === 0 || hasTime)) {
    return {
      duty: 'scout',
      objective: unseen.id,
      at: unseen.at,
      within: Math.max(1, unseen.within - 8),
      errand: `look at ${unseen.name}`,
    };
  }
  return seen[0]
    ? { duty: 'report', objective: seen[0].id, at: home, within: 3, errand: 'bring its report home' }
    : null;
}

function aimOf(outlook: Outlook, command: Command, others: readonly Aim[]): Aim {
  const { board, side, view, mustAct } = outlook;
  const { setup } = board;
  const { front } = command;
  const scouts = scouting(outlook, command);
  if (scouts) return scouts;
  const exit = objectivesOf(setup, 'exit').find((each) => each.side === side);
  if (exit) {
    const at = nearestOnLine(...lineOfEdge(setup.table, exit.edge, exit.span), front.at);
    return { duty: 'exit', objective: exit.id, at, within: -2, errand: `leave by ${exit.name}` };
  }
  const areas = objectivesOf(setup, 'hold');
  const cost = ({ id, at, points }: (typeof areas)[number]): number =>
    (distance(at, front.at) + 30 + TAKEN_ON * others.filter(({ objective }) => objective === id).length) /
    Math.sqrt(points);
  const wanted = least(
    areas.filter(({ id }) => entryOf(view.held, id) !== side),
    cost,
  );
  const held = least(
    areas.filter(({ id }) => entryOf(view.held, id) === side),
    cost,
  );
  const attacks = setup.sides[side].posture === 'attack' && !outlook.leading;
  if (wanted && (mustAct || attacks || (!held && !outlook.leading))) {
    return { duty: 'take', objective: wanted.id, at: wanted.at, within: 0, errand: `take ${wanted.name}` };
  }
  const foe = foesFrontOf(command) ?? enemiesOf(board, { side })[0];
  if (foe && (mustAct || attacks))
    return { duty: 'engage', objective: null, at: foe.at, within: 0, errand: 'bring the enemy to battle' };
  return held
    ? { duty: 'guard', objective: held.id, at: held.at, within: held.radius + GUARDS_FROM, errand: `hold ${held.name}` }
    : { duty: 'wait', objective: null, at: front.at, within: 0, errand: 'stand its ground' };
}

export const SCHEMES = ['centre', 'left', 'right'] as const;

/** How far a line that makes for a flank reaches beyond it. */
export const OVERREACH = 14;

/** A flank that rests on the table's edge cannot be turned. */
function schemeOf({ board }: Outlook, commands: readonly Command[], mind: Mind): Scheme {
  const main = least(commands, ({ men }) => -men);
  const theirs = main && foesFrontOf(main);
  const worthOf = (scheme: (typeof SCHEMES)[number]): number => {
    const liking = traitsOf(mind).attacks[scheme] ?? 0;
    if (scheme === 'centre' || !theirs) return liking;
    const beyond = step(theirs.at, theirs.facing + 180, -10, signOf(scheme) * (theirs.width / 2 + OVERREACH));
    return isOnTable(board.ground, [beyond]) ? liking : -Infinity;
  };
  return nth(preferred(mind, SCHEMES, worthOf, 0.3), 0);
}

/** Each command's aim, in order. With a `mind`, the plan is kept there, and its text changes only when a task does. */
export function aimsOf(outlook: Outlook, commands: readonly Command[], mind?: Mind): Aim[] {
  const aims: Aim[] = [];
  for (const command of commands) aims.push(aimOf(outlook, command, aims));
  if (!mind || aims.length === 0) return aims;
  const attacking = aims.some(({ duty }) => duty === 'take' || duty === 'engage');
  const premise = attacking ? 'attack' : 'hold';
  const scheme =
    mind.plan?.premise === premise && mind.plan.scheme
      ? mind.plan.scheme
      : attacking
        ? schemeOf(outlook, commands, mind)
        : 'centre';
  const heading = !attacking
    ? 'Stand and fight'
    : scheme === 'centre'
      ? 'Attack in front'
      : `Attack, and lap round on the ${scheme}`;
  const errands = commands.map(({ name }, n) => midSentence(`${name} to ${nth(aims, n).errand}`));
  const tasks = commands.map(({ id }, n): [string, Task] => [
    id,
    { duty: nth(aims, n).duty, objective: nth(aims, n).objective, via: null },
  ]);
  const scouts = aims.some(({ duty }) => duty === 'scout' || duty === 'report');
  mind.plan = {
    premise,
    scheme,
    tasks: Object.fromEntries(tasks),
    text: `${scouts ? 'Reconnoitre' : heading}: ${errands.join('; ')}`,
  };
  return aims;
}

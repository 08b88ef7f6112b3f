// G3: plans and tasks in words.
import { entryOf } from '@shared/scenario/ids';
import { midSentence } from '@shared/wording';
import type { Aim } from './aim';
import type { Council } from './jobs';
import type { Plan, Scheme, Task } from './mind';
import { defends } from './schemes';
import type { Situation } from './situation';
import { crossingAt } from './survey';

const ATTACKS: Partial<Record<Scheme, string>> = {
  centre: 'by the shortest way',
  left: 'on the left',
  right: 'on the right',
  'both-wings': 'on both wings',
};

const DEFENCES: Record<Scheme, string> = {
  centre: 'Hold the centre',
  left: 'Stand strong on the left',
  right: 'Stand strong on the right',
  'both-wings': 'Hold both wings',
  ambush: 'Lay an ambush',
  depth: 'Defend in depth',
};

export function planName(council: Council, scheme: Scheme): string {
  const { setup, side } = council.situation;
  if (defends(council)) return DEFENCES[scheme];
  return `${{ attack: 'Attack', defend: 'Counter-attack', recon: 'Probe' }[setup.sides[side].posture]} ${ATTACKS[scheme] ?? ''}`;
}

/** As an order: "make for Sassafras Ridge by the left". */
function orderFor({ setup }: Situation, { duty, objective, via, hand, role }: Task): string {
  const place = setup.objectives.find(({ id }) => id === objective)?.name;
  const crossing = via && crossingAt(setup, via);
  const way = via && hand ? (crossing ? ` by ${crossing}, on the ${hand}` : ` by the ${hand}`) : '';
  const wing = hand ? ` on the ${hand}` : '';
  if (role === 'flank-guard') return place ? `turn to cover ${place} from the flank` : 'meet the enemy on the flank';
  if (role === 'fall-back') return 'give ground to the next cover';
  if (role === 'ambush') return place ? `lay an ambush on the way to ${place}` : 'lie in ambush';
  if (role === 'outpost') return place ? `hold an outpost before ${place}` : 'hold an outpost';
  if (role === 'rear') return place ? `form a second line behind ${place}` : 'form a second line';
  if (duty === 'reserve') return 'act as the reserve';
  if (duty === 'report') return 'carry the report home';
  if (!place) return duty === 'engage' ? `seek out the enemy${way}` : `stand ready${wing}`;
  if (duty === 'guard') return hand ? `cover ${place} from the ${hand}` : `hold ${place}`;
  if (duty === 'scout') return `scout ${place}${way}`;
  if (role === 'pin') return `pin the front at ${place}`;
  return `${role === 'retake' ? 'retake' : 'make for'} ${place}${way}`;
}

/** As a report: "makes for Sassafras Ridge by the left". */
export const errandOf = (situation: Situation, task: Task): string =>
  orderFor(situation, task).replace(/^\w+/, (verb) => (verb === 'carry' ? 'carries' : `${verb}s`));

/** An errand as a task, for an order that does not itself fulfil it: "under orders to hold the ford". */
export const underOrders = (errand: string): string =>
  `under orders to ${errand.replace(/^[\w-]+/, (verb) => (verb === 'carries' ? 'carry' : verb.replace(/s$/, '')))}`;

/** Whether an errand is to be somewhere, and so does not describe a move. */
export const isPosting = ({ manner, errand }: Pick<Aim, 'manner' | 'errand'>): boolean =>
  manner === 'hold' && !errand.startsWith('gives');

const LIST = new Intl.ListFormat('en-GB');

/** Those with the same task are named together. */
export function ordersText(situation: Situation, tasks: Plan['tasks']): string {
  const named = new Map<string, string[]>();
  for (const { id, name } of situation.forces) {
    const task = entryOf(tasks, id);
    const order = task && orderFor(situation, task);
    if (order) named.set(order, [...(named.get(order) ?? []), name]);
  }
  return midSentence([...named].map(([order, names]) => `${LIST.format(names)} to ${order}`).join('; '));
}

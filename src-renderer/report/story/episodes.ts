// A turn's fighting, gathered into episodes: all the fire on one unit, or one melee, with what came of it.
import { nth, sum } from '@shared/lists';
import type { Actor, Fallen, Happening, HappeningOf } from '../../systems/chronicler';
import { standIdOf } from '../marches';

export interface Episode {
  /** An `exchange` is fire both ways, and an `aftermath` has no attacker. */
  kind: 'fire' | 'exchange' | 'melee' | 'aftermath';
  target: Actor;
  attacks: HappeningOf<'fired' | 'charged' | 'melee'>[];
  results: Happening[];
  /** Among the turn's happenings, the place of the last to matter: a new attacker, a blow that told, or a retreat. */
  when: number;
  /** That of whatever changed things for one of its units, after which more fighting is another episode. */
  closed?: number;
}

export const involves = ({ target, attacks }: Episode, { id }: Actor): boolean =>
  target.id === id || attacks.some(({ who }) => who.id === id);

/** A regiment fights on, whatever one of its companies does. */
const isUpheaval = ({ kind, who }: Happening): boolean => (kind === 'gave-way' || kind === 'lost') && !who.part;

function isResult(happening: Happening): boolean {
  if (happening.kind === 'hurt') return happening.men > 0;
  if (happening.kind === 'lost') return happening.fate !== 'left';
  return ['wounded', 'shaken', 'gave-way', 'lost-colors'].includes(happening.kind);
}

/** Two units that fired only on each other share an episode. */
function paired(episodes: readonly Episode[]): Episode[] {
  const isAllBy = ({ kind, attacks }: Episode, { id }: Actor): boolean =>
    kind === 'fire' && attacks.every(({ who }) => who.id === id);
  return episodes.flatMap((episode, n) => {
    const reply = episodes.findIndex(
      (other) => other.closed === episode.closed && isAllBy(episode, other.target) && isAllBy(other, episode.target),
    );
    if (reply < 0) return [episode];
    const { attacks, results, when } = nth(episodes, reply);
    const both = { attacks: [...episode.attacks, ...attacks], results: [...episode.results, ...results] };
    return reply < n ? [] : [{ ...episode, ...both, kind: 'exchange', when: Math.max(when, episode.when) }];
  });
}

/**
 * In the order in which they ended, so that all that a unit did is told before it is driven off. None runs on past the
 * taking of an objective.
 */
export function episodesIn(happenings: readonly Happening[], captures: readonly { when: number }[]): Episode[] {
  const episodes: Episode[] = [];
  const current = new Map<string, Episode>();
  /** The last that each unit, and each company, suffered. */
  const suffered = new Map<string, Episode>();
  const keyOf = (kind: Episode['kind'], ...actors: Actor[]): string =>
    [kind, ...actors.map(({ id }) => id).sort()].join(' ');
  const open = (kind: Episode['kind'], when: number, target: Actor, ...others: Actor[]): Episode => {
    const key = keyOf(kind, target, ...others);
    const episode = current.get(key) ?? { kind, target, attacks: [], results: [], when };
    if (!current.has(key)) episodes.push(episode);
    current.set(key, episode);
    return episode;
  };
  const close = (when: number, isOver: (episode: Episode) => boolean): void => {
    for (const [key, episode] of current) {
      if (!isOver(episode)) continue;
      episode.closed = when;
      current.delete(key);
    }
  };
  for (const [when, happening] of happenings.entries()) {
    const { who } = happening;
    if (captures.some((capture) => capture.when === when - 1)) close(when, () => true);
    if ('target' in happening) {
      const { target } = happening;
      const isFire = happening.kind === 'fired';
      if (!isFire && !current.has(keyOf('melee', who, target)))
        close(when, (other) => other.kind === 'fire' && (involves(other, who) || involves(other, target)));
      const episode = isFire ? open('fire', when, target) : open('melee', when, target, who);
      if (!episode.attacks.some((attack) => attack.who.id === who.id)) episode.when = when;
      episode.attacks.push(happening);
      for (const actor of isFire ? [target] : [who, target])
        suffered.set(actor.id, episode).set(standIdOf(actor), episode);
    } else if (isResult(happening)) {
      const episode = suffered.get(standIdOf(who)) ?? suffered.get(who.id) ?? open('aftermath', when, who);
      episode.results.push(happening);
      const cause = episode.attacks.at(-1);
      if (cause) episode.when = Math.max(episode.when, happenings.lastIndexOf(cause, when));
      if (!isUpheaval(happening)) continue;
      episode.when = when;
      suffered.set(who.id, episode);
      close(when, (other) => involves(other, who));
    }
  }
  return paired(episodes).sort((a, b) => a.when - b.when);
}

/** The senior first. */
export const leadersDown = (results: readonly Happening[]): Fallen[] =>
  results
    .flatMap((result) => (result.kind === 'hurt' ? result.fallen : []))
    .filter(({ seniority }) => seniority > 0)
    .sort((a, b) => b.seniority - a.seniority);

function weightOfResult(result: Happening): number {
  switch (result.kind) {
    case 'hurt':
      return Math.sqrt(result.men) * 1.5 + 4 * leadersDown([result]).length;
    case 'gave-way':
      return result.how === 'pushed' ? 2 : 4;
    case 'lost':
    case 'lost-colors':
      return 20;
    default:
      return 1;
  }
}

/** How much it deserves telling. */
export const weightOf = ({ kind, attacks, results }: Episode): number =>
  sum(results.map(weightOfResult)) +
  (kind === 'melee' ? 5 : 0) +
  (attacks.some((attack) => attack.kind === 'fired' && attack.ambush) ? 3 : 0);

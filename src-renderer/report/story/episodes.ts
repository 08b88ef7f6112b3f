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
}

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
    const reply = episodes.findIndex((other) => isAllBy(episode, other.target) && isAllBy(other, episode.target));
    if (reply < 0) return [episode];
    const { attacks, results } = nth(episodes, reply);
    const both = { attacks: [...episode.attacks, ...attacks], results: [...episode.results, ...results] };
    return reply < n ? [] : [{ ...episode, ...both, kind: 'exchange' }];
  });
}

/** In the order in which they began. */
export function episodesIn(happenings: readonly Happening[]): Episode[] {
  const episodes = new Map<string, Episode>();
  /** The last that each unit, and each company, suffered. */
  const suffered = new Map<string, Episode>();
  const open = (kind: Episode['kind'], target: Actor, ...ids: string[]): Episode => {
    const key = [kind, ...ids.sort()].join(' ');
    const episode = episodes.get(key) ?? { kind, target, attacks: [], results: [] };
    episodes.set(key, episode);
    return episode;
  };
  for (const happening of happenings) {
    const { who } = happening;
    if ('target' in happening) {
      const { target } = happening;
      const isFire = happening.kind === 'fired';
      const episode = isFire ? open('fire', target, target.id) : open('melee', target, who.id, target.id);
      episode.attacks.push(happening);
      for (const actor of isFire ? [target] : [who, target])
        suffered.set(actor.id, episode).set(standIdOf(actor), episode);
    } else if (isResult(happening)) {
      (suffered.get(standIdOf(who)) ?? suffered.get(who.id) ?? open('aftermath', who, who.id)).results.push(happening);
    }
  }
  return paired([...episodes.values()]);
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

// What can be heard. A system names the sounds of an event, and only of one that both sides see: in hot-seat, the
// player who is looking away can still hear.
import type { Staging } from '../systems/face';
import type { Missile } from '../table/scene';

export type Sound =
  /** `count` is the men, or the guns, that fire. */
  { kind: Missile; count: number } | { kind: 'dice'; count: number } | { kind: 'card' | 'melee' | 'drum' };

/** An event as it is shown, and as it is heard. */
export type Sounded<View> = Staging<View> & { sounds?: readonly Sound[] };

export const CARD: Sound = { kind: 'card' };
export const MELEE: Sound = { kind: 'melee' };
export const dice = (count: number): Sound => ({ kind: 'dice', count });

/** For the events that all systems have. */
export const commonSoundsOf = ({ type }: { type: string }): Sound[] => (type === 'verdict' ? [{ kind: 'drum' }] : []);

export const countOf = (sound: Sound): number => ('count' in sound ? sound.count : 1);

/** Those of a kind become one, with their numbers added. Any with no one to make it is dropped. */
export function merged(sounds: readonly Sound[]): Sound[] {
  const kinds = new Map<Sound['kind'], Sound>();
  for (const sound of sounds.filter((each) => countOf(each) > 0)) {
    const before = kinds.get(sound.kind);
    kinds.set(sound.kind, before && 'count' in sound ? { ...sound, count: sound.count + countOf(before) } : sound);
  }
  return [...kinds.values()];
}

import type { Doctrine } from '@main/opponent/doctrine';
import { nth } from '@shared/lists';
import { candidates } from '../candidates';
import type { Frontier } from '../state';

export const doctrine: Doctrine<Frontier> = {
  choose(setup, view) {
    const all = candidates(setup, view);
    const fresh = Object.values(view.card?.allowances ?? {}).some(({ left }) => left > 3);
    return all.find(({ type }) => type === 'fire') ?? (fresh ? all[3] : undefined) ?? nth(all, 0);
  },
  holdGround(setup, view) {
    const all = candidates(setup, view);
    return all.find(({ type }) => type === 'fire') ?? nth(all, 0);
  },
  standFast: (setup, view) => nth(candidates(setup, view), 0),
  isFighting: ({ type }) => type === 'volley' || type === 'melee',
};

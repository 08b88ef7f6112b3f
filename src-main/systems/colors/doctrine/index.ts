// G1–G3 for Colors.
import type { Doctrine } from '@main/opponent/doctrine';
import { nth } from '@shared/lists';
import { candidates } from '../candidates';
import type { Colors } from '../state';

export const doctrine: Doctrine<Colors> = {
  choose: (setup, view) => nth(candidates(setup, view), 0),
  holdGround: (setup, view) => nth(candidates(setup, view), 0),
  standFast: (setup, view) => nth(candidates(setup, view), 0),
  isFighting: ({ type }) => type === 'fire' || type === 'melee',
  isKnown: ({ companies, regiments }, id) => [...companies, ...regiments].some((unit) => unit.id === id),
};

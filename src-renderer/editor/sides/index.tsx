import { Flag } from 'lucide-react';
import { SIDES } from '@shared/protocol/side';
import type { Chapter } from '../chapter';
import { isWithin } from '../field-paths';
import { SidesPanel } from './SidesPanel';
import { zonePieces, zonesOf } from './zones';

/** Any other field of the scenario itself is put right here. */
const ELSEWHERE = ['table', 'forces', 'objectives', 'turns'];

export const SIDES_CHAPTER: Chapter = {
  id: 'sides',
  label: 'Sides',
  icon: <Flag />,
  prompt: 'Name the battle, brief each side, and mark the zones where its player may set up.',
  owns: (field) => !ELSEWHERE.some((whole) => isWithin(field, whole)),
  Panel: SidesPanel,
  pieces: zonePieces,
  scene: (draft) => ({
    overlays: SIDES.flatMap((side) =>
      zonesOf(draft, side).map(({ outline, name }) => ({ kind: 'zone' as const, outline, side, label: name })),
    ),
  }),
};

import { Users } from 'lucide-react';
import type { Chapter } from '../chapter';
import { isWithin } from '../field-paths';
import { ForcesPanel } from './ForcesPanel';
import { orderOf, standsShown } from './order';
import { piecesOf } from './pieces';

export const FORCES: Chapter = {
  id: 'forces',
  label: 'Forces',
  icon: <Users />,
  prompt: 'Choose troops to put on the table. Click a unit to change it, or drag it to move it.',
  owns: (field) => isWithin(field, 'forces'),
  Panel: ForcesPanel,
  pieces: piecesOf,
  scene: (draft) => ({ stands: orderOf(draft).flatMap(standsShown) }),
};

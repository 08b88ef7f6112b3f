import { Trophy } from 'lucide-react';
import type { Chapter } from '../chapter';
import { isWithin } from '../field-paths';
import { objectivePieces, overlaysOf } from './pieces';
import { VictoryPanel } from './VictoryPanel';

export const VICTORY: Chapter = {
  id: 'victory',
  label: 'Victory',
  icon: <Trophy />,
  prompt: 'Add an objective, or drag one to move it. The higher score wins when the last turn ends.',
  owns: (field) => field === 'turns' || isWithin(field, 'objectives'),
  Panel: VictoryPanel,
  pieces: objectivePieces,
  scene: (draft) => ({ overlays: overlaysOf(draft) }),
};

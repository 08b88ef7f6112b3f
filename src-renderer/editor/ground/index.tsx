import { Trees } from 'lucide-react';
import type { Chapter } from '../chapter';
import { isWithin } from '../field-paths';
import { GroundPanel } from './GroundPanel';
import { groundPieces } from './pieces';

export const GROUND: Chapter = {
  id: 'ground',
  label: 'Ground',
  icon: <Trees />,
  prompt: 'Choose some terrain to draw, or click what is on the table to change it.',
  owns: (field) => isWithin(field, 'table'),
  Panel: GroundPanel,
  pieces: groundPieces,
  scene: () => ({}),
};

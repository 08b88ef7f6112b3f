import { Trophy } from 'lucide-react';
import type { Chapter } from '../chapter';

export const VICTORY: Chapter = {
  id: 'victory',
  label: 'Victory',
  icon: <Trophy />,
  prompt: '',
  owns: () => false,
  Panel: () => null,
  pieces: () => [],
  scene: () => ({}),
};

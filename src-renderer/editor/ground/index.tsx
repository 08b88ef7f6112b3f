import { Trees } from 'lucide-react';
import type { Chapter } from '../chapter';

export const GROUND: Chapter = {
  id: 'ground',
  label: 'Ground',
  icon: <Trees />,
  prompt: '',
  owns: () => false,
  Panel: () => null,
  pieces: () => [],
  scene: () => ({}),
};

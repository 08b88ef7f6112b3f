import { Flag } from 'lucide-react';
import type { Chapter } from '../chapter';

export const SIDES_CHAPTER: Chapter = {
  id: 'sides',
  label: 'Sides',
  icon: <Flag />,
  prompt: '',
  owns: () => false,
  Panel: () => null,
  pieces: () => [],
  scene: () => ({}),
};

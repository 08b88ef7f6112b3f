import { Users } from 'lucide-react';
import type { Chapter } from '../chapter';

export const FORCES: Chapter = {
  id: 'forces',
  label: 'Forces',
  icon: <Users />,
  prompt: '',
  owns: () => false,
  Panel: () => null,
  pieces: () => [],
  scene: () => ({}),
};

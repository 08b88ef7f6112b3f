import type { Chapter } from './chapter';
import { FORCES } from './forces';
import { GROUND } from './ground';
import { SIDES_CHAPTER } from './sides';
import { VICTORY } from './victory';

export const CHAPTERS: readonly Chapter[] = [GROUND, FORCES, SIDES_CHAPTER, VICTORY];

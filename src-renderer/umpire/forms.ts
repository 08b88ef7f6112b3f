// Each system's rolls. A new system adds its line here.
import { forms as colors } from '../systems/colors/umpire';
import { forms as frontier } from '../systems/frontier/umpire';
import { forms as squads } from '../systems/squads/umpire';
import { forms as willToFight } from '../systems/will-to-fight/umpire';
import type { Form } from './form';

export const FORMS: Record<string, readonly Form[]> = { frontier, 'will-to-fight': willToFight, colors, squads };

// Every diagram. A new system adds its line here.
import { diagrams as colors } from '../systems/colors/diagrams';
import { diagrams as frontier } from '../systems/frontier/diagrams';
import { diagrams as squads } from '../systems/squads/diagrams';
import { diagrams as willToFight } from '../systems/will-to-fight/diagrams';
import { diagrams as common } from './common-diagrams';
import type { Diagram } from './diagram';

export const DIAGRAMS: readonly Diagram[] = [...common, ...frontier, ...willToFight, ...colors, ...squads];

// What the home screen says of each rule system. It is apart from the registry, so that no system's code is loaded for it.
import { cover as colors } from './colors/cover';
import type { Cover } from './face';
import { cover as frontier } from './frontier/cover';
import { cover as squads } from './squads/cover';
import { cover as willToFight } from './will-to-fight/cover';

export const COVERS: readonly Cover[] = [frontier, willToFight, colors, squads];

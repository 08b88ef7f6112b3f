// What the conformance suite needs to know about each system's state. A new system adds its entry here.
import { colors } from './colors-inspector';
import { frontier } from './frontier-inspector';
import { squads } from './squads-inspector';
import { willToFight } from './will-to-fight-inspector';

export const INSPECTORS = { frontier, 'will-to-fight': willToFight, colors, squads };

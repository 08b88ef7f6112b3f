// G4 for Will to Fight.
import type { Foresight } from '@main/opponent/search/foresight';
import type { WillToFight } from '../state';
import { appraise } from './appraise';
import { deliberate } from './deliberate';
import { sample } from './sample';

export const foresight: Foresight<WillToFight> = { deliberate, sample, appraise, lossesIn: 'morale' };

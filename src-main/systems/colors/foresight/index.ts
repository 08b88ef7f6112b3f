// G4 for Colors: the General.
import type { Foresight } from '@main/opponent/search/foresight';
import type { Colors } from '../state';
import { appraise } from './appraise';
import { deliberate } from './courses';
import { sample } from './sample';

export const foresight: Foresight<Colors> = { deliberate, sample, appraise };

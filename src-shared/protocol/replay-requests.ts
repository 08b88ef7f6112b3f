// Going through a saved battle, as one side saw it or with everything shown.
import { z } from 'zod';
import type { Setup } from '../scenario/scenario';
import { asking } from './asking';
import type { BattleView } from './battle';
import type { Reel } from './lab-requests';
import type { Terms } from './requests';
import { SIDES, type Viewer } from './side';

const battle = z.int().min(1);
const viewer = z.enum([...SIDES, 'open']);

export const REPLAY_REQUESTS = [
  /** With no viewer, as much as may be shown. */
  asking('replay.open', { battle, viewer: viewer.nullable() }),
  /** `step` counts only the steps of that viewer's reel. */
  asking('replay.view', { battle, viewer, step: z.int().min(0) }),
] as const;

/** A side's reel has only the steps in which something changed for him. */
export interface Recording extends Reel {
  setup: Setup;
  terms: Terms;
  finished: boolean;
  viewer: Viewer;
  /** All whose view may be asked for. */
  viewers: Viewer[];
  /** How many actions the battle had had at each step. Null unless everything may be shown, since the gaps would tell. */
  actions: number[] | null;
}

export interface ReplayReplies {
  'replay.open': Recording;
  'replay.view': BattleView;
}

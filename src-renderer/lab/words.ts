import type { Verdict } from '@shared/protocol/battle';
import type { LabGame } from '@shared/protocol/lab-requests';
import { TEMPERAMENTS, type Computer } from '@shared/protocol/players';
import { counted } from '@shared/wording';

export const RANKS = { novice: 'Ensign', doctrine: 'Captain', search: 'General' } as const;
export type Rank = keyof typeof RANKS;

export function rankOf(player: Computer): string {
  return Object.entries(RANKS).find(([rank]) => player.startsWith(rank))?.[1] ?? player;
}

/** "Captain", or "bold Captain". */
export function playerText(player: Computer): string {
  const temperament = TEMPERAMENTS.find((each) => player.endsWith(each));
  return temperament ? `${temperament} ${rankOf(player)}` : rankOf(player);
}

export type Ending = Verdict['by'] | 'stalled';

/** T4.3 */
export const ENDINGS: Record<Ending, string> = {
  break: 'A side broke',
  score: 'On points',
  'field-left': 'Field left',
  concession: 'Conceded',
  stalled: 'Stalled',
};

export const endingOf = ({ verdict }: LabGame): Ending => verdict?.by ?? 'stalled';

/** T4.3: a side that breaks or concedes has lost, whatever the points. */
export const decidingScore = ({ verdict }: LabGame): Verdict['score'] | null =>
  verdict?.by === 'score' || verdict?.by === 'field-left' ? verdict.score : null;

export function durationText(seconds: number): string {
  if (seconds < 90) return counted(Math.max(1, Math.round(seconds)), 'second');
  if (seconds < 5400) return counted(Math.round(seconds / 60), 'minute');
  return `${(seconds / 3600).toFixed(1)} hours`;
}

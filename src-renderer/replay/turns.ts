import type { CommonEvent, LogEntry } from '@shared/protocol/battle';
import type { Reel } from '@shared/protocol/lab-requests';

interface TurnMark {
  turn: number;
  step: number;
}

const opensTurn = (entry: LogEntry): entry is LogEntry<Extract<CommonEvent, { type: 'turn' }>> =>
  entry.event.type === 'turn';

/** The step at which each turn has just begun. */
export const turnMarksOf = ({ log, lines }: Reel): TurnMark[] =>
  log.filter(opensTurn).map(({ line, event }) => ({ turn: event.turn, step: lines.findIndex((told) => told > line) }));

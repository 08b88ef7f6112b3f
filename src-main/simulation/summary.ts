import { createHash } from 'node:crypto';
import { roundTo } from '@shared/geometry/point';
import { sum } from '@shared/lists';
import { bySide, type Side } from '@shared/protocol/side';
import type { GameRecord } from './game';

/** What `muster simulate --json` prints. Other programs rely on these names. */
export interface Summary {
  games: number;
  /** A game that did not end counts as a draw. */
  wins: Record<Side | 'draw', number>;
  meanTurns: number;
  meanLosses: Record<Side, number>;
  actions: number;
  refused: number;
  stalled: number;
  bloodless: number;
  seconds: number;
  decisionMs: { median: number; p95: number; max: number };
  digest: string;
  /** It was stopped early, and these are the figures of the games that had finished. */
  interrupted?: true;
}

/** `records` are in the order of their seeds, however they were shared out. */
export function summarise(records: readonly GameRecord[], seconds: number): Summary {
  const count = (test: (record: GameRecord) => boolean): number => records.filter(test).length;
  const mean = (measure: (record: GameRecord) => number): number =>
    roundTo(sum(records.map(measure)) / Math.max(1, records.length), 4);
  const times = Float64Array.from(records.flatMap(({ decisionMs }) => decisionMs)).sort();
  const time = (share: number): number => roundTo(times[Math.ceil(share * times.length) - 1] ?? 0, 3);
  return {
    games: records.length,
    wins: { ...bySide((side) => count(({ winner }) => winner === side)), draw: count(({ winner }) => !winner) },
    meanTurns: mean(({ turns }) => turns),
    meanLosses: bySide((side) => mean(({ losses }) => losses[side])),
    actions: sum(records.map(({ actions }) => actions)),
    refused: sum(records.map(({ refused }) => refused)),
    stalled: count(({ stall }) => stall !== null),
    bloodless: count(({ bloodless }) => bloodless),
    seconds: roundTo(seconds, 3),
    decisionMs: { median: time(0.5), p95: time(0.95), max: time(1) },
    digest: createHash('sha256')
      .update(records.map(({ digest }) => digest).join())
      .digest('hex'),
  };
}

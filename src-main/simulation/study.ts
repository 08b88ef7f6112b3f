// A game as the balance lab keeps it: its result, where men fell, and the moves to show it again.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { SystemModule } from '@main/systems/registry';
import type { Verdict } from '@shared/protocol/battle';
import type { LabGame } from '@shared/protocol/lab-requests';
import { bySide } from '@shared/protocol/side';
import { trackFalls } from './falls';
import { playGame, type Fixture, type Move } from './game';

export interface Study {
  result: Omit<LabGame, 'game'>;
  /** Compressed, since thousands are kept and few are watched. */
  moves: Uint8Array;
}

export function studyGame(module: SystemModule, fixture: Fixture, pulse?: () => void): Study {
  const { rules, falls } = trackFalls(module.rules, (state) => module.tolls(state));
  const moves: Move[] = [];
  let verdict: Verdict | null = null;
  const { turns, losses, stall, conduct, digest } = playGame(module, fixture, {
    rules,
    onMove(move, { state }) {
      moves.push(move);
      verdict = state.verdict;
      pulse?.();
    },
  });
  const temperaments = bySide((side) => conduct[side].temperament);
  return {
    result: { verdict, turns, losses, stall, temperaments, falls: falls(), digest },
    // A small Buffer is a window on a larger one, all of which would be sent.
    moves: new Uint8Array(deflateRawSync(JSON.stringify(moves))),
  };
}

export const movesOf = ({ moves }: Study): Move[] => JSON.parse(inflateRawSync(moves).toString()) as Move[];

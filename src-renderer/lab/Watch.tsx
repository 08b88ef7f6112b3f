// One of the lab's games on the real table, with everything shown.
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { LabGame, Reel, Trial } from '@shared/protocol/lab-requests';
import { SIDES } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { ask } from '../main-process';
import { Player } from '../replay/Player';
import { Projector } from '../replay/projector';
import { TopBar } from '../ui/TopBar';
import { rankOf } from './words';

export interface Screening {
  run: number;
  players: Trial['players'];
  game: LabGame;
  reel: Reel;
}

export function Watch(props: Screening & { setup: Setup; onBack: () => void }): ReactNode {
  const { setup, run, players, game, reel, onBack } = props;
  const [projector] = useState(() => new Projector());
  const { film, view, step } = useStore(projector.store);
  useEffect(() => {
    const asked = { type: 'lab.view', run, game: game.game } as const;
    projector.load({ ...reel, setup, viewAt: (wanted) => ask({ ...asked, step: wanted }) }, 0, true);
    return () => projector.pause();
  }, [projector, reel, setup, run, game.game]);
  if (!film || !view) return <TopBar title={setup.title} />;

  const generals = SIDES.map(
    (side) => `${setup.sides[side].name}: a ${game.temperaments[side]} ${rankOf(players[side])}.`,
  );
  return (
    <Player
      {...{ projector, film, view }}
      status={`Game ${game.game}`}
      prompt={step === reel.lines.length - 1 ? `The game stalled here: ${game.stall ?? ''}` : generals.join(' ')}
      back={{ label: 'Back to the lab', onPress: onBack }}
    />
  );
}

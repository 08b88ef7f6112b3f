import { History, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SavedBattle } from '@shared/protocol/requests';
import { SIDES } from '@shared/protocol/side';
import { whenText } from '@shared/wording';
import { goTo, showError, type Screen } from '../app-state';
import { ask } from '../main-process';
import { headlineOf } from '../systems/objectives';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function whoPlays({ players, sides }: SavedBattle): string {
  const [human, other] = SIDES.filter((side) => players[side] === 'human');
  return human && !other ? `${sides[human]}, against the computer` : 'Hot-seat';
}

function progressOf({ verdict, sides, turn, turns }: SavedBattle): string {
  if (verdict) return headlineOf(verdict, sides);
  return turn === 0 ? 'Setting up' : `Turn ${turn} of ${turns}`;
}

function originOf({ playedOn }: SavedBattle): string | undefined {
  return playedOn && `, played on from ${whenText(playedOn.turn)}`;
}

/** A hot-seat battle that is not over is reached by way of its curtain. */
function replayOf({ id, verdict, players, openTable }: SavedBattle): Screen {
  const curtained = !verdict && !openTable && SIDES.every((side) => players[side] === 'human');
  return curtained ? { name: 'battle', battle: id, replay: true } : { name: 'replay', battle: id };
}

export function SavedBattles({ battles, onDeleted }: { battles: SavedBattle[]; onDeleted: () => void }): ReactNode {
  const [doomed, setDoomed] = useState<SavedBattle | null>(null);
  const keep = (): void => setDoomed(null);
  const remove = (battle: number): void => {
    keep();
    ask({ type: 'battle.delete', battle }).then(onDeleted, showError);
  };
  return (
    <ul className="saved paper" aria-label="Your battles">
      {battles.map((battle) => (
        <li key={battle.id}>
          <span>
            <b>{battle.title}</b>
            {originOf(battle)}
            <small>
              {whoPlays(battle)} · {WHEN.format(new Date(battle.savedAt))}
            </small>
          </span>
          <span>{progressOf(battle)}</span>
          <Button
            small
            label={battle.verdict ? 'Result' : 'Continue'}
            onPress={() => goTo({ name: battle.verdict ? 'result' : 'battle', battle: battle.id })}
          />
          <Button small iconOnly icon={<History />} label="Replay" onPress={() => goTo(replayOf(battle))} />
          <Button small iconOnly icon={<Trash2 />} label="Delete" onPress={() => setDoomed(battle)} />
        </li>
      ))}
      {doomed && (
        <Dialog
          title="Delete this battle?"
          onClose={keep}
          buttons={[
            { label: 'Delete it', onPress: () => remove(doomed.id) },
            { label: 'Keep it', primary: true, onPress: keep },
          ]}
        >
          <p>
            <b>{doomed.title}</b>
            {originOf(doomed)} ({progressOf(doomed)}) will be gone for good.
          </p>
        </Dialog>
      )}
    </ul>
  );
}

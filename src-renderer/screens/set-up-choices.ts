// What is chosen on the set-up screen. It outlasts a visit to the balance lab or the editor.
import { useState } from 'react';
import type { Computer } from '@shared/protocol/players';
import type { Source } from '@shared/protocol/requests';
import type { Side } from '@shared/protocol/side';

interface Choices {
  mode: 'solo' | 'hot-seat';
  side: Side;
  opponent: Computer;
  openTable: boolean;
  ownDice: boolean;
  /** Only those that the player has changed. */
  switches: Record<string, boolean>;
  seed: string;
}

const USUAL: Choices = {
  mode: 'solo',
  side: 'a',
  opponent: 'doctrine',
  openTable: false,
  ownDice: false,
  switches: {},
  seed: '',
};

let kept: { source: string; choices: Choices } | null = null;

export function forgetChoices(): void {
  kept = null;
}

export function keepChoices(source: Source, choices: Choices): void {
  kept = { source: JSON.stringify(source), choices };
}

type Setter = <Key extends keyof Choices>(key: Key) => (value: Choices[Key]) => void;

export function useChoices(source: Source): [Choices, Setter] {
  const [choices, setChoices] = useState(() => (kept?.source === JSON.stringify(source) ? kept.choices : USUAL));
  return [choices, (key) => (value) => setChoices((now) => ({ ...now, [key]: value }))];
}

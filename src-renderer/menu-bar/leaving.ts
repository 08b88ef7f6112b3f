// Going to another screen by the menu bar, which can be reached in the middle of anything.
import { useEffect, useRef, useState } from 'react';
import type { MenuCommand } from '@shared/protocol/bridge';
import { closeHelp, goTo, showError, useApp, type Screen } from '../app-state';
import { isDialogOpen } from '../commands';
import { ask } from '../main-process';

/** The screens that do not save as they go. */
const LOSSES: Partial<Record<Screen['name'], string>> = {
  lab: 'The lab does not keep the games it has played.',
  import: 'This roll has not been imported yet.',
  'new-campaign': 'This campaign has not been begun yet.',
  'quick-battle': 'This battle has not been begun, and your choices will not be kept.',
  march: 'The force has not marched, and your choices will not be kept.',
};

/** No dialog over these has anything written in it. */
const FREE: readonly Screen['name'][] = ['home', 'battle', 'replay', 'result', 'umpire'];

interface Leaving {
  commands: Partial<Record<MenuCommand, () => void>>;
  question: { loss: string; leave: () => void; stay: () => void } | null;
}

const isSame = (a: Screen, b: Screen): boolean =>
  a.name === b.name && (!('battle' in a && 'battle' in b) || a.battle === b.battle);

/** `say` tells the player why he stays where he is. */
export function useLeaving(say: (reason: string) => void): Leaving {
  const screen = useApp((app) => app.screen);
  const [asked, setAsked] = useState<{ from: Screen; to: Screen; loss: string } | null>(null);
  /** The last screen on which the player did anything. */
  const touched = useRef<Screen>(null);
  useEffect(() => {
    const stop = new AbortController();
    const touch = (): void => void (touched.current = useApp.getState().screen);
    for (const type of ['input', 'click', 'drop'])
      window.addEventListener(type, touch, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, []);

  function go(to: Screen): void {
    setAsked(null);
    // Leaving a box settles what is half typed in it.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    closeHelp();
    goTo(to);
  }

  function leaveFor(to: Screen): void {
    const from = useApp.getState().screen;
    const loss = touched.current === from ? LOSSES[from.name] : undefined;
    if (isSame(from, to)) say('You are there already.');
    else if (isDialogOpen() && !FREE.includes(from.name)) say('Close the dialog first.');
    else if (loss) setAsked({ from, to, loss });
    else go(to);
  }

  async function resume(): Promise<void> {
    const latest = (await ask({ type: 'battles.list' })).find(({ verdict }) => !verdict);
    if (latest) leaveFor({ name: 'battle', battle: latest.id });
    else say('No battle is waiting to be continued.');
  }

  return {
    commands: {
      home: () => leaveFor({ name: 'home' }),
      continue: () => void resume().catch(showError),
      'quick-battle': () => leaveFor({ name: 'quick-battle' }),
      campaigns: () => leaveFor({ name: 'shelf' }),
      editor: () => leaveFor({ name: 'drafts' }),
      lab: () => leaveFor({ name: 'lab' }),
      umpire: () => leaveFor({ name: 'umpire' }),
    },
    question:
      asked?.from === screen ? { loss: asked.loss, leave: () => go(asked.to), stay: () => setAsked(null) } : null,
  };
}

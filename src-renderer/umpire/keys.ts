// The umpire's keys. No field takes a letter, so they work wherever the focus is.
import { useEffect } from 'react';
import { nth } from '@shared/lists';
import { isDialogOpen } from '../commands';
import { COVERS } from '../systems/covers';
import { chooseForm, chooseSystem, follow, formsOf, settle, stopWaiting, useEvening } from './evening';
import { isMistyped } from './Inputs';

function deedFor({ key, target }: KeyboardEvent): (() => void) | undefined {
  const { system, rolling, waiting, due, following } = useEvening.getState();
  const next = due.find((each) => each !== following);
  const form = formsOf(system).find((each) => each.key === key.toUpperCase());
  switch (key.toLowerCase()) {
    case 'enter':
      return waiting || target instanceof HTMLButtonElement || isMistyped() ? undefined : () => settle(rolling);
    case 'r':
      return isMistyped() ? undefined : () => settle('roll');
    case 't':
      return waiting || isMistyped() ? undefined : () => settle('ask');
    case 'escape':
      return stopWaiting;
  }
  if (waiting) return undefined;
  if (key.toLowerCase() === 'n') return () => next && follow(next);
  if (key.toLowerCase() === 's')
    return () => chooseSystem(nth(COVERS, (COVERS.findIndex(({ id }) => id === system) + 1) % COVERS.length).id);
  return form && (() => chooseForm(form.id));
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return;
  const deed = deedFor(event);
  if (!deed) return;
  event.preventDefault();
  if (!event.repeat) deed();
}

export function useUmpireKeys(): void {
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
}

// The commands of the menu bar, which have keys too.
import { useEffect, useEffectEvent } from 'react';
import { MENU_COMMANDS, type MenuCommand } from '@shared/protocol/bridge';
import { onPush } from './main-process';

export const isTyping = ({ target }: Event): boolean =>
  target instanceof HTMLElement &&
  target.matches('input:not([type=radio], [type=checkbox], [type=range]), textarea, select');

export const isDialogOpen = (): boolean => document.querySelector('[role=dialog], [role=alertdialog]') !== null;

const WITH_CONTROL: Record<string, MenuCommand | undefined> = {
  z: 'undo',
  y: 'redo',
  '+': 'text-larger',
  '=': 'text-larger',
  '-': 'text-smaller',
};

const PLAIN: Record<string, MenuCommand | undefined> = {
  '+': 'zoom-in',
  '=': 'zoom-in',
  '-': 'zoom-out',
  '0': 'fit',
  '?': 'keys',
  f1: 'rulebook',
};

function commandFor(event: KeyboardEvent): MenuCommand | undefined {
  const key = event.key.toLowerCase();
  if (key === ',' && (event.ctrlKey || event.metaKey)) return 'settings';
  if (isTyping(event) && key !== 'f1') return undefined;
  if (!event.ctrlKey && !event.metaKey) return PLAIN[key];
  return key === 'z' && event.shiftKey ? 'redo' : WITH_CONTROL[key];
}

/** The menu bar works before the schema of pushes has loaded. */
function commandIn(push: unknown): MenuCommand | undefined {
  const { type, command } = Object(push) as Record<string, unknown>;
  return type === 'menu' ? MENU_COMMANDS.find((known) => known === command) : undefined;
}

/** Each says whether it took the command. */
const takers = new Set<(command: MenuCommand) => boolean>();

/**
 * Hands the menu bar's commands to whoever takes them, and the rest to `unheeded`, with whether a dialog is open.
 * Called once. Returns the function that stops.
 */
export function hearMenuBar(unheeded: (command: MenuCommand, dialog: boolean) => void): () => void {
  return onPush((push) => {
    const command = commandIn(push);
    if (command && ![...takers].some((take) => take(command))) unheeded(command, isDialogOpen());
  });
}

/** `behindDialogs` keeps the handlers working while a dialog is open. */
export function useCommands(handlers: Partial<Record<MenuCommand, () => void>>, behindDialogs = false): void {
  const run = useEffectEvent((command: MenuCommand | undefined): boolean => {
    const handler = command && (behindDialogs || !isDialogOpen()) ? handlers[command] : undefined;
    handler?.();
    return handler !== undefined;
  });
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (run(commandFor(event))) event.preventDefault();
    };
    const take = (command: MenuCommand): boolean => run(command);
    takers.add(take);
    window.addEventListener('keydown', onKey);
    return () => {
      takers.delete(take);
      window.removeEventListener('keydown', onKey);
    };
  }, []);
}

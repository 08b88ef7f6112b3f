// Which screen is up, which dialog is over it, and the player's settings.
import { create } from 'zustand';
import { clamp } from '@shared/geometry/point';
import type { LabSource } from '@shared/protocol/lab-requests';
import type { Settled } from '@shared/protocol/quick-battle';
import type { Settings, Source } from '@shared/protocol/requests';
import { DEFAULT_SETTINGS, TEXT_SCALES } from '@shared/protocol/settings';
import { ask } from './main-process';

export type Screen =
  | { name: 'home' }
  | { name: 'quick-battle'; choices?: Settled }
  | { name: 'set-up'; source: Source; back?: Screen }
  | { name: 'battle'; battle: number; briefing?: boolean; replay?: boolean }
  | { name: 'result' | 'replay'; battle: number }
  /** The balance lab. `back` is where its Back button leads. */
  | { name: 'lab'; source?: LabSource; switches?: Record<string, boolean>; back?: Screen }
  /** The scenario editor: its shelf of drafts, and one of them on the table. */
  | { name: 'drafts' }
  /** One that is `resumed` is taken up as it was left, with its undo. */
  | { name: 'editor'; draft: string; resumed?: boolean }
  | { name: 'umpire' }
  /** The player's forces and campaigns. */
  | { name: 'shelf' }
  | { name: 'new-campaign'; force?: string }
  /** `book` is a campaign or a force. */
  | { name: 'roll' | 'march' | 'hand-entry'; book: string }
  /** The return that is waiting, or an accepted one to read or amend. */
  | { name: 'return'; book: string; engagement: string }
  /** With a force, the roll that is read updates it. */
  | { name: 'import'; book?: string; force?: string };

interface AppState {
  screen: Screen;
  /** The rulebook, open at a rule if one is named. */
  help: { name: 'keys' | 'settings' } | { name: 'rulebook'; rule: string | null } | null;
  error: string | null;
  settings: Settings;
}

export const useApp = create<AppState>(() => ({
  screen: { name: 'home' },
  help: null,
  error: null,
  settings: DEFAULT_SETTINGS,
}));

export const goTo = (screen: Screen): void => useApp.setState({ screen });
export const goHome = (): void => goTo({ name: 'home' });
export const showKeys = (): void => useApp.setState({ help: { name: 'keys' } });
export const showSettings = (): void => useApp.setState({ help: { name: 'settings' } });
export const showRule = (rule: string | null): void => useApp.setState({ help: { name: 'rulebook', rule } });
export const closeHelp = (): void => useApp.setState({ help: null });

export const showError = (error: unknown): void =>
  useApp.setState({ error: error instanceof Error ? error.message : String(error) });

export async function loadSettings(): Promise<void> {
  await ask({ type: 'settings.get' }).then((settings) => useApp.setState({ settings }), showError);
}

export function changeSettings(changes: Partial<Settings>): void {
  const settings = { ...useApp.getState().settings, ...changes };
  useApp.setState({ settings });
  ask({ type: 'settings.set', settings }).catch(showError);
}

export const toggleMute = (): void => changeSettings({ muted: !useApp.getState().settings.muted });

export function stepTextScale(steps: number): void {
  const { least, most, step } = TEXT_SCALES;
  changeSettings({ textScale: clamp(useApp.getState().settings.textScale + steps * step, least, most) });
}

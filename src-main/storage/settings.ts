import type { Settings } from '@shared/protocol/requests';
import { DEFAULT_SETTINGS, POINTERS, SPEEDS, TEXT_SCALES } from '@shared/protocol/settings';
import type { Db } from './database';

const isSwitch = (value: unknown): boolean => typeof value === 'boolean';

/** What `settingsSchema` allows. The home screen waits for the settings, and would otherwise wait for zod too. */
const CHECKS: Record<keyof Settings, (value: unknown) => boolean> = {
  speed: (value) => SPEEDS.some((speed) => speed === value),
  textScale: (value) => typeof value === 'number' && value >= TEXT_SCALES.least && value <= TEXT_SCALES.most,
  stepwise: isSwitch,
  colourBlind: isSwitch,
  pointer: (value) => POINTERS.some((pointer) => pointer === value),
  muted: isSwitch,
  volume: (value) => typeof value === 'number' && value >= 0 && value <= 1,
};

/** A setting that cannot be read gives way to its default: none is worth stopping the game for. */
export function loadSettings(db: Db): Settings {
  const json = db
    .prepare<[], string>('SELECT json_group_object(name, json(value)) FROM settings WHERE json_valid(value)')
    .pluck()
    .get();
  const saved = JSON.parse(json ?? '{}') as Record<string, unknown>;
  const readable = Object.entries(CHECKS).filter(([name, check]) => check(saved[name]));
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(readable.map(([name]) => [name, saved[name]])) };
}

/** One that is left out stays as it was. */
export function saveSettings(db: Db, settings: Settings): void {
  const save = db.prepare('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)');
  db.transaction(() => {
    for (const [name, value] of Object.entries(settings)) save.run(name, JSON.stringify(value));
  })();
}

import type { Settings } from '@shared/protocol/requests';
import { DEFAULT_SETTINGS, SPEEDS, TEXT_SCALES } from '@shared/protocol/settings';
import type { Db } from './database';

/** What `settingsSchema` allows. The home screen waits for the settings, and would otherwise wait for zod too. */
const CHECKS: Record<keyof Settings, (value: unknown) => boolean> = {
  speed: (value) => SPEEDS.some((speed) => speed === value),
  textScale: (value) => typeof value === 'number' && value >= TEXT_SCALES.least && value <= TEXT_SCALES.most,
  stepwise: (value) => typeof value === 'boolean',
};

/** A setting that cannot be read gives way to the defaults: none is worth stopping the game for. */
export function loadSettings(db: Db): Settings {
  const json = db
    .prepare<[], string>('SELECT json_group_object(name, json(value)) FROM settings WHERE json_valid(value)')
    .pluck()
    .get();
  const saved = JSON.parse(json ?? '{}') as Record<string, unknown>;
  const present = Object.entries(CHECKS).filter(([name]) => name in saved);
  const sound = present.every(([name, check]) => check(saved[name]));
  return { ...DEFAULT_SETTINGS, ...(sound && Object.fromEntries(present.map(([name]) => [name, saved[name]]))) };
}

export function saveSettings(db: Db, settings: Settings): void {
  const save = db.prepare('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)');
  db.transaction(() => {
    for (const [name, value] of Object.entries(settings)) save.run(name, JSON.stringify(value));
  })();
}

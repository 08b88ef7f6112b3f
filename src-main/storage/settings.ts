import type { Settings } from '@shared/protocol/requests';
import { settingsSchema } from '@shared/protocol/settings-schema';
import type { Db } from './database';

/** A setting that cannot be read gives way to the defaults: none is worth stopping the game for. */
export function loadSettings(db: Db): Settings {
  const json = db
    .prepare<[], string>('SELECT json_group_object(name, json(value)) FROM settings WHERE json_valid(value)')
    .pluck()
    .get();
  return settingsSchema.safeParse(JSON.parse(json ?? '{}')).data ?? settingsSchema.parse({});
}

export function saveSettings(db: Db, settings: Settings): void {
  const save = db.prepare('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)');
  db.transaction(() => {
    for (const [name, value] of Object.entries(settings)) save.run(name, JSON.stringify(value));
  })();
}

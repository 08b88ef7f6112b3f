import { expect, onTestFinished, test } from 'vitest';
import { join } from 'node:path';
import { openDatabase } from '@main/storage/database';
import { loadSettings, saveSettings } from '@main/storage/settings';
import { settingsSchema } from '@shared/protocol/settings-schema';
import { scratchFolder } from '../match/support';

const ALL = {
  speed: 'fast',
  textScale: 1.25,
  stepwise: true,
  colourBlind: true,
  pointer: 'trackpad',
  muted: true,
  volume: 0.3,
};

function withAllSet() {
  const db = openDatabase(join(scratchFolder(), 'test.sqlite'));
  onTestFinished(() => db.close());
  saveSettings(db, settingsSchema.parse(ALL));
  return db;
}

test('a request that knows only the first two settings leaves the others as they were', () => {
  const db = withAllSet();
  saveSettings(db, settingsSchema.parse({ speed: 'off', textScale: 1 }));
  expect(loadSettings(db)).toEqual({ ...ALL, speed: 'off', textScale: 1 });
});

test('a setting that cannot be read resets no other', () => {
  const db = withAllSet();
  db.exec(`REPLACE INTO settings VALUES ('speed', '"ludicrous"'), ('volume', '11'), ('pointer', '{'), ('new', '1')`);
  expect(loadSettings(db)).toEqual({
    speed: 'normal',
    textScale: 1.25,
    stepwise: true,
    colourBlind: true,
    muted: true,
  });
});

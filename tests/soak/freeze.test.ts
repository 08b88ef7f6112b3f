// With FREEZE=release-N, what is written is kept in tests/saves/. Otherwise this only shows that freezing still works.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { scratchFolder } from '../match/support';
import { freeze } from '../saves/freeze';
import { CHECKS } from '../saves/release';
import { checksums, SAVES } from '../saves/support';

const { FREEZE } = process.env;

test('what the game stores today can be frozen, and opens whole', async () => {
  const folder = FREEZE ? join(SAVES, FREEZE) : join(scratchFolder(), 'release');
  await freeze(folder);
  for (const check of Object.values(CHECKS)) await check(folder);
  if (!FREEZE) return;
  const file = join(SAVES, 'checksums.json');
  const added = Object.entries(checksums()).filter(([name]) => name.startsWith(`${FREEZE}/`));
  const all = { ...JSON.parse(readFileSync(file, 'utf8')), ...Object.fromEntries(added) };
  writeFileSync(file, `${JSON.stringify(all, null, 2)}\n`);
});

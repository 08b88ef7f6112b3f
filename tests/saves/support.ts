// Frozen files, copied out to where a test may change them.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished } from 'vitest';
import { Match } from '@main/match/match';
import { decide, newMind } from '@main/opponent/players';
import { DATABASE_FILE } from '@main/storage/database';
import { systemOf } from '@main/systems/registry';
import { scratchFolder, think } from '../match/support';
import { officeOf } from '../support/campaign';

export const SAVES = import.meta.dirname;

export const frozenFolders = () =>
  readdirSync(SAVES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();

export const frozen = (folder, name) => readFileSync(resolve(SAVES, folder, name));

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** Of every frozen file, by its folder and name. */
export const checksums = () =>
  Object.fromEntries(
    frozenFolders().flatMap((folder) =>
      readdirSync(join(SAVES, folder))
        .filter((name) => !name.startsWith('.'))
        .map((name) => [`${folder}/${name}`, sha256(frozen(folder, name))]),
    ),
  );

/** A data folder that holds a frozen database. */
export function thawed(folder, name = 'muster.sqlite.gz') {
  const dataDir = scratchFolder();
  writeFileSync(join(dataDir, DATABASE_FILE), gunzipSync(frozen(folder, name)));
  return dataDir;
}

/** A data folder's database, with its battles and its orderly room. */
export function opened(dataDir, more = {}) {
  const { db, office, ask } = officeOf({ file: join(dataDir, DATABASE_FILE), seed: 2, ...more });
  onTestFinished(() => db.close());
  return { db, office, ask, store: office.battles };
}

export function resumed(store, id, thinker = { think }) {
  const [pushes, errors] = [[], []];
  const venue = { store, thinker, push: (push) => pushes.push(push), logError: (error) => errors.push(error) };
  return { match: new Match(venue, id), pushes, errors };
}

/** Plays for whoever is at the screen, as doctrine would, until the last push is `enough` or has a verdict. */
export async function playOn({ match, pushes, errors }, enough = () => false) {
  const minds = {};
  for (await match.settled(); ; await match.settled()) {
    expect(errors).toEqual([]);
    const last = pushes.at(-1);
    const { setup, view, seat, roll } = last;
    if (view && (view.verdict || enough(last))) return last;
    if (roll) match.throwDice(roll.id, Array(roll.count).fill(3));
    else if (seat) {
      const mind = minds[seat] ?? newMind(1, seat, 'doctrine:bold');
      const answer = decide(systemOf(setup.system), 'doctrine:bold', setup, view, mind);
      minds[seat] = answer.mind;
      expect(match.act(view.pending[0].id, answer.action)).toBeNull();
    } else match.liftCurtain();
    expect(pushes.at(-1), 'The battle is stuck').not.toBe(last);
  }
}

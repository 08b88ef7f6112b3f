// Writes one of everything that a player can store, through the game's own code.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { marchHandlers } from '@main/campaign/march-requests';
import { formatJson } from '@main/scenarios/json';
import { DATABASE_FILE } from '@main/storage/database';
import { USUAL_SETTINGS } from '@shared/campaign/campaign';
import { daysAfter } from '@shared/campaign/days';
import { builtIn, generated } from '../campaign/march-support';
import { editorOf } from '../editor/support';
import { scratchFolder } from '../match/support';
import { factsOf } from './facts';
import { SCENARIOS } from './scenarios';
import { opened, playOn, resumed } from './support';

const PICTURE =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** None is the default. */
const SETTINGS = {
  speed: 'slow',
  textScale: 1.25,
  stepwise: true,
  colourBlind: true,
  pointer: 'trackpad',
  muted: true,
  volume: 0.25,
};

const against = (b, more = {}) => ({ players: { a: 'human', b }, openTable: false, ...more });
const inTheThick = ({ view, seat }) => view.turn >= 3 && view.losses.a.lost + view.losses.b.lost > 0 && seat;
const rolling = ({ view, roll }) => view.turn >= 3 && roll?.soFar.length > 0;

/** Each battle's system, its terms, and where it is left. The last is fought out. */
const BATTLES = [
  ['frontier', against('doctrine'), inTheThick],
  ['will-to-fight', against('human'), inTheThick],
  ['colors', against('doctrine'), (push) => inTheThick(push) && push.view.impulse > 1],
  ['squads', against('search'), inTheThick],
  ['frontier', against('novice', { ownDice: true }), rolling],
  ['squads', against('doctrine'), undefined],
];

async function leave(store, battle, enough) {
  const { view } = await playOn(resumed(store, battle), enough);
  expect(view.verdict === null, `Battle ${battle} is left in progress`).toBe(enough !== undefined);
}

/** Each goes through the editor. The last stays there, as a draft with a picture. */
async function writeScenarios(ask, folder) {
  for (const scenario of SCENARIOS) {
    const draft = await ask('draft.create', { origin: { kind: 'blank', system: scenario.system } });
    await ask('draft.save', { draft, scenario, tracing: { at: [1, 2], width: 36, opacity: 0.5 } });
    await ask('draft.set-image', { draft, image: PICTURE });
    copyFileSync(await ask('draft.export', { draft }), join(folder, `${scenario.system}.json`));
    if (scenario !== SCENARIOS.at(-1)) await ask('draft.delete', { draft });
  }
}

async function fightBattles(ask, store, folder) {
  let battle;
  for (const [system, terms, enough] of BATTLES) {
    const source = {
      kind: 'file',
      name: `${system}.json`,
      base64: readFileSync(join(folder, `${system}.json`), 'base64'),
    };
    battle = await ask('battle.create', { source, terms, switches: {}, seed: 3 });
    await leave(store, battle, enough);
  }
  const step = Math.floor(store.load(battle).steps.length / 3);
  const terms = { players: { a: 'doctrine', b: 'human' }, openTable: false };
  const playedOn = await ask('battle.branch', { battle, step, terms, seed: 4 });
  await leave(store, playedOn, ({ view, terms, seat }) => view.turn > terms.playedOn.turn && seat);
}

/** Returns the player's force. */
async function campaign({ ask, store }) {
  const sides = {
    a: { force: { template: 'us-regular', units: 2, name: "Captain O'Brien’s Company" }, player: 'human' },
    b: { force: { template: 'miami', units: 2 }, player: 'doctrine' },
  };
  const terms = { system: 'frontier', name: 'The Maumee', linked: null, sides, settings: USUAL_SETTINGS, seed: 1 };
  const book = ask('campaign.begin', terms);
  await leave(store, ask('march.begin', { book, orders: { field: builtIn('first-fight') }, seed: 1 }));
  const [{ id: engagement, date }] = ask('book.open', { book }).engagements;
  ask('return.accept', { book, engagement });
  const { forces } = ask('calendar.move', { book, to: daysAfter(date, 10) });
  const second = ask('march.begin', { book, orders: { field: generated() }, seed: 2 });
  await leave(store, second, ({ view, seat }) => view.turn >= 2 && seat);
  return forces[0].id;
}

/** `folder` must not exist: nothing frozen is ever written over. */
export async function freeze(folder) {
  mkdirSync(folder);
  const dataDir = scratchFolder();
  const { ask } = editorOf(dataDir);
  const data = opened(dataDir, { seed: 1, handlers: marchHandlers });
  await ask('settings.set', { settings: SETTINGS });
  await writeScenarios(ask, folder);
  await fightBattles(ask, data.store, folder);
  const force = await campaign(data);
  copyFileSync(await ask('roll.export', { force, format: 'xlsx' }), join(folder, 'roll.xlsx'));
  copyFileSync(await ask('backup.write'), join(folder, 'everything.musterbackup'));
  writeFileSync(join(folder, 'facts.json'), formatJson(factsOf(data)));
  const copy = join(scratchFolder(), DATABASE_FILE);
  await data.db.backup(copy);
  writeFileSync(join(folder, `${DATABASE_FILE}.gz`), gzipSync(readFileSync(copy), { level: 9 }));
}

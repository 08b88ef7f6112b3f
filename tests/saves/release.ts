// What must hold, for ever, of a folder that `freeze` wrote.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { setupFor, viewOf } from '@main/engine/battle';
import { gameOf, logOf } from '@main/match/ledger';
import { Replays } from '@main/match/replay';
import { chronicleOf } from '@main/papers/gathering';
import { writeRoll } from '@main/rosters/export';
import { readScenario } from '@main/scenarios/read';
import { playGame } from '@main/simulation/game';
import { restoreBackup } from '@main/storage/backup';
import { withBackup } from '@main/storage/backup-file';
import { systemOf } from '@main/systems/registry';
import { storyOf } from '@renderer/report/story/story';
import { turnsOf } from '@renderer/report/turns';
import { faceOf } from '@renderer/systems/registry';
import { editorOf } from '../editor/support';
import { scratchFolder, think } from '../match/support';
import { importer } from '../rosters/support';
import { factsOf, menOf } from './facts';
import { frozen, opened, playOn, resumed, thawed } from './support';

const factsIn = (folder) => JSON.parse(frozen(folder, 'facts.json'));

/** The General looks ahead with his saved mind, but not far. */
const hurried = {
  think: (question) => think({ ...question, player: question.player.replace(/^search$/, 'search:0.02') }),
};

export const CHECKS = {
  'the database opens with all that it held'(folder) {
    expect(factsOf(opened(thawed(folder)))).toMatchObject(factsIn(folder));
  },

  'the backup restores all that it held, and a second time adds nothing'(folder) {
    const data = opened(scratchFolder());
    const bytes = frozen(folder, 'everything.musterbackup');
    const restore = () => withBackup('everything', bytes, (backup) => restoreBackup(backup.db, data.db, []));
    restore();
    expect(factsOf(data)).toMatchObject(factsIn(folder));
    expect(restore()).toMatchObject({ added: 0, replaced: 0, kept: 0 });
  },

  'every battle replays to where it stands, and every line of its log has words'(folder) {
    const { store } = opened(thawed(folder));
    for (const { id } of factsIn(folder).battles) {
      const battle = store.load(id);
      const [game, setup, face] = [gameOf(battle), setupFor(battle.scenario, 'open'), faceOf(battle.scenario.system)];
      let view;
      for (const [, state] of store.statesOf(id)) view = viewOf(game, state, 'open');
      expect(view).toEqual(viewOf(game, battle.snapshot.state, 'open'));
      const log = logOf(battle.steps, 'open');
      const lines = log.map(({ event, turn }) => face.describe(event, setup, view, turn));
      expect(JSON.stringify(lines)).not.toMatch(/undefined|NaN/);
      expect(face.sceneOf(setup, view, log).stands).not.toEqual([]);
    }
  },

  async 'every battle in progress plays on, is reopened a turn later, and is conceded with a replay and a story'(
    folder,
  ) {
    const dataDir = thawed(folder);
    const battles = factsIn(folder).battles.filter(({ now }) => !now.winner);
    const first = opened(dataDir);
    for (const { id, now } of battles)
      await playOn(resumed(first.store, id, hurried), ({ view }) => view.turn > now.turn);
    const saved = factsOf(first);
    first.db.close();

    const again = opened(dataDir);
    const { store } = again;
    expect(factsOf(again)).toEqual(saved);
    for (const { id, system, lines } of battles) {
      const table = resumed(store, id, hurried);
      await playOn(table, ({ seat }) => seat && table.pushes.length > 3);
      table.match.concede();
      expect(new Replays(store, () => null).open(id, 'open').log.length).toBeGreaterThan(lines.at(-1));
      const [chronicle, face] = [chronicleOf(store, id), faceOf(system)];
      const story = storyOf(chronicle.scenario, turnsOf(chronicle, face, await face.chronicler()).slice(1));
      expect(JSON.stringify(story)).not.toMatch(/undefined|NaN/);
    }
  },

  async 'the campaign’s battle under way is reported, and its return is accepted and kept'(folder) {
    const dataDir = thawed(folder);
    const { db, ask, store } = opened(dataDir);
    const [{ id: book, engagements }] = factsIn(folder).campaigns;
    expect(engagements.map(({ status }) => status)).toEqual(['accepted', 'fighting']);
    const table = resumed(store, engagements[1].battle);
    await playOn(table, ({ view, seat }) => seat && view.losses.a.lost > 0);
    table.match.concede();
    const { waiting, engagements: now } = ask('book.open', { book });
    expect(waiting[0].men.filter(({ cause }) => cause === 'hit')).not.toEqual([]);
    const { forces } = ask('return.accept', { book, engagement: now[1].id });
    db.close();
    const reopened = opened(dataDir).ask('book.open', { book });
    expect(reopened).toMatchObject({ forces, engagements: [{ status: 'accepted' }, { status: 'accepted' }] });
  },

  'the campaign’s accepted return can still be withdrawn'(folder) {
    const { ask } = opened(thawed(folder));
    const [{ id: book }] = factsIn(folder).campaigns;
    const [accepted] = ask('book.open', { book }).engagements;
    ask('engagement.call-off', { book });
    const { waiting } = ask('return.withdraw', { book, engagement: accepted.id });
    const fates = (returns) => returns.map(({ men }) => men.map(({ name, fate }) => [name, fate]));
    expect(fates(waiting)).toEqual(fates(accepted.returns));
  },

  async 'the draft is changed, reopened with its picture, and begun as a battle'(folder) {
    const dataDir = thawed(folder);
    const [{ id: draft }] = factsIn(folder).drafts;
    const { ask } = editorOf(dataDir);
    const { scenario, tracing, image } = await ask('draft.open', { draft });
    await ask('draft.save', { draft, scenario: { ...scenario, turns: 9 }, tracing });
    expect(await editorOf(dataDir).ask('draft.open', { draft })).toMatchObject({
      scenario: { turns: 9 },
      tracing,
      image,
    });
    const terms = { players: { a: 'human', b: 'human' }, openTable: true };
    const id = await ask('battle.create', { source: { kind: 'draft', id: draft }, terms, switches: {}, seed: 1 });
    expect(await ask('battles.list')).toContainEqual(expect.objectContaining({ id, turns: 9 }));
  },

  async 'each system’s scenario file is read whole, is played, and comes through the editor unchanged'(folder) {
    const { ask, begin } = editorOf();
    for (const system of new Set(factsIn(folder).battles.map((battle) => battle.system))) {
      const bytes = frozen(folder, `${system}.json`);
      const { scenario, problems } = readScenario(bytes);
      expect(problems).toEqual([]);
      expect(scenario).toMatchObject({ ...JSON.parse(bytes), version: scenario.version });
      const players = { a: 'doctrine', b: 'passive' };
      const game = playGame(systemOf(system), { scenario: { ...scenario, turns: 2 }, players, seed: 1 });
      expect(game).toMatchObject({ stall: null, bloodless: false });
      const { draft } = await begin({ kind: 'file', name: `${system}.json`, base64: bytes.toString('base64') });
      expect(readScenario(readFileSync(await ask('draft.export', { draft }))).scenario).toEqual(scenario);
    }
  },

  async 'the roll in a workbook is imported whole, and is exported and imported again'(folder) {
    const [{ men, units }] = factsIn(folder).campaigns[0].forces;
    const { store, office } = importer();
    const force = await store(frozen(folder, 'roll.xlsx'));
    expect(menOf(force).sort()).toEqual(men.toSorted());
    expect(force.units).toMatchObject(units);
    const again = await importer().store(await writeRoll(office.open(force.id).establishment, force, 'xlsx'));
    expect(menOf(again).sort()).toEqual(men.toSorted());
  },
};

import { expect, onTestFinished, test } from 'vitest';
import { openServices } from '@main/desktop/services';
import { beginBattle } from '@main/match/beginning';
import { BattleStore } from '@main/storage/battles';
import { DraftStore } from '@main/storage/drafts';
import { openDatabase } from '@main/storage/database';
import { checkSound } from '@main/storage/soundness';
import { inTheOpen } from '../match/support';
import { campaignOf, enter, fought, RESOURCES } from '../support/campaign';
import { HOT_SEAT, savedGames, valueOf } from './saved-games';
import { fillUp } from './support';

function game(db = openDatabase(savedGames().file)) {
  const pushes = [];
  const push = (message) => pushes.push(message);
  const services = openServices({ dataDir: '', resourcesDir: RESOURCES, workerFile: '', push, logError() {} }, db);
  onTestFinished(() => services.close());
  return { db, pushes, send: (type, fields) => services.handle({ type, ...fields }) };
}

const FULL = { ok: false, error: expect.stringMatching(/^The disk that holds .+ is full\. Make some room/) };

test('an order that finds the disk full is not played, and can be given again once there is room', () => {
  const { db, pushes, send } = game();
  const store = new BattleStore(db);
  const battle = beginBattle(store, inTheOpen({ turns: 30 }), HOT_SEAT, 1);
  send('battle.open', { battle });
  const end = () => send('battle.act', { battle, decision: pushes.at(-1).view.pending[0].id, action: { type: 'end' } });
  const makeRoom = fillUp(db);
  let saved, shown, reply;
  do [saved, shown, reply] = [store.load(battle), pushes.length, end()];
  while (reply.ok && reply.value === null);
  expect(reply).toEqual(FULL);
  expect([store.load(battle), pushes.length]).toEqual([saved, shown]);
  checkSound(db.name);
  makeRoom();
  expect(valueOf(end())).toBeNull();
  expect(store.load(battle).steps).toHaveLength(saved.steps.length + 1);
});

test('a return that finds the disk full is still waiting, and is accepted once there is room', () => {
  const campaign = campaignOf({ file: savedGames().file, units: 6 });
  const units = campaign.open().forces[0].units.map((unit) => fought(unit, { casualties: 9 }));
  const { engagement } = enter(campaign, { units });
  const { db, send } = game(campaign.db);
  const accept = () => send('return.accept', { book: campaign.id, engagement });
  const before = campaign.open();
  const makeRoom = fillUp(db);
  expect(accept()).toEqual(FULL);
  expect(campaign.open()).toEqual(before);
  makeRoom();
  expect(valueOf(accept()).engagements[0]).toMatchObject({ status: 'accepted', returns: before.waiting });
});

test('a draft that finds the disk full keeps its last saved state, and is saved once there is room', () => {
  const { db, send } = game();
  const drafts = new DraftStore(db);
  const scenario = inTheOpen();
  const draft = drafts.create({ scenario, tracing: null, image: null });
  const briefed = (side) => ({ ...scenario.sides[side], briefing: 'Hold ½ ″ '.repeat(200) });
  const longer = { ...scenario, sides: { a: briefed('a'), b: briefed('b') } };
  const save = () => send('draft.save', { draft, scenario: longer, tracing: null });
  const makeRoom = fillUp(db);
  expect(save()).toEqual(FULL);
  expect(drafts.scenarioOf(draft)).toEqual(scenario);
  makeRoom();
  valueOf(save());
  expect(drafts.scenarioOf(draft).sides).toEqual(longer.sides);
});

import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { submit } from '@main/engine/battle';
import { gameOf } from '@main/match/ledger';
import { decide, newMind } from '@main/opponent/players';
import { builtInScenario } from '@main/scenarios/library';
import { systemOf } from '@main/systems/registry';
import { readDice } from '@renderer/ui/typed-dice';
import { ambush, inTheOpen, matchOf } from './support';

const RESOURCES = resolve(import.meta.dirname, '../../resources');
const FIRE = { type: 'fire', unit: 'first', target: 'heron', ips: 6 };

const eventsOf = (table) => table.saved().steps.flatMap(({ reports }) => reports.map(({ event }) => event));

/** What the game itself would roll for the awaited throw. */
function seededThrow(table) {
  const battle = table.saved();
  const { submission, throws } = table.store.heldIn(table.id);
  const rolled = [];
  const replace = ({ side, count }, _soFar, dice) => (side === 'a' && count > 0 && rolled.push(dice), null);
  submit(gameOf(battle), battle.snapshot.state, submission, { replace });
  return rolled[throws.length];
}

async function playTwoTurns(id, ownDice) {
  const table = matchOf(builtInScenario(RESOURCES, id), { b: 'doctrine', seed: 4 });
  table.match.useOwnDice(ownDice);
  let [mind, typed] = [newMind(1, 'a', 'doctrine'), 0];
  for (await table.match.settled(); table.last.view.turn < 3 && !table.last.view.verdict; await table.match.settled()) {
    const { roll, setup, view } = table.last;
    if (roll) {
      typed++;
      table.match.throwDice(roll.id, seededThrow(table));
      continue;
    }
    const answer = decide(systemOf(setup.system), 'doctrine', setup, view, mind);
    mind = answer.mind;
    expect(table.act(answer.action)).toBeNull();
  }
  expect(table.errors).toEqual([]);
  return { typed, events: eventsOf(table), snapshot: table.saved().snapshot };
}

test.each(['first-fight', 'rolica', 'the-stone-wall', 'bushy-run'])(
  'the same dice typed in give the same battle: %s',
  async (id) => {
    const [rolled, own] = [await playTwoTurns(id, false), await playTwoTurns(id, true)];
    expect(own.typed).toBeGreaterThan(0);
    expect(own).toEqual({ ...rolled, typed: own.typed });
  },
);

async function aiming() {
  const table = matchOf(inTheOpen(), { b: 'passive', seed: 3 });
  await table.until('a');
  table.match.useOwnDice(true);
  expect(table.act(FIRE)).toBeNull();
  return table;
}

test('a volley waits for the player’s dice, and is settled by them', async () => {
  const table = await aiming();
  const { roll, seat, canUndo } = table.last;
  expect({ ...roll, seat, canUndo }).toMatchObject({ unit: 'first', faces: 10, seat: null, canUndo: false });
  expect(table.act({ type: 'end' }).code).toBe('not-your-turn');
  table.match.throwDice(roll.id, Array(roll.count).fill(0));
  expect(eventsOf(table).find(({ type }) => type === 'volley').dice).toEqual(Array(roll.count).fill(10));
  expect(table.store.heldIn(table.id)).toBeNull();
});

test('the order is binding: the same throw is wanted when the battle is opened again', async () => {
  const table = await aiming();
  const { roll } = table.last;
  table.reopen();
  expect(table.last).toMatchObject({ roll, seat: null, terms: { ownDice: true } });
});

test('dice that do not fit are refused with the cause, and a stale throw is ignored', async () => {
  const table = await aiming();
  const { roll } = table.last;
  expect(() => table.match.throwDice(roll.id, [1])).toThrow(`${roll.count}d10 are wanted for a volley, not 1.`);
  expect(() => table.match.throwDice(roll.id, Array(roll.count).fill(11))).toThrow('11 is not on a d10');
  table.match.throwDice('0/0', 'all');
  expect(table.last.roll).toEqual(roll);
});

test.each([
  ['asked to', (table) => table.match.throwDice(table.last.roll.id, 'all')],
  ['the dice are put away', (table) => table.match.useOwnDice(false)],
])('the game rolls the rest when %s', async (_, deed) => {
  const table = await aiming();
  deed(table);
  expect(table.last.roll).toBeUndefined();
  expect(table.last.log.news).toBeGreaterThan(0);
  expect(eventsOf(table).some(({ type }) => type === 'volley')).toBe(true);
});

test('in hot-seat no one is asked for the dice of a hidden unit while its enemy has the table', async () => {
  const table = matchOf(ambush());
  await table.until('a');
  table.match.useOwnDice(true);
  const asked = new Set();
  while (!table.last.view?.verdict) {
    const { roll, seat, view } = table.last;
    if (roll) {
      asked.add(`${view.viewer} for ${roll.side}`);
      table.reopen();
      expect(table.last).toMatchObject({ type: 'curtain' });
      table.match.liftCurtain();
      table.match.throwDice(roll.id, 'this');
    } else if (seat) table.act({ type: 'end' });
    else table.match.liftCurtain();
  }
  expect([...asked].filter((each) => each.endsWith('for a'))).not.toEqual([]);
  expect(asked).not.toContain('a for b');
});

test.each([
  ['3506', 10, 4, { dice: [3, 5, 10, 6], lack: null }],
  ['3, 10 7', 10, 3, { dice: [3, 10, 7], lack: null }],
  ['1 2 11 5', 10, 5, { lack: 'There is no 11 on a d10.', wrong: true }],
  ['350 61', 10, 5, { dice: [3, 5, 10, 6, 1], lack: null }],
  ['00', 100, 1, { dice: [100], lack: null }],
  ['07 45', 100, 2, { dice: [7, 45], lack: null }],
  ['4', 6, 2, { lack: 'Type 1 more.', wrong: false }],
  ['40', 6, 2, { lack: 'There is no 0 on a d6.', wrong: true }],
  ['123', 6, 2, { lack: 'That is 3 dice, not 2.', wrong: true }],
  ['x', 100, 1, { lack: 'There is no x on a d100.', wrong: true }],
])('typing %s for d%i', (text, faces, count, expected) => {
  expect(readDice(text, { faces, count })).toMatchObject(expected);
});

import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openServices } from '@main/desktop/services';
import { readPush } from '@shared/protocol/pushes';
import { scratchFolder } from './support';

function servicesOf() {
  const pushes = [];
  const resourcesDir = resolve(import.meta.dirname, '../../resources');
  const services = openServices({
    dataDir: scratchFolder(),
    resourcesDir,
    workerFile: 'unused',
    push: (push) => pushes.push(push),
    logError: () => {},
  });
  onTestFinished(() => services.close());
  return { pushes, handle: (message) => services.handle(message) };
}

const source = { kind: 'built-in', id: 'sycamore-ford' };
const create = {
  type: 'battle.create',
  source,
  terms: { players: { a: 'human', b: 'human' }, openTable: true },
  switches: {},
  seed: 1,
};

test.each([
  [null, /malformed/],
  ['battles.list', /malformed/],
  [{ type: 'constructor' }, /type/],
  [{ type: 'battles.list', extra: 1 }, /extra/],
  [{ type: 'battle.open', battle: '1' }, /battle/],
  [{ type: 'battle.open', battle: 99 }, /no longer in the list/],
  [{ type: 'battle.undo', battle: 99 }, /not open/],
  [{ ...create, seed: NaN }, /seed/],
  [{ ...create, switches: { toString: true } }, /no switch called "toString"/],
  [{ ...create, source: { kind: 'built-in', id: '../../package' } }, /no scenario called/],
  [{ ...create, source: { kind: 'generated', system: 'chess', seed: 1, units: 2 } }, /no rule system called "chess"/],
  [{ type: 'settings.set', settings: { textScale: 40 } }, /textScale/],
])('the request %j is refused with its cause, and stores nothing', (message, cause) => {
  const { handle } = servicesOf();
  expect(handle(message)).toEqual({ ok: false, error: expect.stringMatching(cause) });
  expect(handle({ type: 'battles.list' }).value).toEqual([]);
});

test('a gesture is validated by the battle’s system', () => {
  const { handle } = servicesOf();
  const battle = handle(create).value;
  handle({ type: 'battle.open', battle });
  const gesture = { type: 'drag', units: ['x'], waypoints: [[Infinity, 0]], keepFacing: false };
  expect(handle({ type: 'battle.preview', battle, gesture })).toEqual({
    ok: false,
    error: expect.stringContaining('waypoints'),
  });
});

test('a switch is stored with its battle, and what is pushed passes the page’s own check', () => {
  const { handle, pushes } = servicesOf();
  handle({ type: 'battle.open', battle: handle({ ...create, switches: { freeChoice: true } }).value });
  expect(readPush(pushes[0]).setup.switches).toEqual({ freeChoice: true });
  expect(() => readPush({ ...pushes[0], seat: 'c' })).toThrow();
});

test('the list of scenarios and a hot-seat briefing hold no forces, orders or zones', () => {
  const { handle } = servicesOf();
  const { setup, view } = handle({ type: 'scenario.brief', source, side: null }).value;
  expect(view).toBeNull();
  for (const each of [setup, ...handle({ type: 'scenarios.list' }).value]) {
    expect(each).not.toHaveProperty('forces');
    expect(each.sides).toMatchObject({ a: { briefing: '', zones: [] }, b: { briefing: '', zones: [] } });
  }
});

// What the page makes of Colors' events in whole battles: their words, their staging and the returns.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { colors } from '@main/systems/colors';
import { generate } from '@main/systems/colors/generate';
import { describe } from '@renderer/systems/colors/log-lines';
import { tollOf } from '@renderer/systems/colors/report';
import { returnOf } from '@renderer/systems/colors/return';
import { sceneOf } from '@renderer/systems/colors/scene';
import { stage } from '@renderer/systems/colors/staging';
import { sum, upTo } from '@shared/lists';
import { closeQuarters } from './colors-field';
import { diceOf, watch } from './watching';

const RULEBOOK = ['common', 'colors'].map((name) => readFileSync(`docs/rules/${name}.md`, 'utf8')).join();

const battles = [1, 2, 3, 4].flatMap((seed) =>
  [{ system: colors, scenario: generate(seed, 6) }, closeQuarters].map((game) => watch(game, seed)),
);
const steps = battles.flat();
const lines = steps.flatMap(({ setup, events, after }) =>
  events.map((event) => ({ event, line: describe(event, setup, after) })),
);

const opened = (line) => [line, ...(line.parts ?? [])];

const shownIn = (line) =>
  opened(line).flatMap((part) => {
    const worked = (part.sums ?? []).flatMap(({ dice = [] }) => dice.map(({ value }) => value));
    return worked.length > 0 ? worked : diceOf(part);
  });

const lossDice = ({ d10, d100, casualties }) => [d10, d100, ...casualties.map((man) => man.d10)];

const DICE_OF = {
  fire: ({ volleys }) => volleys.flatMap(lossDice),
  melee: ({ blows }) => blows.flatMap(lossDice),
  morale: ({ checks }) => checks.flatMap(({ d100, second }) => [d100, second?.d100]),
  stragglers: ({ rolls }) => rolls.map(({ d100 }) => d100),
  'gave-way': ({ d10 }) => [d10],
  'pursuit-roll': ({ d10 }) => [d10],
  disordered: ({ d10 }) => [d10],
};

test('every event has whole words, and cites a rule that is in the rulebook', () => {
  expect(new Set(lines.map(({ event }) => event.type)).size).toBeGreaterThan(12);
  expect(JSON.stringify(lines.map(({ line }) => line))).not.toMatch(/undefined|NaN|\[object|killed/);
  const cited = lines
    .filter(({ line }) => !line.heading && !line.silent)
    .flatMap(({ line }) => opened(line).flatMap((part) => [part, ...(part.sums ?? []).filter(({ rule }) => rule)]));
  for (const rule of new Set(cited.map((each) => each.rule)))
    expect(RULEBOOK).toMatch(new RegExp(`(\\*\\*|## )${rule}\\b`));
});

test.each(Object.keys(DICE_OF))('every die of a "%s" event is shown, in order', (type) => {
  const ofType = lines.filter(({ event }) => event.type === type);
  expect(ofType).not.toEqual([]);
  expect(ofType.map(({ line }) => shownIn(line))).toEqual(
    ofType.map(({ event }) => DICE_OF[type](event).filter(Boolean)),
  );
});

test('an officer who falls is named without opening the line', () => {
  const fallen = lines.flatMap(({ event, line }) =>
    (event.volleys ?? []).flatMap(({ casualties }) =>
      casualties.filter(({ rank }) => rank !== 'private').map(({ name }) => [name, line.detail]),
    ),
  );
  expect(fallen).not.toEqual([]);
  for (const [name, detail] of fallen) expect(detail).toContain(name);
});

test('playing the events out leaves the table as the next view has it', () => {
  const tableOf = ({ companies }) =>
    companies
      .filter(({ status }) => status === 'on-table')
      .map(({ id, at, facing, men, formation, leaders }) => ({ id, at, facing, men, formation, leaders }))
      .sort((a, b) => a.id.localeCompare(b.id));
  for (const { before, after, events } of steps.filter((step) => step.before.turn > 0)) {
    const staged = events.reduce((view, event) => stage(event, view, after).after, before);
    expect(tableOf(staged)).toEqual(tableOf(after));
    expect(staged.losses.a).toEqual(after.losses.a);
  }
});

test('a return adds up to the side’s losses', () => {
  for (const { after } of battles.map((battle) => battle.at(-1))) {
    const rows = returnOf(after, 'a');
    expect(sum(rows.map(({ began }) => began))).toBe(after.losses.a.of);
    expect(sum(rows.map(({ began, remaining }) => began - remaining))).toBe(after.losses.a.lost);
  }
});

test('a man lies on the table for each who was hit, in the same place when the battle is opened again', () => {
  for (const battle of battles) {
    const { setup, after } = battle.at(-1);
    const log = battle.flatMap(({ events }) => events).map((event, line) => ({ event, line }));
    const leaders = [...after.officers, ...after.companies.flatMap((company) => company.leaders)];
    const hit =
      sum(after.companies.map(({ hit }) => hit.length)) + leaders.filter(({ status }) => status === 'hit').length;
    expect(sceneOf(setup, after, log).fallen).toHaveLength(hit);
    // As the page meets them, step by step.
    const grown = [];
    const seen = battle.map((step) => {
      grown.push(...step.events.map((event, n) => ({ event, line: grown.length + n })));
      return sceneOf(setup, step.after, grown).fallen;
    });
    expect(seen.at(-1)).toEqual(sceneOf(setup, after, log).fallen);
  }
});

test('the turns’ reports add up to each side’s losses, and name every company that is gone', () => {
  for (const battle of battles) {
    const { after } = battle.at(-1);
    let turn = 0;
    const log = battle
      .flatMap(({ events }) => events)
      .map((event, line) => ({ event, line, turn: (turn = event.type === 'turn' ? event.turn : turn) }));
    for (const side of ['a', 'b'] as const) {
      const tolls = upTo(after.turn + 1).map((n) => tollOf(after, log, n, side));
      expect(sum(tolls.map(({ lost }) => lost))).toBe(after.losses[side].lost);
      const routs = tolls.flatMap(({ news }) => news.filter((sentence) => sentence.endsWith('routed.'))).join();
      for (const { name } of after.companies.filter((each) => each.side === side && each.status === 'routed'))
        expect(routs).toContain(name.replace('Company', 'Co.'));
    }
  }
});

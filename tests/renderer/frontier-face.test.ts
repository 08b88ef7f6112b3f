// What the page makes of every event in whole battles: its words, its staging and its scene.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { frontier } from '@main/systems/frontier';
import { describe } from '@renderer/systems/frontier/log-lines';
import { returnOf } from '@renderer/systems/frontier/return';
import { sceneOf } from '@renderer/systems/frontier/scene';
import { stage } from '@renderer/systems/frontier/staging';
import { figuresOf } from '@shared/systems/frontier/units';
import { FIXTURES } from '../conformance/fixtures';
import { scenarioOf } from '../support/frontier';
import { SKIRMISH } from './frontier-skirmish';
import { diceOf, watch } from './watching';

const RULEBOOK = ['common', 'frontier'].map((name) => readFileSync(`docs/rules/${name}.md`, 'utf8')).join();

const steps = [...FIXTURES, scenarioOf(SKIRMISH)].flatMap((scenario) =>
  [1, 2, 3].flatMap((seed) => watch({ system: frontier, scenario }, seed)),
);
const lines = steps.flatMap(({ setup, after, events }) =>
  events.map((event) => ({ event, line: describe(event, setup, after) })),
);

const DICE_OF = {
  volley: ({ dice }) => dice,
  melee: ({ dice }) => dice,
  morale: ({ outcome }) => outcome.dice,
  shot: ({ die, rolls }) => (die === null ? rolls : [die, ...rolls]),
  dealt: ({ hands }) => hands.flatMap(({ dice }) => dice),
  wounded: ({ dice }) => dice,
  moved: ({ streamRolls }) => streamRolls,
};

test('every event has whole words, and cites a rule that is in the rulebook', () => {
  expect(new Set(lines.map(({ event }) => event.type)).size).toBeGreaterThan(12);
  for (const { line } of lines) {
    expect(JSON.stringify(line)).not.toMatch(/undefined|NaN|\[object|A hidden unit/);
    if (!line.heading) expect(RULEBOOK).toContain(`**${line.rule}`);
  }
});

test.each(Object.keys(DICE_OF))('every die of a "%s" event is shown', (type) => {
  const ofType = lines.filter(({ event }) => event.type === type);
  expect(ofType.length).toBeGreaterThan(0);
  for (const { event, line } of ofType) {
    expect(diceOf(line).toSorted()).toEqual(DICE_OF[type](event).toSorted());
  }
});

test('playing the events out leaves every unit where the next view has it', () => {
  const placed = (view, { id }) => {
    const { at, facing, usp, status, man, mounted } = view.units.find((unit) => unit.id === id);
    return { id, at, facing, usp, status, man, mounted };
  };
  for (const { before, after, events } of steps.filter((step) => step.before.turn > 0)) {
    const staged = events.reduce((view, event) => stage(event, view, after).after, before);
    for (const unit of after.units) expect(placed(staged, unit)).toEqual(placed(after, unit));
  }
});

test('each living man has a figure, inside his unit’s footprint', () => {
  for (const { setup, after } of steps) {
    const { stands } = sceneOf(setup, after);
    for (const unit of after.units.filter(({ status }) => status === 'on-table')) {
      const { figures, frontage, depth } = stands.find(({ id }) => id === unit.id);
      expect(
        figures.filter(({ ahead, right }) => ahead < 0 && ahead > -depth && Math.abs(right) < frontage / 2),
      ).toHaveLength(figuresOf(unit));
    }
  }
});

test('a volley’s dice lie beside those who drew them, until the next card', () => {
  const { setup, after, events } = steps.find((step) => step.events.some(({ type }) => type === 'dealt'));
  const deal = events.find(({ type }) => type === 'dealt');
  const lying = (...log) =>
    sceneOf(
      setup,
      { ...after, victims: undefined },
      undefined,
      log.map((event) => ({ event })),
    )
      .overlays.filter(({ kind }) => kind === 'dice')
      .map(({ dice }) => dice.map(({ value }) => value));
  expect(lying(deal)).toEqual(deal.hands.map(({ dice }) => dice));
  expect(lying(deal, { type: 'card' })).toEqual([]);
});

test('the return accounts for every figure that a side began with', () => {
  for (const { after } of steps) {
    const rows = returnOf(after, 'a');
    expect(rows.reduce((all, { began }) => all + began, 0)).toBe(after.losses.a.of);
    expect(rows.reduce((all, { began, remaining }) => all + began - remaining, 0)).toBeLessThanOrEqual(
      after.losses.a.lost,
    );
  }
});

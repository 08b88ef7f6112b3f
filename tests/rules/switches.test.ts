import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { SYSTEMS } from '@main/systems/registry';
import { SettingsFields } from '@renderer/campaign/shelf/SettingsFields';
import { RuleSwitches } from '@renderer/screens/SetUpParts';
import { USUAL_SETTINGS } from '@shared/campaign/campaign';

const ROOT = resolve(import.meta.dirname, '../..');
const read = (pattern) =>
  globSync(pattern, { cwd: ROOT })
    .map((file) => readFileSync(resolve(ROOT, file), 'utf8'))
    .join('\n');

/** The rules of a rulebook that offer a switch. */
const switchedIn = (book) =>
  read(`docs/rules/${book}.md`)
    .split(/^- \*\*/m)
    .filter((rule) => /^[A-Z]\d/.test(rule) && /\*Switch(es)?:\*/.test(rule))
    .map((rule) => rule.split(' ')[0]);

/** A rule test that sets a switch to anything but its default. */
const isTested = (book, name, usual) => read(`tests/rules/${book}/*.test.ts`).includes(`${name}: ${!usual}`);

const checkboxesIn = (markup) => markup.match(/type="checkbox"/g)?.length ?? 0;

test.each(SYSTEMS.map(({ rules }) => [rules.id, rules]))(
  'the set-up offers each switch of the %s rulebook, and no other, and each has a test',
  (system, rules) => {
    const switches = rules.scenarioSchema.shape.switches.parse(undefined);
    const markup = renderToStaticMarkup(createElement(RuleSwitches, { setup: { system, switches }, switches: {} }));
    const cited = [...markup.matchAll(/\(([A-Z]\d+\.\d+)\)/g)].map(([, rule]) => rule);
    expect([checkboxesIn(markup), cited.length]).toEqual([Object.keys(switches).length, Object.keys(switches).length]);
    expect(new Set(cited)).toEqual(new Set(switchedIn(system)));
    expect(cited).not.toEqual([]);
    // The Will to Fight tests play with flank marches off, unless they ask for them.
    const untested = Object.entries(switches).filter(
      ([name, usual]) => !isTested(system, name, name === 'flankMarches' ? !usual : usual),
    );
    expect(untested).toEqual([]);
  },
);

test('the campaign’s settings offer its one switch, K2.1, which has a test', () => {
  expect([switchedIn('campaign'), switchedIn('common')]).toEqual([['K2.1'], []]);
  const markupOf = (everyCasualtyKilled) =>
    renderToStaticMarkup(createElement(SettingsFields, { settings: { ...USUAL_SETTINGS, everyCasualtyKilled } }));
  expect([true, false].map((on) => /checked=""[^>]*>Every casualty is killed/.test(markupOf(on)))).toEqual([
    true,
    false,
  ]);
  expect(isTested('campaign', 'everyCasualtyKilled', USUAL_SETTINGS.everyCasualtyKilled)).toBe(true);
});

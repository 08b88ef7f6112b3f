import { expect, test } from 'vitest';
import { marchesIn } from '@renderer/report/marches';
import { colouring, toldApart } from '@renderer/report/story/cast';
import { timed } from '@renderer/report/story/ground';
import { storyOf } from '@renderer/report/story/story';
import { faceOf } from '@renderer/systems/registry';
import { viewOf } from '@main/engine/battle';
import { gameOf } from '@main/match/ledger';
import { builtInScenarios } from '@main/scenarios/library';
import { sum } from '@shared/lists';
import { randomPlay } from '../conformance/suite';
import { squared } from '../support/frontier';

const ground = {
  table: {
    width: 48,
    height: 36,
    terrain: [
      { kind: 'woods', name: 'The oak woods', outline: squared(30, 10, 44, 26) },
      {
        kind: 'stream',
        name: 'Spy Run',
        width: 1,
        path: [
          [15, 0],
          [15, 36],
        ],
      },
    ],
  },
  objectives: [{ kind: 'hold', id: 'mill', name: 'The mill', at: [20, 18], radius: 3, heldBy: 'b' }],
  sides: { a: { name: 'British' }, b: { name: 'German' } },
};
const foot = { id: 'foot', name: '29th Foot', side: 'a' };
const rangers = { id: 'rangers', name: 'Butler’s Rangers', side: 'b' };
const stands = { a: [[5, 18]], b: [[34, 18]] };
const tell = (...turns) =>
  storyOf(
    ground,
    turns.map((turn) => ({ happenings: [], events: [], stands, ...turn })),
  );
const fired = (who, target, more = {}) => ({
  kind: 'fired',
  who,
  target,
  from: [34, 18],
  to: [20, 18],
  range: 14,
  arms: 'musketry',
  ...more,
});

test('a turn is told by its places, its causes and its names', () => {
  const [first, second] = tell(
    {
      happenings: [
        {
          kind: 'moved',
          who: foot,
          path: [
            [5, 18],
            [12, 18],
          ],
        },
        {
          kind: 'moved',
          who: foot,
          path: [
            [12, 18],
            [20, 18],
          ],
        },
        fired(rangers, foot, { ambush: true }),
        { kind: 'hurt', who: foot, men: 3, fallen: [{ name: 'Lieut. Pell', seniority: 3 }] },
      ],
      events: [{ event: { type: 'objective-taken', side: 'a', objective: 'mill' }, when: 3 }],
    },
    {
      happenings: [
        {
          kind: 'moved',
          who: foot,
          path: [
            [20, 18],
            [33, 18],
          ],
        },
        { kind: 'charged', who: foot, target: rangers, result: 'contact' },
        { kind: 'melee', who: foot, target: rangers, at: [34, 18] },
        { kind: 'lost', who: rangers, fate: 'fled' },
      ],
    },
  );
  expect(first).toEqual({
    headline: 'Fire from hiding',
    paragraphs: [
      'The 29th Foot advanced across Spy Run to the mill.',
      'The fighting began when Butler’s Rangers, hidden in the oak woods, fired on the 29th Foot, which lost three men, Lieut. Pell among them.',
      'The 29th Foot took the mill from the Germans.',
    ],
  });
  expect(second.paragraphs).toEqual(['The 29th Foot charged Butler’s Rangers, who fled the field.']);
});

const along = (from, to) => [from, to].map((x) => [x, 18]);
const inOrder = (...phrases) => expect.stringMatching(new RegExp(phrases.join('.*')));

test('a turn is told in the order in which it happened', () => {
  const [{ paragraphs }] = tell({
    happenings: [
      { kind: 'moved', who: foot, path: along(10, 20) },
      { kind: 'charged', who: foot, target: rangers, result: 'contact' },
      { kind: 'melee', who: foot, target: rangers, at: [20, 18] },
      { kind: 'gave-way', who: rangers, how: 'fell-back', path: along(21, 40) },
      { kind: 'moved', who: rangers, path: along(40, 27) },
      fired(rangers, foot),
      { kind: 'gave-way', who: foot, how: 'fell-back', path: along(20, 10) },
    ],
    events: [{ event: { type: 'objective-taken', side: 'a', objective: 'mill' }, when: 3 }],
  });
  expect(paragraphs.join(' ')).toEqual(
    inOrder('Foot charged', 'fell back', 'Foot took the mill', 'Rangers advanced', 'Foot', 'retreated'),
  );
});

test('a unit’s own fire is told before its end, though it was under fire first', () => {
  const [picket, guards] = [
    { ...rangers, id: 'picket', name: 'picket' },
    { ...foot, id: 'guards', name: 'Guards' },
  ];
  const hurt = { kind: 'hurt', who: picket, men: 1, fallen: [] };
  const [{ paragraphs }] = tell({
    happenings: [
      fired(rangers, foot),
      fired(foot, picket),
      hurt,
      fired(rangers, foot),
      { kind: 'lost', who: foot, fate: 'routed' },
      fired(guards, picket),
      hurt,
    ],
  });
  expect(paragraphs.join(' ')).toEqual(inOrder('^The 29th Foot fired on the picket', 'broke and ran', 'Guards'));
  expect(paragraphs.join(' ')).not.toMatch(/broke and ran.*29th Foot/);
});

test('a story leaves out what did not matter, and does not say a thing the same way twice running', () => {
  const others = [1, 2, 3, 4, 5, 6].map((n) => ({ id: `p${n}`, name: `Picket ${n}`, side: 'b' }));
  const happenings = [
    ...others.map((picket) => fired(foot, picket)),
    fired(others[0], rangers),
    { kind: 'hurt', who: rangers, men: 2, fallen: [] },
  ];
  const [, ...later] = tell({ happenings }, { happenings }, { happenings }, {}).map(({ paragraphs }) =>
    paragraphs.join(' '),
  );
  expect(later[0]).toContain('lost two men');
  expect(later[0]).not.toContain('29th');
  expect(later[1]).not.toBe(later[0]);
  expect(later[2]).toBe('Both sides held their ground.');
});

test('companies that go the same way share an arrow, and a retreat has its own', () => {
  const company = (n) => ({ ...foot, part: { id: `c${n}`, name: `Company ${n}`, of: 3 } });
  const marches = marchesIn([
    ...[1, 2, 3].map((n) => ({
      kind: 'moved',
      who: company(n),
      path: [
        [5, n * 6],
        [20, n * 6],
      ],
    })),
    {
      kind: 'gave-way',
      who: company(3),
      how: 'ran',
      path: [
        [20, 18],
        [8, 18],
      ],
    },
  ]);
  expect(marches.map(({ kind, who, path }) => [kind, who.length, path.at(-1)])).toEqual([
    ['move', 3, [20, 12]],
    ['retreat', 1, [8, 18]],
  ]);
});

test('namesakes are told apart, and any name can be picked out', () => {
  const shot = fired(foot, { ...rangers, name: foot.name });
  expect(toldApart([shot], { a: 'British', b: 'German' })(shot).target.name).toBe('German 29th Foot');
  const runs = colouring([{ ...foot, name: '<b>(.*' }], () => 'b')('Then the <b>(.* ran.');
  expect(runs).toEqual([{ text: 'Then the ' }, { text: '<b>(.*', livery: 'b' }, { text: ' ran.' }]);
});

/** The men hit, by each system's own count. Will to Fight counts only units. */
const HIT = {
  frontier: (view) => sum(view.units.map((unit) => unit.fullFigures - unit.enlisted - unit.officer - unit.sergeant)),
  squads: (view) => sum(view.squads.map(({ fallen }) => fallen.length)),
  colors: (view) =>
    [
      ...view.companies.flatMap(({ hit }) => hit),
      ...[...view.companies.flatMap(({ leaders }) => leaders), ...view.officers].filter(
        ({ status }) => status === 'hit',
      ),
    ].length,
  'will-to-fight': () => 0,
};

test.each(['first-fight', 'bushy-run', 'the-stone-wall', 'rolica'])(
  '%s, played at random, makes whole sentences and a true count',
  async (id) => {
    const scenario = builtInScenarios('resources').find((each) => each.id === id);
    const steps = [...randomPlay(gameOf({ scenario }), 2)];
    const { game, state } = steps.at(-1);
    const view = viewOf(game, state, 'open');
    const read = (await faceOf(scenario.system).chronicler()).readerOf(view, scenario);
    const log = steps.flatMap(({ reports }) => reports).filter(({ seenBy }) => seenBy.includes('open'));
    const turns = [...Map.groupBy(log, ({ turn }) => turn).values()].map((entries) => {
      const told = entries.map(({ event }) => ({ event, happenings: read(event) }));
      return { events: timed(told), happenings: told.flatMap(({ happenings }) => happenings), stands };
    });
    const happenings = turns.flatMap((turn) => turn.happenings);
    expect(happenings.map(({ kind }) => kind)).toContain('fired');
    expect(sum(happenings.map(({ men = 0 }) => men))).toBe(HIT[scenario.system](view));
    for (const paragraph of storyOf(scenario, turns).flatMap(({ paragraphs }) => paragraphs)) {
      expect(paragraph).toMatch(/^[A-Z].*\.$/);
      expect(paragraph).not.toMatch(/undefined|null|NaN| {2}| [,.;]|[,;][,.;]|\bd\d|USP|\bML\b/);
    }
  },
);

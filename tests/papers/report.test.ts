import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { chronicleOf, layoutOf } from '@main/papers/gathering';
import { pageOf } from '@main/papers/page';
import { paperHandlers } from '@main/papers/requests';
import { sheetsOf } from '@renderer/report/map-sheets';
import { regionRound } from '@renderer/report/pictures';
import { frontier } from '@renderer/systems/frontier';
import { chronicler } from '@renderer/systems/frontier/chronicler';
import { requestSchema } from '@shared/protocol/requests';
import { ambush, inTheOpen, matchOf, scratchFolder } from '../match/support';
import { squared } from '../support/frontier';

const MARKUP = '../</title></style><script>alert(1)</script><img src=x onerror="y">&amp;';
const picture = { type: 'image/jpeg', base64: 'AAAA', width: 3, height: 2 };

/** Every word that a page can send is `text`. */
function papersOf(text) {
  const units = [{ key: text, command: text, name: text, leaders: text, troops: text, strength: 1, place: text }];
  const army = { name: text, livery: 'a', task: text, briefing: text, strength: text, units };
  const common = { title: text, subtitle: text, summary: text, terms: [text], credit: text };
  const side = {
    ...army,
    player: text,
    score: 1,
    standing: text,
    returns: [{ name: text, began: 2, lost: 1, state: text }],
    fallen: [{ unit: text, names: [text] }],
    general: { character: text, plans: [{ when: text, text }] },
    luck: { verdict: text, detail: text, kinds: [{ name: text, figures: text, z: 1 }] },
  };
  const turns = [{ turn: 1, headline: text, map: picture, story: [[{ text }, { text, livery: 'b' }]], tally: text }];
  const report = {
    ...common,
    verdict: text,
    reason: text,
    columns: [text, text],
    deployment: picture,
    turns,
    sides: [side],
    luck: text,
  };
  const map = {
    ...common,
    table: { width: 48, height: 36, grid: 6 },
    map: picture,
    terrain: [{ name: text, what: text, where: text, x: 1, y: 1 }],
    measuring: text,
    sides: [{ ...army, map: picture, zones: [text], shown: units, secret: text }],
  };
  return { 'report.save': { format: 'html', report }, 'map.print': { map } };
}

test.each(['report.save', 'map.print'])('%s: markup stays text, in the page and in the file’s name', async (type) => {
  const folder = scratchFolder();
  const stationer = {
    chooseNew: async (_kind, suggested) => join(folder, suggested),
    pageOf: async (paper) => pageOf(paper),
    pdfOf: async (paper) => Buffer.from(pageOf(paper)),
  };
  const save = (text) => paperHandlers({ stationer })[type](requestSchema.parse({ type, ...papersOf(text)[type] }));
  const [marked, plain] = [await save(MARKUP), await save('plain')];
  const tagsOf = (file) => readFileSync(file, 'utf8').match(/<[^\s>]*/g);
  expect(tagsOf(marked)).toEqual(tagsOf(plain));
  expect(readFileSync(marked, 'utf8')).toContain('&#60;script&#62;alert(1)');
  expect(dirname(marked)).toBe(folder);
  expect(basename(marked)).toMatch(/^title style script alert\(1\)[^<>"/]*\.(html|pdf)$/);
  expect(readFileSync(plain, 'utf8')).not.toMatch(/(src=|href=|url\()(?!"?data:)/);
});

test('a picture must be a picture', () => {
  const { report } = papersOf('plain')['report.save'];
  const accepts = (change) =>
    requestSchema.safeParse({
      type: 'report.save',
      format: 'html',
      report: { ...report, deployment: { ...picture, ...change } },
    }).success;
  expect([{}, { base64: '" onerror="x' }, { type: 'image/svg+xml' }].map(accepts)).toEqual([true, false, false]);
});

test('a battle has no report until it is over', () => {
  const { store, id } = matchOf(inTheOpen());
  expect(() => chronicleOf(store, id)).toThrow('once it is over');
});

function sheetsFor(scenario, zones = []) {
  const sides = { ...scenario.sides, b: { ...scenario.sides.b, zones } };
  const { shared, sides: own } = sheetsOf(layoutOf({ ...scenario, sides }), frontier, chronicler);
  const shownOf = ({ stands, overlays }) => [
    ...stands.map(({ id }) => id).filter((id) => ['first', 'heron'].includes(id)),
    ...overlays.filter(({ kind }) => kind === 'zone').map(({ kind }) => kind),
  ];
  return { shared: shownOf(shared), a: shownOf(own.a.scene), b: shownOf(own.b.scene), keyed: own.b.shown.length };
}

test('a printed map keeps a side’s secrets for its own page', () => {
  const both = ['first', 'heron'];
  expect(sheetsFor(inTheOpen())).toEqual({ shared: both, a: both, b: both, keyed: 1 });
  expect(sheetsFor(ambush())).toEqual({ shared: ['first'], a: ['first'], b: both, keyed: 0 });
  expect(sheetsFor(ambush(), [squared(24, 2, 40, 14)])).toEqual({
    shared: ['first'],
    a: ['first'],
    b: [...both, 'zone'],
    keyed: 0,
  });
  const zoned = ['first', 'zone'];
  expect(sheetsFor(inTheOpen(), [squared(26, 16, 40, 32)])).toEqual({
    shared: zoned,
    a: zoned,
    b: [...both, 'zone'],
    keyed: 0,
  });
});

test('a large table is cropped to the action, and never past its edge', () => {
  const { left, top, right, bottom } = regionRound(
    [
      [190, 5],
      [170, 20],
    ],
    { width: 200, height: 150 },
  );
  expect([top, right]).toEqual([0, 200]);
  expect(left).toBeGreaterThan(100);
  expect(left).toBeLessThan(170);
  expect(bottom).toBeGreaterThan(20);
  expect(bottom).toBeLessThan(60);
});

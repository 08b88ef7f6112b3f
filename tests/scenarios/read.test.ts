import { describe, expect, test } from 'vitest';
import { formatJson } from '@main/scenarios/json';
import { checkScenario, readScenario } from '@main/scenarios/read';
import { band, box, company, party, platoon, scenarioFile } from '../support/frontier';

const file = (more = {}) =>
  scenarioFile({
    a: [company('blue', [platoon('first', [10, 10]), platoon('second', [10, 20])])],
    b: [band('red', [party('elm', [60, 20])])],
    title: 'Réaume’s “Farm” – 1791',
    ...more,
  });

const lines = ({ problems }) => problems.map(({ field, message }) => (field ? `${field}: ${message}` : message));

function changed(change) {
  const value = file();
  change(value);
  return lines(checkScenario(value));
}

describe('a file as people save it', () => {
  const text = formatJson(file());
  const ansi = text.replace(/[’“”–]/g, (mark) => ({ '’': '\x92', '“': '\x93', '”': '\x94', '–': '\x96' })[mark]);

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a byte order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(ansi, 'latin1')],
  ])('%s keeps its accents and quotes', (_, bytes) => {
    expect(readScenario(bytes).scenario.title).toBe('Réaume’s “Farm” – 1791');
  });

  test.each([
    [' \n', 'the file is empty'],
    ['name,rank\nPell,ensign', 'not a scenario: a scenario is a JSON file, and begins with {'],
    ['{"name": "a package"}', 'not a scenario: it lacks "format": "muster-and-volley-scenario"'],
    ['[null]', 'not a scenario: it lacks "format": "muster-and-volley-scenario"'],
    ['{\r\n  "a": [1, 2,]\r\n}', 'bad JSON at line 2, column 14: remove the comma before this ]'],
    ['{\n  "a": 1\n  "b": 2\n}', 'bad JSON at line 3, column 3: a comma or colon is missing before this "'],
    ['{\n  "a": “b”\n}', 'bad JSON at line 2, column 8: text goes in straight double quotes ("), not “'],
    ['{\n  // why\n}', 'bad JSON at line 2, column 3: JSON cannot hold comments'],
    ['{"a": [1', 'bad JSON at line 1, column 9: the file ends too soon'],
    ['{"a": yes}', 'bad JSON at line 1, column 7: "y" does not belong here'],
    ['{"a": {"b": "\\"a\\": {"}, "b": 1,\n "a": 2}', 'line 2, column 2: "a" is given twice'],
  ])('%j is refused', (broken, message) => {
    expect(lines(readScenario(Buffer.from(broken)))).toEqual([message]);
  });
});

describe('a wrong field is named', () => {
  const unit = (s) => s.forces.a[0].units[1];

  test.each([
    ['forces.a[0].units[1].ability: must be at most 12', (s) => (unit(s).ability = 13)],
    ['forces.a[0].units[1].ability: must be a whole number, not 6.5', (s) => (unit(s).ability = 6.5)],
    [
      'forces.a[0].units[1].abilty: is not a field that belongs here; did you mean "ability"?',
      (s) => (unit(s).abilty = 6),
    ],
    ['sides.a.Breaks_At: is not a field that belongs here; did you mean "breaksAt"?', (s) => (s.sides.a.Breaks_At = 1)],
    ['table.sede: is not a field that belongs here; did you mean "seed"?', (s) => (s.table.sede = 1)],
    ['weather: is not a field that belongs here', (s) => (s.weather = 'rain')],
    ['forces.a[0].units[1].at[0]: is 5000, which is off the table', (s) => (unit(s).at = [5000, 20])],
    ['forces.a[0].units[1].at: must be a pair of numbers, such as [12, 30], not "4, 5"', (s) => (unit(s).at = '4, 5')],
    ['forces.a[0].units[1].at: second stands partly off the table', (s) => (unit(s).at = [1, 20])],
    [
      'forces.b[0].kind: must be one of "company", "war-band", "individuals", not "band"',
      (s) => (s.forces.b[0].kind = 'band'),
    ],
    ['forces.b: must have at least 1 entry', (s) => (s.forces.b = [])],
    ['turns: is missing', (s) => delete s.turns],
    ['turns: must be a number, not "10"', (s) => (s.turns = '10')],
    ['title: must not be blank', (s) => (s.title = ' ')],
    ['sides.a.breaksAt: must be more than 0', (s) => (s.sides.a.breaksAt = 0)],
    ['sides.b.posture: is missing; it must be one of "attack", "defend", "recon"', (s) => delete s.sides.b.posture],
  ])('%s', (message, change) => {
    expect(changed(change)).toEqual([message]);
  });

  test('an unknown system is answered with the known ones', () => {
    expect(changed((s) => (s.system = 'chess'))).toEqual([expect.stringMatching(/^system: .*"frontier".*not "chess"/)]);
  });

  test('a newer file is refused as such, whatever else it holds', () => {
    expect(changed((s) => Object.assign(s, { version: 2, system: 'naval', weather: 'rain' }))).toEqual([
      expect.stringMatching(/^version: is 2, from a newer Muster & Volley/),
    ]);
  });
});

describe('ground that makes no sense', () => {
  const points = (text) => text.split(' ').map((point) => point.split(',').map(Number));
  const woods = (outline) => ({ kind: 'woods', outline: points(outline) });
  const river = { kind: 'river', width: 4, path: points('36,-2 36,50') };
  const road = { kind: 'road', width: 2, path: points('-2,30 74,30') };
  const bridge = (from, to) => ({ kind: 'bridge', width: 2, from: [from, 30], to: [to, 30] });
  const cabin = (id, x) => ({ kind: 'building', id, style: 'cabin', centre: [x, 40], length: 4, width: 3 });
  const hold = (at) => ({ kind: 'hold', id: 'hill', name: 'Hill', points: 1, radius: 3, at });
  const exit = (span) => ({ kind: 'exit', id: 'away', name: 'Away', points: 1, side: 'a', edge: 'east', span });

  test('a road may cross a river by a bridge from bank to bank', () => {
    expect(lines(checkScenario(file({ terrain: [river, road, bridge(34, 38)] })))).toEqual([]);
  });

  test.each([
    ['table.terrain[0].path[1]: repeats the point', { terrain: [{ kind: 'fence', path: points('5,5 5,5') }] }],
    ['table.terrain[0].outline[3]: repeats the first point', { terrain: [woods('1,1 9,1 5,5 1,1')] }],
    ['table.terrain[0].outline: encloses no ground', { terrain: [woods('1,1 2,2 3,3')] }],
    ['table.terrain[0].outline: crosses itself', { terrain: [woods('1,1 9,1 1,9 9,9')] }],
    ['table.terrain[0].to: must be at least 0.5″', { terrain: [bridge(30, 30)] }],
    ['table.terrain[1].path: the road runs into a river at [34', { terrain: [river, road] }],
    ['table.terrain[1].to: is in the river', { terrain: [river, bridge(33, 37)] }],
    ['table.terrain[1]: the bridge crosses no river', { terrain: [river, bridge(20, 26)] }],
    ['table.terrain[1].id: "hut" is already the id', { terrain: [cabin('hut', 20), cabin('hut', 30)] }],
    ['table.terrain[1].centre: the building overlaps "hut"', { terrain: [cabin('hut', 20), cabin('barn', 23)] }],
    ['table.terrain[0].centre: the building stands partly off the table', { terrain: [cabin('hut', 71)] }],
    ['table.terrain[1].centre: the building stands in a river', { terrain: [river, cabin('hut', 33)] }],
    ['objectives[1].id: "hill" is already the id', { objectives: [hold([5, 5]), hold([9, 9])] }],
    ['objectives[0].at: is off the table, which is 72″ by 48″', { objectives: [hold([5, 49])] }],
    ['objectives[0].span: runs past the end of the east edge', { objectives: [exit([40, 60])] }],
    ['objectives[0].span: must run from a smaller', { objectives: [exit([20, 10])] }],
    ['sides.b.zones[0][1]: is off the table', { sides: { b: { zones: [box(50, 0, 73, 48)] } } }],
    [
      'sides.b.zones[0]: is within 1″ of sides.a.zones[0]',
      { sides: { a: { zones: [box(0, 0, 36, 48)] }, b: { zones: [box(37, 0, 72, 48)] } } },
    ],
  ])('%s', (message, parts) => {
    const reading = checkScenario(file(parts));
    expect(lines(reading)).toEqual([expect.stringContaining(message)]);
    expect(reading.scenario).toBeNull();
  });
});

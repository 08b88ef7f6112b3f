// Scenario files, spoiled at random.
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { findingsOf } from '@main/editor/findings';
import { startBattle, viewOf } from '@main/engine/battle';
import { gameOf } from '@main/match/ledger';
import { formatJson } from '@main/scenarios/json';
import { readDraft, readScenario } from '@main/scenarios/read';

const ODD = [null, true, 0, -1, 0.5, 1e308, 1200, '', ' ', 'constructor', '__proto__', '<b>', [], {}, [[0, 0]], [1, 1]];
const MARKS = [...Buffer.from('{}[]",:\\-.e09 \n'), 0, 0x80, 0xfe, 0xff];

function* placesIn(parent) {
  for (const [key, value] of Object.entries(parent)) {
    yield [parent, key];
    if (typeof value === 'object' && value) yield* placesIn(value);
  }
}

const pick = (list, n) => list[n % list.length];

/** Most keep to the schema, so that the later checks and the rules are reached. */
const CHANGES = {
  drop: (parent, key) => (Array.isArray(parent) ? parent.splice(Number(key), 1) : delete parent[key]),
  spoil: (parent, key, n) => (parent[key] = structuredClone(pick(ODD, n))),
  misspell: (parent, key) => Array.isArray(parent) || (parent[`${key}s`] = parent[key]),
  repeat: (parent, key) => Array.isArray(parent) && parent.splice(Number(key), 0, structuredClone(parent[key])),
  nudge: (parent, key, n) => typeof parent[key] === 'number' && (parent[key] += (n % 41) - 20),
  stretch: (parent, key, n) => typeof parent[key] === 'number' && (parent[key] *= pick([0, 0.5, 2, 8], n)),
  borrow(parent, key, n, places) {
    const [other] = pick(
      places.filter(([, each]) => each === key),
      n,
    );
    parent[key] = structuredClone(other[key]);
  },
};

function restructured(scenario, edits) {
  const file = JSON.parse(JSON.stringify(scenario));
  for (const [change, part, place, n] of edits) {
    // Or nearly every change would fall on a point of the terrain.
    const places = [...placesIn(typeof file[part] === 'object' && file[part] ? file[part] : file)];
    if (places.length > 0) CHANGES[change](...pick(places, place), n, places);
  }
  return Buffer.from(JSON.stringify(file));
}

function garbled(scenario, encoding, edits) {
  let bytes = Buffer.from(formatJson(scenario), encoding);
  for (const [place, cut, marks] of edits) {
    const at = place % (bytes.length + 1);
    bytes = Buffer.concat([bytes.subarray(0, at), Buffer.from(marks), bytes.subarray(at + cut)]);
  }
  return bytes;
}

const any = fc.noBias(fc.nat());
const few = (arbitrary) => fc.array(arbitrary, { minLength: 1, maxLength: 3 });
const parts = fc.constantFrom('forces', 'forces', 'table', 'sides', 'objectives', 'whole');

const mutantsOf = (scenario) =>
  fc.oneof(
    {
      weight: 3,
      arbitrary: few(fc.tuple(fc.constantFrom(...Object.keys(CHANGES)), parts, any, any)).map((edits) =>
        restructured(scenario, edits),
      ),
    },
    fc
      .tuple(
        fc.constantFrom('utf8', 'utf16le'),
        few(fc.tuple(any, fc.constantFrom(0, 1, 2, 40, 1e6), fc.array(fc.constantFrom(...MARKS), { maxLength: 2 }))),
      )
      .map(([encoding, edits]) => garbled(scenario, encoding, edits)),
  );

/** Counts the files that were played, opened only as drafts, and refused. */
export async function tryMutants(scenario, seed, numRuns) {
  const seen = { played: 0, drafted: 0, refused: 0 };
  const property = fc.property(mutantsOf(scenario), (bytes) => {
    const [{ scenario: accepted, problems }, { scenario: draft }] = [readScenario(bytes), readDraft(bytes)];
    expect(problems.length === 0).toBe(accepted !== null);
    expect(problems.filter(({ message }) => /^$|NaN|undefined/.test(message))).toEqual([]);
    if (draft) expect(findingsOf(draft).every(({ warning }) => warning)).toBe(accepted !== null);
    seen[accepted ? 'played' : draft ? 'drafted' : 'refused']++;
    if (!accepted) return;
    expect(draft).not.toBeNull();
    const game = { ...gameOf({ scenario: accepted }), computers: ['b'] };
    const { state } = startBattle(game, seed);
    expect(state.verdict ?? viewOf(game, state, 'open').pending[0]).toBeDefined();
  });
  await fc.assert(property, { seed, numRuns });
  return seen;
}

// Files as database version 2 wrote them. They are never regenerated: every later version must open them whole.
import { expect, test } from 'vitest';
import { read } from '../rosters/support';
import { frozen, opened, resumed, thawed } from './support';

const BOOK = 'k-1-46';

test('the campaign opens with its rolls, and its waiting return is accepted with the same dice', () => {
  const { ask } = opened(thawed('version-2'));
  const { forces, engagements, waiting } = ask('book.open', { book: BOOK });
  expect(forces.map(({ men }) => men.length)).toEqual([22, 16]);
  expect(waiting[0].men.filter(({ cause }) => cause)).toMatchObject([
    { name: 'Christopher Nash', fate: 'killed' },
    { name: 'Moses Coburn', fate: 'discharged' },
  ]);
  const [{ men }] = ask('return.accept', { book: BOOK, engagement: engagements[1].id }).forces;
  expect(men.find(({ name }) => name === 'Christopher Nash').status).toBe('dead');
});

test('the campaign’s accepted return can still be withdrawn', () => {
  const { ask } = opened(thawed('version-2'));
  const [accepted] = ask('book.open', { book: BOOK }).engagements;
  const { forces, waiting, campaign } = ask('return.withdraw', { book: BOOK, engagement: accepted.id });
  expect([campaign.date, forces[1].men.length]).toEqual(['1790-09-01', 13]);
  expect(waiting).toEqual(accepted.returns);
});

test('the Will to Fight battle resumes among its markers, and plays on to a verdict', async () => {
  const { store } = opened(thawed('version-2'));
  const { match, pushes, errors } = resumed(store, 2);
  expect(pushes).toMatchObject([{ seat: 'a', view: { turn: 3, markers: { length: 6 } } }]);
  while (pushes.at(-1).seat) {
    expect(match.act(pushes.at(-1).view.pending[0].id, { type: 'end' })).toBeNull();
    await match.settled();
  }
  expect(errors).toEqual([]);
  expect(store.load(2).snapshot.state.verdict).not.toBeNull();
});

test('the exported roll is read whole', async () => {
  const { lines } = await read(frozen('version-2', 'roll.csv'));
  const [{ men }] = opened(thawed('version-2')).ask('book.open', { book: BOOK }).forces;
  expect(lines.map(({ name }) => name).sort()).toEqual(men.map(({ name }) => name).sort());
});

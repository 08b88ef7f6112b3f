// "An apostrophe in a name garbles the report".
import { expect, test } from 'vitest';
import { setupFor } from '@main/engine/battle';
import { chronicleOf } from '@main/papers/gathering';
import { html } from '@main/papers/html';
import { actorsIn, colouring } from '@renderer/report/story/cast';
import { storyOf } from '@renderer/report/story/story';
import { turnsOf } from '@renderer/report/turns';
import { faceOf } from '@renderer/systems/registry';
import { matchOf } from '../match/support';
import { firefights } from '../replay/fields';

/** Of one length. `$'` and `$&` mean something to `String.replace`. */
const [PLAIN, AWKWARD] = ['Oqqqqqqqqqqx', `O'N’e"$'$&(x`];
const NAMES = ['name', 'title', 'commander', 'leader', 'sergeant'];

const renamed = (scenario, word) =>
  JSON.parse(JSON.stringify(scenario), (key, value) => (NAMES.includes(key) ? `${word} ${value}` : value));

const stringsIn = (value) =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap((part) => stringsIn(part));

/** A battle between computers, as it is read back from the database. */
async function wordsOf(scenario) {
  const { match, store, id, errors } = matchOf(scenario, { a: 'doctrine:bold', b: 'doctrine:bold' });
  await match.settled();
  expect(errors).toEqual([]);
  const [chronicle, face] = [chronicleOf(store, id), faceOf(scenario.system)];
  const turns = turnsOf(chronicle, face, await face.chronicler()).slice(1);
  const { view } = turns.at(-1);
  const coloured = colouring(actorsIn(turns.flatMap(({ happenings }) => happenings)), (side) => side);
  const setup = setupFor(chronicle.scenario, 'open');
  return {
    log: stringsIn(chronicle.log.map(({ event, turn }) => face.describe(event, setup, view, turn))),
    story: stringsIn(storyOf(chronicle.scenario, turns).map(({ paragraphs }) => paragraphs.map(coloured))),
    returns: stringsIn(face.returnOf(view, 'a')),
  };
}

test.each(firefights(3))('in $system, such names change nothing else in the log, story or return', async (scenario) => {
  const [plain, awkward] = [await wordsOf(renamed(scenario, PLAIN)), await wordsOf(renamed(scenario, AWKWARD))];
  for (const [part, words] of Object.entries(plain)) {
    expect(words.join(), part).toContain(PLAIN);
    expect(awkward[part]).toEqual(words.map((text) => text.split(PLAIN).join(AWKWARD)));
  }
});

test('on paper, such a name is escaped once', () => {
  expect(html`<p>${html`<b>${AWKWARD}</b>`}</p>`.source).toBe('<p><b>O&#39;N’e&#34;$&#39;$&#38;(x</b></p>');
});

// Each lesson is played by reading the coach's card, and doing what it says to what it points at.
import { expect, test } from './app';
import { button, pressing, prompt } from './player';

const SIZE = { width: 1280, height: 720 };
const MOST_PROMPTS = 70;

const coach = (page) => page.getByRole('region', { name: 'Coach' });

/** The card and what is marked, once the coach has something new to say. */
async function reading(page, ...before) {
  const found = await page.waitForFunction(
    (read) => {
      const card = document.querySelector('.coach[aria-busy="false"]');
      if (!card) return false;
      const textOf = (selector) => document.querySelector(selector)?.textContent ?? '';
      const middleOf = (selector) => {
        const box = document.querySelector(selector)?.getBoundingClientRect();
        return box && [box.left + box.width / 2, box.top + box.height / 2];
      };
      const [title, say, why] = [textOf('.coach h3').trim(), textOf('.coach .say'), textOf('.coach .why')];
      const press = card.querySelector('.primary')?.ariaLabel;
      const at = middleOf('.coach-marks .ring') ?? middleOf('.coach-glow');
      const row = document.querySelector('.line[aria-selected="true"]')?.ariaLabel;
      const key = [document.querySelector<HTMLElement>('[data-decision]')?.dataset.decision, row, title, say].join();
      if (read.includes(key) || !(press ?? at)) return false;
      const control = at && document.elementFromPoint(at[0], at[1])?.closest('button');
      const named = (control?.ariaLabel ?? control?.textContent)?.split(': ')[0];
      return { key, title, say, why, press, at, named, from: middleOf('.coach-marks .grip'), line: textOf('.prompt') };
    },
    before.map(({ key }) => key),
  );
  return found.jsonValue();
}

async function obey(page, { say, press, at, from, named }) {
  if (press) return button(page, press).click();
  if (say.startsWith('Press')) expect(say).toContain(named.replace('More for', '+ beside'));
  if (!say.startsWith('Drag')) return page.mouse.click(at[0], at[1]);
  await page.mouse.move(from[0], from[1]);
  await page.mouse.down();
  await page.mouse.move(at[0], at[1], { steps: 2 });
  await page.mouse.up();
}

/** Follows the coach until `done` likes a card, and returns every card that was read. */
async function follow(page, done) {
  const cards = [await reading(page)];
  while (!done(cards.at(-1))) {
    expect(cards.length).toBeLessThan(MOST_PROMPTS);
    await obey(page, cards.at(-1));
    cards.push(await reading(page, ...cards));
  }
  return cards;
}

async function withoutAnimation(page) {
  const speed = button(page, 'Animation speed');
  for (const faster of ['fast', 'off']) {
    await speed.click();
    await expect(speed).toHaveText(faster);
  }
}

/** docs/playing.md estimates each lesson's length from these. */
function lengthOf(cards) {
  const words = (texts) => texts.join(' ').split(/\s+/).filter(Boolean).length;
  const instructions = cards.map(({ say }) => say);
  const reasons = [...new Set(cards.map(({ why }) => why))];
  return `${cards.length} prompts, ${words([...instructions, ...reasons])} words, ${cards.length - 1} actions`;
}

const LESSONS = [
  {
    title: 'The Salt Lick',
    next: 'Bushy Run',
    taught: ['The cards', 'Moving', 'Firing', 'Reactions', 'The reserve', 'Morale', 'Charging', 'Melee'],
  },
  {
    title: 'The Trader’s Post',
    next: 'First Fight',
    taught: ['Impulse points', 'Formation', 'The fire arc', 'Matched dice', 'Command radius', 'Morale', 'Charging'],
  },
  {
    title: 'The Olive Grove',
    next: 'Roliça',
    taught: ['Activation', 'Shooting', 'Impact and the test', 'Rallying', 'Flanks', 'Charging', 'Flanks and melee'],
  },
  {
    title: 'Harper’s Lane',
    next: 'The Stone Wall',
    taught: ['The order sheet', 'The forecast', 'Sealing', 'Impulses', 'Prompts', 'Wheeling', 'Morale', 'Charging'],
  },
];

for (const { title, next, taught } of LESSONS) {
  test(`${title} is won by following the coach`, async ({ launch }) => {
    const { page } = await launch({ size: SIZE });
    await page.getByRole('button', { name: title }).filter({ hasText: 'Start here' }).click();
    await expect(coach(page)).toContainText('Your orders');
    await withoutAnimation(page);

    const cards = await follow(page, ({ press }) => press === 'Next battle');
    console.log(`${title}: ${lengthOf(cards)}`);
    expect(cards.map((card) => card.title)).toEqual(expect.arrayContaining([...taught, 'The score', 'You have won']));
    await expect(coach(page)).toContainText(/(\d) of \1 topics/);
    // With an order in hand, the line under the table has the tool's own words for the same thing.
    const idle = cards.filter(({ say }) => /^Drag|to (fire|select it)\.$|^Press (End|Seal)/.test(say));
    expect(idle.map(({ line }) => line)).toEqual(idle.map(({ say }) => say));

    expect(cards.at(-1).say).toContain(next);
    await button(page, 'Next battle').click();
    await expect(page.getByRole('heading', { name: next })).toBeVisible();
  });
}

test('a newcomer is invited, and the coach keeps up with undo, dismissal and Continue', async ({ launch }) => {
  const first = await launch({ size: SIZE });
  let { page } = first;
  await button(page, 'Learn to play').click();
  await withoutAnimation(page);
  const opening = await reading(page);
  await page.keyboard.press('Enter');
  const cards = await reading(page, opening);
  expect(cards.title).toBe('The cards');

  // An order of his own, with the note still up.
  await pressing(page, '3', 'Enter');
  const moved = await reading(page, cards);
  expect(moved.say).toMatch(/^Click .* to fire/);
  await page.keyboard.press('Control+z');
  const move = await reading(page, moved);
  expect(move.say).toBe('Drag Red Hawk’s party to the gold ring.');

  await page.keyboard.press('v');
  await expect(coach(page)).toContainText('Finish the order you have begun');
  await page.keyboard.press('Escape');

  await button(page, 'Dismiss the coach').click();
  await expect(coach(page)).toBeHidden();
  await expect(prompt(page)).toContainText('drag it up to 10″');
  await button(page, 'Coach').click();
  await expect(prompt(page)).toHaveText(move.say);

  await first.quit();
  ({ page } = await launch({ dataDir: first.dataDir }));
  await expect(button(page, 'Continue')).toBeVisible();
  await expect(button(page, 'Learn to play')).toBeHidden();
  await button(page, 'Continue').click();
  expect((await reading(page)).say).toBe(move.say);
});

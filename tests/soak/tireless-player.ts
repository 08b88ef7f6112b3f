// Plays through the game's own requests until the game is killed, and reports whatever it has been told is done.
import { createHash } from 'node:crypto';
import { decide, newMind } from '@main/opponent/players';
import { systemOf } from '@main/systems/registry';
import { engagementInHand, USUAL_SETTINGS } from '@shared/campaign/campaign';

export const PASTIMES = [
  { scenario: 'first-fight' },
  { campaign: 'on paper' },
  { scenario: 'the-olive-grove' },
  { campaign: 'in the field' },
  { scenario: 'harpers-lane' },
  { campaign: 'on paper' },
  { scenario: 'the-salt-lick' },
  { campaign: 'in the field' },
];

const sorted = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
export const digestOf = (value) => createHash('sha1').update(JSON.stringify(value, sorted)).digest('hex');

/** A finished battle's report is filed by whoever next opens the book, so that is left out. */
export const bookDigest = ({ campaign, forces, engagements }) =>
  digestOf([campaign, forces, engagements.map(({ id, status, battle }) => [id, status === 'accepted', battle])]);

/** `tell` is given each acknowledgement. `nextPush` gives the pushes in order. */
export async function playOn({ ask, nextPush, tell }, { scenario, campaign, lastBook }, seed) {
  async function fight(battle, ordersLeft = Infinity) {
    await ask('battle.open', { battle });
    let mind = newMind(seed, 'a', 'doctrine');
    for (;;) {
      const { type, message, setup, view, seat } = await nextPush();
      if (type !== 'update') throw new Error(message ?? type);
      tell({ battle, digest: digestOf(view) });
      if (view.verdict) return;
      if (!seat) continue;
      if (ordersLeft-- <= 0) {
        await ask('battle.concede', { battle });
        continue;
      }
      const answer = decide(systemOf(setup.system), 'doctrine', setup, view, mind);
      mind = answer.mind;
      const refusal = await ask('battle.act', { battle, decision: view.pending[0].id, action: answer.action });
      if (refusal) throw new Error(refusal.message);
    }
  }

  async function fightScenario() {
    const source = { kind: 'built-in', id: scenario };
    const { title } = (await ask('scenario.brief', { source, side: null })).setup;
    const begun = (await ask('battles.list')).find((saved) => saved.title === title && !saved.verdict);
    const terms = { players: { a: 'human', b: 'doctrine' }, openTable: false };
    await fight(begun?.id ?? (await ask('battle.create', { source, terms, switches: {}, seed: seed++ })));
  }

  /** Takes a campaign up wherever it stands, and goes on until it has had three battles. */
  async function wageCampaign(id) {
    async function onBook(type, fields = {}) {
      const book = await ask(type, { book: id, ...fields });
      tell({ book: id, digest: bookDigest(book) });
      return book;
    }
    for (;;) {
      const book = await onBook('book.open');
      const engagement = engagementInHand(book);
      const [{ id: force, men, units }] = book.forces;
      if (engagement?.status === 'fighting') await fight(engagement.battle, 4);
      else if (engagement) await onBook('return.accept', { engagement: engagement.id });
      else if (book.engagements.length >= 3) return;
      else {
        const edit = { type: 'men', men: men.map((man) => man.id), changes: { remarks: `Paid ${seed++}` } };
        await onBook('book.edit', { force, edit });
        if (campaign === 'in the field') {
          await ask('march.begin', { book: id, orders: { field: { kind: 'generated', posture: 'attack', seed } } });
        } else {
          const stood = { fled: false, surrendered: false, tookObjective: false, brokeEnemy: false };
          const lines = units.map((unit) => ({ unit: unit.id, casualties: 2, stragglers: 0, prisoners: 0, ...stood }));
          const parts = [{ force, result: 'won', hit: [], fates: {}, units: lines }];
          await onBook('engagement.enter', { entry: { date: book.campaign.date, title: 'Eel River', parts } });
        }
      }
    }
  }

  function beginCampaign() {
    const units = campaign === 'on paper' ? 6 : 2;
    const sides = {
      a: { force: { template: 'us-regular', units }, player: 'human' },
      b: { force: { template: 'miami', units }, player: 'doctrine' },
    };
    const terms = { system: 'frontier', name: campaign, linked: null, sides, settings: USUAL_SETTINGS, seed: seed++ };
    return ask('campaign.begin', terms);
  }

  while (scenario) await fightScenario();
  if (lastBook) await wageCampaign(lastBook);
  for (;;) await wageCampaign(await beginCampaign());
}

/** A queue that is waited on. */
export function mailbox() {
  const letters = [];
  let wake = () => {};
  return {
    post(letter) {
      if (letter.type !== 'alarm') letters.push(letter);
      wake();
    },
    async next() {
      while (letters.length === 0) await new Promise((resolve) => (wake = resolve));
      return letters.shift();
    },
  };
}

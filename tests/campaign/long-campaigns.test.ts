// K2.5, over long campaigns of random deeds.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadInput } from '@main/bad-input';
import { STATUS_AFTER } from '@main/campaign/fates';
import { luckOf } from '@main/scenarios/map/luck';
import { daysAfter } from '@shared/campaign/days';
import { lineUp, marchersIn } from '@shared/campaign/line-up';
import { FATES, RESULTS } from '@shared/campaign/returns';
import { STATUSES } from '@shared/campaign/roll';
import { campaignOf, fought } from '../support/campaign';

const BATTLES = 12;
const ARMIES = {
  frontier: ['us-regular', 'miami'],
  'will-to-fight': ['union', 'confederate'],
  colors: ['union-infantry', 'confederate-infantry'],
  squads: ['militia', 'shawnee'],
};

const idsOf = (men) => men.map(({ id }) => id);

function randomEntry(luck, { campaign, forces, establishment }) {
  const first = Math.floor(luck.between(0, 3));
  const parts = forces.flatMap((force, n) => {
    const line = lineUp(establishment, force);
    const units = force.units.flatMap((unit) => {
      const marched = marchersIn(line.units[unit.id]).length;
      const some = (share) => Math.floor(luck.between(0, (marched - 1) * share));
      const conduct = { fled: luck.chance(0.2), surrendered: luck.chance(0.05), tookObjective: luck.chance(0.4) };
      return marched > 0 && luck.chance(0.8)
        ? [fought(unit, { ...conduct, casualties: some(0.5), stragglers: some(0.25), prisoners: some(0.2) })]
        : [];
    });
    if (units.length === 0) return [];
    const hit = luck.chance(0.5) ? [marchersIn(line.units[units[0].unit])[0].id] : [];
    return [{ force: force.id, result: RESULTS[n === 0 ? first : 2 - first], units, hit, fates: {} }];
  });
  return { date: campaign.date, title: 'A battle', parts };
}

/** Something that a player might do between battles. It may well be refused. */
function randomDeed(luck, campaign) {
  const {
    forces,
    engagements,
    campaign: { date },
  } = campaign.open();
  const force = luck.pick(forces);
  const [man, unit, other] = [luck.pick(force.men).id, luck.pick(force.units), luck.pick(force.units)];
  const edit = (change) => () => campaign.edit(change, force.id);
  const earlier = luck.pick(engagements);
  const fates = { [luck.pick(earlier.returns[0].men).man]: { fate: luck.pick(FATES) } };
  const move = () => campaign.onBook('calendar.move', { to: daysAfter(date, Math.floor(luck.between(0, 70))) });
  return luck.pick([
    move,
    move,
    edit({ type: 'recruit' }),
    edit({ type: 'appoint-leaders' }),
    edit({ type: 'add-unit', kind: unit.kind, manned: true }),
    edit({ type: 'transfer', men: [man], place: unit.id }),
    edit({ type: 'merge', unit: unit.id, into: other.id }),
    edit({ type: 'men', men: [man], changes: { status: luck.pick(STATUSES) } }),
    () => campaign.onBook('book.undo'),
    () => campaign.onBook('return.amend', { engagement: earlier.id, amendment: { note: 'Amended', fates } }),
  ]);
}

function expectAccountedFor(before, after, engagement) {
  for (const [n, { men }] of after.forces.entries()) {
    const was = before.forces[n].men;
    const returned = before.waiting.find(({ force }) => force === after.forces[n].id);
    const lines = new Map((returned?.men ?? []).map((line) => [line.man, line]));
    expect(idsOf(men)).toEqual(idsOf(was));
    expect(lines.size).toBe(returned?.men.length ?? 0);
    expect(lines.size + (returned?.inCamp ?? was.length)).toBe(was.length);
    men.forEach(({ id, status, battles }, m) => {
      const line = lines.get(id);
      if (line) expect(was[m].status).toBe('present');
      expect(status).toBe(line ? STATUS_AFTER[line.fate] : was[m].status);
      expect(battles).toEqual(line ? [...was[m].battles, engagement] : was[m].battles);
    });
  }
}

function playCampaign(system, seed) {
  const luck = luckOf('long campaign', seed);
  const [a, b] = ARMIES[system].map((template, n) => ({
    force: { template, units: system === 'colors' ? 2 : 4 },
    player: n === 0 ? 'human' : 'doctrine',
  }));
  const campaign = campaignOf({ system, seed, sides: { a, b } });
  const journals = () =>
    campaign.db.prepare('SELECT j.* FROM journal j JOIN changes c ON c.id = change AND NOT undone').all();
  let battles = 0;
  for (let tries = 0; tries < BATTLES; tries++) {
    const { date } = campaign.open().campaign;
    campaign.onBook('calendar.move', { to: daysAfter(date, 1) });
    const entry = randomEntry(luck, campaign.open());
    if (entry.parts.length === 0) continue;
    const [waiting, written] = [campaign.onBook('engagement.enter', { entry }), journals()];
    const engagement = waiting.engagements.at(-1).id;
    const accepted = campaign.onBook('return.accept', { engagement });
    expect(accepted.engagements.at(-1).returns).toEqual(waiting.waiting);
    expectAccountedFor(waiting, accepted, engagement);
    expect(() => campaign.onBook('return.accept', { engagement })).toThrow(BadInput);
    expect(campaign.open()).toEqual(accepted);

    for (let deeds = 0; deeds < 4; deeds++) {
      try {
        randomDeed(luck, campaign)();
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
      }
    }
    // No one leaves the roll, and everyone who has joined it has an entry that says so.
    for (const [n, { id, men }] of campaign.open().forces.entries()) {
      const joined = journals().filter(({ force, text }) => force === id && /^(Recruited|Mustered in) as/.test(text));
      expect(idsOf(men)).toEqual(joined.map(({ man }) => man));
      expect(idsOf(men)).toEqual(expect.arrayContaining(idsOf(accepted.forces[n].men)));
    }
    if (luck.chance(0.4)) {
      const {
        forces,
        campaign: head,
        engagements,
        waiting: again,
        strengths,
      } = campaign.onBook('return.withdraw', { engagement });
      expect([forces, head, engagements, again, strengths]).toEqual([
        waiting.forces,
        waiting.campaign,
        waiting.engagements,
        waiting.waiting,
        waiting.strengths,
      ]);
      expect(journals()).toEqual(written);
      expect(campaign.onBook('return.accept', { engagement }).forces).toEqual(accepted.forces);
    }
    battles++;
  }
  expect(battles).toBeGreaterThan(BATTLES / 2);
  expect(campaign.db.pragma('foreign_key_check')).toEqual([]);
}

test.each(Object.keys(ARMIES))(
  'K2.5 in %s every man is accounted for, a return applies once, and withdrawing it restores the roll',
  async (system) => {
    await fc.assert(
      fc.property(fc.nat(1_000_000), (seed) => playCampaign(system, seed)),
      { seed: 1790, numRuns: ['colors', 'squads'].includes(system) ? 2 : 8, endOnFailure: true },
    );
  },
);

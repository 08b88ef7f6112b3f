// K3.3: Frontier's linked campaign.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LinkedLibrary } from '@main/campaign/linked-library';
import { readScenarioFile } from '@main/scenarios/library';
import { dayText } from '@shared/campaign/days';
import { SIDES } from '@shared/protocol/side';
import { campaignOf, fought, officeOf, RESOURCES } from '../support/campaign';
import { pathsOf } from './linked-support';

const library = new LinkedLibrary(RESOURCES);
const linked = library.get('northwest-indian-war');
const folder = join(RESOURCES, 'campaigns', linked.id);
const files = readdirSync(folder).filter((name) => name !== 'campaign.json');
const stages = Object.entries(linked.stages);

const paths = pathsOf(linked);

/** How many places there are for each kind of unit on a roll. */
function placesIn(commands) {
  const kindOf = ({ arm, men, weapon, native }) =>
    weapon ? (native ? 'lone-warrior' : 'scout') : (arm ?? (men ? 'platoon' : 'war-party'));
  const kinds = Object.groupBy(
    commands.flatMap(({ units }) => units),
    kindOf,
  );
  return Object.fromEntries(Object.entries(kinds).map(([kind, units]) => [kind, units.length]));
}

describe('its scenarios', () => {
  it.each(files)('%s passes check', (file) => {
    const { scenario, problems } = readScenarioFile(join(folder, file));
    expect(problems).toEqual([]);
    expect(`${scenario.id}.json`).toBe(file);
  });

  it('are all used', () => {
    const builtIn = ['the-wabash.json', 'roche-de-bout.json', 'fallen-timbers.json'];
    expect(new Set(stages.map(([, { scenario }]) => `${scenario}.json`))).toEqual(new Set([...files, ...builtIn]));
  });

  it.each(stages)(
    '%s has the campaign’s rules, date and sides, and no more places than they have units',
    (_, stage) => {
      const scenario = library.scenarioOf(linked, stage);
      expect(scenario).toMatchObject({ system: linked.system, title: stage.title, date: dayText(stage.date) });
      for (const side of SIDES) {
        const commands = scenario.forces[side];
        expect(scenario.sides[side].name).toBe(linked.sides[side].name);
        const { [side === 'a' ? 'platoon' : 'war-party']: usual = 0, ...others } = placesIn(commands);
        expect(usual).toBeLessThanOrEqual(linked.sides[side].units);
        expect(others).toEqual(stage.needs?.[side] ?? {});
        const names = commands.flatMap(({ name, commander, units }) => [name, commander, ...units.map((u) => u.name)]);
        for (const name of names.filter(Boolean)) expect(scenario.sides[side].briefing).not.toContain(name);
      }
    },
  );
});

describe('its paths', () => {
  it('reach every stage and every verdict, and end nowhere else', () => {
    const reached = paths.flatMap(({ battles }) => battles.map(({ id }) => id));
    expect(new Set(reached)).toEqual(new Set(Object.keys(linked.stages)));
    expect(new Set(paths.map(({ end }) => end))).toEqual(new Set(Object.keys(linked.verdicts)));
  });

  it('branch at every battle', () => {
    for (const [id, { next }] of stages) expect(next.a, id).not.toBe(next.b);
  });

  it('only go forward in time', () => {
    for (const { battles } of paths) {
      const dates = battles.map(({ stage }) => stage.date);
      expect(dates).toEqual([...new Set(dates)].sort());
    }
  });

  it('have five battles or more, unless a side has fought four without a win', () => {
    for (const { battles, end } of paths.filter(({ battles }) => battles.length < 5)) {
      expect(battles, end).toHaveLength(4);
      for (const { winner } of battles) expect([linked.verdicts[end].winner, 'draw'], end).toContain(winner);
    }
  });

  it('give the war only to a side that won its last battle', () => {
    for (const { battles, end } of paths) expect([battles.at(-1).winner, null]).toContain(linked.verdicts[end].winner);
  });
});

describe('entered by hand', () => {
  /** The player has `side`, and the computer the other. */
  function begin(side) {
    const [a, b] = SIDES.map((id) => ({
      force: { template: linked.sides[id].template, units: linked.sides[id].units },
      player: id === side ? 'human' : 'doctrine',
    }));
    const { open, onBook, edit } = campaignOf({ linked: linked.id, sides: { a, b } });
    /** Every unit that has the men loses two. */
    function fight({ stage, winner }) {
      onBook('calendar.move', { to: stage.date });
      const own = open().campaign.sides[side];
      if (own.recruitsDue > 0) edit({ type: 'recruit' }, own.force);
      const parts = open().forces.map((force, index) => ({
        force: force.id,
        result: winner === 'draw' ? 'drawn' : winner === SIDES[index] ? 'won' : 'lost',
        units: force.units
          .filter(({ id }) => force.men.filter(({ unit, status }) => unit === id && status === 'present').length > 3)
          .map((unit) => fought(unit, { casualties: 2 })),
        hit: [],
        fates: {},
      }));
      const { engagements } = onBook('engagement.enter', { entry: { date: stage.date, title: stage.title, parts } });
      onBook('return.accept', { engagement: engagements.at(-1).id });
    }
    return { open, onBook, fight };
  }

  const trials = Object.keys(linked.verdicts).map((verdict, index) => [verdict, SIDES[index % 2]]);

  it.each(trials)('reaches %s by its longest path, played as side %s', (verdict, side) => {
    const [{ battles }] = paths
      .filter(({ end }) => end === verdict)
      .sort((x, y) => y.battles.length - x.battles.length);
    const { open, fight } = begin(side);
    for (const battle of battles) {
      expect(open().campaign.linked).toMatchObject({ at: battle.id, ended: false });
      fight(battle);
    }
    expect(open().campaign.linked).toMatchObject({ at: verdict, ended: true });
  });

  it.each(SIDES)('leaves side %s’s enemy short three days on, and fills its ranks for a new year', (side) => {
    const { open, onBook, fight } = begin(side);
    const present = () => open().forces[side === 'a' ? 1 : 0].men.filter(({ status }) => status === 'present').length;
    const full = present();
    fight({ stage: linked.stages['eel-river'], winner: 'b' });
    onBook('calendar.move', { to: linked.stages.kekionga.date });
    expect(present()).toBeLessThan(full);
    fight({ stage: linked.stages.kekionga, winner: 'b' });
    onBook('calendar.move', { to: linked.stages['wabash-behind'].date });
    expect(present()).toBeGreaterThanOrEqual(full);
  });
});

it.each(['us-regular', 'british-regular', 'miami'])('a large %s roll has no name twice', (template) => {
  const { ask } = officeOf();
  const book = ask('force.raise', { system: 'frontier', force: { template, units: 40 } });
  const names = ask('book.open', { book }).forces[0].men.map(({ name }) => name);
  expect(names.length).toBeGreaterThan(250);
  expect(new Set(names).size).toBe(names.length);
});

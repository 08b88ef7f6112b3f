// "Some units miss their results".
import { expect, test } from 'vitest';
import { Ledger } from '@main/match/ledger';
import { generated, marching } from '../campaign/march-support';
import { officeOf } from '../support/campaign';

const { establishments } = officeOf().ask('shelf.get');

test.each(establishments)(
  'K2.3: in $system, every unit that marched is in the return and the record',
  ({ system, templates }) => {
    const campaign = marching({ system, a: templates[0].id, b: templates[1].id, units: 4 });
    new Ledger(campaign.office.battles, campaign.march(generated())).concede('b');
    const {
      engagements: [{ id: engagement, marches }],
      waiting,
    } = campaign.open();
    const entries = (force, unit) => campaign.ask('book.journal', { force, unit }).length;
    const marched = marches.flatMap(({ force, units }) =>
      units.map(({ unit }) => ({ force, unit, before: entries(force, unit) })),
    );
    expect(marched.length).toBeGreaterThan(4);
    expect(waiting.flatMap(({ units }) => units.map(({ unit }) => unit)).sort()).toEqual(
      marched.map(({ unit }) => unit).sort(),
    );
    campaign.onBook('return.accept', { engagement });
    for (const { force, unit, before } of marched) expect(entries(force, unit)).toBeGreaterThan(before);
  },
);

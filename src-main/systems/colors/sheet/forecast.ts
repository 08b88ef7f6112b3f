// What a player is shown of a sheet before he seals it.
import { step } from '@shared/geometry/point';
import { entryOf } from '@shared/scenario/ids';
import type { Hindrance } from '@shared/systems/colors/events';
import { chargeIn } from '@shared/systems/colors/orders';
import type { ChargeOdds, Volley } from '@shared/systems/colors/reckonings';
import { STAND_OFF } from '@shared/systems/colors/tables';
import type { Company } from '@shared/systems/colors/units';
import type { Forecast } from '@shared/systems/colors/view';
import { companiesOf, findCompany, inchesBetween, momentOf } from '../board';
import { oddsOfCharge } from '../charge-odds';
import { chosenVolley } from '../fire/targets';
import { mayStray } from '../movement/woods';
import type { Desk, Rehearsal } from './desk';
import { gapsOf } from './gaps';

const STOPPED: Partial<Record<Hindrance, [text: string, rule: string]>> = {
  friends: ['will be held up by friends', 'T1.5'],
  river: ['will stop at the river', 'T2'],
  building: ['will be held up by a building', 'T2'],
  edge: ['will stop at the table’s edge', 'T1.5'],
  'no-room': ['will have no room to form', 'T1.5'],
};

const listed = new Intl.ListFormat('en-GB');

function notesOf(desk: Desk, { board, legs }: Rehearsal): Forecast['notes'] {
  const own = companiesOf(board, desk.side);
  const legsOf = ({ id }: Company): Forecast['legs'][string] => entryOf(legs, id) ?? [];
  const note = (text: string, rule: string, applies: (company: Company) => boolean): Forecast['notes'] => {
    const found = own.filter(applies);
    const who =
      found.length === 1
        ? found[0]?.name
        : found.length > 4
          ? `${found.length} companies`
          : `Companies ${listed.format(found.map(({ letter }) => letter))}`;
    return found.length > 0 ? [{ text: `${who ?? ''} ${text}.`, rule }] : [];
  };
  const moves = (company: Company): boolean => legsOf(company).some(({ poses }) => poses.length > 1);
  return [
    ...Object.entries(STOPPED).flatMap(([why, [text, rule]]) =>
      note(text, rule, (company) => legsOf(company).some(({ stopped }) => stopped === why)),
    ),
    ...note('cannot go as far in one impulse as ordered, and will stop short', 'C4.1', (company) =>
      legsOf(company).some(({ short, stopped }) => short === true && !stopped),
    ),
    ...note('will roll for stragglers (double quick)', 'C6.6', ({ doubleQuicked }) => doubleQuicked === board.turn),
    ...note('will roll for stragglers (charge)', 'C6.6', ({ charged }) => charged === board.turn),
    ...note('may lose direction in the woods', 'C9.1', (company) => {
      const now = findCompany(desk.board, company.id);
      return desk.newTurn && now !== undefined && moves(company) && mayStray(board.ground, now, board.turn);
    }),
  ];
}

export function chargesIn({ side }: Desk, { board, legs, reached }: Rehearsal): ChargeOdds[] {
  return companiesOf(board, side).flatMap((company) => {
    const contact = reached.find(({ charger }) => charger === company.id);
    const named = (entryOf(legs, company.id) ?? []).map(({ cell }) => chargeIn(cell)).findLast((order) => order);
    const target = findCompany(board, contact?.target ?? (company.charged === board.turn ? named?.target : null));
    if (!target) return [];
    const short = contact ? 0 : inchesBetween(company, target) - STAND_OFF;
    const closed = short > 0 ? { ...company, at: step(company.at, company.facing, short) } : company;
    const there = { ...board, companies: board.companies.map((each) => (each === company ? closed : each)) };
    return [{ ...oddsOfCharge(there, closed, target), arrives: contact?.impulse ?? null }];
  });
}

/** C5.3: the company as the last impulse finds it, with its first volley spent if it will have fired by then. */
function havingFired({ board, orders, legs }: Rehearsal, company: Company): Company {
  if (company.lastFired !== null) return company;
  const earlier = (entryOf(legs, company.id) ?? []).slice(0, -1);
  const first = earlier.findIndex(({ ghost, silent }, n) => {
    if (silent) return false;
    const companies = board.companies.map((each) => entryOf(legs, each.id)?.[n]?.ghost ?? each);
    return (chosenVolley({ ...board, companies }, ghost, entryOf(orders.fire, company.id))?.percent ?? 0) > 0;
  });
  return first < 0 ? company : { ...company, lastFired: momentOf(board) - earlier.length + first };
}

export function forecastOf(desk: Desk, rehearsal: Rehearsal): Forecast {
  const { board, orders, legs, battalions } = rehearsal;
  const volleyOf = (company: Company): Volley | null => chosenVolley(board, company, entryOf(orders.fire, company.id));
  const firing = companiesOf(board, desk.side).filter(
    ({ id }) => !rehearsal.reached.some(({ charger }) => charger === id),
  );
  return {
    legs,
    battalions: Object.fromEntries(battalions),
    volleys: firing.flatMap((company) => {
      // A masked company is slow to find that it has no target, so its earlier impulses are not looked into.
      const volley = volleyOf(company);
      const spent = volley ? havingFired(rehearsal, company) : company;
      return (spent === company ? volley : volleyOf(spent)) ?? [];
    }),
    charges: chargesIn(desk, rehearsal),
    gaps: gapsOf(board, desk.side, orders),
    notes: notesOf(desk, rehearsal),
  };
}

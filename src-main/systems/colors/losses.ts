// C5.4, C5.5: hits, the men they remove, and companies that leave the battle.
import { pickFrom, rollOne, type Dice, type Thrower } from '@main/engine/dice';
import { nth, upTo } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import { without } from '@shared/records';
import type { Casualty, Hits } from '@shared/systems/colors/reckonings';
import { figuresOf, leadersOf, type Company, type Fate } from '@shared/systems/colors/units';
import type { Context, State } from './state';

type Rolls = Pick<Dice, 'roll'>;

/** C5.4: each full 100 is one, and what is left is the chance of one more. */
export function rollHundreds(dice: Rolls, by: Thrower, total: number, purpose: string): Pick<Hits, 'd100' | 'hits'> {
  const remainder = total % 100;
  const d100 = remainder > 0 ? rollOne(dice, by, 100, purpose) : null;
  return { d100, hits: Math.floor(total / 100) + Number(d100 !== null && d100 <= remainder) };
}

/** C5.4 */
const shifted = (percent: number, d10: number): number => Math.max(0, percent + (d10 <= 3 ? -5 : d10 >= 8 ? 5 : 0));

export function rollHits(dice: Rolls, by: Thrower, percent: number): Hits {
  if (percent === 0) return { d10: null, total: 0, d100: null, hits: 0 };
  const d10 = rollOne(dice, by, 10, 'the shift to the total');
  const total = shifted(percent, d10);
  return { d10, total, ...rollHundreds(dice, by, total, 'one more hit') };
}

/** The chance of each number of hits, from 0. */
export function oddsOfHits(percent: number): number[] {
  const odds = upTo(Math.floor((percent + 5) / 100) + 2).map(() => 0);
  for (const d10 of upTo(10)) {
    const total = percent === 0 ? 0 : shifted(percent, d10 + 1);
    const [sure, more] = [Math.floor(total / 100), (total % 100) / 100];
    odds[sure] = nth(odds, sure) + (1 - more) / 10;
    odds[sure + 1] = nth(odds, sure + 1) + more / 10;
  }
  return odds.slice(0, odds.findLastIndex((chance) => chance > 0) + 1);
}

/** Takes a man from the ranks by lot, and returns his place in the scenario's names. */
export function takeMan(dice: Dice, company: Company, as: 'hit' | 'straggled'): number {
  const man = pickFrom(
    dice,
    upTo(company.startingMen).filter((n) => !company.hit.includes(n) && !company.straggled.includes(n)),
  );
  company[as] = [...company[as], man];
  company.men--;
  return man;
}

const namesOf = ({ scenario }: Context, { side, id }: Company): readonly string[] =>
  scenario.forces[side].flatMap(({ companies }) => companies).find((entry) => entry.id === id)?.names ?? [];

/** C5.5, and C1.6 for the officers who share its risk. */
export function takeHits(context: Context, state: State, company: Company, by: Side, hits: number): Casualty[] {
  const casualties: Casualty[] = [];
  while (casualties.length < hits) {
    const officers = state.officers.filter((officer) => officer.with === company.id);
    const leaders = [...leadersOf(company), ...officers];
    if (company.men + leaders.length === 0) break;
    const d10 = rollOne(context.dice, by, 10, 'who is hit');
    if (company.men > 0 && (d10 < 10 || leaders.length === 0)) {
      const name = namesOf(context, company)[takeMan(context.dice, company, 'hit')] ?? null;
      casualties.push({ d10, rank: 'private', name, commander: false, officer: null });
      continue;
    }
    const leader = pickFrom(context.dice, leaders);
    const officer = officers.find((each) => each === leader);
    const commander = company.leaders.indexOf(leader) === company.commander;
    if (officer) Object.assign(officer, { status: 'hit', with: null });
    else company.leaders = company.leaders.map((each) => (each === leader ? { ...each, status: 'hit' } : each));
    casualties.push({ d10, rank: leader.rank, name: leader.name, commander, officer: officer?.id ?? null });
  }
  return casualties;
}

/** A company that has given way, or gone, is out of any melee and has no more orders. */
export function disengage(state: State, company: Company): void {
  state.melees = state.melees.filter(({ between }) => !between.includes(company.id));
  company.quarry = null;
  const orders = state.orders[company.side];
  orders.queues = without(orders.queues, company.id);
  orders.forming = without(orders.forming, company.id);
  orders.moves = without(orders.moves, company.id);
}

/** C1.6: the colors are taken if their company surrenders, or routs from a melee. */
export function remove(context: Context, state: State, company: Company, fate: Fate, fromMelee = false): void {
  disengage(state, company);
  const unseen = company.status === 'to-arrive';
  company.status = fate;
  context.emit(
    { type: 'removed', company: company.id, fate, figures: figuresOf(company) },
    unseen ? [company.side, 'open'] : undefined,
  );
  for (const officer of state.officers.filter((each) => each.with === company.id)) {
    officer.with = null;
    if (fate !== 'surrendered') continue;
    officer.status = 'captured';
    context.emit({ type: 'captured', officer });
  }
  const regiment = state.regiments.find(({ colorCompany }) => colorCompany === company.id);
  if (regiment && (fate === 'surrendered' || (fate === 'routed' && fromMelee))) {
    regiment.colorsTaken = true;
    context.emit({ type: 'colors-taken', regiment: regiment.id });
  }
}

/** A company with no one left in its ranks is no more. */
export function removeDestroyed(context: Context, state: State): void {
  for (const company of state.companies) {
    if (company.status === 'on-table' && company.men === 0) remove(context, state, company, 'destroyed');
  }
}

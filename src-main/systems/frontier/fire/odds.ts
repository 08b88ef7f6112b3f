// The exact odds of F5.6, by counting every way that the dice can fall into sets.
import { sum, upTo } from '@shared/lists';
import type { Victim, VolleyOdds } from '@shared/systems/frontier/reckonings';
import { isDestroyed, loseUsp } from '../losses';
import { strikeWithSet, type Mark } from './volley-result';

const FACES = 10;

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));

/** For each number of unmatched faces, in how many ways they make each sum. */
const UNMATCHED_SUMS = upTo(FACES + 1).map(() => new Map<number, number>());
for (let subset = 0; subset < 2 ** FACES; subset++) {
  const faces = upTo(FACES).filter((face) => subset & (1 << face));
  const total = faces.reduce((all, face) => all + face + 1, 0);
  const sums = UNMATCHED_SUMS[faces.length];
  sums?.set(total, (sums.get(total) ?? 0) + 1);
}

/** Row q, column n: the sum of 1 / (k₁!…k_q!) over all ways to share n dice among q faces, each taking four or more. */
function largeSetWeights(dice: number): number[][] {
  const rows = [upTo(dice + 1).map((n) => Number(n === 0))];
  for (let sets = 1; sets <= FACES; sets++) {
    const fewer = rows[sets - 1] ?? [];
    rows.push(
      upTo(dice + 1).map((n) =>
        upTo(n + 1).reduce((all, k) => all + (k < 4 ? 0 : (fewer[n - k] ?? 0) / factorial(k)), 0),
      ),
    );
  }
  return rows;
}

/** One way for the dice to fall. `chance` is for each choice of the unmatched faces. */
interface Fall {
  sets: number[];
  unmatched: number;
  chance: number;
}

function fallsOf(dice: number): Fall[] {
  const weights = largeSetWeights(dice);
  const falls: Fall[] = [];
  for (let unmatched = 0; unmatched <= FACES; unmatched++) {
    const free = FACES - unmatched;
    for (let pairs = 0; pairs <= free; pairs++) {
      for (let triples = 0; pairs + triples <= free; triples++) {
        for (let large = 0; pairs + triples + large <= free; large++) {
          const weight = weights[large]?.[dice - unmatched - 2 * pairs - 3 * triples] ?? 0;
          if (weight === 0) continue;
          const unused = free - pairs - triples - large;
          const choices = factorial(free) / [pairs, triples, large, unused].reduce((all, n) => all * factorial(n), 1);
          const chance = (factorial(dice) / FACES ** dice) * ((choices * weight) / (2 ** pairs * 6 ** triples));
          const sets = [...upTo(large).map(() => 4), ...upTo(triples).map(() => 3), ...upTo(pairs).map(() => 2)];
          falls.push({ sets, unmatched, chance });
        }
      }
    }
  }
  return falls;
}

const falls = new Map<number, Fall[]>();

function waysOf(dice: number): Fall[] {
  const ways = falls.get(dice) ?? fallsOf(dice);
  falls.set(dice, ways);
  return ways;
}

/** F5.7: a man for each matching set, as long as there are men. */
export function oddsAmong(dice: number, men: number): VolleyOdds {
  const killed = upTo(men + 1).map(() => 0);
  for (const { sets, unmatched, chance } of waysOf(dice)) {
    const dead = Math.min(men, sets.length);
    killed[dead] = (killed[dead] ?? 0) + chance * sum([...(UNMATCHED_SUMS[unmatched]?.values() ?? [])]);
  }
  const meanKilled = sum(killed.map((chance, dead) => chance * dead));
  return { killed, meanKilled, meanUsp: 0, leaderFalls: 0, destroyed: killed[men] ?? 0 };
}

function workOut(dice: number, target: Mark): VolleyOdds {
  const odds: VolleyOdds = { killed: [], meanKilled: 0, meanUsp: 0, leaderFalls: 0, destroyed: 0 };
  for (const fall of waysOf(dice)) {
    const struck = { ...target };
    const bySets = fall.sets.map((alike) => strikeWithSet(struck, alike)).filter((victim) => victim !== null);
    for (const [usp, count] of UNMATCHED_SUMS[fall.unmatched] ?? []) {
      const mark = { ...struck };
      const fallen: Victim[] = [...bySets, ...loseUsp(mark, usp)];
      const chance = fall.chance * count;
      while (odds.killed.length <= fallen.length) odds.killed.push(0);
      odds.killed[fallen.length] = (odds.killed[fallen.length] ?? 0) + chance;
      odds.meanKilled += chance * fallen.length;
      odds.meanUsp += chance * (target.usp - mark.usp);
      if (fallen.some((victim) => victim !== 'enlisted')) odds.leaderFalls += chance;
      if (isDestroyed(mark)) odds.destroyed += chance;
    }
  }
  return odds;
}

const MOST_REMEMBERED = 20_000;
const remembered = new Map<string, VolleyOdds>();

export function volleyOdds(dice: number, mark: Mark): VolleyOdds {
  const key = [dice, mark.usp, mark.enlisted, mark.sergeant, mark.officer, mark.commander, mark.companySergeant].join();
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  const odds = remembered.get(key) ?? workOut(dice, mark);
  remembered.set(key, odds);
  return odds;
}

// What a charge would come to, by the reckonings that would settle it: for the order sheet, and the enemy colonel.
import { sum } from '@shared/lists';
import type { ChargeOdds } from '@shared/systems/colors/reckonings';
import { figuresOf, skillAt, startingFiguresOf, type Company } from '@shared/systems/colors/units';
import type { Board } from './board';
import { closingVolley } from './fire/targets';
import { oddsOfHits } from './losses';
import { blowOf } from './melee';
import { nerveOf, type Plight } from './morale/nerve';

function chanceToFail(board: Board, company: Company, plight: Partial<Plight> = {}): number {
  const { chance } = nerveOf({
    grade: company.grade,
    skill: skillAt(company, board.officers),
    flankFire: false,
    charged: false,
    artilleryOnly: false,
    heldInMelee: false,
    lostPercent: 0,
    lostThisImpulsePercent: 0,
    seesFlight: false,
    crackAsPrinted: board.setup.switches.crackAsPrinted === true,
    ...plight,
  });
  return Math.min(1, chance / 100);
}

/** `charger` stands where it would take the closing volley. */
export function oddsOfCharge(board: Board, charger: Company, target: Company): Omit<ChargeOdds, 'arrives'> {
  const volley = closingVolley(board, target, [charger]);
  const figures = figuresOf(charger);
  const [mine, theirs] = [chanceToFail(board, charger), chanceToFail(board, target)];
  const melee = { chargers: [charger.id], rounds: 0 };
  let [carries, repulsed] = [0, 0];
  const odds = oddsOfHits(volley?.percent ?? 0);
  odds.forEach((chance, hits) => {
    const tenth = hits * 10 >= figures;
    const checks =
      tenth || target.arm === 'gun' || (hits > 0 && (figures - hits) * 4 <= startingFiguresOf(charger) * 3);
    const balks = hits >= figures ? 1 : checks ? mine : 0;
    const runs = tenth || charger.disorder > 0 ? 0 : chanceToFail(board, target, { charged: true });
    const fights = chance * (1 - balks) * (1 - runs);
    const wipedOut = blowOf(board, charger, target, figures - hits, melee).percent >= target.men * 100;
    carries += chance * (1 - balks) * runs + fights * (wipedOut ? 1 : theirs) * (1 - mine);
    repulsed += chance * balks + fights * mine;
  });
  return {
    company: charger.id,
    target: target.id,
    closingVolley: sum(odds.map((chance, hits) => chance * hits)),
    carries,
    repulsed,
  };
}

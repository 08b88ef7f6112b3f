// C5.1, G2: when the colonel opens fire, and on whom.
import { least, nth, sum } from '@shared/lists';
import type { Sheet } from '@shared/systems/colors/orders';
import type { Volley } from '@shared/systems/colors/reckonings';
import { CHANCE_TO_FAIL } from '@shared/systems/colors/tables';
import { figuresOf, isSkirmishing, startingFiguresOf, type Company } from '@shared/systems/colors/units';
import { findCompany, type Board } from '../board';
import { isAbleToFire, volleysOf } from '../fire/targets';

/** Beyond this no massing of fire can force a check. */
const TELLING = 20;
const MOST_CHOICES = 3;

/** The share of a company that a failed check costs its side, with what it sets off: fresh, and after a quarter is lost. */
const COST = { fresh: 0.55, worn: 0.85 };

/** In men: the hits, and the morale check that they may force (C6.1). */
function worthOn(target: Company, volleys: readonly Volley[]): number {
  const hits = sum(volleys.map(({ percent }) => percent)) / 100;
  const figures = figuresOf(target);
  const toQuarter = Math.max(1, Math.ceil(figures - startingFiguresOf(target) * 0.75));
  const needed = Math.min(Math.ceil(figures / 10), toQuarter);
  const flanked = volleys.some(({ flank }) => flank);
  const shelled = volleys.some(({ weapon }) => weapon === 'canister' || weapon === 'shot');
  const checks = flanked ? 1 : Math.max(shelled ? 0.5 : 0, Math.min(1, Math.max(0, (hits - needed + 1.2) / 1.4)));
  const fails = (CHANCE_TO_FAIL[target.grade] + (flanked ? 30 : 0)) / 100;
  return Math.min(hits, figures) + checks * fails * figures * (hits >= toQuarter ? COST.worn : COST.fresh);
}

/** The target for each company that should leave its nearest enemy, so that their fire together tells the most. */
export function massedTargets(board: Board, firers: readonly Company[]): Map<string, string> {
  const choices = firers.flatMap((firer) => {
    const volleys: Volley[] = [];
    for (const volley of !isSkirmishing(firer) && isAbleToFire(board, firer)
      ? volleysOf(board, firer, {}, firer.arm === 'gun' ? 40 : TELLING)
      : []) {
      if (volleys.push(volley) === MOST_CHOICES) break;
    }
    return volleys.length > 0 ? [volleys] : [];
  });
  const chosen = choices.map((volleys) => nth(volleys, 0));
  const gainOf = (volley: Volley, n: number): number => {
    const target = findCompany(board, volley.target);
    const others = chosen.filter((other, i) => i !== n && other.target === volley.target);
    return target ? worthOn(target, [...others, volley]) - worthOn(target, others) : 0;
  };
  for (let pass = 0; pass < 2; pass++) {
    choices.forEach((volleys, n) => (chosen[n] = least(volleys, (volley) => -gainOf(volley, n)) ?? nth(volleys, 0)));
  }
  return new Map(chosen.map(({ firer, target }) => [firer, target]));
}

/** The ranges at which a line may be told to open. Null is at any, and 0 is not at all. */
export const OPENINGS = [null, 30, 20, 10, 0] as const;
export type Opening = (typeof OPENINGS)[number];

/** Skirmishers and guns, and a company whose first volley is spent, have nothing to save unless all fire is held. */
export function fireOrders(
  firers: readonly Company[],
  opening: Opening,
  targets = new Map<string, string>(),
): Sheet['fire'] {
  return Object.fromEntries(
    firers.map((firer) => {
      const saves = opening !== null && firer.lastFired === null && firer.arm !== 'gun' && !isSkirmishing(firer);
      const target = targets.get(firer.id);
      return [
        firer.id,
        opening === 0
          ? { hold: true }
          : {
              ...(firer.arm === 'gun' && firer.canister > 1 && { canisterAt: 100 }),
              ...(saves && { opensAt: opening }),
              ...(target && { target }),
            },
      ];
    }),
  );
}

// C5.1, G2: when the colonel opens fire, and on whom.
import { isInArc } from '@shared/geometry/arcs';
import { distance } from '@shared/geometry/point';
import { least, nth, sum } from '@shared/lists';
import type { Sheet } from '@shared/systems/colors/orders';
import type { Volley } from '@shared/systems/colors/reckonings';
import { footprintOf, frontageOf } from '@shared/systems/colors/shapes';
import { BANDS, CHANCE_TO_FAIL } from '@shared/systems/colors/tables';
import { figuresOf, isSkirmishing, startingFiguresOf, type Company } from '@shared/systems/colors/units';
import { enemiesOf, findCompany, type Board } from '../board';
import { isInFlank } from '../fire/bearing';
import { isAbleToFire, volleyAt, volleysOf } from '../fire/targets';
import { mayBearOn, roughlyBetween } from '../ranges';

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

/** C6.1: its volleys at the nearest flanks that it bears on, however far off. */
function enfiladesOf(board: Board, firer: Company): Volley[] {
  const flanks = enemiesOf(board, firer)
    .filter((enemy) => mayBearOn(firer, enemy) && roughlyBetween(firer, enemy) <= nth(BANDS, -1))
    .filter((enemy) => isInFlank(enemy, firer) && isInArc(firer, frontageOf(firer), footprintOf(enemy)))
    .sort((a, b) => distance(firer.at, a.at) - distance(firer.at, b.at));
  return flanks
    .slice(0, MOST_CHOICES + 1)
    .flatMap((enemy) => volleyAt(board, firer, enemy) ?? [])
    .filter(({ percent }) => percent > 0);
}

/** A volley for each company that has a choice, so that their fire together tells the most. */
export function massedTargets(board: Board, firers: readonly Company[], enfilades: boolean): Volley[] {
  const choices = firers.flatMap((firer) => {
    if (isSkirmishing(firer) || !isAbleToFire(board, firer)) return [];
    const volleys: Volley[] = [];
    for (const volley of volleysOf(board, firer, {}, firer.arm === 'gun' ? 40 : TELLING)) {
      if (volleys.push(volley) === MOST_CHOICES) break;
    }
    if (enfilades) volleys.push(...enfiladesOf(board, firer));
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
  return chosen;
}

/** The ranges at which a line may be told to open. Null is at any, and 0 is not at all. */
export const OPENINGS = [null, 30, 20, 10, 0] as const;
export type Opening = (typeof OPENINGS)[number];

/** Skirmishers and guns, and a company whose first volley is spent, have nothing to save unless all fire is held. */
export function fireOrders(
  firers: readonly Company[],
  opening: Opening,
  volleys: readonly Volley[] = [],
): Sheet['fire'] {
  return Object.fromEntries(
    firers.map((firer) => {
      const { target, flank } = volleys.find((volley) => volley.firer === firer.id) ?? {};
      const saves =
        opening !== null && !flank && firer.lastFired === null && firer.arm !== 'gun' && !isSkirmishing(firer);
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

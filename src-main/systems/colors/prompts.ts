// C2.2: the real choices, for which a turn that is playing through stops.
import { areWithin } from '@shared/geometry/polygon';
import { SIDES } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { footprintOf } from '@shared/systems/colors/shapes';
import { CLOSE_RANGE } from '@shared/systems/colors/tables';
import { isSkirmishing, type Company } from '@shared/systems/colors/units';
import type { Prompt } from '@shared/systems/colors/view';
import { boardOf, companiesOf, formedEnemiesOf, isEngaged, type Board } from './board';
import type { Ordeal } from './morale/checks';
import { roughlyBetween } from './ranges';
import { checkPause } from './sheet/legality';
import type { Context, State } from './state';

/** C5.2, C3.3: the range at which musketry begins to tell, and that within which orders may be ignored. */
const TELLING_RANGES = [CLOSE_RANGE, 20];

/** Whether a company that the enemy has come within `inches` of could halt, or open fire. */
function hasChoice(state: State, board: Board, company: Company, inches: number): boolean {
  if (company.charged === board.turn || isEngaged(board, company)) return false;
  // Both players would see the stop, so it may not depend on what is written.
  if (state.hotSeat) return true;
  const { side, id } = company;
  const orders = state.orders[side];
  const { hold = false, opensAt = inches } = entryOf(orders.fire, id) ?? {};
  return hold || opensAt < inches || !checkPause({ board, side, orders, newTurn: false, last: null }, company, true);
}

export function raisePrompts(context: Context, state: State, { failures }: Ordeal): void {
  const board = boardOf(context.scenario, state);
  const isNearEnemy = (company: Company, inches: number): boolean =>
    !isSkirmishing(company) &&
    formedEnemiesOf(board, company).some(
      (enemy) =>
        roughlyBetween(company, enemy) <= inches && areWithin(footprintOf(company), footprintOf(enemy), inches),
    );
  const nearest =
    TELLING_RANGES.find((inches) => companiesOf(board, 'a').some((company) => isNearEnemy(company, inches))) ?? null;
  const newly = nearest !== null && nearest < (state.nearest ?? Infinity);
  state.nearest = nearest;
  const wasPressed = state.pressed ?? [];
  const pressed = SIDES.filter(
    (side) =>
      failures.some(({ company }) => company.side === side && !isSkirmishing(company)) ||
      companiesOf(board, side).some((company) => isEngaged(board, company)),
  );
  state.pressed = pressed;
  state.prompts = SIDES.flatMap((side) => {
    const own = companiesOf(board, side);
    const ids = (wanted: (company: Company) => boolean): string[] => own.filter(wanted).map(({ id }) => id);
    const newlyPressed = pressed.includes(side) && !wasPressed.includes(side);
    const prompts: Prompt[] = [
      { side, kind: 'pursuit', companies: ids(({ quarry }) => quarry !== null) },
      {
        side,
        kind: 'reserve',
        companies: ids((company) => newlyPressed && company.reserve === true && !isEngaged(board, company)),
      },
      {
        side,
        kind: 'in-range',
        companies: ids(
          (company) => newly && isNearEnemy(company, nearest) && hasChoice(state, board, company, nearest),
        ),
        inches: nearest ?? 0,
      },
    ];
    return prompts.filter(({ companies }) => companies.length > 0);
  });
}

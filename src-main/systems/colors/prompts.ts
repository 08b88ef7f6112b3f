// C2.2: the real choices, for which a turn that is playing through stops.
import { areWithin } from '@shared/geometry/polygon';
import { SIDES } from '@shared/protocol/side';
import { footprintOf } from '@shared/systems/colors/shapes';
import { CLOSE_RANGE } from '@shared/systems/colors/tables';
import { isSkirmishing, type Company } from '@shared/systems/colors/units';
import type { Prompt } from '@shared/systems/colors/view';
import { boardOf, companiesOf, formedEnemiesOf, isEngaged } from './board';
import type { Ordeal } from './morale/checks';
import type { Context, State } from './state';

/** C5.2, C3.3: the range at which musketry begins to tell, and that within which orders may be ignored. */
const TELLING_RANGES = [CLOSE_RANGE, 20];

export function raisePrompts(context: Context, state: State, { failures }: Ordeal): void {
  const board = boardOf(context.scenario, state);
  const isNearEnemy = (company: Company, inches: number): boolean =>
    !isSkirmishing(company) &&
    formedEnemiesOf(board, company).some((enemy) => areWithin(footprintOf(company), footprintOf(enemy), inches));
  const nearest =
    TELLING_RANGES.find((inches) => companiesOf(board, 'a').some((company) => isNearEnemy(company, inches))) ?? null;
  const newly = nearest !== null && nearest < (state.nearest ?? Infinity);
  state.nearest = nearest;
  state.prompts = SIDES.flatMap((side) => {
    const own = companiesOf(board, side);
    const ids = (wanted: (company: Company) => boolean): string[] => own.filter(wanted).map(({ id }) => id);
    const pressed =
      failures.some(({ company }) => company.side === side && !isSkirmishing(company)) ||
      own.some((company) => isEngaged(board, company));
    const prompts: Prompt[] = [
      { side, kind: 'pursuit', companies: ids(({ quarry }) => quarry !== null) },
      { side, kind: 'reserve', companies: ids(({ reserve }) => pressed && reserve === true) },
      {
        side,
        kind: 'in-range',
        companies: ids((company) => newly && isNearEnemy(company, nearest)),
        inches: nearest ?? 0,
      },
    ];
    return prompts.filter(({ companies }) => companies.length > 0);
  });
}

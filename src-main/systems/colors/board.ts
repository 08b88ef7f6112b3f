// The table as the rules read it, whether from the true state or from a side's view.
import { groundOf, type Ground } from '@shared/geometry/ground';
import { gapBetween } from '@shared/geometry/polygon';
import { least } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import type { Change } from '@shared/systems/colors/events';
import { footprintOf } from '@shared/systems/colors/shapes';
import { IMPULSES } from '@shared/systems/colors/tables';
import { isOnField, isSkirmishing, type Company } from '@shared/systems/colors/units';
import { rangeBetween } from './ranges';
import type { State } from './state';

type Field = Pick<State, 'turn' | 'impulse' | 'regiments' | 'companies' | 'officers' | 'melees' | 'marched'>;

export interface Board extends Field {
  setup: Setup;
  ground: Ground;
}

/** It shares its units with `field`, and lists only the companies that are now on the table. */
export const boardOf = (setup: Setup, field: Field): Board => ({
  setup,
  ground: groundOf(setup.table),
  turn: field.turn,
  impulse: field.impulse,
  regiments: field.regiments,
  companies: field.companies.filter(isOnField),
  officers: field.officers,
  melees: field.melees,
  marched: field.marched,
});

/** One that can be played forward without touching the original. */
export const scratchOf = (board: Board): Board => ({
  ...board,
  regiments: board.regiments.map((regiment) => ({ ...regiment })),
  companies: board.companies.map((company) => ({ ...company })),
  officers: board.officers.map((officer) => ({ ...officer })),
});

export const findCompany = (
  { companies }: Pick<Board, 'companies'>,
  id: string | null | undefined,
): Company | undefined => companies.find((company) => company.id === id && isOnField(company));

export const companiesOf = ({ companies }: Board, side: Side): Company[] =>
  companies.filter((company) => company.side === side && isOnField(company));

export const enemiesOf = ({ companies }: Board, { side }: { side: Side }): Company[] =>
  companies.filter((company) => company.side !== side && isOnField(company));

export const formedEnemiesOf = (board: Board, of: { side: Side }): Company[] =>
  enemiesOf(board, of).filter((enemy) => !isSkirmishing(enemy));

export const inchesBetween = (a: Company, b: Company): number => gapBetween(footprintOf(a), footprintOf(b)).inches;

export const nearestOf = (company: Company, others: readonly Company[]): Company | undefined =>
  least(others, (other) => inchesBetween(company, other));

/** Infinity if there are none. */
export const inchesToNearest = (company: Company, others: readonly Company[]): number =>
  rangeBetween([company], others);

export const opponentsOf = ({ melees }: Pick<Board, 'melees'>, { id }: Company): string[] =>
  melees.flatMap(({ between: [a, b] }) => (a === id ? [b] : b === id ? [a] : []));

export const isEngaged = ({ melees }: Pick<Board, 'melees'>, { id }: Company): boolean =>
  melees.some(({ between }) => between.includes(id));

/** The impulse, counted from the start of the battle. */
export const momentOf = ({ turn, impulse }: Pick<Board, 'turn' | 'impulse'>): number => (turn - 1) * IMPULSES + impulse;

/** Notes how companies stand now. The function that it returns lists what has changed in them since. */
export function watch(companies: readonly Company[]): () => Change[] {
  const pairs = companies.map((now) => ({ now, before: { ...now } }));
  return () =>
    pairs.flatMap(({ now, before }) => {
      const keys = Object.keys(now) as (keyof Company)[];
      const changed = keys.filter((key) => before[key] !== now[key]).map((key) => [key, now[key]] as const);
      return changed.length > 0 ? [{ id: now.id, ...Object.fromEntries(changed) }] : [];
    });
}

/** Makes a change, and returns it for an event. */
export function change(company: Company, changed: Partial<Company>): Change {
  Object.assign(company, changed);
  return { id: company.id, ...changed };
}

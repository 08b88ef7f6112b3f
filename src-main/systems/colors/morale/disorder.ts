// C6.5, C6.6: disorder and stragglers.
import { rollOne } from '@main/engine/dice';
import { applying, totalOf } from '@main/engine/modifiers';
import { upTo } from '@shared/lists';
import type { Modifier } from '@shared/protocol/battle';
import type { EventOf } from '@shared/systems/colors/events';
import { isPicked, isRaw, STRAGGLING, type Exertion, type Grade } from '@shared/systems/colors/tables';
import { skillAt, type Company } from '@shared/systems/colors/units';
import { change, watch } from '../board';
import { removeDestroyed, rollHundreds, takeMan } from '../losses';
import type { Context, State } from '../state';

const unsteadiness = (grade: Grade): number => (isRaw(grade) ? 1 : isPicked(grade) ? -1 : 0);

/** C6.5 */
export const disorderModifiers = (grade: Grade, skill: number): Modifier[] =>
  applying(
    unsteadiness(grade) !== 0 && { rule: 'C6.5', label: 'Its grade', value: 2 * unsteadiness(grade) },
    skill > 0 && { rule: 'C6.5', label: 'Commander’s skill', value: -skill },
  );

export const impulsesOfDisorder = (d10: number, grade: Grade, skill: number): number =>
  Math.max(2, d10 + totalOf(disorderModifiers(grade, skill)));

/** `underWay` is false between impulses, when the count begins with the one about to be played. */
export function disorder(
  context: Context,
  state: State,
  company: Company,
  why: EventOf<'disordered'>['why'],
  underWay = true,
): void {
  const d10 = rollOne(context.dice, company, 10, 'disorder');
  const impulses = impulsesOfDisorder(d10, company.grade, skillAt(company, state.officers));
  const left = company.disorder - Number(underWay && !company.freshDisorder);
  const changed = impulses > left ? { disorder: impulses, freshDisorder: underWay } : {};
  context.emit({ type: 'disordered', company: company.id, why, d10, impulses, change: change(company, changed) });
}

/** At the end of each impulse. */
export function recover(company: Company): void {
  if (company.freshDisorder) company.freshDisorder = false;
  else company.disorder = Math.max(0, company.disorder - 1);
}

export const chanceToStraggle = (why: Exertion, grade: Grade): number => STRAGGLING[why] + 25 * unsteadiness(grade);

export function straggle(context: Context, state: State, exertions: readonly (readonly [Company, Exertion])[]): void {
  if (exertions.length === 0) return;
  const changes = watch([...new Set(exertions.map(([company]) => company))]);
  const rolls = exertions.map(([company, why]) => {
    const percent = chanceToStraggle(why, company.grade);
    const { d100, hits } = rollHundreds(context.dice, company, percent, 'stragglers');
    const stragglers = upTo(Math.min(hits, company.men)).map(() => takeMan(context.dice, company, 'straggled')).length;
    return { company: company.id, why, percent, d100, stragglers };
  });
  context.emit({ type: 'stragglers', rolls, changes: changes() });
  removeDestroyed(context, state);
}

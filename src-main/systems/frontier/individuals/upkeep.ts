// F8.2: an individual's IPs: rolling them, loading with them and handing them on.
import { rollOne } from '@main/engine/dice';
import { roundTo } from '@shared/geometry/point';
import { gapBetween, isWithin } from '@shared/geometry/polygon';
import type { Refusal } from '@shared/protocol/battle';
import { entryOf } from '@shared/scenario/ids';
import type { ActionOf } from '@shared/systems/frontier/actions';
import { footprintOf } from '@shared/systems/frontier/formations';
import { braveryOf, HAND_OVER_REACH, isIndividual, type Individual } from '@shared/systems/frontier/individuals';
import type { Allowance, Impulse, Unit } from '@shared/systems/frontier/units';
import { inchesText } from '@shared/wording';
import { boardOf, inContactWith, unitsOf, type Board } from '../board';
import { report, throwerOf } from '../concealment';
import { tooDear } from '../movement/orders';
import { byId, turnOf, type CardFrame, type Context, type State } from '../state';

export function individualById(units: Unit[], id: string): Individual {
  return byId(units.filter(isIndividual), id);
}

export function rollOwnImpulse(context: Context, state: State, unit: Individual): Impulse {
  const ability = braveryOf(unit.man);
  const roll = rollOne(context.dice, throwerOf(state, unit), 6, 'an individual’s impulse points');
  const handed = entryOf(turnOf(state)?.handed, unit.id) ?? 0;
  return {
    ability,
    die: 'd6',
    why: 'individual',
    roll,
    lost: 0,
    ...(handed > 0 && { handed }),
    ips: ability + roll + handed,
  };
}

export function spend({ allowances }: CardFrame, { id }: Unit, ips: number): void {
  const allowance = entryOf(allowances, id);
  if (allowance) allowance.left = roundTo(allowance.left - ips, 3);
}

const beyondHim = (ips: number, left: number): Refusal => ({ ...tooDear(ips, left), rule: 'F8.2' });

/** Why he cannot stop to spend so many IPs. */
export function checkLeisure(board: Board, unit: Unit, { left }: Pick<Allowance, 'left'>, ips: number): Refusal | null {
  if (inContactWith(board, unit).length > 0)
    return { code: 'in-melee', rule: 'T3.4', message: 'He is within 1″ of the enemy, and must fight or step away.' };
  return left < ips ? beyondHim(ips, left) : null;
}

export const loadingIps = ({ man }: Individual, { left }: Allowance): number => Math.min(man.toLoad, Math.floor(left));

export const checkLoad = (board: Board, unit: Individual, allowance: Allowance): Refusal | null =>
  unit.man.toLoad === 0
    ? { code: 'loaded', rule: 'F8.2', message: 'He is loaded already.' }
    : checkLeisure(board, unit, allowance, 1);

/** Puts what he can into loading, if anything. */
export function load(context: Context, state: State, card: CardFrame): void {
  const board = boardOf(context.scenario, state);
  for (const unit of unitsOf(board, card.command).filter(isIndividual)) {
    const allowance = entryOf(card.allowances, unit.id);
    if (!allowance || checkLoad(board, unit, allowance)) continue;
    const ips = loadingIps(unit, allowance);
    spend(card, unit, ips);
    unit.man.toLoad -= ips;
    report(context, state, unit, { type: 'loaded', unit, ips });
  }
}

export const NO_OFFICER: Refusal = {
  code: 'not-an-officer',
  rule: 'F8.2',
  message: 'Only an officer hands on his IPs.',
};

/** `yetToAct` names the cards still to come. */
export function checkHandOver(
  board: Board,
  yetToAct: readonly string[],
  unit: Individual,
  { left }: Allowance,
  { to, ips }: Pick<ActionOf<'hand-over'>, 'to' | 'ips'>,
): Refusal | null {
  if (!unit.man.officer) return NO_OFFICER;
  const other = board.units.find(({ id, man }) => id === to && id !== unit.id && man?.party === unit.man.party);
  if (!other)
    return { code: 'not-his-man', rule: 'F8.2', message: 'He may hand IPs only to the men of his own party.' };
  if (!yetToAct.includes(to))
    return { code: 'has-acted', rule: 'F8.2', message: 'That man has had his card this turn.' };
  const measure = gapBetween(footprintOf(unit), footprintOf(other));
  if (!isWithin(measure.inches, HAND_OVER_REACH)) {
    const message = `His man must be within 12″, and is ${inchesText(measure.inches)} away.`;
    return { code: 'too-far', rule: 'F8.2', message, measure };
  }
  return ips > left ? beyondHim(ips, left) : null;
}

/** They are for that man's card this turn, and lapse with it. */
export function handOver(
  context: Context,
  state: State,
  card: CardFrame,
  { unit: id, to, ips }: ActionOf<'hand-over'>,
): void {
  const unit = byId(state.units, id);
  const turn = turnOf(state);
  spend(card, unit, ips);
  if (turn) turn.handed = { ...turn.handed, [to]: (entryOf(turn.handed, to) ?? 0) + ips };
  context.emit({ type: 'handed-over', unit, to, ips }, [unit.side, 'open']);
}

// C10: melee and pursuit.
import { byId } from '@main/engine/by-id';
import { rollOne } from '@main/engine/dice';
import { applying } from '@main/engine/modifiers';
import { between, roundPose, type Point } from '@shared/geometry/point';
import { gapBetween } from '@shared/geometry/polygon';
import { least, sum } from '@shared/lists';
import type { Modifier } from '@shared/protocol/battle';
import type { Move } from '@shared/systems/colors/events';
import type { Blow, Reckoning } from '@shared/systems/colors/reckonings';
import { footprintOf, middleOf } from '@shared/systems/colors/shapes';
import { MELEE_PERCENT, PURSUES_ON, type Grade } from '@shared/systems/colors/tables';
import {
  commanderOf,
  figuresOf,
  isOnField,
  isSkirmishing,
  skillAt,
  type Company,
  type Melee,
} from '@shared/systems/colors/units';
import { boardOf, isEngaged, opponentsOf, watch, type Board } from './board';
import { coverOf, isInFlank } from './fire/bearing';
import { reckon } from './fire/reckoning';
import { removeDestroyed, rollHits, takeHits } from './losses';
import { Checks, hasGivenWay, type Ordeal } from './morale/checks';
import { disorder } from './morale/disorder';
import type { Contact } from './movement/phase';
import { atPose, obstructionOf } from './placing';
import { keepWith } from './staff';
import type { Context, State } from './state';

interface Onset {
  grade: Grade;
  skill: number;
  men: number;
  /** It is the first round of its charge. */
  charging: boolean;
  flanking: boolean;
  horseAgainstFoot: boolean;
  disordered: boolean;
  againstWall: boolean;
  /** It is skirmishing, or a gun's crew. */
  loose: boolean;
}

/** C10.1 */
export function reckonBlow(onset: Onset): Reckoning {
  const times = (value: number, label: string): Modifier => ({ rule: 'C10.1', label, value });
  const multipliers = applying(
    onset.charging && times(1.5, 'First round of a charge'),
    onset.flanking && times(2, 'Against a flank or rear'),
    onset.horseAgainstFoot && times(2, 'Horse against foot in the open'),
    onset.disordered && times(0.5, 'Disordered'),
    onset.againstWall && times(0.5, 'Against a wall, works or building'),
    onset.loose && times(0.5, 'Skirmishers or gunners'),
  );
  return reckon(onset.men, MELEE_PERCENT[onset.grade] + onset.skill, multipliers);
}

/** C6.3 */
export const heldItsOwn = (lost: number, enemyLost: number): boolean => lost === 0 || lost < 2 * enemyLost;

/** C10.1. A company that has charged up to a wall is not behind it. */
export function blowOf(
  board: Board,
  striker: Company,
  target: Company,
  men: number,
  melee: Pick<Melee, 'chargers' | 'rounds'>,
): Blow {
  const cover = coverOf(board.ground, target, middleOf(striker));
  const reckoning = reckonBlow({
    grade: striker.grade,
    skill: skillAt(striker, board.officers),
    men,
    charging: melee.rounds === 0 && melee.chargers.includes(striker.id),
    flanking: isInFlank(target, striker),
    horseAgainstFoot: striker.mounted && !target.mounted && cover === 'none',
    disordered: striker.disorder > 0,
    againstWall: cover === 'hard' && !melee.chargers.includes(target.id),
    loose: isSkirmishing(striker) || striker.arm === 'gun',
  });
  const { from, to } = gapBetween(footprintOf(striker), footprintOf(target));
  return { ...reckoning, striker: striker.id, target: target.id, at: between(from, to, 0.5) };
}

/** It closes to within this, which rounding cannot turn into an overlap. */
const TOUCHING = 0.01;

/** C2.3: if both have held, the charger closes. Two that charge each other meet half way. */
function close(context: Context, state: State, contacts: readonly Contact[]): void {
  const board = boardOf(context.scenario, state);
  const changes = watch(board.companies);
  const chargers = board.companies.filter(({ id }) => contacts.some(({ charger }) => charger === id));
  const shifts = chargers.map((charger) => {
    const targets = contacts
      .filter((contact) => contact.charger === charger.id)
      .map(({ target }) => byId(board.companies, target));
    const gaps = targets.map((target) => ({ target, ...gapBetween(footprintOf(charger), footprintOf(target)) }));
    const gap = least(gaps, ({ inches }) => inches);
    if (!gap || gap.inches <= TOUCHING) return { charger, at: charger.at };
    const share = (1 - TOUCHING / gap.inches) * (chargers.includes(gap.target) ? 0.5 : 1);
    const at: Point = [
      charger.at[0] + (gap.to[0] - gap.from[0]) * share,
      charger.at[1] + (gap.to[1] - gap.from[1]) * share,
    ];
    return { charger, at };
  });
  const moves = shifts.flatMap(({ charger, at }): Move[] => {
    const closed = atPose(charger, { at, facing: charger.facing });
    if (obstructionOf(board, closed)) return [];
    const poses = [charger, closed].map(roundPose);
    Object.assign(charger, closed);
    keepWith(board, charger);
    return [{ company: charger.id, poses, by: 'charge', stopped: null }];
  });
  for (const { charger, target } of contacts) {
    const melee = state.melees.find((each) => each.between.includes(charger) && each.between.includes(target));
    if (melee) melee.chargers.push(charger);
    else state.melees.push({ between: [charger, target], chargers: [charger], rounds: 0 });
    for (const id of [charger, target]) state.orders[byId(state.companies, id).side].queues[id] = [];
  }
  context.emit({ type: 'movement', phase: 'closing', moves, changes: changes(), officers: [], reached: [] });
}

/** Returns the men that each company lost. */
function fightRound(context: Context, state: State): Map<string, number> {
  const board = boardOf(context.scenario, state);
  const changes = watch(board.companies);
  const blows = board.companies.flatMap((striker) => {
    const melees = state.melees.filter((melee) => melee.between.includes(striker.id));
    const share = (n: number): number => Math.ceil((figuresOf(striker) * n) / melees.length);
    return melees.map((melee, n) => {
      const target = byId(board.companies, melee.between.find((id) => id !== striker.id) ?? null);
      return blowOf(board, striker, target, share(n + 1) - share(n), melee);
    });
  });
  const lost = new Map<string, number>();
  const struck = blows.map((blow) => {
    const striker = byId(board.companies, blow.striker);
    const hits = rollHits(context.dice, striker, blow.percent);
    const casualties = takeHits(context, state, byId(board.companies, blow.target), striker.side, hits.hits);
    lost.set(blow.target, (lost.get(blow.target) ?? 0) + casualties.length);
    return { ...blow, ...hits, casualties };
  });
  for (const melee of state.melees) melee.rounds++;
  context.emit({ type: 'melee', blows: struck, changes: changes() });
  return lost;
}

/** C10.3 */
function rollToPursue(context: Context, state: State, company: Company, quarry: string): void {
  const d10 = rollOne(context.dice, company, 10, 'pursuit');
  const needs = PURSUES_ON + skillAt(company, state.officers);
  if (d10 <= needs) company.quarry = quarry;
  context.emit({ type: 'pursuit-roll', company: company.id, d10, needs, may: d10 <= needs });
}

export function fightMelees(context: Context, state: State, ordeal: Ordeal, reached: readonly Contact[]): void {
  const holds = (id: string): boolean => isOnField(byId(state.companies, id)) && !hasGivenWay(ordeal, id);
  const contacts = reached.filter(({ charger, target }) => holds(charger) && holds(target));
  if (contacts.length > 0) close(context, state, contacts);
  if (state.melees.length === 0) return;

  const fighters = state.companies
    .filter((company) => isEngaged(state, company))
    .map((company) => {
      const charges = state.melees.filter(({ chargers }) => chargers.includes(company.id));
      return {
        company,
        enemies: opponentsOf(state, company),
        charged: charges.length > 0,
        fresh: charges.some(({ rounds }) => rounds === 0),
      };
    });
  const lost = fightRound(context, state);
  const lossOf = (id: string): number => lost.get(id) ?? 0;
  removeDestroyed(context, state);

  // C10.2: the heavier losers check first.
  const checks = new Checks(context, state, ordeal);
  for (const { company, enemies } of fighters) {
    const heldInMelee = heldItsOwn(lossOf(company.id), sum(enemies.map(lossOf)));
    checks.alarm(company, 'melee', { heldInMelee, threat: byId(state.companies, enemies[0] ?? null) });
  }
  const first = fighters.filter(({ company, enemies }) =>
    enemies.every((enemy) => lossOf(company.id) >= lossOf(enemy)),
  );
  checks.together(first.map(({ company }) => company));
  checks.together(fighters.map(({ company }) => company));
  checks.spread(state.companies);

  for (const { company, enemies, charged, fresh } of fighters) {
    if (!charged || !isOnField(company)) continue;
    const [quarry] = enemies;
    if (quarry && holds(company.id) && !enemies.some(holds) && commanderOf(company))
      rollToPursue(context, state, company, quarry);
    if (!fresh || state.owingDisorder.includes(company.id)) continue;
    if (company.quarry) state.owingDisorder.push(company.id);
    else disorder(context, state, company, 'charge');
  }
}

/** C10.3: the disorder of those whose pursuit, and any melee that it led to, is over. */
export function settlePursuers(context: Context, state: State, underWay: boolean): void {
  for (const company of state.companies) {
    if (!state.owingDisorder.includes(company.id) || company.quarry || isEngaged(state, company)) continue;
    state.owingDisorder = state.owingDisorder.filter((id) => id !== company.id);
    if (isOnField(company)) disorder(context, state, company, 'charge', underWay);
  }
}

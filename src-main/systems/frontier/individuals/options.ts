// F8: what an individual can do besides moving, and why not the rest.
import { least } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import { MAN_COST, QUARRIES, type Individual } from '@shared/systems/frontier/individuals';
import type { ShotForecast } from '@shared/systems/frontier/reckonings';
import type { Allowance } from '@shared/systems/frontier/units';
import type { ManOptions, ShotChoice, ShotOption } from '@shared/systems/frontier/view';
import { enemiesOf, nearestFirst, type Board } from '../board';
import { planShot, shotCost, type Aim } from './aiming';
import { checkHandOver, checkLeisure, checkLoad, loadingIps, NO_OFFICER } from './upkeep';

const NO_ENEMY: Refusal = { code: 'no-target', rule: 'F8.3', message: 'No enemy can be seen.' };
const NO_MEN: Refusal = { code: 'no-men', rule: 'F8.2', message: 'No man of his within 12″ has a card still to come.' };

function choiceOf(board: Board, unit: Individual, allowance: Allowance, aim: Aim): ShotChoice | Refusal {
  const forecast = planShot(board, unit, allowance, aim);
  if ('code' in forecast) return forecast;
  const { target, leader, aimed } = aim;
  return { forecast, action: { type: 'shoot', unit: unit.id, target: target.id, ...(leader && { leader }), aimed } };
}

/** His shots, and why he has none. */
function shotsOf(board: Board, unit: Individual, allowance: Allowance): Pick<ManOptions, 'shoot' | 'shots'> {
  const unable = checkLeisure(board, unit, allowance, shotCost(unit, false));
  const shots: ShotOption[] = [];
  const listed = new Set<string>();
  let first: Refusal | undefined;
  for (const target of unable ? [] : nearestFirst(unit, enemiesOf(board, unit))) {
    for (const leader of [null, ...QUARRIES]) {
      const key = `${leader === 'commander' || leader === 'company-sergeant' ? target.command : target.id} ${leader ?? ''}`;
      if (listed.has(key)) continue;
      const quick = choiceOf(board, unit, allowance, { target, leader, aimed: false });
      if ('code' in quick) {
        first ??= quick;
        continue;
      }
      listed.add(key);
      shots.push({
        target: target.id,
        leader,
        quick,
        aimed: choiceOf(board, unit, allowance, { target, leader, aimed: true }),
      });
    }
  }
  return { shots, shoot: shots.length > 0 ? null : (unable ?? first ?? NO_ENEMY) };
}

/** The shot likeliest to kill, or failing that to do most harm. */
export function bestShot(board: Board, unit: Individual, allowance: Allowance): ShotForecast | undefined {
  const forecasts = shotsOf(board, unit, allowance).shots.map(
    ({ quick, aimed }) => ('code' in aimed ? quick : aimed).forecast,
  );
  return least(forecasts, ({ odds }) => -(odds.kill * 100 + odds.meanHits + odds.meanUsp));
}

export function manOptions(
  board: Board,
  yetToAct: readonly string[],
  unit: Individual,
  allowance: Allowance,
): ManOptions {
  const refusalFor = (to: string): Refusal | null => checkHandOver(board, yetToAct, unit, allowance, { to, ips: 1 });
  const handTo = nearestFirst(
    unit,
    board.units.filter(({ id }) => !refusalFor(id)),
  ).map(({ id }) => id);
  const spent = allowance.left < 1 ? checkLeisure(board, unit, allowance, 1) : null;
  return {
    ...shotsOf(board, unit, allowance),
    load: checkLoad(board, unit, allowance),
    loadIps: loadingIps(unit, allowance),
    look: checkLeisure(board, unit, allowance, MAN_COST.look),
    handOver: handTo.length > 0 ? null : unit.man.officer ? (spent ?? NO_MEN) : NO_OFFICER,
    handTo,
    handIps: Math.floor(allowance.left),
  };
}

// What each unit of the active card can do, and why not the rest.
import { step } from '@shared/geometry/point';
import type { Refusal } from '@shared/protocol/battle';
import { entryOf } from '@shared/scenario/ids';
import type { Setup } from '@shared/scenario/scenario';
import type { Step } from '@shared/systems/frontier/actions';
import { isIndividual } from '@shared/systems/frontier/individuals';
import { COST, type PlatoonFormation } from '@shared/systems/frontier/tables';
import type { Allowance, Unit } from '@shared/systems/frontier/units';
import type { FrontierOptions, FrontierView, UnitOptions } from '@shared/systems/frontier/view';
import { boardOf, enemiesOf, inContactWith, nearestFirst, type Board } from './board';
import { decisionOf } from './check';
import { isHidden } from './concealment';
import { checkFirer, checkShot, fireOrderAt, hasInArc, outlaysOf, targetsOf } from './fire/targets';
import { takeOversOf } from './impulse';
import { evasionOptions } from './individuals/evading';
import { manOptions } from './individuals/options';
import { individualById } from './individuals/upkeep';
import { draftCharge, draftTurn } from './movement/draft';
import { LIMITED, planMove } from './movement/orders';
import { goingAt, wheelPrice } from './movement/rates';
import { byId } from './state';
import { canAct } from './turn';

const refusalIn = (result: object): Refusal | null => ('code' in result ? (result as Refusal) : null);

const NO_ENEMY: Refusal = { code: 'no-target', rule: 'F5.1', message: 'No enemy can be seen.' };
const NONE_IN_ARC: Refusal = { code: 'out-of-arc', rule: 'F5.1', message: 'No enemy is in its 30° arc. W turns it.' };
const SPENT: Refusal = { code: 'too-few-ips', rule: 'F3.1', message: 'It has spent its IPs.' };

function checkMobility(board: Board, unit: Unit, allowance: Allowance): Refusal | null {
  if (allowance.limit) return LIMITED[allowance.limit];
  if (!canAct(allowance)) return SPENT;
  const back: Step = unit.indoors
    ? { do: 'leave', facing: 0 }
    : { do: 'sidestep', to: step(unit.at, unit.facing, -0.03) };
  const refusal = refusalIn(planMove(board, unit, allowance, [back]));
  return refusal && ['in-contact', 'too-few-ips'].includes(refusal.code) ? refusal : null;
}

function unitOptions(board: Board, view: FrontierView, unit: Unit, allowance: Allowance): UnitOptions {
  const tryStep = (tried: Step): Refusal | null => refusalIn(planMove(board, unit, allowance, [tried]));
  const form = (formation: PlatoonFormation): Refusal | null => tryStep({ do: 'form', formation });
  const enemies = nearestFirst(unit, enemiesOf(board, unit));
  const move = checkMobility(board, unit, allowance);

  const unable = checkFirer(board, unit, allowance);
  const targets = unable ? [] : targetsOf(board, unit, allowance.left);
  const likeliest = enemies.find((enemy) => hasInArc(unit, enemy)) ?? enemies[0];
  const hindrance = (likeliest && checkShot(board, unit, likeliest, allowance.left)) ?? NO_ENEMY;
  const noTarget = hindrance.code === 'out-of-arc' ? NONE_IN_ARC : hindrance;

  const engaged = inContactWith(board, unit).length > 0;
  const charges = enemies.map((enemy) => ({ enemy, refusal: refusalIn(draftCharge(board, unit, allowance, enemy)) }));
  const reachable = charges.filter(({ refusal }) => !refusal).map(({ enemy }) => enemy.id);

  const going = goingAt(board.ground, unit.at, unit.formation);
  const aboutFace = tryStep({ do: 'about-face' });
  return {
    move,
    turn: refusalIn(draftTurn(board, unit, allowance, 5)) && refusalIn(draftTurn(board, unit, allowance, -5)),
    aboutFace,
    form: { line: form('line'), 'field-column': form('field-column'), 'road-column': form('road-column') },
    fire: unable ?? (targets.length > 0 ? null : noTarget),
    charge: reachable.length > 0 ? null : (move ?? charges[0]?.refusal ?? NO_ENEMY),
    targets: targets.map((target) => ({
      id: target.id,
      ips: outlaysOf(board, unit, target, allowance.left),
      dice: fireOrderAt(board, unit, target, allowance.left).dice,
    })),
    charges: reachable,
    going,
    wheelCost: unit.formation === 'line' ? wheelPrice(going) : unit.man ? 0 : COST.facing,
    ready: allowance.limit === 'about-face' ? !aboutFace : !move && (engaged || allowance.left >= 1),
    ...(unit.arm === 'horse' && { mount: tryStep({ do: unit.mounted ? 'dismount' : 'mount' }) }),
    ...(isIndividual(unit) && { man: manOptions(board, view.yetToAct, unit, allowance) }),
  };
}

export function options(setup: Setup, view: FrontierView): FrontierOptions {
  const board = boardOf(setup, view);
  const decision = decisionOf(view);
  const units: FrontierOptions['units'] = {};
  for (const unit of decision === 'orders' ? board.units : []) {
    const allowance = entryOf(view.card?.allowances, unit.id);
    if (allowance) units[unit.id] = unitOptions(board, view, unit, allowance);
  }
  return {
    units,
    hidden: board.units.filter((unit) => unit.side === view.viewer && isHidden(board, unit)).map(({ id }) => id),
    takeOvers: decision === 'take-over' && view.card?.command ? takeOversOf(board, view.card.command) : [],
    ...(view.evasion && {
      evasion: evasionOptions(
        board,
        individualById(board.units, view.evasion.unit),
        byId(board.units, view.evasion.from),
      ),
    }),
  };
}

// F8: an individual's card, and the choices that fall to a side because of him.
import { preferred } from '@main/opponent/choice';
import { explain, noteCharge, noteShot, type Mind } from '@main/opponent/mind';
import { least } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { Action } from '@shared/systems/frontier/actions';
import { braveryOf, type Individual } from '@shared/systems/frontier/individuals';
import { USP_PER_ABILITY } from '@shared/systems/frontier/tables';
import type { Allowance } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { percent } from '@shared/wording';
import { boardWith, inContactWith, type Board } from '../../board';
import { check } from '../../check';
import { evasionOptions } from '../../individuals/evading';
import { individualById } from '../../individuals/upkeep';
import { byId } from '../../state';
import { hitsWorth, LIFE, shotWorth } from '../marksmanship';
import { END, noteMove } from '../orders';
import { outlookOf } from '../outlook';
import { nameOf, reasonOf } from '../reasons';
import { gainsOver, totalOf } from '../worth';
import { deedsInPlace, movesFor, type Deed } from './choices';
import { aimOfMan } from './escorting';
import { reasonForDeed } from './reasons';
import { worthOfDeed, type Lookout } from './worth';

/** Deeds this close in worth are a matter of taste. */
const TASTE = 0.01;
/** Even a novice sees that a deed this much worse than the best is a blunder. */
const BLUNDER = 0.6;

/** With nothing better to do he loads, and an officer then gives what is left to the man with most loading to do. */
function chore(board: Board, deeds: Deed[]): Deed | undefined {
  const needOf = ({ action }: Deed): number =>
    action.type === 'hand-over' ? (byId(board.units, action.to).man?.toLoad ?? 0) : Infinity;
  const chores = deeds.filter(({ action }) => action.type === 'load' || action.type === 'hand-over');
  return least(chores, (deed) => -needOf(deed));
}

export function orderMan(board: Board, view: FrontierView, mind: Mind, unit: Individual, allowance: Allowance): Action {
  const aim = aimOfMan(board, view, mind, unit);
  const looks = entryOf(mind.ordered.looks, unit.id) ?? 0;
  const hasMoved = mind.ordered.units.includes(unit.id);
  const outlook: Lookout = { ...outlookOf(board, view, mind, unit, aim), unit, looks, hasMoved };
  const inPlace = deedsInPlace(board, view, unit, allowance);
  const scoreOf = (deed: Deed) => ({ deed, worth: worthOfDeed(outlook, deed) });
  const standing = scoreOf({ action: END, unit, left: allowance.left });
  const deeds = [
    ...inPlace.filter(({ action, shot }) => shot ?? action.type === 'look'),
    ...movesFor(board, view, unit, allowance),
  ];
  const best = preferred(
    mind,
    [standing, ...deeds.map(scoreOf)],
    (scored) => totalOf(scored.worth) + (scored === standing ? TASTE : 0),
    TASTE,
    BLUNDER,
  ).find((scored) => scored === standing || !check(board.setup, view, scored.deed.action));
  const deed = best && best !== standing ? best.deed : chore(board, inPlace);
  if (!deed) {
    const why = inPlace.some(({ shot }) => shot) ? 'holds his fire for a better moment' : 'waits';
    if (allowance.left === allowance.impulse?.ips) explain(mind, reasonOf(view, unit, `${why}, and ${aim.errand}`));
    return END;
  }
  explain(mind, reasonForDeed(outlook, deed, gainsOver((best ?? standing).worth, standing.worth)));
  if (deed.shot) noteShot(mind, unit.id, deed.shot.line.inches);
  if (deed.action.type === 'look') mind.ordered.looks = { ...mind.ordered.looks, [unit.id]: looks + 1 };
  if (deed.action.type === 'move') {
    if (inContactWith(boardWith(board, deed.unit), deed.unit).length > 0) noteCharge(mind);
    if (!hasMoved) mind.ordered.units.push(unit.id);
    noteMove(view, mind, unit, deed.unit);
  }
  return deed.action;
}

/** G4: the passive player's shot. */
export function bestShotOf(board: Board, view: FrontierView, unit: Individual, allowance: Allowance): Action {
  const shots = deedsInPlace(board, view, unit, allowance).flatMap(({ action, shot }) =>
    shot ? [{ action, worth: shotWorth(shot, byId(board.units, shot.target)) }] : [],
  );
  return least(shots, ({ worth }) => -worth)?.action ?? END;
}

/** F7.3, F7.4: he runs for it, unless he would lose less by standing. */
export function answerCharge(board: Board, view: FrontierView, mind: Mind): Action {
  if (!view.evasion) return END;
  const unit = individualById(board.units, view.evasion.unit);
  const { fatal, lost, stand, killedStanding } = evasionOptions(board, unit, byId(board.units, view.evasion.from));
  const costOf = (death: number, hits: number): number => death * LIFE + (1 - death) * hitsWorth(hits);
  const running = costOf(fatal ? 1 : lost, 1);
  const standing = costOf(killedStanding, stand.odds.hits?.defender ?? 0) - stand.odds.attackerUsp / USP_PER_ABILITY;
  const enemy = nameOf(view, { id: view.evasion.from });
  if (running < standing) {
    const deed = `evades ${enemy}`;
    explain(mind, reasonOf(view, unit, `${deed}: standing, he would lose ${percent(stand.odds.win)} of fights`, deed));
    return { type: 'evade' };
  }
  const why = fatal
    ? 'one more hit would kill him'
    : lost > 0
      ? 'he has nowhere to run'
      : 'he would lose more by running';
  explain(mind, reasonOf(view, unit, `stands against ${enemy}: ${why}`, `stands against ${enemy}`));
  return END;
}

/** F5.7: the man who would be most missed. A badly wounded one may die of the other dice in any case. */
export function chooseVictim(board: Board, view: FrontierView, mind: Mind): Action {
  const holders = board.units.filter(({ id }) => view.victims?.holders.includes(id));
  const victim = least(holders, ({ man }) => (man ? man.hits - braveryOf(man) - (man.officer ? 4 : 0) : 0));
  if (!victim || !view.victims) return END;
  const deed = `picks off ${nameOf(view, victim)}`;
  explain(mind, reasonOf(view, byId(board.units, view.victims.unit), `${deed}: the most dangerous of them`, deed));
  return { type: 'choose-victim', victim: victim.id };
}

// W1.3: a turn's orders, one at a time: charges, then moves, then shots.
import { explain, noteCharge, noteShot, type Agenda, type Mind } from '@main/opponent/mind';
import { planFor } from '@main/opponent/plan';
import { distance } from '@shared/geometry/point';
import { least, nth } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { Action } from '@shared/systems/will-to-fight/actions';
import { middleOf } from '@shared/systems/will-to-fight/units';
import type { Bound, WillToFightView } from '@shared/systems/will-to-fight/view';
import { activationsLeft } from '../activation';
import type { Board } from '../board';
import { briefingsOf, shareOut, type Use } from './agenda';
import { allowed, bestCharge, bestMoves, bestShot } from './choices';
import { errandFor, outlookOf, type Outlook } from './outlook';
import { whyCharge, whyMove, whyRally, whyShoot } from './reasons';
import { caseOf, type Case } from './worth';

export const END: Action = { type: 'end' };

const TRAIL = 2;

function carryOut(given: Case, use: Use): Action | null {
  const { unit, outlook } = given;
  const { mind, board } = outlook;
  if (use === 'charge') {
    const forecast = bestCharge(given)?.choice;
    if (!forecast) return null;
    explain(mind, whyCharge(given, forecast));
    noteCharge(mind);
    return { type: 'charge', unit: unit.id, target: forecast.target };
  }
  if (use === 'rally') {
    if (!allowed.rallies(board, unit)) return null;
    explain(mind, whyRally(given));
    return { type: 'rally', unit: unit.id };
  }
  const { alone, andShoot } = bestMoves(given, { shoots: use === 'move-and-shoot', roughly: mind.hurried === true });
  const move = (andShoot && andShoot.gain > (alone?.gain ?? 0) ? andShoot : alone)?.choice;
  if (!move) return null;
  if (!mind.hurried) explain(mind, whyMove(given, move));
  if (distance(middleOf(unit), middleOf(move.plan.end)) > 2) {
    mind.trails[unit.id] = [...(entryOf(mind.trails, unit.id) ?? []), middleOf(unit)].slice(-TRAIL);
  }
  return move.order;
}

/** The heaviest shot first, so that the rest can be turned elsewhere if its target breaks. */
function nextShot(outlook: Outlook): Action | null {
  const { board, situation } = outlook;
  const shots = board.units.flatMap((unit) => {
    const marks = unit.side === situation.side ? allowed.shots(board, unit) : [];
    if (marks.length === 0) return [];
    const given = caseOf(outlook, errandFor(outlook, unit), unit, 1);
    const shot = bestShot(given, marks);
    return shot ? [{ given, ...shot }] : [];
  });
  const best = least(shots, ({ gain }) => -gain);
  if (!best) return null;
  const { given, choice } = best;
  if (!outlook.mind.hurried) explain(outlook.mind, whyShoot(given, choice));
  noteShot(outlook.mind, choice.unit, choice.shot.range);
  return { type: 'shoot', unit: choice.unit, target: choice.target };
}

/** It looks to its plan at the start of its turn, and thinks again when a marker turns over, or when its charges have gone in. */
function agendaFor(outlook: Outlook, view: WillToFightView, bound: Bound): Agenda {
  const { board, mind } = outlook;
  const inContact = view.units.filter((unit) => unit.inContact.length > 0).length;
  const madeFor = [view.turn, view.markers.length, inContact].join();
  if (mind.agenda?.madeFor === madeFor) return mind.agenda;
  planFor(outlook.situation, mind);
  // Those that have moved in order to shoot keep their claim on a full activation.
  const owed = mind.agenda?.madeFor.startsWith(`${view.turn},`) ? mind.agenda.owed : 0;
  const left = activationsLeft(bound);
  const idle = briefingsOf(
    outlook,
    board.units.filter(({ side }) => side === bound.side),
  ).filter(({ unit }) => !entryOf(bound.deeds, unit.id));
  const cases = idle.map(({ unit, errand, haste }) => caseOf(outlook, errand, unit, haste));
  const uses = shareOut(outlook, cases, { ...left, full: Math.max(0, left.full - owed) })
    .filter(({ use }) => use !== 'shoot')
    .flatMap(({ unit: id, use }) =>
      idle
        .filter(({ unit }) => unit.id === id)
        .map(({ unit, errand, haste }) => ({
          id,
          use,
          haste,
          way: distance(unit.at, errand.goal?.at ?? errand.front),
        })),
    )
    // The leading unit moves first, to make room.
    .sort((a, b) => a.way - b.way)
    .map(({ id, use, haste }) => ({ unit: id, use, haste }));
  return (mind.agenda = { madeFor, owed, uses });
}

export function giveOrders(board: Board, view: WillToFightView, bound: Bound, mind: Mind): Action {
  const outlook = outlookOf(board, view, bound.side, mind);
  if (bound.phase === 'shooting') return nextShot(outlook) ?? END;
  const agenda = agendaFor(outlook, view, bound);
  while (agenda.uses.length > 0) {
    const next = agenda.uses.find(({ use }) => use === 'charge') ?? nth(agenda.uses, 0);
    if (next.use !== 'charge' && bound.charges.length > 0) break;
    agenda.uses.splice(agenda.uses.indexOf(next), 1);
    const unit = board.units.find(({ id }) => id === next.unit);
    const action = unit && carryOut(caseOf(outlook, errandFor(outlook, unit), unit, next.haste ?? 1), next.use as Use);
    if (action && next.use === 'move-and-shoot') agenda.owed++;
    if (action) return action;
  }
  return bound.charges.length > 0 ? { type: 'send-in-charges' } : (nextShot(outlook) ?? END);
}

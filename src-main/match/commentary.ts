// G2, G3: what a computer player's words add to the log, and who may read them.
import { viewOf, type Outcome } from '@main/engine/battle';
import { hasTemperament, newMind, type Answer } from '@main/opponent/players';
import type { Battle } from '@main/storage/battles';
import { systemOf } from '@main/systems/registry';
import type { CommonEvent, Report } from '@shared/protocol/battle';
import { enemyOf, SIDES, type Side, type Viewer } from '@shared/protocol/side';

export type Thoughts = Omit<Answer, 'action'>;

/** The open log has the full reason and the enemy's has the harmless one, so no one reads both. */
function remarks(
  { scenario, snapshot }: Battle,
  side: Side,
  { plan, reason, fault }: Thoughts,
  { state }: Outcome,
): Report[] {
  const { rules, doctrine } = systemOf(scenario.system);
  const told = (event: CommonEvent, viewer: Viewer): Report => ({ turn: snapshot.state.turn, event, seenBy: [viewer] });
  const reports = plan ? [told({ type: 'plan', side, text: plan }, 'open')] : [];
  if (fault !== undefined)
    reports.push({ ...told({ type: 'search-failed', side }, 'open'), seenBy: [...SIDES, 'open'] });
  if (!reason) return reports;
  const text = reason.overturned ? [reason.text, reason.foreseen].join('. ') : reason.text;
  reports.push(told({ type: 'reason', side, text }, 'open'));
  if (!reason.harmless) return reports;
  const theirs = viewOf({ system: rules, scenario }, state, enemyOf(side));
  if (reason.harmless.units.every((unit) => doctrine.isKnown(theirs, unit))) {
    reports.push(told({ type: 'reason', side, text: reason.harmless.text }, enemyOf(side)));
  }
  return reports;
}

/** The temperaments that have not yet been told. */
function temperaments({ terms, seed, snapshot, steps }: Battle, turn: number): Report[] {
  if (steps.some(({ reports }) => reports.some(({ event }) => event.type === 'temperament'))) return [];
  return SIDES.flatMap((side) => {
    const player = terms.players[side];
    if (player === 'human' || !hasTemperament(player)) return [];
    const { temperament } = snapshot.minds[side] ?? newMind(seed, side, player);
    const event: CommonEvent = { type: 'temperament', side, temperament };
    return [{ turn, event, seenBy: [...SIDES, 'open' as const] }];
  });
}

/** The outcome of a side's action, with a computer's plan and reason before it, and any temperament after the first blow. */
export function withCommentary(battle: Battle, side: Side, outcome: Outcome, thoughts?: Thoughts): Outcome {
  const { doctrine } = systemOf(battle.scenario.system);
  const blow = outcome.reports.find(({ event }) => doctrine.isFighting(event));
  const told = blow ? temperaments(battle, blow.turn) : [];
  return {
    state: outcome.state,
    chanced: outcome.chanced || told.length > 0,
    reports: [
      ...(thoughts ? remarks(battle, side, thoughts, outcome) : []),
      ...outcome.reports.flatMap((report) => (report === blow ? [report, ...told] : [report])),
    ],
  };
}

// The step loop. A state that has been returned is never changed again.
import type { BattleView, Decision, Refusal, Report } from '@shared/protocol/battle';
import { enemyOf, type Side, type Viewer } from '@shared/protocol/side';
import type { Scenario, Setup } from '@shared/scenario/scenario';
import { copy } from './copy';
import { seededDice, streamOf, type Dice, type Throw } from './dice';
import { openingStanding, scoutedBy } from './objectives';
import type { BattleState, Context, RuleSystem, Types } from './system';
import { declare, lossesOf, scoreOf } from './victory';

/** A system and the scenario it is playing: all that stays the same through a battle. */
export interface Game<T extends Types = Types> {
  system: RuleSystem<T>;
  scenario: T['scenario'];
  /** The sides that the computer plays. Only the start of a battle takes notice. */
  computers?: readonly Side[];
}

export interface Outcome<T extends Types = Types> {
  state: T['state'];
  reports: Report<T['event']>[];
  /** A die was rolled, a card drawn or something hidden found, so there is no taking it back. */
  chanced: boolean;
}

/** What stands in for the seeded dice. */
export interface Given extends Partial<Dice> {
  /** Dice to use in place of a throw's, or null. The throw is made all the same, so the later ones fall alike. */
  replace?(wanted: Throw, soFar: readonly Report[], rolled: readonly number[]): number[] | null;
}

const EVERYONE: Viewer[] = ['a', 'b', 'open'];

/** More steps than any turn needs between two decisions: the rules have gone round in a circle. */
const RUNAWAY_STEPS = 100_000;

/** Runs the sequence of play, in place, until someone must choose. */
export function runOn<T extends Types>(system: RuleSystem<T>, context: Context<T>, state: T['state']): void {
  for (let steps = 0; !state.verdict && system.pending(state).length === 0; steps++) {
    if (steps > RUNAWAY_STEPS) throw new Error('The sequence of play never reached a decision');
    system.advance(context, state);
  }
  state.decision++;
}

/** Runs `begin`, and then the sequence of play until someone must choose. */
function run<T extends Types>(
  { system, scenario }: Game<T>,
  common: BattleState,
  given: Given,
  begin: (context: Context<T>) => T['state'],
): Outcome<T> {
  const dice = { ...seededDice(common.rolls, common.draws), ...given };
  const reports: Report<T['event']>[] = [];
  let state = common;
  let chanced = false;
  const context: Context<T> = {
    scenario,
    dice: {
      roll(wanted) {
        chanced = true;
        const rolled = dice.roll(wanted);
        return given.replace?.(wanted, reports, rolled) ?? rolled;
      },
      draw: (count) => ((chanced = true), dice.draw(count)),
    },
    emit(event, seenBy = EVERYONE) {
      chanced ||= event.type === 'revealed';
      reports.push({ turn: state.turn, event: copy(event), seenBy });
    },
  };
  state = begin(context);
  runOn(system, context, state);
  return { state, reports, chanced };
}

export function startBattle<T extends Types>(game: Game<T>, seed: string | number, given: Given = {}): Outcome<T> {
  const common: BattleState = {
    turn: 0,
    decision: 0,
    rolls: streamOf(seed, 'rolls'),
    draws: streamOf(seed, 'draws'),
    standing: openingStanding(game.scenario),
    verdict: null,
  };
  return run(game, common, given, (context) => game.system.start(context, common, game.computers ?? []));
}

export const pendingOf = <T extends Types>({ system }: Game<T>, state: T['state']): Decision[] =>
  state.verdict ? [] : system.pending(state).map((decision) => ({ id: state.decision, ...decision }));

/** The set-up as a viewer may know it, built by listing what he may see. */
export function setupFor(scenario: Scenario, viewer: Viewer): Setup {
  const { format, version, id, system, title, date, summary, guided, turns, table, objectives, switches } = scenario;
  const sides = { ...scenario.sides };
  if (viewer !== 'open') sides[enemyOf(viewer)] = { ...sides[enemyOf(viewer)], briefing: '', zones: [] };
  return { format, version, id, system, title, date, summary, guided, turns, table, objectives, switches, sides };
}

export function viewOf<T extends Types>(game: Game<T>, state: T['state'], viewer: Viewer): T['view'] {
  const losses = lossesOf(game.scenario, game.system.casualties(state));
  const common: BattleView = {
    viewer,
    turn: state.turn,
    pending: pendingOf(game, state),
    score: scoreOf(game.scenario, state.standing, losses),
    held: state.standing.held,
    scouted: scoutedBy(game.scenario, state.standing, viewer),
    losses,
    verdict: state.verdict,
  };
  return game.system.view(game.scenario, state, common);
}

export interface Submission<T extends Types = Types> {
  side: Side;
  /** The id of the decision it answers. */
  decision: number;
  action: T['action'];
}

const STALE: Refusal = { code: 'stale', rule: 'T4.1', message: 'That choice has already been made.' };
const OVER: Refusal = { code: 'battle-over', rule: 'T4.3', message: 'The battle is over.' };
const NOT_YOUR_TURN: Refusal = { code: 'not-your-turn', rule: 'T4.1', message: 'It is the other side’s turn.' };

/** Checks an action against its side's view, and plays it on a copy. A refusal changes nothing. */
export function submit<T extends Types>(
  game: Game<T>,
  state: T['state'],
  { side, decision, action }: Submission<T>,
  given: Given = {},
): Outcome<T> | { refusal: Refusal } {
  if (state.verdict) return { refusal: OVER };
  if (decision !== state.decision) return { refusal: STALE };
  if (!pendingOf(game, state).some((pending) => pending.side === side)) return { refusal: NOT_YOUR_TURN };
  const view = viewOf(game, state, side);
  const refusal = game.system.check(setupFor(game.scenario, side), view, action);
  if (refusal) return { refusal };
  const next = copy(state);
  return run(game, next, given, (context) => {
    game.system.apply(context, next, side, action, view);
    return next;
  });
}

/** T4.3: a player may concede at any time. */
export function concede<T extends Types>(
  game: Game<T>,
  state: T['state'],
  side: Side,
): Outcome<T> | { refusal: Refusal } {
  if (state.verdict) return { refusal: OVER };
  const next = copy(state);
  return run(game, next, {}, (context) => {
    declare(context, next, game.system.casualties(next), 'concession', enemyOf(side));
    return next;
  });
}

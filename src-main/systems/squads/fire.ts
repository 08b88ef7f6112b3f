// S4: fire.
import { rollSome } from '@main/engine/dice';
import { applying, totalOf } from '@main/engine/modifiers';
import { bearing, clamp, distance, roundTo } from '@shared/geometry/point';
import { isWithin } from '@shared/geometry/polygon';
import { nth, sum, upTo } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import type { Setup } from '@shared/scenario/scenario';
import type { Shot, ShotForecast } from '@shared/systems/squads/reckonings';
import { EFFECTS, FAILURE, HITS_ON, KNOT, RANGE, RATED, type Effect } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import { inchesText } from '@shared/wording';
import { boardOf, enemiesOf, gapOf, refused, type Board } from './board';
import { addCasualtyFigures, fallBack, kill, loseMl, stays, test, testFor } from './losses';
import { radiusOf } from './placing';
import type { Context, State } from './state';
import { isInCover, seesSquad } from './terrain';

export function shotOf({ rating, men }: Pick<Squad, 'rating' | 'men'>, cover: boolean, d6s = false): Shot {
  const dice = applying(
    { rule: 'S1.3', label: 'Men', value: men },
    RATED[rating].dice !== 0 && { rule: 'S1.3', label: `Rated ${rating}`, value: RATED[rating].dice },
    cover && { rule: 'S4.1', label: 'Target in cover', value: -1 },
  );
  return { dice, count: Math.max(0, totalOf(dice)), faces: d6s ? 6 : 10 };
}

export const hitsIn = (dice: readonly number[]): number => dice.filter((die) => die <= HITS_ON).length;

export const effectOf = (hits: number): Effect => nth(EFFECTS, Math.min(hits, EFFECTS.length - 1));

/** The chance of each row of S4.2. */
export function oddsOfHits({ count, faces }: Shot): number[] {
  const each = HITS_ON / faces;
  return upTo(count).reduce(
    (odds) =>
      odds.map((chance, hits) => chance * (hits === odds.length - 1 ? 1 : 1 - each) + (odds[hits - 1] ?? 0) * each),
    EFFECTS.map((_, hits) => Number(hits === 0)),
  );
}

/** What a shot should do, and what that is worth in men. */
export interface Odds extends Pick<ShotForecast, 'hits' | 'meanMl' | 'fails' | 'removed'> {
  worth: number;
}

function reckon(switches: Setup['switches'], shot: Shot, target: Squad): Odds {
  const hits = oddsOfHits(shot);
  const outcomes = EFFECTS.map((effect) => {
    const after = { ...target, ml: target.ml - effect.mlLost, men: target.men - effect.killed };
    addCasualtyFigures(after, effect.casualtyFigures);
    const gone = after.ml <= 0 || after.men <= 0;
    const fails = effect.test && !gone ? 1 - clamp(testFor(switches, after).chance, 0, 100) / 100 : 0;
    return {
      fails,
      removed: gone ? 1 : after.ml <= FAILURE.ml ? fails : 0,
      meanMl: effect.mlLost + fails * FAILURE.ml,
      fallen: Math.min(target.men, effect.killed + effect.casualtyFigures / 2),
    };
  });
  const mean = (of: keyof (typeof outcomes)[number]): number =>
    sum(outcomes.map((outcome, n) => outcome[of] * nth(hits, n)));
  const [meanMl, removed] = [mean('meanMl'), mean('removed')];
  // A squad's ML is worth its men, since it leaves when that is gone.
  const worth = mean('fallen') + 0.6 * target.men * Math.min(1, meanMl / target.ml) + removed * target.men * 0.4;
  return { hits, meanMl, fails: mean('fails'), removed, worth };
}

const reckoned = new WeakMap<Setup['switches'], Map<number, Odds>>();

/** Only the dice and the target's state bear on a shot, so a battle has few to work out. */
function oddsOfShot({ switches }: Setup, firer: Squad, target: Squad, inCover: boolean): Odds {
  let known = reckoned.get(switches);
  if (!known) reckoned.set(switches, (known = new Map<number, Odds>()));
  const dice = Math.max(0, firer.men + RATED[firer.rating].dice - Number(inCover));
  const key =
    (((target.ml * 16 + dice) * 16 + target.men) * 16 + target.casualtyFigures) * 2 +
    Number(target.troops === 'warriors');
  let odds = known.get(key);
  if (!odds) known.set(key, (odds = reckon(switches, shotOf(firer, inCover, switches.d6s), target)));
  return odds;
}

/** It is taken to have the target in range and in sight. */
export function forecastShot({ ground, setup }: Board, squad: Squad, target: Squad): ShotForecast {
  const inCover = isInCover(ground, target, squad.at);
  const { dice, count, faces } = shotOf(squad, inCover, setup.switches.d6s);
  const { hits, meanMl, fails, removed } = oddsOfShot(setup, squad, target, inCover);
  const line = gapOf(squad, target);
  return {
    dice,
    count,
    faces,
    squad: squad.id,
    target: target.id,
    line,
    inCover,
    hits: [...hits],
    meanMl,
    fails,
    removed,
  };
}

export function checkTarget(board: Board, squad: Squad, target: Squad): Refusal | null {
  const measure = gapOf(squad, target);
  if (!isWithin(measure.inches, RANGE)) {
    return {
      ...refused(
        'out-of-range',
        'S4.1',
        `Muskets reach 20″, and ${target.name} is ${inchesText(measure.inches)} away.`,
      ),
      measure,
    };
  }
  if (!seesSquad(board.ground, squad, target))
    return { ...refused('out-of-sight', 'T3.1', `${squad.name} cannot see ${target.name}.`), measure };
  const { count } = shotOf(squad, isInCover(board.ground, target, squad.at));
  return count > 0 ? null : refused('no-dice', 'S4.1', `${squad.name} would have no hit dice.`);
}

/** Quickly: false only if it is sure to be out of range. */
export const mayReach = (squad: Squad, target: Squad): boolean =>
  squad.indoors !== null || target.indoors !== null || distance(squad.at, target.at) <= RANGE + 2 * KNOT;

/** As `checkTarget`, but it measures only when the range is in doubt. */
function mayFireAt(board: Board, squad: Squad, target: Squad): boolean {
  const centres = distance(squad.at, target.at);
  if (centres > RANGE + radiusOf(squad) + radiusOf(target) + 0.01) return false;
  if (centres > RANGE && !isWithin(gapOf(squad, target).inches, RANGE)) return false;
  return seesSquad(board.ground, squad, target) && oddsAgainst(board, squad, target).worth > 0;
}

export const oddsAgainst = ({ setup, ground }: Board, squad: Squad, target: Squad): Odds =>
  oddsOfShot(setup, squad, target, isInCover(ground, target, squad.at));

/** The enemies that it can fire at, the best first. */
export const targetsOf = (board: Board, squad: Squad): Squad[] =>
  enemiesOf(board, squad)
    .filter((enemy) => mayFireAt(board, squad, enemy))
    .sort((a, b) => oddsAgainst(board, squad, b).worth - oddsAgainst(board, squad, a).worth);

export const shotsOf = (board: Board, squad: Squad): ShotForecast[] =>
  targetsOf(board, squad).map((target) => forecastShot(board, squad, target));

export function fire(context: Context, state: State, squad: Squad, target: Squad): void {
  const { dice: modifiers, count, faces, line } = forecastShot(boardOf(context.scenario, state), squad, target);
  const dice = rollSome(context.dice, squad, count, faces, 'hit dice');
  const hits = hitsIn(dice);
  const effect = effectOf(hits);
  squad.facing = roundTo(bearing(squad.at, target.at), 2);
  loseMl(target, effect.mlLost);
  const names = kill(context, state, target, effect.killed);
  addCasualtyFigures(target, effect.casualtyFigures);
  context.emit({
    type: 'fired',
    squad,
    target,
    at: line.to,
    range: line.inches,
    shot: { dice: modifiers, count, faces },
    dice,
    hits,
    effect,
    names,
  });
  if (stays(context, target) && effect.test && !test(context, target) && stays(context, target))
    fallBack(context, state, target, squad, FAILURE.inches);
}

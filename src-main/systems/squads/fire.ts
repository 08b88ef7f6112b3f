// S4: fire.
import { applying, totalOf } from '@main/engine/modifiers';
import { bearing, clamp, distance, roundTo } from '@shared/geometry/point';
import { isWithin } from '@shared/geometry/polygon';
import { nth, sum, upTo } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import type { Shot, ShotForecast } from '@shared/systems/squads/reckonings';
import { EFFECTS, FAILURE, HITS_ON, KNOT, RANGE, RATED, type Effect } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import { inchesText } from '@shared/wording';
import { boardOf, enemiesOf, gapOf, refused, type Board } from './board';
import { addCasualtyFigures, fallBack, kill, loseMl, stays, test, testFor } from './losses';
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

/** It is taken to have the target in range and in sight. */
export function forecastShot({ ground, setup }: Board, squad: Squad, target: Squad): ShotForecast {
  const inCover = isInCover(ground, target, squad.at);
  const shot = shotOf(squad, inCover, setup.switches.d6s);
  const hits = oddsOfHits(shot);
  const outcomes = EFFECTS.map((effect) => {
    const after = { ...target, ml: target.ml - effect.mlLost, men: target.men - effect.killed };
    addCasualtyFigures(after, effect.casualtyFigures);
    const gone = after.ml <= 0 || after.men <= 0;
    const fails = effect.test && !gone ? 1 - clamp(testFor(setup.switches, after).chance, 0, 100) / 100 : 0;
    return {
      fails,
      removed: gone ? 1 : after.ml <= FAILURE.ml ? fails : 0,
      meanMl: effect.mlLost + fails * FAILURE.ml,
    };
  });
  const mean = (of: keyof (typeof outcomes)[number]): number =>
    sum(outcomes.map((outcome, n) => outcome[of] * nth(hits, n)));
  return {
    ...shot,
    squad: squad.id,
    target: target.id,
    line: gapOf(squad, target),
    inCover,
    hits,
    meanMl: mean('meanMl'),
    fails: mean('fails'),
    removed: mean('removed'),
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

/** In men: what a shot should cost its target. A squad's ML is worth its men, since it leaves when that is gone. */
export function worthOfShot({ hits, meanMl, removed }: ShotForecast, { men, ml }: Squad): number {
  const fallen = sum(
    EFFECTS.map(({ killed, casualtyFigures }, n) => Math.min(men, killed + casualtyFigures / 2) * nth(hits, n)),
  );
  return fallen + 0.6 * men * Math.min(1, meanMl / ml) + removed * men * 0.4;
}

/** The best first. */
export const shotsOf = (board: Board, squad: Squad): ShotForecast[] =>
  enemiesOf(board, squad)
    .filter((enemy) => mayReach(squad, enemy) && !checkTarget(board, squad, enemy))
    .map((enemy) => ((shot) => ({ shot, worth: worthOfShot(shot, enemy) }))(forecastShot(board, squad, enemy)))
    .sort((a, b) => b.worth - a.worth)
    .map(({ shot }) => shot);

export function fire(context: Context, state: State, squad: Squad, target: Squad): void {
  const { dice: modifiers, count, faces, line } = forecastShot(boardOf(context.scenario, state), squad, target);
  const dice = context.dice.roll({ side: squad.side, purpose: 'hit dice', faces, count });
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

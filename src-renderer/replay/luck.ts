// Each side's dice against what was expected, as plain data. It is worked out from the log alone.
import { sum, upTo } from '@shared/lists';
import type { BattleView, LogEntry } from '@shared/protocol/battle';
import { bySide, type Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { counted } from '@shared/wording';
import { namesOf } from '../systems/objectives';
import { faceOf } from '../systems/registry';
import type { Faces, Roll, RollKind, Score } from '../systems/rolls';
import { comparisonOf, verdictOf } from './luck-words';

export interface Standing {
  dice: number;
  /** Standard deviations from what was expected. Above 0 is lucky, whichever way the dice are good. */
  z: number;
  /** There is too little chance in it so far for the normal spread to be a fair guide. */
  few: boolean;
}

/** One kind of roll: `got` so many of `measure`, where `expected` ± `spread` is normal. */
interface KindLuck extends Standing, RollKind {
  got: number;
  expected: number;
  spread: number;
}

/** How often each face came up. A d100 is counted by tens. */
export interface FaceCount {
  faces: Faces;
  counts: number[];
  /** Each one's even share, and its standard deviation. */
  even: number;
  spread: number;
}

export interface SideLuck extends Standing {
  /** In a word or two, and in a sentence. */
  verdict: string;
  detail: string;
  kinds: KindLuck[];
  faces: FaceCount[];
}

export interface Luck {
  sides: Record<Side, SideLuck>;
  /** How far the dice favoured side a over side b. */
  edge: Standing;
  summary: string;
}

/** Of dice, or of even chances: a sure thing counts for nothing, and a long shot for little. */
const ENOUGH = 10;

type Scored = Roll & { score: Score };

/**
 * Each roll's surprise has a mean of 0 whatever came before it, so variances add although the dice steer the battle.
 * `weigh` gives what one of a roll's pips or hits counts for, and is negative where they are unwelcome.
 */
function standingOf(rolls: readonly Scored[], weigh: (roll: Scored) => number): Standing {
  const surprise = sum(rolls.map((roll) => weigh(roll) * (roll.score.got - roll.score.expected)));
  const variance = sum(rolls.map((roll) => weigh(roll) ** 2 * roll.score.variance));
  return {
    dice: sum(rolls.map(({ dice }) => dice.length)),
    z: variance > 1e-9 ? surprise / Math.sqrt(variance) : 0,
    few: sum(rolls.map(({ score }) => score.variance / score.unit ** 2)) < ENOUGH - 1e-9,
  };
}

const signOf = ({ score }: Scored): number => (score.kind.good === 'high' ? 1 : -1);

/** A d6, a d100 and an even chance all weigh alike. */
const weightOf = (roll: Scored): number => signOf(roll) / roll.score.unit;

function kindsOf(rolls: readonly Scored[]): KindLuck[] {
  const kinds = [...new Set(rolls.map(({ score }) => score.kind))].map((kind) => {
    const own = rolls.filter(({ score }) => score.kind === kind);
    const total = (part: 'got' | 'expected' | 'variance'): number => sum(own.map(({ score }) => score[part]));
    const figures = { got: total('got'), expected: total('expected'), spread: Math.sqrt(total('variance')) };
    return { ...kind, ...standingOf(own, signOf), ...figures };
  });
  return kinds.sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

function facesOf(rolls: readonly Roll[]): FaceCount[] {
  return ([6, 10, 100] as const).flatMap((faces) => {
    const dice = rolls.flatMap((roll) => (roll.faces === faces ? roll.dice : []));
    const bins = Math.min(faces, 10);
    const counts = upTo(bins).map((bin) => dice.filter((die) => Math.ceil((die * bins) / faces) === bin + 1).length);
    const even = dice.length / bins;
    return dice.length > 0 ? [{ faces, counts, even, spread: Math.sqrt(even * (1 - 1 / bins)) }] : [];
  });
}

/** `view` is the one that the log led to, or any later. Colors needs it to tell whose company rolled. */
export function luckOf(setup: Setup, log: readonly LogEntry[], view: BattleView): Luck {
  const rolls = faceOf(setup.system)
    .rollsIn(log, view)
    .filter(({ dice }) => dice.length > 0);
  const scored = rolls.filter((roll): roll is Scored => roll.score !== undefined);
  const sides = bySide((side) => {
    const own = scored.filter((roll) => roll.side === side);
    const standing = standingOf(own, weightOf);
    const faces = facesOf(rolls.filter((roll) => roll.side === side));
    return { ...standing, ...verdictOf(standing), kinds: kindsOf(own), faces };
  });
  const edge = standingOf(scored, (roll) => weightOf(roll) * (roll.side === 'a' ? 1 : -1));
  return { sides, edge, summary: comparisonOf(edge, namesOf(setup)) };
}

/** "14 hits, 11.5 expected" */
export function figuresText({ got, expected, measure }: KindLuck): string {
  const tally = got === 1 ? counted(got, measure.replace(/^(hit|pip)s/, '$1')) : `${got} ${measure}`;
  return `${tally}, ${expected < 100 ? Math.round(expected * 10) / 10 : Math.round(expected)} expected`;
}

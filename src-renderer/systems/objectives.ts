// T4: objectives and verdicts, in words and on the table, for any system.
import { lineOfEdge, OUTWARD } from '@shared/geometry/edges';
import { step, type Point } from '@shared/geometry/point';
import { upTo } from '@shared/lists';
import type { BattleView, CommonEvent, Verdict } from '@shared/protocol/battle';
import { enemyOf, SIDES, type Side } from '@shared/protocol/side';
import type { Objective, Setup } from '@shared/scenario/scenario';
import { agreeing, counted, midSentence, theirs } from '@shared/wording';
import type { Overlay } from '../table/scene';
import type { LogLine, LossWords } from './face';
import { describeGeneral } from './general';

const circle = (at: Point, radius: number): Point[] => upTo(48).map((n) => step(at, n * 7.5, radius));

const EXIT_STRIP = 1;
const PLACE_MARK = 1.5;

export function objectiveOverlays({ objectives, table }: Setup, view: BattleView | null): Overlay[] {
  return objectives.flatMap((objective): Overlay[] => {
    const label = `${objective.name} · ${counted(objective.points, 'pt')}`;
    switch (objective.kind) {
      case 'hold': {
        const heldBy = (view ? view.held[objective.id] : objective.heldBy) ?? null;
        const each = objective.scored === 'each-turn' ? ' a turn' : '';
        return [{ kind: 'objective', outline: circle(objective.at, objective.radius), label: label + each, heldBy }];
      }
      case 'exit': {
        const ends = lineOfEdge(table, objective.edge, objective.span);
        const inside = ends.map((end) => step(end, OUTWARD[objective.edge], -EXIT_STRIP)).reverse();
        return [{ kind: 'objective', outline: [...ends, ...inside], label: `${label} a unit`, heldBy: objective.side }];
      }
      case 'scout':
        return [
          { kind: 'objective', outline: circle(objective.at, PLACE_MARK), label: `Scout: ${label}`, heldBy: null },
        ];
      case 'losses':
        return [];
    }
  });
}

/** The zones of whichever sides' set-ups the viewer has been given. */
export const zoneOverlays = ({ sides }: Setup): Overlay[] =>
  SIDES.flatMap((side) =>
    sides[side].zones.map((outline): Overlay => ({ kind: 'zone', outline, side, label: 'Set up here' })),
  );

export function termsOf(objective: Objective, { sides }: Setup, { amount }: LossWords): string {
  const points = counted(objective.points, 'point');
  switch (objective.kind) {
    case 'hold':
      return `${points} to whoever holds it at the end of ${objective.scored === 'end' ? 'the battle' : 'each turn'}.`;
    case 'exit':
      return `${points} to ${sides[objective.side].name} for each unit that leaves there, by the ${objective.edge} edge.`;
    case 'scout':
      return `${points} to ${sides[objective.side].name} for seeing it from within ${objective.within}″ and returning to the ${sides[objective.side].homeEdge} edge.`;
    case 'losses':
      return `${points} to ${objective.side ? sides[objective.side].name : 'either side'} for every ${amount(objective.figures).replace(/^1 /, '')} its enemy loses.`;
  }
}

/** A side's name may be singular, plural or an adjective. So it stands as a label, or before a verb in the past tense. */
export const headlineOf = ({ winner }: Verdict, names: Record<Side, string>): string =>
  winner ? `Victory: ${names[winner]}` : 'A drawn battle';

export const namesOf = ({ sides }: Setup): Record<Side, string> => ({ a: sides.a.name, b: sides.b.name });

export function reasonOf({ winner, by, score }: Verdict, names: Record<Side, string>): string {
  if (by === 'break') {
    return winner ? `${theirs(names[enemyOf(winner)])} force has broken, and withdraws.` : 'Both sides broke together.';
  }
  if (by === 'concession' && winner) return `${theirs(names[enemyOf(winner)])} commander conceded.`;
  const when = by === 'score' ? 'The last turn ended' : 'One side has left the field,';
  return winner
    ? `${when} with the score ${score[winner]} to ${score[enemyOf(winner)]}.`
    : `${when} with the score level at ${score.a}.`;
}

const CARDS = {
  picture: 'drew a picture card: troops arrive.',
  joker: 'drew a joker: there is a fight on the road.',
  plain: 'drew for troops off the table: no picture card, so no sign of them yet.',
};

export function describeCommon(event: CommonEvent, setup: Setup): LogLine {
  const names = namesOf(setup);
  if (event.type === 'turn') return { text: `Turn ${event.turn}`, heading: true };
  if (event.type === 'verdict') {
    return {
      subject: headlineOf(event.verdict, names),
      text: '',
      detail: reasonOf(event.verdict, names),
      rule: 'T4.3',
    };
  }
  if (
    event.type === 'temperament' ||
    event.type === 'plan' ||
    event.type === 'reason' ||
    event.type === 'search-failed'
  ) {
    return describeGeneral(event, names);
  }
  const subject = names[event.side];
  if (event.type === 'arrival-card') {
    return {
      subject,
      text: CARDS[event.card],
      dice: [{ rolled: event.dice.map((value) => ({ faces: 6, value })) }],
      rule: 'T4.4',
    };
  }
  const objective = setup.objectives.find(({ id }) => id === event.objective);
  const place = objective?.name ?? 'an objective';
  const find = objective && 'at' in objective ? [{ id: '', at: objective.at }] : [];
  if (event.type === 'scored') {
    const text = agreeing(place, `scores ${counted(event.points, 'point')} for ${subject}.`);
    return { subject: place, text, rule: 'T4.2', find };
  }
  return {
    subject,
    text: midSentence(`${event.type === 'objective-taken' ? 'took' : 'sighted'} ${place}.`),
    rule: 'T4.2',
    find,
  };
}

// S4–S6: fire, casualty figures, morale and melee in the log.
import { nth } from '@shared/lists';
import type { EventOf } from '@shared/systems/squads/events';
import type { Duel } from '@shared/systems/squads/reckonings';
import { DEFEAT, FAILURE, FIT_ON, HITS_ON, type Effect } from '@shared/systems/squads/tables';
import { agreeing, counted, inchesText } from '@shared/wording';
import { dice } from '../../play/lines';
import type { Sum } from '../../ui/Sums';
import type { LogLine } from '../face';
import { figuresText, listed, menText } from './names';
import { handSums, shotSums, testSums } from './sums';

/** S4.2 */
export const effectText = ({ mlLost, killed, casualtyFigures }: Omit<Effect, 'test'>): string =>
  [mlLost > 0 && `−${mlLost} ML`, killed > 0 && `${killed} killed`, casualtyFigures > 0 && `${casualtyFigures} at risk`]
    .filter(Boolean)
    .join(' · ') || 'No hits';

const fallenText = (names: readonly string[]): string | undefined =>
  names.length > 0 ? `${listed(names)} ${names.length > 1 ? 'fall' : 'falls'}.` : undefined;

/** The dice that told, set apart, and then the rest. */
const sorted = (faces: 6 | 10 | 100, told: number[], caption: string, rest: number[]): LogLine['dice'] => [
  ...(told.length > 0 ? [{ ...dice(faces, told), caption }] : []),
  dice(faces, rest),
];

export function describeFire({ target, range, shot, dice: rolled, hits, effect, names }: EventOf<'fired'>): LogLine {
  const isHit = (die: number): boolean => die <= HITS_ON;
  return {
    text: `fires at ${target.name}, at ${inchesText(range)}.`,
    detail: fallenText(names),
    dice: sorted(
      shot.faces,
      rolled.filter(isHit),
      counted(hits, 'hit'),
      rolled.filter((die) => !isHit(die)),
    ),
    upshot: effectText(effect),
    sums: [
      ...shotSums(shot),
      { label: counted(hits, 'hit'), rule: 'S4.2', value: hits > 0 ? effectText(effect) : 'No effect' },
      { label: `${target.name} now`, value: `ML ${target.ml}, ${menText(target.men)}` },
    ],
    rule: 'S4.1',
  };
}

export const describeTest = ({ test, d100, passed }: EventOf<'tested'>): LogLine => ({
  text: passed ? 'passes the morale test.' : `fails the morale test: −${FAILURE.ml} ML.`,
  detail: `It passes on ${test.chance} or less`,
  dice: [dice(100, [d100])],
  sums: testSums(test),
  rule: passed ? 'S5.1' : 'S5.2',
});

export const settledText = ({ dice: rolled, lost }: EventOf<'settled'>): string =>
  [lost > 0 && `${lost}\u00a0lost`, rolled.length > lost && `${rolled.length - lost}\u00a0fit`]
    .filter(Boolean)
    .join(' · ');

export const describeSettling = (event: EventOf<'settled'>): LogLine => ({
  text: `settles ${figuresText(event.dice.length)}: ${settledText(event)}.`,
  detail: fallenText(event.names) ?? `A man is fit on ${FIT_ON} or less`,
  dice: [dice(100, event.dice)],
  sums: event.dice.map((value): Sum => ({
    label: value > FIT_ON ? `Over ${FIT_ON}` : `${FIT_ON} or less`,
    dice: [{ faces: 100, value }],
    value: value > FIT_ON ? 'Lost' : 'Fit',
  })),
  rule: 'S4.3',
});

/** What became of the man who lost a pair. */
export const duelText = ({ loser, killed }: Duel): string => (loser ? (killed ? 'killed' : 'at risk') : 'a tie');

export function meleeResult({ squad, target, loser }: EventOf<'melee'>): string {
  const { name } = loser === 'defender' ? target : squad;
  return loser
    ? `${name} ${agreeing(name, 'loses')} more pairs: −${DEFEAT.ml} ML.`
    : `A tie: ${name} ${agreeing(name, 'gives')} ground.`;
}

/** What the pairs that a squad lost have cost it. */
function tollText({ squad, target, duels }: EventOf<'melee'>, role: 'attacker' | 'defender'): string | undefined {
  const lost = duels.filter(({ loser }) => loser === role);
  if (lost.length === 0) return undefined;
  const killed = lost.filter((duel) => duel.killed).length;
  const toll = effectText({ mlLost: 0, killed, casualtyFigures: lost.length - killed });
  return `${(role === 'attacker' ? squad : target).name}: ${toll}.`;
}

export function describeMelee(event: EventOf<'melee'>): LogLine {
  const { squad, target, melee, duels, names } = event;
  const pairs = duels.map((duel, n): Sum => {
    const loser = duel.loser && (duel.loser === 'attacker' ? squad : target);
    return {
      label: `${duel.dice[0]} × ${nth(melee.attacker.values, n)} against ${duel.dice[1]} × ${nth(melee.defender.values, n)}: ${loser ? `a man of ${loser.name} is ` : ''}${duelText(duel)}`,
      value: duel.scores.join('–'),
    };
  });
  return {
    text: `fights ${target.name}, man to man.`,
    detail: [meleeResult(event), tollText(event, 'attacker'), tollText(event, 'defender'), fallenText(names)]
      .filter(Boolean)
      .join(' '),
    dice: duels.map((duel) => ({ ...dice(10, duel.dice), caption: duel.scores.join('–') })),
    upshot: '',
    sums: [...handSums(melee.attacker, squad.name), ...handSums(melee.defender, target.name), ...pairs],
    rule: 'S6.2',
  };
}

// C2, C3, C9: orders and marching, in words.
import { pathLength, turnBetween } from '@shared/geometry/point';
import { neighbours, sum } from '@shared/lists';
import type { EventOf, Move } from '@shared/systems/colors/events';
import type { FireOrder, Sheet } from '@shared/systems/colors/orders';
import type { ColorsView } from '@shared/systems/colors/view';
import { agreeing, lengthText, theirs } from '@shared/wording';
import type { Sum } from '../../ui/Sums';
import type { LogLine } from '../face';
import { rowText } from './commands';
import { about, byRegiment, findOf, listed, partOf, thrown } from './lines';
import { companyOf, fullNameOf, hindranceText, nameOf } from './names';

const MARCHES: Record<Move['by'], readonly [verb: string, rule: string]> = {
  forward: ['advances', 'C4.1'],
  halt: ['halts', 'C3.1'],
  oblique: ['obliques', 'C3.1'],
  'double-quick': ['goes at the double quick', 'C3.1'],
  backward: ['steps back', 'C3.1'],
  wheel: ['wheels', 'C3.1'],
  charge: ['charges', 'C3.1'],
  form: ['changes formation', 'C3.1'],
  flank: ['marches by the flank', 'C3.1'],
  'about-face': ['faces about', 'C3.1'],
  free: ['shifts ground', 'C8.1'],
  'falls-back': ['falls back', 'C7.2'],
  pushed: ['is pushed aside', 'C9.1'],
  pursuit: ['pursues', 'C10.3'],
};

function moveSum(view: ColorsView, { company, poses, by, stopped }: Move): Sum {
  const [verb, rule] = MARCHES[by];
  const turned = Math.abs(sum(neighbours(poses).map(([from, to]) => turnBetween(from.facing, to.facing))));
  const inches = pathLength(poses.map(({ at }) => at));
  const { subject = '', text } = about(view, company, verb);
  return {
    label: `${subject} ${text}${stopped ? `, and ${agreeing(subject, hindranceText(stopped, companyOf(view, company)))}` : ''}`,
    rule,
    value: by === 'wheel' ? `${Math.round(turned)}°` : inches > 0 ? lengthText(inches) : '',
  };
}

export function movementLine(view: ColorsView, { phase, moves, reached }: EventOf<'movement'>): LogLine {
  const clauses = byRegiment(view, moves, ({ company }) => company).flatMap(([regiment, own]) =>
    [...Map.groupBy(own, ({ by }) => by)].map(([by, alike]) => {
      const ids = alike.map(({ company }) => company);
      const verb = phase === 'closing' ? 'closes with the enemy' : MARCHES[by][0];
      return `${partOf(view, regiment, ids)} ${agreeing(nameOf(view, regiment), verb)}`;
    }),
  );
  const arrivals = byRegiment(view, reached, ({ charger }) => charger).map(([regiment, own]) => {
    const chargers = own.map(({ charger }) => charger);
    return `the charge of ${partOf(view, regiment, chargers)} reaches the enemy`;
  });
  const text = [...clauses, ...arrivals].join('; ');
  return {
    text: `${text.replace(/^the/, 'The')}.`,
    silent: text === '',
    quiet: reached.length === 0,
    sums: [
      ...moves.map((move) => moveSum(view, move)),
      ...reached.map(({ charger, target }) => ({
        label: `${fullNameOf(view, charger)} reaches ${fullNameOf(view, target)}`,
        rule: 'C2.3',
        value: '',
      })),
    ],
    rule: phase === 'pursuit' ? 'C10.3' : 'C2.3',
    find: findOf(
      view,
      moves.map(({ company }) => company),
    ),
  };
}

export function woodsLine(view: ColorsView, { rolls }: EventOf<'woods'>, side: string): LogLine {
  const astray = rolls.filter(({ hand }) => hand !== null).map(({ company }) => company);
  const lost = byRegiment(view, astray, (id) => id).map(([regiment, ids]) => partOf(view, regiment, ids));
  return {
    text: `${theirs(side)} companies in the woods roll for direction${lost.length > 0 ? `. Astray: ${listed(lost)}` : ', and all keep it'}.`,
    quiet: lost.length === 0,
    rule: 'C9.1',
    parts: rolls.map(({ company, d10, side: oddOrEven, hand }) => ({
      ...about(view, company, hand ? `strays to the ${hand}.` : 'keeps its direction.'),
      dice: [thrown(10, d10), thrown(10, oddOrEven)],
      rule: 'C9.1',
    })),
  };
}

const fireText = (view: ColorsView, { hold, opensAt, target, canisterAt }: FireOrder): string =>
  [
    hold === true && 'hold fire',
    opensAt !== undefined && `open fire at ${lengthText(opensAt)}`,
    target !== undefined && `fire at ${fullNameOf(view, target)}`,
    canisterAt !== undefined && `canister within ${lengthText(canisterAt)}`,
  ]
    .filter((words) => words !== false)
    .join(', ');

/** To whom, what, and by which rule. */
type Written = readonly [to: string, words: string, rule: string];

function dutiesIn(view: ColorsView, sheet: Sheet): Written[] {
  const each = <T>(record: Record<string, T>, words: (value: T) => string, rule: string): Written[] =>
    Object.entries(record).map(([to, value]) => [to, words(value), rule]);
  return [
    ...each(sheet.fire, (order) => fireText(view, order), 'C5.1'),
    ...sheet.split.map((to): Written => [to, 'act as two battalions', 'C1.5']),
    ...sheet.reserves.map((to): Written => [to, 'go into reserve', 'C8.1']),
    ...each(sheet.posts, () => 'take post', 'C8.2'),
    ...each(sheet.moves, () => 'shift ground', 'C8.1'),
    ...each(sheet.supports, (at) => (at === 'join' ? 'reserve to join the line' : `reserve ${at}″ behind`), 'C7.1'),
    ...each(sheet.staff, (go) => ('at' in go ? 'go apart' : `join ${nameOf(view, go.company)}`), 'C1.6'),
  ];
}

/** Companies that were told the same thing are named together. */
function gathered(view: ColorsView, written: readonly Written[]): Sum[] {
  const alike = Map.groupBy(
    written.filter(([, words]) => words !== ''),
    ([, words]) => words,
  );
  return [...alike].flatMap(([words, same]) =>
    byRegiment(view, same, ([to]) => to).map(([regiment, own]) => {
      const ids = own.map(([to]) => to);
      const whom = regiment ? partOf(view, regiment, ids) : listed(ids.map((id) => nameOf(view, id)));
      return { label: `${whom}: ${words}`, rule: own[0]?.[2], value: '' };
    }),
  );
}

const ORDERS_SHOWN = 2;

export function sheetLine(view: ColorsView, { sheet }: EventOf<'sheet'>, side: string, turn?: number): LogLine {
  const rows = Object.entries(sheet.rows).map(([to, row]): Written => [to, rowText(view, row), 'C3.1']);
  const orders = gathered(view, rows);
  const more = orders.length > ORDERS_SHOWN ? [`And ${orders.length - ORDERS_SHOWN} more`] : [];
  const shown = [...orders.slice(0, ORDERS_SHOWN).map(({ label }) => label), ...more];
  return {
    subject: `${theirs(side)} orders for ${turn === undefined ? 'the turn just played' : `turn ${turn}`}`,
    text: orders.length > 0 ? 'were:' : 'were to stand fast.',
    detail: orders.length > 0 ? `${shown.join('. ')}.` : undefined,
    quiet: orders.length === 0,
    sums: [...orders, ...gathered(view, dutiesIn(view, sheet))],
    rule: 'C2.2',
  };
}

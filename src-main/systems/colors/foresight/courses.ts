// G4: the decisions at which the General looks ahead, and the courses that he plays forward.
import { copy } from '@main/engine/copy';
import { explain, type Mind } from '@main/opponent/mind';
import { atOnce, courseIn } from '@main/opponent/search/courses';
import type { Course, Deliberation } from '@main/opponent/search/foresight';
import { nth } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { Setup } from '@shared/scenario/scenario';
import type { Sheet } from '@shared/systems/colors/orders';
import type { ColorsView } from '@shared/systems/colors/view';
import { companiesOf, formedEnemiesOf } from '../board';
import { doctrine } from '../doctrine';
import { pausable } from '../doctrine/adjusting';
import { choicesOf, firstOf, type Choice } from '../doctrine/choices';
import { sealing, writeOrders } from '../doctrine/orders';
import { outlookOf, type Outlook } from '../doctrine/outlook';
import { rangeBetween } from '../ranges';
import { checkPause } from '../sheet/legality';
import type { Colors } from '../state';
import { ENFILADING, MASSING } from './stances';

/** The actions that he may play on copies of a battle of up to `companies`. A turn is about ten. */
const WORK = { orders: 260, adjusting: 130, companies: 24 };

/** An action costs more with every company, and so does drafting the courses. */
const STEEPNESS = 1.5;

/** How much courses truly differ. */
const SPREAD = { orders: 0.15, adjusting: 0.06 };

/** Two lines that are farther apart cannot come to telling range in a turn, or in what is left of one. */
const CONTACT = { orders: 75, adjusting: 24 };

const RIVALS = 4;

/** How much of what the colonel reckons a manoeuvre to be worth is believed before it is played. */
const BELIEVED = 0.3;

function toEndOfTurn(
  { board }: Outlook,
  courses: Course<Colors>[],
  decision: keyof typeof SPREAD,
): Deliberation<Colors> {
  return {
    courses,
    work: WORK[decision] * Math.min(1, WORK.companies / board.companies.length) ** STEEPNESS,
    until: ({ turn }) => turn > board.turn,
    spread: SPREAD[decision],
  };
}

/** "fires, and charges in impulse 3" becomes "firing and charging in impulse 3". */
const asCourse = (words: string): string =>
  words.replace(/(^|, and )(\w+)s\b/g, (_, before: string, verb: string) => {
    const stem = verb === 'lap' ? 'lapp' : verb.replace(/e$/, '');
    return `${before.replace(',', '')}${stem}ing`;
  });

/** A command's other manoeuvres, the best of each sort, with what each is reckoned to give up. */
function rivalsIn(ranked: readonly Choice[]): { choice: Choice; costs: number }[] {
  const { command, worth } = nth(ranked, 0);
  if (command.range > CONTACT.orders) return [];
  const rowsOf = ({ rows }: Choice): string => JSON.stringify(rows);
  return ranked
    .filter(
      (choice, n) =>
        n > 0 &&
        !ranked
          .slice(0, n)
          .some(
            (better) =>
              rowsOf(better) === rowsOf(choice) ||
              (better.kind === choice.kind && choice.kind !== 'cross-fire' && better.range === choice.range),
          ),
    )
    .map((choice) => ({ choice, costs: worth - choice.worth }));
}

/** His usual orders, and the same with another manoeuvre for one command. */
function turnsOrders(outlook: Outlook, before: Mind): Deliberation<Colors> {
  const planned = { ...copy(before), stance: ENFILADING };
  const choices = choicesOf(outlook, planned);
  const first = firstOf(choices);
  const { breaksAt } = outlook.view.losses[outlook.side];
  function courseOf(chosen: Choice[], words: string, costs: number): Course<Colors> {
    const mind = copy(planned);
    const action = sealing(writeOrders(outlook, mind, choices, chosen));
    return { action, mind, words, prior: (-BELIEVED * costs) / breaksAt };
  }
  const rivals = choices.ranked
    .flatMap(rivalsIn)
    .sort((a, b) => a.costs / a.choice.command.men - b.costs / b.choice.command.men)
    .slice(0, RIVALS);
  const wordsOf = ({ command, words }: Choice): string =>
    `${first.length > 1 ? `${command.name} ` : ''}${asCourse(words)}`;
  const main = first.find(({ command }) => rivals.every(({ choice }) => choice.command === command));
  const usual = courseOf(first, main ? wordsOf(main) : 'keeping to his first thoughts', 0);
  const others = rivals.map(({ choice, costs }) =>
    courseOf(
      first.map((each) => (each.command === choice.command ? choice : each)),
      wordsOf(choice),
      costs,
    ),
  );
  return toEndOfTurn(outlook, [usual, ...others], 'orders');
}

/** Once a turn at close quarters, and for any pursuit: whether to halt, to pursue, and where to put his fire. */
function adjustments(outlook: Outlook, before: Mind): Deliberation<Colors> {
  const { board, side, view } = outlook;
  const usual = courseIn(doctrine, board.setup, view, before, ENFILADING);
  if (usual.action.type !== 'seal') return atOnce(usual);
  const { sheet } = usual.action;
  const close = rangeBetween(companiesOf(board, side), formedEnemiesOf(board, outlook)) <= CONTACT.adjusting;
  const pondered = entryOf(before.pondered, 'adjusting') === board.turn;
  if (sheet.pursue.length === 0 && (!close || pondered)) return atOnce(usual);

  function amended(amendment: Partial<Sheet>, words: string, text: string): Course<Colors> {
    const mind = copy(usual.mind);
    explain(mind, { text });
    return { action: sealing({ ...sheet, ...amendment }), mind, words };
  }
  const halt = pausable(outlook).flatMap((company) => (checkPause(outlook, company, true) ? [] : company.id));
  const massing = courseIn(doctrine, board.setup, view, before, MASSING);
  const others = [
    ...(sheet.pursue.length > 0
      ? [amended({ pursue: [] }, 'letting the enemy go', 'The chargers stand and re-form')]
      : []),
    ...(halt.length > 0
      ? [amended({ halt, pause: [] }, 'halting to fire', 'The line halts for the rest of the turn')]
      : []),
    ...(JSON.stringify(massing.action) === JSON.stringify(usual.action)
      ? []
      : [{ ...massing, prior: -SPREAD.adjusting }]),
  ];
  if (others.length === 0) return atOnce(usual);
  if (!massing.mind.reason) explain(massing.mind, { text: 'The companies fire on the enemy before them' });
  if (!usual.mind.reason) explain(usual.mind, { text: 'The companies keep to their orders, and pick their targets' });
  const words = sheet.pursue.length > 0 ? 'pursuing' : halt.length > 0 ? 'going on as ordered' : usual.words;
  const courses = [{ ...usual, words }, ...others];
  for (const { mind } of courses) mind.pondered = { adjusting: board.turn };
  return toEndOfTurn(outlook, courses, 'adjusting');
}

export function deliberate(setup: Setup, view: ColorsView, mind: Mind): Deliberation<Colors> {
  const { kind } = nth(view.pending, 0);
  if (kind === 'orders') return turnsOrders(outlookOf(setup, view), mind);
  if (kind === 'adjust') return adjustments(outlookOf(setup, view), mind);
  return atOnce(courseIn(doctrine, setup, view, mind, ENFILADING));
}

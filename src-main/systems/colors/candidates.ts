// The actions that a computer player chooses among.
import { nth, upTo } from '@shared/lists';
import type { Setup } from '@shared/scenario/scenario';
import type { Action } from '@shared/systems/colors/actions';
import type { Sheet } from '@shared/systems/colors/orders';
import type { ColorsView } from '@shared/systems/colors/view';
import { isAttached } from './battalions';
import { companiesOf } from './board';
import { commitments, pausable, pursuers } from './doctrine/adjusting';
import { crossFiresOf } from './doctrine/cross-fire';
import { fireOrders, OPENINGS } from './doctrine/fire-plan';
import { manoeuvresOf } from './doctrine/manoeuvres';
import { commandsOf, outlookOf, type Outlook } from './doctrine/outlook';
import { aimsOf } from './doctrine/plan';
import { closeDeployment, reservePlacings } from './doctrine/setting-up';
import { sound } from './doctrine/sound';
import { blankSheet } from './sheet/desk';

/** The nth sheet gives every command its nth manoeuvre. */
function turnsOrders(outlook: Outlook): Sheet[] {
  const commands = commandsOf(outlook);
  const aims = aimsOf(outlook, commands);
  const lists = commands.map((command, n) => [
    ...manoeuvresOf(outlook.board, command, nth(aims, n), 'centre'),
    ...crossFiresOf(outlook, command),
  ]);
  return upTo(Math.max(1, ...lists.map(({ length }) => length))).map((n) => {
    const rows = lists.flatMap((list) => Object.entries(nth(list, n % list.length).rows));
    return sound(outlook, { ...blankSheet(outlook), rows: Object.fromEntries(rows) });
  });
}

function adjustments(outlook: Outlook): Sheet[] {
  const blank = blankSheet(outlook);
  const own = companiesOf(outlook.board, outlook.side);
  const [pause, pursue] = [pausable(outlook).map(({ id }) => id), pursuers(outlook).map(({ id }) => id)];
  const rows = commitments(outlook, own.filter(isAttached)).map(({ company, row }) => [company.id, row] as const);
  return [
    ...OPENINGS.map((opening) => ({ ...blank, fire: fireOrders(own, opening) })),
    ...(pause.length > 0 ? [{ ...blank, pause }] : []),
    ...(pursue.length > 0 ? [{ ...blank, pursue }] : []),
    ...(rows.length > 0 ? [sound(outlook, { ...blank, rows: Object.fromEntries(rows) })] : []),
  ];
}

export function candidates(setup: Setup, view: ColorsView): Action[] {
  const { kind } = nth(view.pending, 0);
  if (kind === 'watch') {
    const pursue = view.prompts.flatMap((prompt) => (prompt.kind === 'pursuit' ? prompt.companies : []));
    return [
      { type: 'carry-on', through: true, pursue },
      { type: 'carry-on', through: false, pursue: [] },
      { type: 'call-curtain' },
    ];
  }
  const outlook = outlookOf(setup, view);
  if (kind === 'deploy') return [closeDeployment(outlook), ...reservePlacings(outlook)];
  return (kind === 'orders' ? turnsOrders(outlook) : adjustments(outlook)).map((sheet) => ({
    type: 'seal',
    sheet,
    through: false,
  }));
}

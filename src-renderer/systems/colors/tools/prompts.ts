// The one sentence, and the choices for which a turn has stopped.
import { entryOf } from '@shared/scenario/ids';
import { isOnField } from '@shared/systems/colors/units';
import type { ColorsView, Prompt } from '@shared/systems/colors/view';
import { lengthText } from '@shared/wording';
import { changeSettings, useApp } from '../../../app-state';
import { doing } from '../../../play/desk';
import type { ButtonProps } from '../../../ui/Button';
import { firing, listing } from '../sheet/changes';
import type { Pad } from '../sheet/pad';
import { listed } from '../lines';
import { companyOf } from '../names';
import { rowRefusal } from '../sheet/palette';
import type { Desk } from './tool';

const URGENCY: Prompt['kind'][] = ['pursuit', 'reserve', 'in-range'];

/** Two who watch together are told of both sides' choices. The most pressing is first. */
export const promptsOf = ({ view, seat, decision }: Desk): Prompt[] =>
  view.prompts
    .filter(({ side }) => decision === 'watch' || side === seat)
    .toSorted((a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind));

function named(view: ColorsView, ids: readonly string[]): string {
  const companies = ids.flatMap((id) => companyOf(view, id) ?? []);
  if (companies.length > 3) return `${companies.length} companies`;
  return listed(companies.map(({ name }) => name));
}

/** C8.1: those that could be released now. */
const reservesOf = ({ view, options }: Desk): string[] =>
  view.companies
    .filter(({ id, reserve }) => reserve === true && entryOf(options.companies, id)?.orders === null)
    .map(({ id }) => id);

const isCharged = ({ companies, turn }: ColorsView, side: Prompt['side']): boolean =>
  companies.some((enemy) => enemy.side !== side && isOnField(enemy) && enemy.charged === turn);

function promptWords(desk: Desk, { side, kind, companies, inches = 0 }: Prompt): string {
  const { view, setup, decision, options } = desk;
  const charged = isCharged(view, side);
  const who = named(view, companies);
  const canHalt = companies.some((id) => entryOf(options.companies, id)?.halt === null);
  const { name } = setup.sides[side];
  if (kind === 'pursuit')
    return `The enemy has given way before ${who}${decision === 'watch' ? ` (${name})` : ''}: pursue, or carry on.`;
  const near = `within ${lengthText(inches)}`;
  if (decision === 'watch') {
    const news =
      kind === 'reserve'
        ? `A reserve could be released (${name})`
        : `The lines are ${near}${charged ? `, and ${name} is being charged` : ''}`;
    return `${news}: call for the curtain to adjust, or carry on.`;
  }
  if (kind === 'reserve')
    return `The line is ${charged ? 'being charged' : 'pressed'}: release ${who} from the reserve, or carry on.`;
  const release = reservesOf(desk).length > 0 ? 'release the reserve, ' : '';
  return `The enemy is ${charged ? 'charging, ' : ''}${near} of ${who}: ${canHalt ? 'halt' : 'see to your fire'}, ${release}or carry on.`;
}

export function sentenceOf(pad: Pad, desk: Desk): string {
  const { view, decision, selection } = desk;
  const [[piece], [prompt]] = [selection, promptsOf(desk)];
  if (decision === 'adjust' && prompt?.kind === 'in-range' && pad.state.page?.sheet.halt?.length)
    return `${named(view, pad.state.page.sheet.halt)} will halt for the rest of the turn. Carry on when you are ready.`;
  if (prompt && decision !== 'orders') return promptWords(desk, prompt);
  if (decision === 'deploy') return 'Drag your troops into place inside the zone, then finish setting up.';
  if (decision === 'watch' && view.impulse === 1)
    return 'Both sheets are sealed. Call the other player back to watch, and carry on.';
  if (decision === 'watch') return `Both may watch impulse ${view.impulse}. To adjust first, call for the curtain.`;
  if (decision === 'adjust') return `Before impulse ${view.impulse}, adjust what you may, or carry on.`;
  if (piece?.kind === 'officer') return `Drag ${piece.name} to a company, to lend it his skill, or anywhere else.`;
  const { page, preview } = pad.state;
  if (preview?.refusal?.code === 'gap')
    return 'The line has a gap that must be tackled: Close gaps writes the orders for it.';
  if (preview?.refusal) return 'Change or strike out what is marked in red, and the orders can be sealed.';
  if (prompt && page?.sheet.pursue.length === 0)
    return `${named(view, prompt.companies)} may pursue as the turn opens. Write the rest of the orders, and seal them.`;
  if (Object.keys(page?.sheet.rows ?? {}).length > 0)
    return 'Check the paths on the table, then seal the orders or go on writing.';
  const barred = piece && rowRefusal(desk, piece);
  if (barred) return `${barred.message} Write any other orders, and seal them.`;
  return `Give ${piece?.name ?? 'each company'} an order from the sheet, or drag it on the table. Then seal the orders.`;
}

function watchChoices(pad: Pad, desk: Desk): ButtonProps[] {
  const { pursue } = pad.state;
  const pursuers = promptsOf(desk).flatMap(({ kind, companies }) => (kind === 'pursuit' ? companies : []));
  const { stepwise = false } = useApp.getState().settings;
  const through = !stepwise;
  const toggle = (id: string): string[] =>
    pursue.includes(id) ? pursue.filter((other) => other !== id) : [...pursue, id];
  return [
    ...pursuers.map((id, n) => ({
      label: pursuers.length > 1 ? `${named(desk.view, [id])} pursues` : 'Pursue',
      shortcut: n === 0 ? 'P' : undefined,
      pressed: pursue.includes(id),
      onPress: () =>
        pursuers.length > 1
          ? pad.store.setState({ pursue: toggle(id) })
          : desk.commit(doing({ type: 'carry-on', through, pursue: [id] })),
    })),
    {
      label: 'Impulse by impulse',
      shortcut: 'I',
      pressed: stepwise,
      onPress: () => changeSettings({ stepwise: !stepwise }),
    },
    { label: 'Call for the curtain', shortcut: 'U', onPress: () => desk.commit(doing({ type: 'call-curtain' })) },
    {
      label: 'Carry on',
      shortcut: 'Enter',
      primary: true,
      onPress: () => desk.commit(doing({ type: 'carry-on', through, pursue })),
    },
  ];
}

function answersTo(pad: Pad, desk: Desk, { kind, companies, inches = 0 }: Prompt): ButtonProps[] {
  const sheet = pad.state.page?.sheet;
  if (!sheet) return [];
  const toggle = (label: string, shortcut: string, list: 'pursue' | 'halt', ids: string[]): ButtonProps[] => {
    const pressed = ids.every((id) => sheet[list]?.includes(id));
    return ids.length > 0
      ? [{ label, shortcut, pressed, onPress: () => pad.change(listing(list, ids, !pressed)) }]
      : [];
  };
  if (kind === 'pursuit') return toggle('Pursue', 'P', 'pursue', companies);
  if (kind === 'reserve') {
    const to = companies.find((id) => !entryOf(sheet.rows, id));
    if (to === undefined) return [];
    const release = (): void => {
      desk.select([to]);
      pad.edit(desk, { type: 'write', to, impulse: desk.view.impulse, order: { type: 'forward' }, onward: true });
    };
    return [{ label: `Release ${named(desk.view, [to])}`, shortcut: 'U', onPress: release }];
  }
  const silent = companies.filter((id) => {
    const { hold, opensAt } = entryOf(sheet.fire, id) ?? {};
    return hold === true || (opensAt ?? inches) < inches;
  });
  const open = (): void => pad.change(firing(silent, { hold: undefined, opensAt: undefined }));
  // A line halts as one, or it would break.
  const line = desk.orderable.flatMap((piece) =>
    piece.companies.some(({ id }) => companies.includes(id)) ? piece.companies.map(({ id }) => id) : [],
  );
  const halting = [...new Set(line)].filter((id) => entryOf(desk.options.companies, id)?.halt === null);
  return [
    ...(silent.length > 0 ? [{ label: 'Open fire', shortcut: 'X', onPress: open }] : []),
    ...toggle('Halt', 'H', 'halt', halting),
  ];
}

export function choicesOf(pad: Pad, desk: Desk): ButtonProps[] {
  if (desk.decision === 'watch') return watchChoices(pad, desk);
  // An enemy coming into range is also the time to think of the reserve.
  const prompts = promptsOf(desk).flatMap((prompt): Prompt[] =>
    prompt.kind === 'in-range' ? [prompt, { ...prompt, kind: 'reserve', companies: reservesOf(desk) }] : [prompt],
  );
  const merged = [...Map.groupBy(prompts, ({ kind }) => kind).values()].flatMap(([first, ...rest]) =>
    first ? [{ ...first, companies: [first, ...rest].flatMap(({ companies }) => companies) }] : [],
  );
  return merged.flatMap((prompt) => answersTo(pad, desk, prompt));
}

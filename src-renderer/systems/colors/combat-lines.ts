// C5, C6, C10: fire, morale and melee in words. What happens at once is one line, which opens to its parts.
import { titled } from '@shared/campaign/ranks';
import { sum } from '@shared/lists';
import { SIDES, type Side } from '@shared/protocol/side';
import type { EventOf, Loss } from '@shared/systems/colors/events';
import type { Casualty, Check } from '@shared/systems/colors/reckonings';
import type { Exertion } from '@shared/systems/colors/tables';
import type { ColorsView } from '@shared/systems/colors/view';
import { agreeing, counted } from '@shared/wording';
import { dice } from '../../play/lines';
import type { Sum } from '../../ui/Sums';
import type { LogLine } from '../face';
import { about, byRegiment, findOf, listed, thrown } from './lines';
import { CAUSES, companyOf, fullNameOf, nameOf, RESULTS } from './names';
import { blowSums, checkSums, hitSums, volleySums } from './sums';

type Struck = Loss & { target: string };

/** A line whose dice are in its parts has an empty row of its own, so that the player is left time to read it. */
const WITH_DICE = { dice: [] };

const hitText = (hits: number): string => (hits > 0 ? `${hits} hit` : 'no one hit');

const fallenIn = (losses: readonly Loss[]): number => sum(losses.map(({ casualties }) => casualties.length));

const manOf = ({ name, rank }: Casualty): string => (name === null ? 'A private' : titled({ name, rank }));

/** C5.5 */
const casualtySums = ({ casualties }: Loss): Sum[] =>
  casualties.map((man) => ({
    label: `${manOf(man)}${man.commander ? ', commanding' : ''}`,
    rule: 'C5.5',
    value: 'Falls',
    dice: [{ faces: 10, value: man.d10 }],
  }));

function fallText(men: string[]): string | undefined {
  return men.length > 0 ? `${listed(men)} ${men.length > 1 ? 'fall' : 'falls'}.` : undefined;
}

/** The officers and NCOs who fell: "71st Georgia: Capt. Eli Ward (F) falls." */
function leadersFallen(view: ColorsView, struck: readonly Struck[]): string | undefined {
  const fallen = struck.flatMap(({ target, casualties }) =>
    casualties.filter(({ rank }) => rank !== 'private').map((man) => ({ target, man })),
  );
  const told = byRegiment(view, fallen, ({ target }) => target).map(([regiment, own]) => {
    const men = own.map(
      ({ target, man }) => `${manOf(man)} (${man.officer ? 'with ' : ''}${companyOf(view, target)?.letter ?? '?'})`,
    );
    return `${nameOf(view, regiment)}: ${fallText(men) ?? ''}`;
  });
  return told.length > 0 ? told.join(' ') : undefined;
}

function strokeLine(view: ColorsView, by: string, verb: string, struck: Struck & { percent: number }): LogLine {
  const { target, casualties, d10, d100 } = struck;
  return {
    ...about(view, by, `${verb} ${fullNameOf(view, target)}: ${hitText(casualties.length)}.`),
    detail: fallText(casualties.filter(({ name }) => name !== null).map(manOf)),
    dice: [thrown(10, d10), thrown(100, d100)],
    sums: [...hitSums(struck.percent, struck), ...casualtySums(struck)],
    find: findOf(view, [by, target]),
  };
}

const worked = (line: LogLine, rule: string, reckoning: Sum[]): LogLine => ({
  ...line,
  rule,
  sums: [...reckoning, ...(line.sums ?? [])],
});

type Names = Record<Side, string>;

/** "Both sides fire: 114th Indiana loses 6, and 71st Georgia loses 9." */
function exchangeLine(
  view: ColorsView,
  names: Names,
  verbs: { one: string; both: string },
  strokes: readonly (Struck & { by: string })[],
): LogLine {
  const partsIn = (role: 'by' | 'target'): { name: string; fallen: number }[] =>
    SIDES.flatMap((side) => {
      const own = strokes.filter((stroke) => companyOf(view, stroke[role])?.side === side);
      const [regiment, ...others] = byRegiment(view, own, (stroke) => stroke[role]).map(([id]) => nameOf(view, id));
      // Several regiments go by their side's name.
      return regiment ? [{ name: others.length > 0 ? `${names[side]} troops` : regiment, fallen: fallenIn(own) }] : [];
    });
  const [first, second] = partsIn('by');
  if (!first) return { text: '', silent: true };
  const losses = partsIn('target').map(
    ({ name, fallen }) => `${name} ${agreeing(name, 'loses')} ${fallen || 'no one'}`,
  );
  return {
    ...WITH_DICE,
    subject: second ? 'Both sides' : first.name,
    text: `${second ? verbs.both : agreeing(first.name, verbs.one)}: ${losses.join(', and ')}.`,
    detail: leadersFallen(view, strokes),
    find: findOf(view, [...new Set(strokes.flatMap(({ by, target }) => [by, target]))]),
  };
}

export const fireLine = (view: ColorsView, { volleys }: EventOf<'fire'>, names: Names): LogLine => ({
  ...exchangeLine(
    view,
    names,
    { one: 'fires', both: 'fire' },
    volleys.map((volley) => ({ ...volley, by: volley.firer })),
  ),
  rule: 'C5.1',
  parts: volleys.map((volley) =>
    worked(strokeLine(view, volley.firer, 'fires at', volley), 'C5.4', volleySums(volley)),
  ),
});

export const meleeLine = (view: ColorsView, { blows }: EventOf<'melee'>, names: Names): LogLine => ({
  ...exchangeLine(
    view,
    names,
    { one: 'fights hand to hand', both: 'fight hand to hand' },
    blows.map((blow) => ({ ...blow, by: blow.striker })),
  ),
  rule: 'C10.1',
  parts: blows.map((blow) => worked(strokeLine(view, blow.striker, 'strikes', blow), 'C10.1', blowSums(blow))),
});

function checkLine(view: ColorsView, check: Check): LogLine {
  const { company, causes, chance, d100, second } = check;
  return {
    ...about(view, company, second ? 'fails its morale check.' : 'holds.'),
    detail: `Needed over ${chance}, and rolled ${d100}. Cause: ${listed(causes.map((cause) => CAUSES[cause]))}.`,
    quiet: !second,
    dice: [dice(100, second ? [d100, second.d100] : [d100])],
    sums: checkSums(check),
    rule: 'C6.2',
  };
}

export function moraleLine(view: ColorsView, { checks }: EventOf<'morale'>): LogLine {
  const parts = checks.map((check) => checkLine(view, check));
  if (parts.length < 2) return parts[0] ?? { text: '', silent: true };
  const outcomes = Object.entries(RESULTS).flatMap(([result, word]) => {
    const count = checks.filter((check) => check.result === result).length;
    const verb = word.toLowerCase();
    return count > 0 ? [`${count === checks.length ? 'all' : count} ${count > 1 ? verb.slice(0, -1) : verb}`] : [];
  });
  return {
    ...WITH_DICE,
    text: `${checks.length} companies check morale: ${listed(outcomes)}.`,
    quiet: checks.every(({ result }) => result === 'holds'),
    rule: 'C6.1',
    parts,
    find: parts.flatMap(({ find = [] }) => find),
  };
}

const EXERTIONS: Record<Exertion, string> = {
  'double-quick': 'the double quick',
  charge: 'its charge',
  retreat: 'its retreat',
};

export function stragglersLine(view: ColorsView, { rolls }: EventOf<'stragglers'>): LogLine {
  const lost = (count: number): string => (count > 0 ? counted(count, 'straggler') : 'no stragglers');
  const parts = rolls.map(({ company, why, percent, d100, stragglers }): LogLine => ({
    ...about(view, company, `leaves ${lost(stragglers)} after ${EXERTIONS[why]}.`),
    quiet: true,
    dice: [thrown(100, d100)],
    sums: [
      { label: 'Each 100% is a straggler', rule: 'C6.6', value: `${percent}%` },
      ...(d100 === null ? [] : [{ label: `One more on ${percent % 100} or less`, value: `${d100}` }]),
    ],
    rule: 'C6.6',
  }));
  if (parts.length < 2) return parts[0] ?? { text: '', silent: true };
  const tallies = byRegiment(view, rolls, ({ company }) => company).map(([regiment, own]) => {
    const name = nameOf(view, regiment);
    return `${name} ${agreeing(name, 'leaves')} ${lost(sum(own.map(({ stragglers }) => stragglers)))}`;
  });
  return { ...WITH_DICE, text: `${tallies.join('; ')}.`, quiet: true, rule: 'C6.6', parts };
}

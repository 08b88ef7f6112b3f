// What became of a unit in an episode.
import { sum } from '@shared/lists';
import type { Actor, Fate, Happening } from '../../systems/chronicler';
import { reachOf, standIdOf } from '../marches';
import { leadersDown } from './episodes';
import { its, listed, menText, nameOf, partsText, was } from './grammar';
import type { Telling } from './telling';

/** A phrase that begins "was" is made to agree. */
const FATES: Record<Fate, string[]> = {
  destroyed: ['was wiped out', 'was destroyed'],
  routed: ['broke and ran', 'was routed', 'went to pieces'],
  broken: ['broke for good', 'scattered', 'gave up the fight'],
  fled: ['fled the field', 'was driven from the field'],
  surrendered: ['surrendered'],
  abandoned: ['was abandoned by the gunners'],
  disabled: ['was knocked out'],
  'broken-down': ['broke down for good'],
  'lost-on-the-road': ['was lost in a fight on the road'],
  left: ['marched off'],
};

const GIVING_WAY = {
  ran: ['ran', 'bolted'],
  'fell-back': ['fell back', 'retreated', 'was forced back'],
  pushed: ['was driven back', 'gave ground', 'recoiled'],
};

const MOST_NAMED = 3;

function lossText(who: Actor, results: readonly Happening[], last: boolean): string | null {
  const hurts = results.filter((result) => result.kind === 'hurt');
  const men = sum(hurts.map((hurt) => hurt.men));
  if (men === 0) return null;
  const fallen = hurts.flatMap((hurt) => hurt.fallen);
  const names = (fallen.length === men && men <= MOST_NAMED ? fallen : leadersDown(hurts))
    .slice(0, MOST_NAMED)
    // "White Crane’s party lost White Crane" would be true, but no one would write it.
    .map(({ name }) => (who.name.startsWith(name) ? `${name} himself` : name.replace(/^the /i, `${its(who)} `)));
  const count = last ? `${its(who)} last ${men === 1 ? 'man' : menText(men)}` : menText(men);
  if (names.length === 0) return `lost ${count}`;
  if (names.length === men) return last ? `lost ${count}, ${listed(names)},` : `lost ${listed(names)}`;
  return `lost ${count}, ${listed(names)} among them,`;
}

interface Outcome {
  /** To follow the unit's name: "lost two men and fell back". Empty if it came to no harm. */
  own: string;
  /** What befell some of its companies, as whole clauses. */
  parts: string[];
}

export function outcomeOf(who: Actor, all: readonly Happening[], { voice, places }: Telling): Outcome {
  const results = all.filter((result) => result.who.id === who.id);
  const has = (kind: Happening['kind']): boolean => results.some((result) => result.kind === kind);
  const own: string[] = [];
  const parts: string[] = [];
  const befell = (group: readonly Happening[], phrase: string): void => {
    const some = partsText(group.map((result) => result.who));
    if (some) parts.push(`${some.text} ${some.plural ? phrase.replace(/^was/, 'were') : phrase}`);
    else own.push(phrase.replace(/^was/, was(who)));
  };

  const wipedOut = !who.part && results.some((result) => result.kind === 'lost' && result.fate === 'destroyed');
  const loss = lossText(who, results, wipedOut);
  if (loss) own.push(loss);
  if (has('lost-colors')) own.push(`had ${its(who)} colors taken`);
  const lost = results.filter((result) => result.kind === 'lost');
  const gone = new Set(lost.map((result) => standIdOf(result.who)));
  const gave = results
    .filter((result) => result.kind === 'gave-way')
    .filter((result) => !gone.has(standIdOf(result.who)));
  if (has('wounded') && lost.length === 0) own.push(voice.pick('wounded', 'was wounded', 'was hit', 'took a wound'));
  const worst = (['ran', 'fell-back', 'pushed'] as const).flatMap((how) => gave.filter((each) => each.how === how))[0];
  if (worst) {
    const far = gave.length === 1 && worst.path.length > 1 && reachOf(worst) > places.near;
    const how = gave.every((each) => each.how === worst.how) ? worst.how : 'fell-back';
    befell(gave, `${voice.pick(how, ...GIVING_WAY[how])} ${far ? places.whither(worst.path, true) : ''}`.trim());
  } else if (has('shaken') && lost.length === 0) {
    own.push(voice.pick('shaken', 'wavered', `${was(who)} shaken`, 'faltered', `${was(who)} brought up short`));
  }
  for (const [fate, group] of Map.groupBy(lost, (result) => result.fate)) {
    if (wipedOut && loss) continue;
    const died = who.person && fate === 'destroyed';
    befell(group, died ? voice.pick('died', 'went down', 'was struck down') : voice.pick(fate, ...FATES[fate]));
  }
  return { own: listed(own).replace(/,,/g, ','), parts };
}

/** The same as a clause of its own, or nothing. */
export function outcomeClause(who: Actor, { own, parts }: Outcome): string {
  if (own) return `${nameOf(who)} ${own}${parts.length > 0 ? `; ${parts.join(', and ')}` : ''}`;
  return parts.length > 0 ? `in ${nameOf(who)}, ${parts.join(', and ')}` : '';
}

// Squads, cards and ground in words.
import { FIT_ON, HITS_ON, NAMED_BY, REACTION, TOLLS, type Troops } from '@shared/systems/squads/tables';
import type { Command, Fate, Squad } from '@shared/systems/squads/units';
import type { SquadsView } from '@shared/systems/squads/view';
import { counted } from '@shared/wording';
import type { GroundWords } from '../../play/ground-words';

export const squadOf = ({ squads }: SquadsView, id: string | null | undefined): Squad | undefined =>
  squads.find((squad) => squad.id === id);

export const commandOf = ({ commands }: SquadsView, id: string | undefined): Command | undefined =>
  commands.find((command) => command.id === id);

export const squadName = (view: SquadsView, id: string): string => squadOf(view, id)?.name ?? 'a squad';

/** For a plate, where "Fox’s squad" is "Fox". */
export const plateName = ({ number, name }: Pick<Squad, 'number' | 'name'>): string =>
  `${number} · ${name.replace(/(?<=.)[’']s (squad|party)$/i, '')}`;

export const menText = (men: number): string => counted(men, 'man', 'men');

export const figuresText = (figures: number): string => counted(figures, 'casualty figure');

export const listed = (words: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string =>
  new Intl.ListFormat('en-GB', { type }).format(words);

/** S2.1 */
export function namedText(card: number): string {
  const numbers = NAMED_BY[card];
  return numbers ? `${numbers.length > 1 ? 'squads' : 'squad'} ${numbers.join(' and ')}` : 'any one squad';
}

export const TROOP_NAMES: Record<Troops, string> = {
  british: 'British foot',
  regulars: 'American regulars',
  colonials: 'American colonials',
  warriors: 'Native warriors',
};

export const FATES: Record<Fate, { state: string; deed: string; rule: string }> = {
  destroyed: { state: 'Destroyed', deed: 'has no men left.', rule: 'S5.2' },
  broken: { state: 'Broken', deed: 'leaves the table, with no ML left.', rule: 'S5.2' },
  fled: { state: 'Fled the field', deed: 'flees off the table.', rule: 'T1.6' },
  surrendered: { state: 'Surrendered', deed: 'surrenders, with nowhere to fall back.', rule: 'T1.6' },
  left: { state: 'Left by the exit', deed: 'leaves by the exit.', rule: 'T4.2' },
  'lost-on-the-road': { state: 'Lost on the road', deed: 'is lost in a fight on the road.', rule: 'T4.4' },
};

/** What a player who rolls his own dice should hope for, by the purpose of the throw. */
export const DICE_AIMS = {
  'hit dice': `Each 1–${HITS_ON} hits.`,
  morale: 'Low passes.',
  melee: 'The higher score wins the pair.',
  'casualty figures': `A man is fit on ${FIT_ON} or less.`,
  'the order’s arrival': `It arrives on ${REACTION.arrivesOn} or less.`,
};

const CROSSING = `cover, ${TOLLS.obstacle}″ to cross`;

/** T2 */
export const GROUND: GroundWords = {
  road: 'Road',
  bridge: 'Bridge',
  ford: 'Ford',
  river: 'River: impassable',
  stream: `Stream: ${TOLLS.obstacle}″ to cross`,
  woods: 'Woods: cover, half pace',
  rough: 'Rough: cover, half pace',
  scrub: 'Scrub: cover',
  crops: 'Crops: cover',
  marsh: 'Marsh: half pace',
  hill: 'Hill',
  building: `Building: cover, ${TOLLS.building}″ in or out`,
  fence: `Fence: ${CROSSING}`,
  hedge: `Hedge: ${CROSSING}`,
  wall: `Wall: ${CROSSING}`,
  works: `Works: ${CROSSING}`,
};

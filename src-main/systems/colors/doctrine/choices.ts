// G2, G3: what each command might do with its turn, in the order that the colonel would take them.
import { preferred } from '@main/opponent/choice';
import type { Mind } from '@main/opponent/mind';
import { nth } from '@shared/lists';
import type { Company } from '@shared/systems/colors/units';
import { crossFiresOf } from './cross-fire';
import { skirmishersOf } from './detachments';
import { manoeuvresOf, type Manoeuvre } from './manoeuvres';
import { commandsOf, type Command, type Outlook } from './outlook';
import { aimsOf, SCHEMES, type Aim } from './plan';
import { worthOf } from './worth';

export interface Choice extends Manoeuvre {
  command: Command;
  worth: number;
}

export interface Choices {
  /** The companies that go out as skirmishers. */
  screens: Company[];
  advancing: boolean;
  /** For each command, the best first. */
  ranked: Choice[][];
}

/** For each of a command's men: how much a whim may sway it, and the worst that a novice's choice may cost. */
const TASTE = 0.01;
const BLUNDER = 0.6;

/** These are hardly ever the best, so he leaves them out on a copy, and in a battle of over `LARGE` companies. */
const SELDOM: readonly Manoeuvre['kind'][] = ['shift', 'column', 'withdraw', 'fall-back'];
const LARGE = 80;

/** G4: a novice has no eye for these. */
const FLANKING: readonly Manoeuvre['kind'][] = ['lap', 'cross-fire'];

/** G4: a novice's second choice is another manoeuvre, and not the same one a few inches over. */
const bestOfEachKind = (choices: readonly Choice[]): Choice[] =>
  choices.filter((each) => !choices.some(({ kind, worth }) => kind === each.kind && worth > each.worth));

function rank(outlook: Outlook, command: Command, aim: Aim, mind: Mind): Choice[] {
  const { board } = outlook;
  const large = board.companies.length > LARGE;
  const hurried = mind.hurried === true || large;
  const scheme = mind.plan?.scheme ?? 'centre';
  const choices = [
    // In so long a line, battalions that each inclined their own way would run into each other.
    ...manoeuvresOf(board, command, aim, scheme, large ? [scheme] : SCHEMES),
    ...crossFiresOf(outlook, command, mind),
  ]
    .filter(({ kind }) => !(hurried && SELDOM.includes(kind)) && !(mind.novice && FLANKING.includes(kind)))
    .map((each) => ({ ...each, command, worth: worthOf(outlook, command, aim, each, mind) }));
  return preferred(
    mind,
    mind.novice ? bestOfEachKind(choices) : choices,
    ({ worth }) => worth,
    TASTE * command.men,
    BLUNDER * command.men,
  );
}

/** It keeps the plan in `mind`. */
export function choicesOf(outlook: Outlook, mind: Mind): Choices {
  const whole = commandsOf(outlook);
  const screens = whole.flatMap((command) => skirmishersOf(outlook, command) ?? []);
  const detached = screens.map(({ id }) => id);
  const commands = screens.length > 0 ? commandsOf(outlook, detached) : whole;
  const aims = aimsOf(outlook, commands, mind);
  return {
    screens,
    advancing: aims.some(({ duty }) => duty === 'take' || duty === 'engage'),
    ranked: commands.map((command, n) => rank(outlook, command, nth(aims, n), mind)),
  };
}

export const firstOf = ({ ranked }: Choices): Choice[] => ranked.map((choices) => nth(choices, 0));

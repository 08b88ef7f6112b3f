// G2, G3: the general's orders on a card, and his reactions.
import { byId } from '@main/engine/by-id';
import { preferred } from '@main/opponent/choice';
import { explain, noteCharge, noteShot, whim } from '@main/opponent/mind';
import { entryOf } from '@shared/scenario/ids';
import type { Action } from '@shared/systems/squads/actions';
import { isWild, REACTION, RP, SQUADS_IN_A_COMMAND } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import { agreeing } from '@shared/wording';
import { gapOf, squadsOf } from '../board';
import { checkMover } from '../check';
import { choicesOf, firingChoicesOf, type Choice } from './choices';
import { areOfAKind, ideasIn, ranked, worthOf, type Order } from './ideas';
import type { Outlook } from './outlook';

/** S3.2: what a reaction point is worth kept, by how many the command has. At the limit, the next 7 or 8 would be wasted. */
const KEPT = [0, 0.5, 0.4, 0.2, 0.05];

/** In men. */
const TASTE = 0.03;
const BLUNDER = 2;
const SMALL_CHANCE = 0.9;
/** How often a novice's second choice is another kind of order altogether, such as a move in place of a shot. */
const MUDDLED = 0.35;

/** S1.1: the most squads that the rules foresee. A larger army's reactions are weighed a command at a time. */
const AT_ONCE = 3 * SQUADS_IN_A_COMMAND;

function reactionsOf(outlook: Outlook, squads: readonly Squad[]): Choice[] {
  const { board, situation, mind, weights } = outlook;
  const thrift = situation.view.turn >= board.setup.turns ? 0 : weights.thrift;
  return squads.flatMap((squad) => {
    const kept = thrift * (KEPT[Math.min(RP.most, byId(board.commands, squad.command).rp)] ?? 0);
    return (mind.hurried ? firingChoicesOf : choicesOf)(outlook, squad).map((choice) => ({
      ...choice,
      worth: (choice.worth * REACTION.arrivesOn) / 100 - kept,
    }));
  });
}

const isWildCard = ({ board: { bound } }: Outlook): boolean => isWild(bound?.card?.number ?? 0);

const isWanted = ({ worth }: Choice): boolean => worth > 0;

/** It does not go back to the commands before the last that was sent an order. */
function reactionsInTurn(outlook: Outlook, able: readonly Squad[]): Choice[] {
  const { squads, commands, bound } = outlook.board;
  const sent = new Set(squads.filter(({ id }) => entryOf(bound?.reactions ?? {}, id)).map(({ command }) => command));
  const reached = commands.findLastIndex(({ id }) => sent.has(id));
  for (const { id } of commands.slice(Math.max(0, reached))) {
    const choices = reactionsOf(
      outlook,
      able.filter(({ command }) => command === id),
    );
    if (choices.some(isWanted)) return choices;
  }
  return [];
}

/** G4: on a copy, a squad that has a shot takes it before it thinks of moving, and the squads of a card act in order. */
function inHaste(outlook: Outlook, named: readonly Squad[]): Choice[] {
  const shots = named.flatMap((squad) => firingChoicesOf(outlook, squad));
  if (shots.length > 0) return shots;
  const choices: Choice[] = [];
  for (const squad of named) {
    choices.push(...choicesOf(outlook, squad));
    if (!isWildCard(outlook) && choices.some(isWanted)) break;
  }
  return choices;
}

/** Every order that he weighs at this decision. */
export function choicesAt(outlook: Outlook): Choice[] {
  const { board, side } = outlook;
  const { bound } = board;
  const own = squadsOf(board, side);
  if (!bound?.reactions) {
    const named = own.filter(({ id }) => entryOf(bound?.card?.deeds, id));
    return outlook.mind.hurried ? inHaste(outlook, named) : named.flatMap((squad) => choicesOf(outlook, squad));
  }
  const able = own.filter((squad) => !checkMover(board, squad));
  return own.length > AT_ONCE ? reactionsInTurn(outlook, able) : reactionsOf(outlook, able);
}

/** None, if he would rather end the card or keep his reaction points. */
export function bestOf(outlook: Outlook, choices: readonly Choice[]): Order {
  const wanted = choices.filter(({ worth }) => worth > (isWildCard(outlook) ? -0.02 : 0));
  if (wanted.length === 0) return undefined;
  const { mind, board } = outlook;
  if (!mind.novice) return preferred(mind, wanted, worthOf, TASTE)[0];
  // G4: his second choice is another idea, not the same one an inch away. It may be to let a small chance go by.
  const mayPass = Boolean(board.bound?.reactions) || wanted.every(({ worth }) => worth < SMALL_CHANCE);
  const ideas = ideasIn(
    ranked(mayPass ? [...wanted, undefined] : choices),
    whim(mind) < MUDDLED ? areOfAKind : undefined,
  );
  return preferred(mind, ideas, worthOf, TASTE, BLUNDER)[0];
}

/** Writes the order's reason, and his tally, in his mind. */
export function give({ board, mind }: Pick<Outlook, 'board' | 'mind'>, choice: Order): Action {
  if (!choice) return { type: 'end' };
  const { squad, action, words, harmless } = choice;
  if (mind.hurried) return action;
  if (action.type === 'fire') noteShot(mind, squad.id, gapOf(squad, byId(board.squads, action.target)).inches);
  if (action.type === 'charge') noteCharge(mind);
  const text = `${squad.name} ${agreeing(squad.name, words)}`;
  explain(mind, { text, ...(harmless && { harmless: { text, units: [squad.id] } }) });
  return action;
}

export const giveOrder = (outlook: Outlook): Action => give(outlook, bestOf(outlook, choicesAt(outlook)));

// G2, G3: the general's orders on a card, and his reactions.
import { byId } from '@main/engine/by-id';
import { preferred } from '@main/opponent/choice';
import { explain, noteCharge, noteShot } from '@main/opponent/mind';
import { entryOf } from '@shared/scenario/ids';
import type { Action } from '@shared/systems/squads/actions';
import { isWild, REACTION, RP, SQUADS_IN_A_COMMAND } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import { gapOf, squadsOf } from '../board';
import { checkMover } from '../check';
import { choicesOf, type Choice } from './choices';
import type { Outlook } from './outlook';

/** S3.2: what a reaction point is worth kept, by how many the command has. At the limit, the next 7 or 8 would be wasted. */
const KEPT = [0, 0.5, 0.4, 0.2, 0.05];

const TASTE = 0.03;
const BLUNDER = 1;

/** S1.1: the most squads that the rules foresee. A larger army's reactions are weighed a command at a time. */
const AT_ONCE = 3 * SQUADS_IN_A_COMMAND;

function reactionsOf(outlook: Outlook, squads: readonly Squad[]): Choice[] {
  const { board, situation, weights } = outlook;
  const thrift = situation.view.turn >= board.setup.turns ? 0 : weights.thrift;
  return squads.flatMap((squad) => {
    const kept = thrift * (KEPT[Math.min(RP.most, byId(board.commands, squad.command).rp)] ?? 0);
    return choicesOf(outlook, squad).map((choice) => ({
      ...choice,
      worth: (choice.worth * REACTION.arrivesOn) / 100 - kept,
    }));
  });
}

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

/** Every order that he weighs at this decision. */
export function choicesAt(outlook: Outlook): Choice[] {
  const { board, side } = outlook;
  const { bound } = board;
  const own = squadsOf(board, side);
  if (!bound?.reactions)
    return own.filter(({ id }) => entryOf(bound?.card?.deeds, id)).flatMap((squad) => choicesOf(outlook, squad));
  const able = own.filter((squad) => !checkMover(board, squad));
  return own.length > AT_ONCE ? reactionsInTurn(outlook, able) : reactionsOf(outlook, able);
}

/** None, if he would rather end the card or keep his reaction points. */
export function bestOf({ board: { bound }, mind }: Outlook, choices: readonly Choice[]): Choice | undefined {
  const wanted = choices.filter(({ worth }) => worth > (bound?.card && isWild(bound.card.number) ? -0.02 : 0));
  return wanted.length > 0 ? preferred(mind, wanted, ({ worth }) => worth, TASTE, BLUNDER)[0] : undefined;
}

/** Writes the order's reason, and his tally, in his mind. */
export function give({ board, mind }: Pick<Outlook, 'board' | 'mind'>, choice: Choice | undefined): Action {
  if (!choice) return { type: 'end' };
  const { squad, action, words, harmless } = choice;
  if (mind.hurried) return action;
  if (action.type === 'fire') noteShot(mind, squad.id, gapOf(squad, byId(board.squads, action.target)).inches);
  if (action.type === 'charge') noteCharge(mind);
  const text = `${squad.name} ${words}`;
  explain(mind, { text, ...(harmless && { harmless: { text, units: [squad.id] } }) });
  return action;
}

export const giveOrder = (outlook: Outlook): Action => give(outlook, bestOf(outlook, choicesAt(outlook)));

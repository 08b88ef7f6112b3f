// G2, G3: the general's orders on a card, and his reactions.
import { byId } from '@main/engine/by-id';
import { aimOf } from '@main/opponent/aim';
import { preferred } from '@main/opponent/choice';
import { explain, noteCharge, noteShot } from '@main/opponent/mind';
import { entryOf } from '@shared/scenario/ids';
import type { Action } from '@shared/systems/squads/actions';
import { isWild, REACTION, RP } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import { squadsOf } from '../board';
import { checkExit, checkFirer, checkMover } from '../check';
import { shotsOf } from '../fire';
import { chargesOf } from '../options';
import { movesOf } from './moves';
import { forceOf, type Outlook } from './outlook';
import { chargeWorth, placeWorth, prospectOf, shotWorth } from './worth';

/** The first action of a way to use a squad's card, and what the whole of it gains over standing still. */
interface Choice {
  squad: Squad | null;
  action: Action;
  worth: number;
  words: string;
  /** As much of it as gives nothing away. */
  harmless?: string;
  range?: number;
}

function choicesOf(outlook: Outlook, squad: Squad): Choice[] {
  const { board, situation, mind } = outlook;
  const mayFire = !checkFirer(board, squad);
  if (!mayFire && checkMover(board, squad)) return [];
  const aim = aimOf(situation, mind, forceOf(board, squad));
  if (aim.duty === 'exit' && !checkExit(board, squad))
    return [{ squad, action: { type: 'exit', squad: squad.id }, worth: 100, words: 'leaves the table' }];
  const reacting = Boolean(board.bound?.reactions);
  const here = prospectOf(board, squad);
  const standing = placeWorth(outlook, aim, squad, squad, here);
  const nameOf = (id: string): string => byId(board.squads, id).name;

  // A reaction move is worth a point only to get out of the open, or when there are points to spare.
  const stirs =
    !reacting ||
    (here.shot > 0 && !here.inCover) ||
    (aim.goal !== null && byId(board.commands, squad.command).rp >= RP.starting);
  const moves = (stirs ? movesOf(board, squad, aim.goal ? [aim.goal] : []) : []).map(({ squad: moved, action }) => {
    const there = prospectOf(board, moved);
    const shot = mayFire && !reacting ? there.shot : 0;
    const harmless =
      there.inCover && !here.inCover
        ? 'takes cover'
        : there.range > here.range + 2 && here.shot
          ? 'draws off'
          : there.shot && !here.shot
            ? 'comes up into range'
            : undefined;
    const worth = placeWorth(outlook, aim, squad, moved, there) - standing - 0.03;
    return { squad, action, shot, worth, words: harmless ?? aim.errand, ...(harmless && { harmless }) };
  });
  const charges = chargesOf(board, squad).map((melee): Choice => {
    const words = `charges ${nameOf(melee.target)}, at odds of ${Math.round((100 * melee.wins) / (melee.wins + melee.loses))}%`;
    return {
      squad,
      action: { type: 'charge', squad: squad.id, target: melee.target },
      worth: chargeWorth(outlook, aim, melee),
      words,
      harmless: words,
    };
  });
  // Having fired it may still move or charge, if it has not yet stirred.
  const afterwards = reacting ? 0 : Math.max(0, ...[...moves, ...charges].map(({ worth }) => worth));
  const shots = (mayFire ? shotsOf(board, squad) : []).map((shot): Choice => {
    const words = `fires at ${nameOf(shot.target)}${shot.inCover ? '' : ', in the open'}`;
    return {
      squad,
      action: { type: 'fire', squad: squad.id, target: shot.target },
      worth: shotWorth(board, shot) + afterwards,
      words,
      harmless: words,
      range: shot.line.inches,
    };
  });
  // G2: a general who likes a short range closes first, where the shot will be as good.
  const closes = mind.temperament === 'cautious' ? -0.01 : 0.01;
  return [
    ...shots,
    ...charges,
    ...moves.map((move) => ({ ...move, worth: move.worth + move.shot + (move.shot > 0 ? closes : 0) })),
  ];
}

const PASS: Choice = { squad: null, action: { type: 'end' }, worth: 0, words: '' };

/** S3.2: what a reaction point is worth kept, by how many the command has. At the limit, the next 7 or 8 would be wasted. */
const KEPT = [0, 0.5, 0.4, 0.2, 0.05];

const TASTE = 0.03;
const BLUNDER = 1;

export function giveOrder(outlook: Outlook): Action {
  const { board, side, mind, situation } = outlook;
  const { bound } = board;
  const lastTurn = situation.view.turn >= board.setup.turns;
  const acting = squadsOf(board, side).filter((squad) =>
    bound?.reactions ? !checkMover(board, squad) : entryOf(bound?.card?.deeds, squad.id),
  );
  const choices = acting.flatMap((squad) => {
    const own = choicesOf(outlook, squad);
    if (!bound?.reactions) return own;
    const kept = lastTurn ? 0 : (KEPT[Math.min(RP.most, byId(board.commands, squad.command).rp)] ?? 0);
    return own.map((choice) => ({ ...choice, worth: (choice.worth * REACTION.arrivesOn) / 100 - kept }));
  });
  const wanted = choices.filter(({ worth }) => worth > (bound?.card && isWild(bound.card.number) ? -0.02 : 0));
  const [{ squad, action, words, harmless, range } = PASS] =
    wanted.length > 0 ? preferred(mind, wanted, ({ worth }) => worth, TASTE, BLUNDER) : [];
  if (!squad) return action;
  if (range !== undefined) noteShot(mind, squad.id, range);
  if (action.type === 'charge') noteCharge(mind);
  explain(mind, {
    text: `${squad.name} ${words}`,
    ...(harmless && { harmless: { text: `${squad.name} ${harmless}`, units: [squad.id] } }),
  });
  return action;
}

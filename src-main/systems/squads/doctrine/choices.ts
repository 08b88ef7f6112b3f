// G2, G3: the ways in which one squad might use its card, or a reaction point.
import { byId } from '@main/engine/by-id';
import { aimOf, type Aim } from '@main/opponent/aim';
import { isPosting, underOrders } from '@main/opponent/errands';
import type { Action } from '@shared/systems/squads/actions';
import { RP } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import { checkExit, checkFirer, checkMover } from '../check';
import { targetsOf } from '../fire';
import { chargesOf } from '../options';
import { isInCover } from '../terrain';
import { inContact, shotWorth } from './blows';
import { BREADTHS, movesOf } from './moves';
import { forceOf, type Outlook } from './outlook';
import { prospectsOf, rangeOf, type Prospect } from './prospect';
import { chargeWorth, placesWorth, rangeWorth } from './worth';

/** The first action of a way to use a squad's card, and what the whole of it gains over standing still. */
export interface Choice {
  squad: Squad;
  action: Action;
  worth: number;
  words: string;
  /** The words give nothing away. */
  harmless: boolean;
}

function remarkOn(here: Prospect, there: Prospect): string | undefined {
  if (there.inCover && !here.inCover) return 'takes cover';
  if (there.range > here.range + 2 && here.shot) return 'draws off';
  return there.shot && !here.shot ? 'comes up into range' : undefined;
}

/** Its moves and charges, each with the prospect from where it ends, if it could still fire from there. */
function marchesOf(outlook: Outlook, aim: Aim, squad: Squad): { choice: Choice; there?: Prospect }[] {
  const { board, mind, weights } = outlook;
  const prospectAt = prospectsOf(outlook, squad);
  const worthAt = placesWorth(outlook, aim, squad);
  const here = prospectAt(squad);
  const standing = worthAt(squad, here);
  // A reaction move is worth a point only to get out of the open, or when there are points to spare.
  const stirs =
    !board.bound?.reactions ||
    (here.shot > 0 && !here.inCover) ||
    (aim.goal !== null && byId(board.commands, squad.command).rp >= RP.starting);
  const breadth = BREADTHS[mind.hurried ? 'hurried' : weights.breadth > 0 ? 'wide' : 'usual'];
  const errand = isPosting(aim) ? `shifts ground, ${underOrders(aim.errand)}` : aim.errand;
  const moves = (stirs ? movesOf(board, squad, aim.goal ? [aim.goal] : [], breadth) : []).map((move) => {
    const there = prospectAt(move.squad);
    const remark = remarkOn(here, there);
    const worth = worthAt(move.squad, there) - standing - 0.03;
    return { choice: { squad, action: move.action, worth, words: remark ?? errand, harmless: !!remark }, there };
  });
  const charges = chargesOf(board, squad).map((melee) => {
    const target = byId(board.squads, melee.target);
    const words = `charges ${target.name}, at odds of ${Math.round((100 * melee.wins) / (melee.wins + melee.loses))}%`;
    const after = inContact(squad, target);
    const aftermath = weights.aftermath > 0 ? weights.aftermath * (worthAt(after, prospectAt(after)) - standing) : 0;
    const action: Action = { type: 'charge', squad: squad.id, target: target.id };
    return { choice: { squad, action, worth: chargeWorth(outlook, aim, melee) + aftermath, words, harmless: true } };
  });
  return [...charges, ...moves];
}

/** G2: on a card the range decides between shots that are otherwise alike, and never against firing at all. */
const asLiked = (outlook: Outlook, worth: number, inches: number): number =>
  outlook.board.bound?.reactions ? worth : Math.max(worth / 2, worth + rangeWorth(outlook, inches));

/** Its shots from where it stands, each for its own worth. */
export function firingChoicesOf(outlook: Outlook, squad: Squad): Choice[] {
  const { board } = outlook;
  return (checkFirer(board, squad) ? [] : targetsOf(board, squad)).map((target) => ({
    squad,
    action: { type: 'fire', squad: squad.id, target: target.id },
    worth: asLiked(outlook, shotWorth(outlook, squad, target), rangeOf(squad, target)),
    words: `fires at ${target.name}${isInCover(board.ground, target, squad.at) ? '' : ', a target with no cover'}`,
    harmless: true,
  }));
}

export function choicesOf(outlook: Outlook, squad: Squad): Choice[] {
  const { board, situation, mind } = outlook;
  const [mayFire, mayMove] = [!checkFirer(board, squad), !checkMover(board, squad)];
  if (!mayFire && !mayMove) return [];
  const aim = aimOf(situation, mind, forceOf(board, squad), outlook.plan());
  if (aim.duty === 'exit' && !checkExit(board, squad)) {
    const action: Action = { type: 'exit', squad: squad.id };
    return [{ squad, action, worth: 100, words: 'leaves the table', harmless: false }];
  }
  const shots = firingChoicesOf(outlook, squad);
  const marches = mayMove ? marchesOf(outlook, aim, squad) : [];
  if (!board.bound?.reactions) {
    // Having fired it may still move or charge, if it has not yet stirred; and having moved it may still fire.
    const afterwards = Math.max(0, ...marches.map(({ choice }) => choice.worth));
    for (const shot of shots) shot.worth += afterwards;
    // G2: where the shot will be as good, all but the cautious close first.
    const closes = mind.temperament === 'cautious' ? -0.01 : 0.01;
    for (const { choice, there } of marches) {
      if (mayFire && there?.shot) choice.worth += asLiked(outlook, there.shot, there.shotRange) + closes;
    }
  }
  return [...shots, ...marches.map(({ choice }) => choice)];
}

// The battle as the enemy colonel sees it: his commands, and the enemy before each.
import { turnsLeft, leadOf, mustAct, type Situation } from '@main/opponent/situation';
import { bearing, distance, relativeTo, turnBetween, type Pose } from '@shared/geometry/point';
import { least, nth, sum } from '@shared/lists';
import { enemyOf } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import { figuresOf, isSkirmishing, type Company, type Hand } from '@shared/systems/colors/units';
import type { ColorsView } from '@shared/systems/colors/view';
import { battalionsOf, cornerOf, frontOf, signOf, type Front } from '../battalions';
import { companiesOf, enemiesOf, formedEnemiesOf, isEngaged, type Board } from '../board';
import { rangeBetween } from '../ranges';
import { deskOf, type Desk } from '../sheet/desk';

export interface Outlook extends Desk {
  view: ColorsView;
  /** This one included. */
  turnsLeft: number;
  /** It will win if nothing changes hands. */
  leading: boolean;
  /** G3: it will not, and must do something about it. */
  mustAct: boolean;
  /** How far each side has gone towards breaking, from 0 to 1. */
  worn: number;
  enemyWorn: number;
}

export function outlookOf(setup: Setup, view: ColorsView): Outlook {
  const desk = deskOf(setup, view);
  const situation: Situation = { setup, view, side: desk.side, forces: [], enemies: [], sightings: [] };
  const [own, theirs] = [view.losses[desk.side], view.losses[enemyOf(desk.side)]];
  return {
    ...desk,
    view,
    turnsLeft: turnsLeft(situation),
    leading: leadOf(situation) > 0,
    mustAct: mustAct(situation),
    worn: own.lost / own.breaksAt,
    enemyWorn: theirs.lost / theirs.breaksAt,
  };
}

/** A battalion, or an independent company: what takes one row of the sheet. */
export interface Command {
  id: string;
  name: string;
  /** From the right, less any in a melee. */
  companies: Company[];
  front: Front;
  men: number;
  /** The enemy's formed companies that it has to reckon with, and the inches to the nearest. */
  foes: Company[];
  range: number;
}

/** An enemy this much farther off than the nearest is another command's affair. */
const DEPTH_OF_FOES = 30;
/** So is the rest of a line that is more than twice a regiment's length. */
const MOST_FOES = 20;

function commandOf(board: Board, id: string, name: string, companies: Company[]): Command {
  const first = nth(companies, 0);
  const formed = formedEnemiesOf(board, first);
  const all = formed.length > 0 ? formed : enemiesOf(board, first);
  const front = frontOf(companies);
  const nearest = all.toSorted((a, b) => distance(a.at, front.at) - distance(b.at, front.at)).slice(0, MOST_FOES);
  const ranged = all
    .filter((foe) => nearest.includes(foe))
    .map((foe) => ({ foe, inches: rangeBetween([foe], companies) }));
  const range = Math.min(...ranged.map(({ inches }) => inches));
  const foes = ranged.filter(({ inches }) => inches <= range + DEPTH_OF_FOES).map(({ foe }) => foe);
  return { id, name, companies, front, men: sum(companies.map(figuresOf)), foes, range };
}

export const regimentNameOf = ({ regiments }: Board, { regiment }: Company): string =>
  regiments.find(({ id }) => id === regiment)?.name ?? '';

/** Guns, skirmishers, reserves and garrisons are detachments, and have orders of their own. */
export function commandsOf({ board, side }: Desk, detached: readonly string[] = []): Command[] {
  const isFree = (company: Company): boolean => !isSkirmishing(company) && !isEngaged(board, company);
  const battalions = [...battalionsOf(board, side, detached)].flatMap(([id, members]) => {
    const companies = members.filter(isFree);
    const [first] = companies;
    const wing = id.includes(':') ? `’s ${first?.wing ?? ''} wing` : '';
    return first ? [commandOf(board, id, regimentNameOf(board, first) + wing, companies)] : [];
  });
  const independents = companiesOf(board, side).filter(
    (company) => company.independent && company.arm !== 'gun' && !company.post && !company.reserve && isFree(company),
  );
  return [...battalions, ...independents.map((company) => commandOf(board, company.id, company.name, [company]))];
}

/** The enemy's line: those of its foes that are not held back, taken as facing it. */
export function foesFrontOf({ foes, front }: Command): Front | null {
  const line = foes.filter(({ reserve, gaveWay, arm }) => !reserve && !gaveWay && arm !== 'gun');
  if (foes.length === 0) return null;
  const theirs = frontOf(line.length > 0 ? line : foes);
  const toUs = bearing(theirs.at, front.at);
  return Math.abs(turnBetween(theirs.facing, toUs)) > 70 &&
    Math.abs(turnBetween(theirs.facing, front.facing + 180)) > 45
    ? { ...theirs, facing: toUs }
    : theirs;
}

/** How far one body reaches beyond another on that hand, as seen from `frame`. Negative if it falls short. */
export function overlapOf(frame: Pose, longer: readonly Company[], shorter: readonly Company[], hand: Hand): number {
  const reach = (companies: readonly Company[]): number =>
    Math.max(
      ...companies
        .flatMap((each) => [cornerOf(each, 'left'), cornerOf(each, 'right')])
        .map((at) => signOf(hand) * relativeTo(frame, at)[1]),
    );
  return reach(longer) - reach(shorter);
}

export const HANDS = ['left', 'right'] as const;

/** The flank that the enemy overlaps the more, and by how much. */
export function threatenedFlankOf({ front, foes, companies }: Command): { hand: Hand; inches: number } {
  const line = foes.filter(({ reserve, arm }) => !reserve && arm !== 'gun');
  const flanks = HANDS.map((hand) => ({ hand, inches: overlapOf(front, line, companies, hand) }));
  return least(flanks, ({ inches }) => -inches) ?? nth(flanks, 0);
}

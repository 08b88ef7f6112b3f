// T1.3, T1.4: a wing that is thrown forward fires along the enemy's front, into the flanks of companies farther down it.
import type { Mind } from '@main/opponent/mind';
import { emphasisOf } from '@main/opponent/temperament';
import { between, distance, turnBetween, type Pose } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import { isInColumn, type Company, type Hand } from '@shared/systems/colors/units';
import { signOf } from '../battalions';
import type { Board } from '../board';
import { rateOf } from '../movement/rates';
import type { Desk } from '../sheet/desk';
import { refusedPlaces } from '../sheet/edits';
import { opposite, RANGES, type Manoeuvre } from './manoeuvres';
import { placesAt, rowsToPlaces } from './marching';
import { HANDS, type Command } from './outlook';

/** An arc reaches 30° and a flank begins at 45°, so half of this wheel is spent in bringing the two together. */
const WHEEL = 30;

/** A colonel waits until the enemy is near. The General sees him coming from a whole turn's march farther off. */
const WITHIN = { colonel: 40, general: 90 };

/** The impulses that it may march, and still have time to wheel. */
const MARCHES = 3;

const WINGS: readonly (readonly Hand[])[] = [HANDS, ['left'], ['right']];

const defends = ({ board, side }: Desk): boolean => board.setup.sides[side].posture === 'defend';

/** A colonel has the leisure to look for them only while he waits to be attacked, and a novice never does. */
export const seeksFlanks = (desk: Desk, mind: Mind): boolean =>
  emphasisOf(mind, 'enfilade', Number(defends(desk) && !mind.novice)) > 0;

/** The places of the companies that wheel, by id. A wing that is already forward stays as it is. */
function thrownForward(
  line: readonly Company[],
  facing: number,
  hands: readonly Hand[],
  most: number,
): Map<string, Pose> {
  const count = Math.min(most, Math.floor((line.length - 1) / (hands.length + 1)));
  const isForward = (hand: Hand): boolean =>
    signOf(hand) * turnBetween(facing, nth(line, hand === 'right' ? 0 : -1).facing) < -WHEEL / 2;
  const places = hands.flatMap((hand) =>
    count === 0 || isForward(hand) ? [] : [...refusedPlaces(line, hand, count, -WHEEL)],
  );
  return new Map(places.map(([{ id }, place]) => [id, place]));
}

const wingsText = (hands: readonly Hand[]): string =>
  `${hands.length > 1 ? 'both wings' : `its ${nth(hands, 0)}`} forward to enfilade the enemy`;

function standing(board: Board, { companies, front }: Command, hands: readonly Hand[], most: number): Manoeuvre[] {
  const bent = thrownForward(companies, front.facing, hands, most);
  const places = companies.flatMap((company) => {
    const place = bent.get(company.id);
    return place ? [[company, place] as const] : [];
  });
  const words = `throws ${wingsText(hands)}`;
  return bent.size > 0 ? [{ kind: 'cross-fire', rows: rowsToPlaces(board, places), words }] : [];
}

function closing(board: Board, command: Command, hands: readonly Hand[], most: number): Manoeuvre[] {
  const { companies, front } = command;
  const goal = opposite(board, command, RANGES.effective, 'centre');
  if (!goal) return [];
  const march = MARCHES * Math.min(...companies.map((company) => rateOf(company)));
  const share = Math.min(1, march / Math.max(0.01, distance(front.at, goal.at)));
  const dressed = [...placesAt(command, { at: between(front.at, goal.at, share), facing: goal.facing })];
  const line = dressed.map(([company, { at, facing }]): Company => ({ ...company, at, facing }));
  const bent = thrownForward(line, goal.facing, hands, most);
  const places = dressed.map(([company, place]) => [company, bent.get(company.id) ?? place] as const);
  const words = `closes with ${wingsText(hands)}`;
  return bent.size > 0 ? [{ kind: 'cross-fire', rows: rowsToPlaces(board, places), words }] : [];
}

/** A defending colonel wheels one flank company where he stands. The General wheels whole wings, and closes with them. */
export function crossFiresOf(desk: Desk, command: Command, mind: Pick<Mind, 'stance'> = {}): Manoeuvre[] {
  const { board } = desk;
  const wings = emphasisOf(mind, 'wings', 0);
  if (command.range > WITHIN[wings > 0 ? 'general' : 'colonel'] || command.companies.some(isInColumn)) return [];
  if (wings === 0) return defends(desk) ? HANDS.flatMap((hand) => standing(board, command, [hand], 1)) : [];
  // A single wing may be a company stronger.
  return [standing, closing].flatMap((way) =>
    WINGS.flatMap((hands) => way(board, command, hands, wings + 2 - hands.length)),
  );
}

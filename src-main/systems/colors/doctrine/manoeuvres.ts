// What a command might do with its turn. `random` picks among these, and doctrine scores them.
import type { Scheme } from '@main/opponent/mind';
import { OUTWARD } from '@shared/geometry/edges';
import { bearing, clamp, distance, relativeTo, step, turnBetween, type Pose } from '@shared/geometry/point';
import { least, nth, upTo } from '@shared/lists';
import { HALT, type Cell, type Order } from '@shared/systems/colors/orders';
import { IMPULSES } from '@shared/systems/colors/tables';
import { isInColumn, type Company, type Hand } from '@shared/systems/colors/units';
import { signOf } from '../battalions';
import type { Board } from '../board';
import { angleOfCharge } from '../movement/charges';
import { rateOf } from '../movement/rates';
import { rangeBetween } from '../ranges';
import { behindCover, refusedPlaces } from '../sheet/edits';
import { checkCharger } from '../sheet/legality';
import { cellsTo, rowOf } from '../sheet/routing';
import { onTable, placesAt, rowsTo, rowsToPlaces, type Rows } from './marching';
import { foesFrontOf, HANDS, overlapOf, threatenedFlankOf, type Command } from './outlook';
import { OVERREACH, SCHEMES, type Aim } from './plan';

export interface Manoeuvre {
  kind:
    | 'stand'
    | 'march'
    | 'close'
    | 'lap'
    | 'cross-fire'
    | 'refuse'
    | 'shift'
    | 'charge'
    | 'fall-back'
    | 'withdraw'
    | 'deploy'
    | 'column';
  rows: Rows;
  /** The range at which it means to halt. */
  range?: number;
  /** The plan that it serves. */
  scheme?: Scheme;
  /** To follow its name. */
  words: string;
}

/** C5.2: just inside the two range columns in which musketry tells. */
export const RANGES = { close: 8.5, effective: 18.5 };

/** Beyond this, the enemy is too far off to manoeuvre against this turn. */
const WITHIN_A_TURN = 62;

/** A line wheels so slowly that it turns by no more than this while it has far to go. */
const turnedTowards = ({ front }: Command, facing: number, most: number): number =>
  front.facing + clamp(turnBetween(front.facing, facing), -most, most);

/** Its line, square to the enemy's at that range: opposite his centre, or reaching past one of his flanks. */
export function opposite(board: Board, command: Command, range: number, scheme: Scheme): Pose | null {
  const { front, foes } = command;
  const theirs = foesFrontOf(command);
  if (!theirs) return null;
  const off = Math.abs(turnBetween(front.facing, theirs.facing + 180));
  const facing = off < 6 ? front.facing : turnedTowards(command, theirs.facing + 180, 1100 / front.width);
  const frame = { at: theirs.at, facing };
  const [, now] = relativeTo(frame, front.at);
  const spare = Math.abs(theirs.width - front.width) / 2;
  const wanted =
    scheme === 'left' || scheme === 'right'
      ? signOf(scheme) * Math.max(0, (theirs.width - front.width) / 2 + OVERREACH)
      : clamp(now, -spare, spare);
  // Near the enemy it only obliques, since a flank march cannot fire.
  const room = Math.max(command.range > 25 ? 12 : 0, command.range - range);
  const right = now + clamp(wanted - now, -room, room);
  const before = foes.filter(({ at }) => Math.abs(relativeTo(frame, at)[1] - right) < front.width / 2 + 6);
  const nearest = Math.min(...(before.length > 0 ? before : foes).map(({ at }) => relativeTo(frame, at)[0]));
  const middling = least(before, ({ at }) => Math.abs(relativeTo(frame, at)[1] - right));
  // One company that stands far out does not keep the whole line at arm's length from the rest.
  const ahead = Math.min(
    nearest + range - 3,
    middling ? Math.max(nearest, relativeTo(frame, middling.at)[0]) : nearest,
  );
  return onTable(board, { at: step(theirs.at, facing, ahead - range, right), facing }, front.width);
}

function towards(board: Board, command: Command, aim: Aim): Pose | null {
  const { front } = command;
  const inches = distance(front.at, aim.at);
  const isPosted = aim.duty === 'guard' && inches <= aim.within + front.width / 2;
  if (aim.duty === 'wait' || isPosted) return null;
  const heading = bearing(front.at, aim.at);
  const at = step(front.at, heading, Math.max(0, inches - (aim.duty === 'guard' ? 0 : aim.within)));
  const off = Math.abs(turnBetween(front.facing, heading));
  const keepsFront = off < 40 || inches < 20 || (off > 140 && inches < 25);
  const facing = keepsFront
    ? front.facing
    : off > 140
      ? front.facing + 180
      : turnedTowards(command, heading, 1100 / front.width);
  const pose = aim.duty === 'exit' ? { at, facing } : onTable(board, { at, facing }, front.width);
  return (aim.duty === 'guard' ? behindCover(board, pose, 8) : null) ?? pose;
}

const companiesIn = (inches: number, { companies, front }: Command): number =>
  clamp(Math.round((inches * companies.length) / front.width), 1, Math.min(3, Math.floor(companies.length / 2)));

/** The line halts at close range, and the companies that reach past the enemy wheel in upon his flank. */
function lap(board: Board, command: Command, hand: Hand): Manoeuvre[] {
  const pose = command.range < 44 && command.companies.length > 2 ? opposite(board, command, RANGES.close, hand) : null;
  if (!pose) return [];
  const places = placesAt(command, pose);
  const line = [...places].map(([company, { at, facing }]): Company => ({ ...company, at, facing }));
  const beyond = overlapOf(
    pose,
    line,
    command.foes.filter(({ reserve }) => !reserve),
    hand,
  );
  if (beyond < 5) return [];
  for (const [{ id }, place] of refusedPlaces(line, hand, companiesIn(beyond, command), -50)) {
    const company = command.companies.find((each) => each.id === id);
    if (company) places.set(company, place);
  }
  return [
    {
      kind: 'lap',
      scheme: hand,
      rows: rowsToPlaces(board, places),
      words: `laps round the enemy’s flank with its ${hand}`,
    },
  ];
}

function refuse(board: Board, command: Command): Manoeuvre[] {
  const { hand, inches } = threatenedFlankOf(command);
  if (inches < 6 || command.range > WITHIN_A_TURN || command.companies.length < 3) return [];
  const places = refusedPlaces(command.companies, hand, companiesIn(inches * 0.6, command), 35);
  const end = nth(command.companies, hand === 'right' ? 0 : -1);
  if (signOf(hand) * turnBetween(command.front.facing, end.facing) > 20) return [];
  return [{ kind: 'refuse', rows: rowsToPlaces(board, places), words: `refuses its ${hand}: the enemy overlaps it` }];
}

/** It fires as it closes to within one rush, and goes in at impulse `from` or as soon after as it can. */
function charge(board: Board, command: Command, from: number): Manoeuvre[] {
  const { id, companies, front, foes } = command;
  const able = companies.filter((company) => !checkCharger(board, company));
  const target = least(
    foes.filter((foe) => able.some((company) => angleOfCharge(company, foe) !== null)),
    ({ at }) => distance(at, front.at),
  );
  if (!target || able.length * 2 < companies.length) return [];
  const rush = Math.min(...able.map((company) => rateOf(company, 'charge'))) * 0.7;
  const approach = from > 1 ? rangeBetween(able, [target]) - rush : 0;
  const cells =
    approach > 1
      ? cellsTo(board, companies, { waypoints: [step(front.at, front.facing, approach)], facing: front.facing })
      : [];
  const waits = Math.max(cells.length, from - 1);
  // It does not run for more than two impulses without firing.
  if (waits >= IMPULSES || command.range > (from > 1 ? WITHIN_A_TURN : rush * 3)) return [];
  const row = rowOf(
    board,
    upTo(IMPULSES).map((n): Cell => (n < waits ? (cells[n] ?? HALT) : [{ type: 'charge', target: target.id }])),
  );
  const left = companies
    .filter((company) => !able.includes(company))
    .map((company): [string, Cell[]] => [company.id, upTo(IMPULSES).map(() => HALT)]);
  return [
    {
      kind: 'charge',
      rows: { [id]: row, ...Object.fromEntries(left) },
      words: waits > 0 ? `fires, and charges in impulse ${waits + 1}` : 'charges at once',
    },
  ];
}

const repeated = ({ id }: Command, order: Order, count = IMPULSES): Rows => ({ [id]: upTo(count).map(() => [order]) });

/** `ways` are those by which it may close with an enemy who is near. */
export function manoeuvresOf(
  board: Board,
  command: Command,
  aim: Aim,
  scheme: Scheme,
  ways: readonly Scheme[] = SCHEMES,
): Manoeuvre[] {
  const { companies, front } = command;
  const goal = towards(board, command, aim);
  const stand: Manoeuvre = { kind: 'stand', rows: {}, words: 'stands fast' };
  const march = (hurry: boolean): Manoeuvre[] =>
    goal
      ? [
          {
            kind: 'march',
            rows: rowsTo(board, command, goal, hurry),
            words: `${hurry ? 'goes at the double quick' : 'marches'} to ${aim.errand}`,
          },
        ]
      : [];
  const forms = companies.length > 1 ? IMPULSES : 1;
  if (companies.some(isInColumn)) {
    return [
      stand,
      ...march(false),
      { kind: 'deploy', rows: repeated(command, { type: 'form', to: 'line' }, forms), words: 'forms line' },
    ];
  }
  const fights = command.range < WITHIN_A_TURN;
  const closing = (fights ? ways : [scheme]).flatMap((way) =>
    (fights ? Object.values(RANGES) : [RANGES.effective]).flatMap((inches): Manoeuvre[] => {
      const pose = opposite(board, command, inches, way);
      const words = `closes to ${Math.ceil(inches / 10) * 10}″${way === 'centre' ? '' : `, inclining to the ${way}`}`;
      return pose ? [{ kind: 'close', rows: rowsTo(board, command, pose), range: inches, scheme: way, words }] : [];
    }),
  );
  const theirs = foesFrontOf(command);
  const facing = theirs && turnedTowards(command, bearing(front.at, theirs.at), 1500 / front.width);
  const home = OUTWARD[board.setup.sides[nth(companies, 0).side].homeEdge];
  const mayHurry =
    goal &&
    distance(goal.at, front.at) > 40 &&
    (aim.duty === 'scout' ||
      aim.duty === 'report' ||
      rangeBetween([{ ...nth(companies, 0), ...goal }], command.foes) > 30) &&
    companies.every(({ doubleQuicked }) => doubleQuicked !== board.turn - 1);
  return [
    stand,
    ...march(false),
    ...(mayHurry ? march(true) : []),
    ...closing,
    ...(facing !== null && Math.abs(turnBetween(front.facing, facing)) > 12
      ? [
          {
            kind: 'stand',
            rows: rowsTo(board, command, onTable(board, { at: front.at, facing }, front.width)),
            words: 'changes front to face the enemy',
          } as const,
        ]
      : []),
    ...HANDS.flatMap((hand) => lap(board, command, hand)),
    ...refuse(board, command),
    ...HANDS.map((hand): Manoeuvre => ({
      kind: 'shift',
      rows: repeated(command, { type: 'flank', hand }, 2),
      words: `takes ground to its ${hand}`,
    })),
    ...[1, 3].flatMap((from) => charge(board, command, from)),
    { kind: 'fall-back', rows: repeated(command, { type: 'backward' }, 3), words: 'gives ground' },
    {
      kind: 'withdraw',
      rows: rowsTo(
        board,
        command,
        onTable(board, { at: step(front.at, home, 35), facing: front.facing + 180 }, front.width),
      ),
      words: 'draws off',
    },
    { kind: 'column', rows: repeated(command, { type: 'form', to: 'column' }, forms), words: 'forms column' },
  ];
}

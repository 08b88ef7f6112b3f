// G1, G4: a battle that the view could have come from. Only the enemy's orders, and his troops still to come, are hidden.
import { copy } from '@main/engine/copy';
import { pickFrom, streamOf, type Dice } from '@main/engine/dice';
import { objectivesOf } from '@main/engine/objectives';
import type { Standing } from '@main/engine/system';
import { scoreOf } from '@main/engine/victory';
import type { Sample } from '@main/opponent/search/foresight';
import { nth, upTo } from '@shared/lists';
import { bySide, enemyOf, type Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import type { Setup } from '@shared/scenario/scenario';
import type { Cell, Orders, Sheet } from '@shared/systems/colors/orders';
import { isSkirmishing, type Company } from '@shared/systems/colors/units';
import type { ColorsView } from '@shared/systems/colors/view';
import { isAttached } from '../battalions';
import { boardOf, companiesOf, inchesToNearest, isEngaged, nearestOf, scratchOf, type Board } from '../board';
import { RANGES } from '../doctrine/manoeuvres';
import { rateOf } from '../movement/rates';
import { blankSheet } from '../sheet/desk';
import { giveOrders, noOrders } from '../sheet/queues';
import { rowOf } from '../sheet/routing';
import type { Colors, State } from '../state';
import { casualties } from '../victory';

/** T4.4: the enemy's figures that the losses count and the table does not show. They stay off it. */
function unseenOf(view: ColorsView, side: Side): Company[] {
  const seen = casualties(view)[side];
  const lost = view.losses[side].lost - seen.lost;
  const unseen = { 'to-arrive': view.losses[side].of - seen.of - lost, 'lost-on-the-road': lost };
  return (['to-arrive', 'lost-on-the-road'] as const)
    .filter((status) => unseen[status] > 0)
    .map((status) => ({
      ...nth(view.companies, 0),
      // No scenario's id has a space in it.
      id: `unseen ${status}`,
      regiment: 'unseen regiment',
      side,
      status,
      men: unseen[status],
      startingMen: unseen[status],
      leaders: [],
      commander: null,
    }));
}

/** The enemy's scouts are taken to have reported if he has the points to show for it. */
function standingOf(setup: Setup, { held, score, scouted, losses }: ColorsView): Standing {
  const unbanked = scoreOf(setup, { banked: bySide(() => 0), held, scouted: {} }, losses);
  const banked = bySide((side) => score[side] - unbanked[side]);
  const places = objectivesOf(setup, 'scout').map(({ id, side, points }): [string, Standing['scouted'][string]] => [
    id,
    entryOf(scouted, id) ?? (banked[side] >= points ? 'reported' : []),
  ]);
  return { banked, held, scouted: Object.fromEntries(places) };
}

const blankOf = (board: Board, side: Side): Sheet =>
  blankSheet({ board, side, orders: noOrders(), newTurn: true, last: null });

/** In the middle of a turn, a charge goes on (C3.3), and a line that was marching may come on to either telling range. */
function ordersGuessed(board: Board, side: Side, dice: Dice): Orders {
  const foes = companiesOf(board, enemyOf(side));
  const haltsAt = board.marched.includes(side) ? pickFrom(dice, [RANGES.close, RANGES.effective, Infinity]) : Infinity;
  function cellsOf(company: Company): Cell[] {
    const target = company.charged === board.turn && company.disorder === 0 ? nearestOf(company, foes) : undefined;
    if (target) return [[{ type: 'charge', target: target.id }]];
    const [room, rate] = [inchesToNearest(company, foes) - haltsAt, rateOf(company)];
    const impulses = room > 0 && Number.isFinite(room) ? Math.ceil(room / rate) : 0;
    return upTo(impulses).map((n) => [{ type: 'forward', inches: Math.min(rate, room - n * rate) }]);
  }
  const rows = companiesOf(board, side)
    .filter((company) => isAttached(company) && !isSkirmishing(company))
    .filter((company) => !company.gaveWay && !isEngaged(board, company))
    .map((company) => [company.id, rowOf(board, cellsOf(company))] as const);
  const orders = noOrders();
  giveOrders(scratchOf(board), side, { ...blankOf(board, side), rows: Object.fromEntries(rows) }, orders, false);
  return orders;
}

/** C2.2: the enemy is asked first, so that every course meets the same sheet of his. */
export function sample(setup: Setup, view: ColorsView, dice: Dice): Sample<Colors> {
  const { id, side, kind } = nth(view.pending, 0);
  const enemy = enemyOf(side);
  const board = boardOf(setup, view);
  const newTurn = kind === 'orders';
  const state: State = {
    turn: view.turn,
    decision: id,
    rolls: streamOf('sample', 'rolls'),
    draws: streamOf('sample', 'draws'),
    standing: standingOf(setup, view),
    verdict: null,
    regiments: view.regiments,
    companies: [...view.companies, ...unseenOf(view, enemy)],
    officers: view.officers,
    melees: view.melees,
    step: 'pause',
    impulse: view.impulse,
    asking: { kind: newTurn ? 'orders' : 'adjust', sides: [enemy, side] },
    writers: [enemy, side],
    hotSeat: false,
    through: bySide(() => false),
    prompts: view.prompts.filter((prompt) => prompt.side === side),
    nearest: null,
    sealed: bySide(() => null),
    sheets: bySide((each) => (newTurn ? null : blankOf(board, each))),
    lastSheets: view.lastSheets,
    orders: bySide((each) =>
      each === side ? (view.orders[side] ?? noOrders()) : newTurn ? noOrders() : ordersGuessed(board, enemy, dice),
    ),
    marched: view.marched,
    owingDisorder: board.companies.filter(({ quarry }) => quarry !== null).map((company) => company.id),
    plainDrawn: bySide(() => 0),
  };
  const { slowLoading = false, crackAsPrinted = false } = setup.switches;
  return {
    scenario: { ...setup, system: 'colors', switches: { slowLoading, crackAsPrinted }, forces: { a: [], b: [] } },
    state: copy(state),
  };
}

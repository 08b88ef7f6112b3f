// C2.2: what the colonel decides from impulse to impulse: his fire, a halt, his reserve and a pursuit.
import { preferred } from '@main/opponent/choice';
import { noteShot, tallyOf, whim, type Mind } from '@main/opponent/mind';
import { emphasisOf, traitsOf } from '@main/opponent/temperament';
import { step } from '@shared/geometry/point';
import { BANDS, CLOSE_RANGE, STAND_OFF } from '@shared/systems/colors/tables';
import { chosenVolley } from '../fire/targets';
import { rateOf } from '../movement/rates';
import { nth } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import { isHalt, type Sheet } from '@shared/systems/colors/orders';
import { figuresOf, isSkirmishing, startingFiguresOf, type Company } from '@shared/systems/colors/units';
import { isAttached } from '../battalions';
import { companiesOf, enemiesOf, formedEnemiesOf, inchesToNearest, momentOf, type Board } from '../board';
import { rangeBetween } from '../ranges';
import { rehearse, type Desk } from '../sheet/desk';
import { checkPause } from '../sheet/legality';
import { seeksFlanks } from './cross-fire';
import { commit, errandsOf, type Detail } from './detachments';
import { fireOrders, massedTargets, OPENINGS, type Opening } from './fire-plan';
import type { Outlook } from './outlook';

const lineOf = ({ board, side }: Desk): Company[] =>
  companiesOf(board, side).filter((company) => isAttached(company) && !isSkirmishing(company));

/** Those that are marching under a battalion's order, and may put it off. */
export const pausable = (desk: Desk): Company[] =>
  lineOf(desk).filter((company) => {
    const next = entryOf(desk.orders.queues, company.id)?.[0];
    return next && next.battalion !== null && !isHalt(next.cell) && !checkPause(desk, company);
  });

/** C3.3: a battalion that has come to its range sooner than it reckoned halts there. */
function halting(outlook: Outlook, { agenda }: Mind): Company[] {
  const foes = formedEnemiesOf(outlook.board, outlook);
  return (agenda?.uses ?? []).flatMap(({ unit, use }) => {
    const marching = pausable(outlook).filter(({ id }) => entryOf(outlook.orders.queues, id)?.[0]?.battalion === unit);
    const there = marching.filter((company) => inchesToNearest(company, foes) <= Number(use) + 1.4);
    return there.length * 2 >= marching.length ? marching : [];
  });
}

/** Every reserve's orders to go in. `after` is the line as it will stand. */
export function commitments({ board, side }: Desk, after: readonly Company[]): Detail[] {
  const line = [...after];
  return companiesOf(board, side).flatMap((company) => {
    const detail =
      company.reserve === true
        ? commit(
            board,
            line.filter(({ regiment }) => regiment === company.regiment),
            company,
          )
        : null;
    if (detail) line.push(detail.placed);
    return detail ?? [];
  });
}

/** The reserve goes in when the enemy is this near the line, by temperament, or as soon as a company gives way. */
const COMMITS_AT = { bold: 60, measured: 36, cautious: 28 };

/** An enemy who must attack will have come this much nearer by the time that the reserve is up. */
const COMES_ON = 14;

/** A line that has lost this share of its men saves its first volley no longer. */
const GALLED = { close: 0.06, effective: 0.03, long: 0 };

/** G2. A line that stands to receive an attack has less to gain by waiting. */
const OPENS_AT = {
  close: { advancing: 10, standing: 20 },
  effective: { advancing: 20, standing: 30 },
  long: { advancing: null, standing: null },
} as const;

/** The inches an impulse by which the range must fall. */
const CLOSING = 2;

function openingOf(outlook: Outlook, line: readonly Company[], range: number, mind: Mind): Opening {
  const { opensFire } = traitsOf(mind);
  const inRange = range <= nth(BANDS, -1) && line.some((company) => chosenVolley(outlook.board, company));
  const { lost, of } = outlook.view.losses[outlook.side];
  // Fire is held only while the range is closing, and the enemy's is not telling.
  const closing = range < (mind.range ?? Infinity) - CLOSING || (outlook.newTurn && outlook.board.turn === 1);
  mind.range = Number.isFinite(range) ? range : null;
  const holds = (closing || !inRange) && lost < of * GALLED[opensFire] * emphasisOf(mind, 'patience');
  const wanted = !holds ? null : OPENS_AT[opensFire][outlook.leading ? 'standing' : 'advancing'];
  return nth(
    preferred(mind, OPENINGS, (opening) =>
      opening === wanted ? 2 : opening === 0 ? -Infinity : opening === null ? 0 : 1,
    ),
    0,
  );
}

export const pursuers = ({ board, side }: Desk): Company[] =>
  companiesOf(board, side).filter(({ quarry }) => quarry !== null);

/** G2: the tally of the range at which each company of the line opened. */
function noteVolleys({ board, side }: Outlook, mind: Mind): void {
  for (const company of companiesOf(board, side)) {
    const opened = company.lastFired === momentOf(board) - 1 && entryOf(tallyOf(mind).opened, company.id) === undefined;
    const inches =
      opened && company.arm !== 'gun' && !isSkirmishing(company)
        ? inchesToNearest(company, enemiesOf(board, company))
        : Infinity;
    if (inches < Infinity) noteShot(mind, company.id, inches);
  }
}

/** An enemy who charged, or marched while he is behind on points, is expected to come on as far again. */
function withEnemyComingOn({ side, leading }: Outlook, board: Board): Board {
  const own = companiesOf(board, side);
  const comesOn = leading && board.marched.some((each) => each !== side);
  const companies = board.companies.map((company) => {
    const charging = company.charged === board.turn && company.disorder === 0;
    const moves = company.side !== side && (charging || comesOn) && isAttached(company) && !company.gaveWay;
    const room = moves ? inchesToNearest(company, own) - (charging ? STAND_OFF : CLOSE_RANGE) : 0;
    const inches = Math.min(room, rateOf(company, charging ? 'charge' : 'ordinary'));
    return inches > 0 ? { ...company, at: step(company.at, company.facing, inches) } : company;
  });
  return { ...board, companies };
}

/** Fire is directed once the enemy is this near, and sooner by one who looks for flanks. */
const DIRECTED_WITHIN = 34;
const ENFILADES_WITHIN = 75;

export function adjustmentsTo(outlook: Outlook, draft: Sheet, mind: Mind): { sheet: Sheet; words: string[] } {
  const { board, side } = outlook;
  noteVolleys(outlook, mind);
  const line = lineOf(outlook);
  const range = rangeBetween(line, formedEnemiesOf(board, outlook));
  const pause = outlook.newTurn ? [] : halting(outlook, mind);
  const pursuing = pursuers(outlook).filter(
    (company) => mind.temperament !== 'cautious' || figuresOf(company) > startingFiguresOf(company) * 0.75,
  );
  const sheet = {
    ...draft,
    pause: pause.map(({ id }) => id),
    pursue: pursuing.map(({ id }) => id),
    staff: errandsOf(outlook),
  };

  const hasReserve = companiesOf(board, side).some(({ reserve }) => reserve === true);
  const lineAtEnd = (): Company[] => lineOf({ ...outlook, board: rehearse(outlook, sheet).board });
  const end = hasReserve && outlook.newTurn ? lineAtEnd() : null;
  const soonest = end ? Math.min(range, rangeBetween(end, formedEnemiesOf(board, outlook)) + 8) : range;
  const needed =
    soonest <= COMMITS_AT[mind.temperament] + (outlook.leading ? COMES_ON : 0) ||
    line.some(({ gaveWay }) => gaveWay) ||
    outlook.turnsLeft === 1;
  const sent = hasReserve && needed ? commitments(outlook, end ?? lineAtEnd()) : [];
  sheet.rows = { ...sheet.rows, ...Object.fromEntries(sent.map(({ company, row }) => [company.id, row])) };

  const enfilades = seeksFlanks(outlook, mind);
  // A novice often leaves each captain to pick his own target.
  const directs = range < (enfilades ? ENFILADES_WITHIN : DIRECTED_WITHIN) && !(mind.novice && whim(mind) < 0.6);
  const next = directs
    ? withEnemyComingOn(outlook, rehearse(outlook, sheet, { until: board.impulse + 1 }).board)
    : board;
  const targets = directs ? massedTargets(next, companiesOf(next, side), enfilades) : undefined;
  sheet.fire = fireOrders(companiesOf(board, side), openingOf(outlook, line, range, mind), targets);
  const words = [
    ...sent.map(({ company, words: doing }) => `${company.name} ${doing}`),
    ...pursuing.map(({ name }) => `${name} pursues`),
  ];
  return { sheet, words };
}

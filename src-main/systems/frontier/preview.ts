// What a gesture would do: the action it stands for, with its path, cost and odds.
import { bearing, clamp, distance, relativeTo, step, type Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import type { Setup } from '@shared/scenario/scenario';
import type { Action, Gesture, Order } from '@shared/systems/frontier/actions';
import { isIndividual } from '@shared/systems/frontier/individuals';
import type { Allowance, Unit } from '@shared/systems/frontier/units';
import type { FrontierPreview, FrontierView, MoveForecast } from '@shared/systems/frontier/view';
import { followUpOf } from './aftermath';
import { boardOf, boardWith, coverOf, inContactWith, isCoveredAllRound, type Board } from './board';
import { actorOf, check, checkMoment, enemyInSight, planOrders, planShooting, type Actor } from './check';
import { deployed } from './deployment';
import { bestVolley, forecastVolley } from './fire/targets';
import { bestShot } from './individuals/options';
import { forecastMelee } from './melee';
import { draftCharge, draftMove, draftTurn, type Draft } from './movement/draft';
import { allowanceAfter } from './movement/orders';
import { IP_SLACK, trackOf, type Walk } from './movement/walk';
import { byId } from './state';

const NOTHING: FrontierPreview = { action: null, refusal: null, moves: [], volley: null, shortOf: null };

function shelterOf({ ground }: Board, unit: Unit): Pick<MoveForecast, 'cover' | 'behindLine'> {
  const cover = coverOf(ground, unit);
  return {
    cover,
    behindLine: cover === 'works' ? !unit.indoors : cover === 'cover' && !isCoveredAllRound(ground, unit),
  };
}

function forecastMove(before: Board, view: FrontierView, allowance: Allowance, walk: Walk): MoveForecast {
  const board = boardWith(before, walk.end);
  const unit = walk.end;
  const after = allowanceAfter(board, allowance, walk);
  const [stream] = walk.streams;
  const onTable = unit.status === 'on-table';
  const shot = onTable && isIndividual(unit) && bestShot(board, unit, after);
  return {
    ...(shot && { shot }),
    unit,
    track: trackOf(walk),
    left: after.left,
    streamChance: stream ? clamp(Math.floor(stream.had + IP_SLACK) / 6, 0, 1) : null,
    ...shelterOf(board, unit),
    volley: onTable ? bestVolley(board, unit, after) : null,
    melees: onTable
      ? inContactWith(board, unit).map((enemy) => forecastMelee(board, view.card?.flanks ?? [], unit, enemy))
      : [],
  };
}

/** A unit put in a place at no cost. */
function forecastPlace(board: Board, from: Unit | null, unit: Unit): MoveForecast {
  const poses = (from ? [from, unit] : [unit]).map(({ at, facing }) => ({ at, facing }));
  const track = { poses, inches: 0, ips: 0, costs: [], halt: null };
  return { unit, track, left: 0, streamChance: null, ...shelterOf(board, unit), volley: null, melees: [] };
}

function previewAction(board: Board, view: FrontierView, action: Action): FrontierPreview {
  const refusal = check(board.setup, view, action);
  const preview = refusal ? { ...NOTHING, refusal } : { ...NOTHING, action };
  if (action.type === 'deploy') {
    const unit = board.units.find(({ id, side }) => id === action.unit && side === view.viewer);
    return unit ? { ...preview, moves: [forecastPlace(board, null, deployed(board, unit, action))] } : preview;
  }
  if (refusal) return preview;
  if (action.type === 'fire') {
    return {
      ...preview,
      volley: forecastVolley(board, byId(board.units, action.unit), byId(board.units, action.target), action.ips),
    };
  }
  if (action.type === 'shoot') {
    const shot = planShooting(board, view, action);
    return 'code' in shot ? preview : { ...preview, shot };
  }
  if (action.type === 'follow-up' && view.followUp) {
    const unit = byId(board.units, view.followUp.unit);
    const { to } = followUpOf(board, unit, view.followUp.ground);
    return { ...preview, moves: to ? [forecastPlace(board, unit, to)] : [] };
  }
  const walks = action.type === 'move' ? planOrders(board, view, action.orders) : [];
  if (!Array.isArray(walks)) return preview;
  const after = walks.reduce((moved, { end }) => boardWith(moved, end), board);
  const moves = walks.flatMap((walk) => {
    const allowance = view.card?.allowances[walk.start.id];
    return allowance ? [forecastMove(after, view, allowance, walk)] : [];
  });
  return { ...preview, moves };
}

/** Where one unit goes to keep station on another. One that is behind in a column simply follows. */
function stationOn(lead: Unit, unit: Unit, waypoint: Point): Point {
  const inFile =
    lead.formation === 'road-column' && unit.formation === 'road-column' && Math.abs(relativeTo(lead, unit.at)[1]) < 3;
  return inFile ? waypoint : step(unit.at, bearing(lead.at, waypoint), distance(lead.at, waypoint));
}

type Drafted = { orders: Order[]; shortOf: Draft['shortOf'] } | Refusal;

const orderOf = (unit: Unit, draft: Draft | Refusal): Drafted =>
  'code' in draft ? draft : { orders: [{ unit: unit.id, steps: draft.steps }], shortOf: draft.shortOf };

function draftDrag(start: Board, actors: Actor[], gesture: Extract<Gesture, { type: 'drag' }>): Drafted {
  const lead = nth(actors, 0).unit;
  const goal = nth(gesture.waypoints, -1);
  const orders: Order[] = [];
  let board = start;
  let leads: Draft | Refusal | undefined;
  // The one nearer the goal goes first, and makes room for the other.
  for (const { unit, allowance } of actors.toSorted((a, b) => distance(a.unit.at, goal) - distance(b.unit.at, goal))) {
    const waypoints = gesture.waypoints.map((waypoint) => (unit === lead ? waypoint : stationOn(lead, unit, waypoint)));
    const thenForm = unit.kind === 'platoon' ? gesture.thenForm : undefined;
    const draft = draftMove(board, unit, allowance, { waypoints, keepFacing: gesture.keepFacing, thenForm });
    if (unit === lead) leads = draft;
    if ('code' in draft) continue;
    orders.push({ unit: unit.id, steps: draft.steps });
    board = boardWith(board, draft.walk.end);
  }
  if (leads && 'code' in leads) return orders.length === 0 ? leads : { orders, shortOf: null };
  return { orders, shortOf: leads?.shortOf ?? null };
}

function draftGesture(board: Board, view: FrontierView, gesture: Exclude<Gesture, { type: 'action' }>): Drafted {
  const actors: Actor[] = [];
  for (const id of new Set(gesture.type === 'drag' ? gesture.units : [gesture.unit])) {
    const actor = actorOf(board, view, id);
    if ('code' in actor) return actor;
    actors.push(actor);
  }
  if (gesture.type === 'drag') return draftDrag(board, actors, gesture);
  const { unit, allowance } = nth(actors, 0);
  if (gesture.type === 'turn') return orderOf(unit, draftTurn(board, unit, allowance, gesture.degrees));
  const target = enemyInSight(board, view, gesture.target);
  return 'code' in target ? target : orderOf(unit, draftCharge(board, unit, allowance, target));
}

export function preview(setup: Setup, view: FrontierView, gesture: Gesture): FrontierPreview {
  const board = boardOf(setup, view);
  if (gesture.type === 'action') return previewAction(board, view, gesture.action);
  const drafted = checkMoment(view, 'move') ?? draftGesture(board, view, gesture);
  if ('code' in drafted) return { ...NOTHING, refusal: drafted };
  return { ...previewAction(board, view, { type: 'move', orders: drafted.orders }), shortOf: drafted.shortOf };
}

// T4.1, W1.2, W1.4, W3.2: setting out the forces.
import { drawFrom, pickFrom } from '@main/engine/dice';
import type { BattleState } from '@main/engine/system';
import { checkZone, deploymentOrder } from '@main/engine/zones';
import { step } from '@shared/geometry/point';
import { upTo } from '@shared/lists';
import type { Refusal } from '@shared/protocol/battle';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import type { Setup } from '@shared/scenario/scenario';
import type { ActionOf } from '@shared/systems/will-to-fight/actions';
import { MARKER, MOST_SENT } from '@shared/systems/will-to-fight/tables';
import { footprintOf, middleOf, type Unit } from '@shared/systems/will-to-fight/units';
import type { WillToFightView } from '@shared/systems/will-to-fight/view';
import { counted } from '@shared/wording';
import { boardOf, isRefusal, refusal, type Board } from './board';
import { lookAbout } from './markers';
import { dummyLike, musterUnit } from './muster';
import { centredOn, nearestRoom, OBSTRUCTED, obstructionOf, setDown } from './placing';
import type { Context, State } from './state';
import { startingLevelOf } from './victory';

export const checkInZone = (setup: Setup, unit: Unit): Refusal | null =>
  checkZone(setup, unit.side, unit.indoors ? [middleOf(unit)] : footprintOf(unit));

/** Where it is if it can stand there, or else as near as it can: in its side's zones for choice. */
const roomFor = (board: Board, unit: Unit): Unit | null =>
  nearestRoom(board, unit, (tried) => !checkInZone(board.setup, tried)) ?? nearestRoom(board, unit);

/** Inches to one side of a real unit at which a dummy is first put. */
const DUMMY_OFFSETS = [-10, -5, 5, 10];

function layFaceDown(context: Context, state: State, side: Side): void {
  const own = state.units.filter((unit) => unit.side === side);
  const present = own.filter(({ status }) => status === 'on-table');
  const numbers = upTo(own.length + MARKER.dummies);
  const nextMarker = (): string => `marker:${side}:${drawFrom(context.dice, numbers) + 1}`;
  for (const unit of own) {
    unit.marker = nextMarker();
    if (unit.status === 'on-table') Object.assign(unit, roomFor(boardOf(context.scenario, state), unit));
  }
  for (const number of present.length > 0 ? upTo(MARKER.dummies) : []) {
    const board = boardOf(context.scenario, state);
    const model = pickFrom(context.dice, present);
    const middle = step(middleOf(model), model.facing, 0, pickFrom(context.dice, DUMMY_OFFSETS));
    const dummy = { ...dummyLike(model, number + 1), marker: nextMarker() };
    const placed = roomFor(board, centredOn(board.ground, dummy, middle, model.facing));
    if (placed) state.units.push(placed);
  }
}

/** W3.2: the computer draws a card, unless the scenario has already sent some of its troops. */
function sendingFor(context: Context, side: Side, computer: boolean): State['sending'][Side] {
  const { forces, switches } = context.scenario;
  const away = forces[side].filter(({ arrives }) => arrives).length;
  const most = switches.flankMarches ? Math.max(0, Math.floor(forces[side].length * MOST_SENT) - away) : 0;
  if (!computer || most === 0) return { least: 0, most };
  if (away > 0) return { least: 0, most: 0 };
  const red = context.dice.draw(2) === 0;
  context.emit({ type: 'flank-card', side, red }, [side, 'open']);
  return red ? { least: 1, most } : { least: 0, most: 0 };
}

/** W1.2: the human; or else the attacker, or failing that whoever is not defending. */
function openerOf({ sides }: Setup, computers: readonly Side[]): Side {
  const humans = SIDES.filter((side) => !computers.includes(side));
  if (humans.length === 1 && humans[0]) return humans[0];
  const eagerness = bySide((side) => ['defend', 'recon', 'attack'].indexOf(sides[side].posture));
  return eagerness.b > eagerness.a ? 'b' : 'a';
}

/** W1.2: who opens is settled once the first turn has begun. Markers and any flank card stay as they fell. */
export function reseat(setup: Setup, state: State, computers: readonly Side[]): void {
  if (state.turn === 0) state.next = state.opener = openerOf(setup, computers);
}

export function start(context: Context, common: BattleState, computers: readonly Side[]): State {
  const { scenario } = context;
  const opener = openerOf(scenario, computers);
  const sending = bySide((side) => sendingFor(context, side, computers.includes(side)));
  // W3.2: the computer sets up whatever its card, or its doing so would show the colour.
  const setsUp = (side: Side): boolean =>
    scenario.sides[side].zones.length + sending[side].most > 0 ||
    (computers.includes(side) && scenario.switches.flankMarches);
  const state: State = {
    ...common,
    units: [],
    deploying: deploymentOrder(scenario).filter(setsUp),
    sending,
    opener,
    next: opener,
    bound: null,
    effects: { a: null, b: null },
    plainDrawn: { a: 0, b: 0 },
    terms: { a: 0, b: 0 },
  };
  for (const side of SIDES) {
    for (const entry of scenario.forces[side]) state.units.push(musterUnit(boardOf(scenario, state), side, entry));
    const level = startingLevelOf(state, side);
    state.terms[side] = Math.min(level, Math.floor(level * scenario.sides[side].breaksAt + 1e-9) + 1);
  }
  const { openDeployment, markersForPlayers } = scenario.switches;
  for (const side of SIDES) {
    if (computers.includes(side) ? !openDeployment : markersForPlayers) layFaceDown(context, state, side);
  }
  return state;
}

/** Each side has set up blind to the other, so they may have chosen the same ground. The second to set up gives way. */
export function openBattle(context: Context, state: State): void {
  const board = boardOf(context.scenario, state);
  for (const side of deploymentOrder(context.scenario).reverse()) {
    for (const unit of board.units) if (unit.side === side) Object.assign(unit, nearestRoom(board, unit));
  }
  lookAbout(context, state);
}

/** Why it cannot be moved about while setting up. */
export function checkSetsOut({ setup }: Board, unit: Unit): Refusal | null {
  if (unit.status !== 'on-table') return refusal('off-table', 'W3.2', 'It is off the table.');
  return setup.sides[unit.side].zones.length > 0
    ? null
    : refusal('fixed', 'T4.1', 'This scenario sets where your troops stand.');
}

function planDeployment(board: Board, unit: Unit, action: ActionOf<'deploy'>): Unit | Refusal {
  const fixed = checkSetsOut(board, unit);
  if (fixed) return fixed;
  const limbered = unit.type === 'artillery' && (action.limbered ?? unit.limbered);
  const placed = setDown(board, { ...unit, limbered }, action.at, action.facing, action.floor);
  const obstruction = obstructionOf(board, placed);
  return checkInZone(board.setup, placed) ?? (obstruction ? OBSTRUCTED[obstruction] : placed);
}

const sentBy = ({ units }: WillToFightView, side: Side): number =>
  units.filter((unit) => unit.side === side && unit.sent).length;

function planSending(board: Board, view: WillToFightView, unit: Unit, by: ActionOf<'send'>['by']): Unit | Refusal {
  if (by === null) {
    const back = unit.sent && roomFor(board, { ...unit, status: 'on-table', arrives: null, sent: false });
    return back || refusal('not-sent', 'W3.2', 'Only a unit that you sent off the table can be called back.');
  }
  if (unit.dummy) return refusal('dummy', 'W1.4', 'A dummy stays on the table.');
  if (unit.status !== 'on-table' && !unit.sent) return refusal('off-table', 'W3.2', 'It is already off the table.');
  const most = view.sending?.most ?? 0;
  if (!unit.sent && sentBy(view, unit.side) >= most) {
    const message =
      most > 0
        ? `Only a third of a force may be sent: ${counted(most, 'unit')} here.`
        : 'No troops may be sent in this battle.';
    return refusal('too-many-sent', 'W3.2', message);
  }
  return { ...unit, status: 'to-arrive', arrives: { card: by }, sent: true };
}

export const checkDeployed = (view: WillToFightView, side: Side): Refusal | null =>
  sentBy(view, side) < (view.sending?.least ?? 0)
    ? refusal('must-send', 'W3.2', 'The card was red, so troops must be sent.')
    : null;

export function planSettingUp(
  board: Board,
  view: WillToFightView,
  action: ActionOf<'deploy' | 'send'>,
): Unit | Refusal {
  const unit = view.units.find(({ id, side }) => id === action.unit && side === view.viewer);
  const found = unit ?? refusal('not-yours', 'T4.1', 'That unit is not yours to set out.');
  if (isRefusal(found)) return found;
  return action.type === 'deploy' ? planDeployment(board, found, action) : planSending(board, view, found, action.by);
}

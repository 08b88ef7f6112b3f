// The battle as the general takes it in before he gives an order.
import { isIn, objectivesOf } from '@main/engine/objectives';
import { aimOf, type Aim } from '@main/opponent/aim';
import { goalNear } from '@main/opponent/goals';
import type { Mind } from '@main/opponent/mind';
import { planFor } from '@main/opponent/plan';
import type { Routes } from '@main/opponent/routes';
import { turnsLeft, type Force, type Situation } from '@main/opponent/situation';
import { traitsOf, type Traits } from '@main/opponent/temperament';
import { distance } from '@shared/geometry/point';
import { least, nth } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import type { ObjectiveOf } from '@shared/scenario/scenario';
import { isHeavy, MOVES, RANGES, ROUTS_AT } from '@shared/systems/will-to-fight/tables';
import { goesOnFoot, isUnit, middleOf, type Piece, type Unit } from '@shared/systems/will-to-fight/units';
import type { WillToFightView } from '@shared/systems/will-to-fight/view';
import { enemiesOf, type Board } from '../board';
import { Facing, isInView, mayReach, menace, standOf, weaponInHand, type Stand } from './exchange';
import { reckonerFor, routesFor, type Reckoner } from './gaits';
import { weightsOf, type Weights } from './weights';

export interface Outlook {
  board: Board;
  mind: Mind;
  traits: Traits;
  weights: Weights;
  situation: Situation;
  areas: ObjectiveOf<'hold'>[];
  /** Its own units, dummies apart. */
  friends: Stand[];
  enemies: Stand[];
  /** The worst that an enemy could do to any friend but one. */
  menaceBut(enemy: Stand, friend: string): number;
  /** A friend's nearest enemy. */
  markOf(friend: Stand): Stand | undefined;
}

/** G2: the share that is left of the morale it can lose before it routs. */
const strengthOf = ({ morale, fullMorale }: Unit): number =>
  Math.max(0, morale - ROUTS_AT) / Math.max(1, fullMorale - ROUTS_AT);

function forceOf(unit: Unit, inchesTo: Reckoner): Force {
  const at = middleOf(unit);
  const guns = isHeavy(weaponInHand(unit)) && unit.type === 'artillery';
  return {
    id: unit.id,
    name: unit.name,
    strength: strengthOf(unit),
    arm: guns ? 'guns' : unit.type === 'infantry' || isHeavy(unit.weapon) ? 'line' : 'light',
    at,
    units: [{ id: unit.id, at }],
    turnsTo: (goal, from = at) => (paceOf(unit) * inchesTo(goal, from)) / MOVES[unit.type],
  };
}

/** A unit is not activated every turn (W2.1), and the shakier it is the more often it is checked (W7.2). */
const paceOf = ({ morale }: Unit): number => 1.15 + 0.08 * (8 - Math.min(10, morale));

/** A marker is taken for trained infantry, armed as most of its own are. */
function typicalOf(own: readonly Unit[]): Unit {
  const armed = own.filter(({ weapon }) => weapon && !isHeavy(weapon));
  const reach = ({ weapon }: Unit): number => RANGES[weapon ?? 'spear'].close;
  const weapon = armed.sort((a, b) => reach(a) - reach(b))[Math.floor(armed.length / 2)]?.weapon ?? null;
  const fresh = { morale: 8, shots: null, limbered: false, nextLimit: null, inContact: [] };
  return { ...nth(own, 0), ...fresh, name: 'a marker', type: 'infantry', weapon };
}

const guessAt = ({ id, side, at, facing, indoors, narrowed }: Piece, typical: Unit): Unit => ({
  ...typical,
  id,
  side,
  at,
  facing,
  indoors,
  narrowed,
  marker: id,
});

export function outlookOf(board: Board, view: WillToFightView, side: Side, mind: Mind): Outlook {
  const { ground, setup } = board;
  const own = view.units.filter((unit) => unit.side === side);
  const friends = board.units.filter((unit) => unit.side === side && !unit.dummy).map((unit) => standOf(ground, unit));
  let typical: Unit | undefined;
  const enemies = enemiesOf(board, { side }).map((enemy) =>
    isUnit(enemy) ? standOf(ground, enemy) : standOf(ground, guessAt(enemy, (typical ??= typicalOf(own))), true),
  );
  const [onFoot, mounted] = [reckonerFor(board, true), reckonerFor(board, false)];
  const situation: Situation = {
    setup,
    view,
    side,
    forces: friends.map(({ unit }) => forceOf(unit, goesOnFoot(unit) ? onFoot : mounted)),
    enemies: enemies.map(({ middle }) => middle),
    sightings: [],
    enemyHidden: view.markers.length > 0,
    openings: enemies.filter(({ unit }) => unit.nextLimit === 'no-action' || unit.limbered).map(({ middle }) => middle),
  };
  const menaces = new Map<Stand, { id: string; worth: number }[]>();
  function menaceBut(enemy: Stand, friend: string): number {
    const all =
      menaces.get(enemy) ??
      friends
        .filter((stand) => mayReach(enemy, stand))
        .map((stand) => ({ id: stand.unit.id, worth: menace(enemy, stand, new Facing(ground, enemy, stand)) }));
    menaces.set(enemy, all);
    let worst = 0;
    for (const { id, worth } of all) if (id !== friend && worth > worst) worst = worth;
    return worst;
  }
  const marks = new Map<Stand, Stand | undefined>();
  function markOf(friend: Stand): Stand | undefined {
    if (!marks.has(friend))
      marks.set(
        friend,
        least(enemies, ({ middle }) => distance(middle, friend.middle)),
      );
    return marks.get(friend);
  }
  return {
    board,
    mind,
    traits: traitsOf(mind),
    weights: weightsOf(mind),
    situation,
    areas: objectivesOf(setup, 'hold'),
    friends,
    enemies,
    menaceBut,
    markOf,
  };
}

/** What the plan asks of one unit, in these rules' terms. */
export interface Errand extends Aim {
  /** The way to its goal. Null if it is to stay where it is. */
  routes: Routes | null;
  /** G2: it is near breaking, and is to get clear and rally. */
  pullsBack: boolean;
  /** G3: it is a gun with a field of fire. */
  wellSited: boolean;
}

const AT_HAND = 3;
/** Guns are of use from this far off. */
const GUN_RANGE = 20;
/** A dummy that comes nearer than this will be turned over. */
const BLUFF = 32;

function hasFieldOfFire({ board, enemies, situation }: Outlook, stand: Stand, aim: Aim): boolean {
  const weapon = weaponInHand(stand.unit);
  if (!weapon || !isHeavy(weapon)) return false;
  // An attacker's guns cannot wait for markers to come to them.
  const waits = situation.setup.sides[situation.side].posture === 'defend' && !aim.needed;
  return enemies.some(
    (enemy) =>
      distance(enemy.middle, stand.middle) <= (enemy.guessed && !waits ? BLUFF : RANGES[weapon].close) &&
      isInView(board.ground, stand, enemy),
  );
}

/** A dummy goes by the errand of whichever real unit is nearest, until it would be found out. */
export function errandFor(outlook: Outlook, unit: Unit): Errand {
  const { board, mind, situation, enemies } = outlook;
  const stand = standOf(board.ground, unit);
  const force = least(situation.forces, ({ id, at }) => (id === unit.id ? -1 : distance(at, stand.middle)));
  const aim = aimOf(
    situation,
    mind,
    force ?? forceOf(unit, reckonerFor(board, true)),
    mind.plan ?? planFor(situation, mind),
  );
  const { place } = aim;
  const holders =
    place?.kind === 'hold' && aim.duty === 'take' ? enemies.filter(({ footprint }) => isIn(place, footprint)) : [];
  const holder = least(holders, ({ middle }) => distance(middle, stand.middle));
  const arrived = holder && distance(holder.middle, stand.middle) < GUN_RANGE && aim.goal;
  let goal = arrived ? goalNear(holder.middle) : aim.goal;
  // A guard is free to stray for good ground, but not to idle in the open at the end of its leash.
  if (goal && aim.duty === 'guard' && !aim.station && !aim.fights && place?.kind === 'hold' && stand.cover === 'none') {
    goal = { ...goal, within: Math.min(goal.within, place.radius + AT_HAND) };
  }

  const lastTurns = turnsLeft(situation) <= 2;
  const pullsBack = !aim.pressing && !lastTurns && strengthOf(unit) <= outlook.traits.pullsBackAt + 1e-9;
  const wellSited = hasFieldOfFire(outlook, stand, aim) && aim.duty !== 'exit' && aim.duty !== 'report';
  const foundOut = unit.dummy && enemies.some(({ middle }) => distance(middle, stand.middle) < BLUFF);
  if (pullsBack && !unit.dummy) goal = null;
  const spent = unit.type === 'artillery' && unit.shots === 0 && !aim.needed;
  if (wellSited || foundOut || spent) goal = null;
  return {
    ...aim,
    goal,
    routes: goal && routesFor(board.ground, unit, goal),
    pullsBack: pullsBack && !unit.dummy,
    wellSited,
  };
}

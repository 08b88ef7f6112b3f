// F1: units and commands, and what follows from their strength.
import type { Point, Pose } from '../../geometry/point';
import type { Side } from '../../protocol/side';
import type { Man } from './individuals';
import { USP_PER_ABILITY, type Arm, type Formation, type Nation, type UnitKind } from './tables';

/** In a war party, `enlisted` counts the warriors and `officer` is its leader. */
export interface Strength {
  usp: number;
  enlisted: number;
  sergeant: boolean;
  officer: boolean;
}

export interface Stance extends Pose {
  formation: Formation;
  /** The building it holds, whose walls are then its footprint. */
  indoors: { id: string; frontage: number; depth: number } | null;
}

/** How a unit came to be off the table. `left` is by an exit that the scenario offers, and is no loss. */
export type Fate = 'destroyed' | 'fled' | 'surrendered' | 'left';

export interface Unit extends Strength, Stance {
  id: string;
  side: Side;
  command: string;
  /** A troop of horse and a gun are of the kind 'platoon'. */
  kind: UnitKind | 'individual';
  base: number;
  /** F5.5: whose regulars they are. */
  nation: Nation;
  status: 'to-arrive' | 'on-table' | Fate;
  fullUsp: number;
  fullFigures: number;
  /** How many of its full strength carry bows. */
  fullBows: number;
  /** T2: the files it has narrowed to, on a bridge or ford. */
  narrowedTo: number | null;
  /** F5.2: it can never hide again. */
  revealed: boolean;
  firedOnTurn: number | null;
  /** F6.2: the total it last rolled. */
  lastIps: number | null;
  /** F6.2: what its next card loses, and all that it may then do. */
  lostIps: number;
  nextCard: 'nothing' | 'about-face' | null;
  /** F3.2: the turn in which it lost the last of its officer and sergeant. */
  leaderlessSince: number | null;
  /** F7.1: the enemies that have attacked it, for as long as they stay within 1". */
  attackedBy: string[];
  /** F9. A gun's `formation` is always 'gun'; `enlisted` is its crew and `officer` its gunner, and it has no sergeant. */
  arm?: Arm;
  /** F9.1: a troop of horse is in the saddle. On foot it is a platoon like any other. */
  mounted?: boolean;
  /** F9.1: the inches that a mounted troop has just ridden straight ahead in the open, on this card. */
  run?: number;
  /** F8: only an individual has this. */
  man?: Man;
  /** F8.6: the hits that its own leaders have taken from snipers. */
  wounds?: { officer?: number; sergeant?: number };
}

export type LeaderRole = 'commander' | 'sergeant';

/** F2.3: a command figure. `at` is the centre of his base. */
export interface Leader {
  role: LeaderRole;
  /** `joined`: he has taken over a platoon (F3.2). */
  status: 'present' | 'joined' | 'dead' | 'gone';
  joined: string | null;
  /** Null when he is off the table, or out of the viewer's sight. */
  at: Point | null;
  facing: number;
  /** F8.6: from snipers. */
  hits?: number;
}

export interface Command {
  id: string;
  side: Side;
  base: number;
  /** The commander or band leader, then a company's sergeant. An individual's has none. */
  leaders: Leader[];
}

/** F3.1: how a unit came by its IPs. */
export interface Impulse {
  /** Or an individual's current bravery. */
  ability: number;
  die: 'd10' | 'd6' | 'none';
  why: 'in-command' | 'out-of-command' | 'commander-dead' | 'commander-joined' | 'no-leaders' | 'individual';
  roll: number;
  lost: number;
  /** F8.2: from his officer, and counted in `ips`. */
  handed?: number;
  ips: number;
}

/** What a unit may still do on this card. */
export interface Allowance {
  /** Null for a unit that may do nothing. */
  impulse: Impulse | null;
  left: number;
  /** F6.2, F3.2 */
  limit: 'nothing' | 'about-face' | 'leaderless' | null;
  /** F2.2: the spot it fired at, and from how far. */
  fired: { at: Point; range: number } | null;
  changedFormation: boolean;
  /** F4.4: inches marched since it last veered. */
  sinceVeer: number;
  /** F4.5: it has come within 1" of an enemy on this card. */
  closed: boolean;
}

/** F1.3 */
export const abilityOf = ({ usp }: Pick<Strength, 'usp'>): number => Math.ceil(usp / USP_PER_ABILITY);

export const figuresOf = ({ enlisted, sergeant, officer }: Strength): number =>
  enlisted + Number(sergeant) + Number(officer);

/** Bowmen and musketeers fall in proportion. */
export const bowsOf = (unit: Unit): number => Math.round((unit.fullBows * figuresOf(unit)) / unit.fullFigures);

export const leaderOf = (command: Command, role: LeaderRole): Leader | undefined =>
  command.leaders.find((leader) => leader.role === role);

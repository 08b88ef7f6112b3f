// F1.4: units and command figures as miniatures on their bases.
import { step, type Point, type Pose } from '@shared/geometry/point';
import { upTo } from '@shared/lists';
import type { Setup } from '@shared/scenario/scenario';
import { HORSE } from '@shared/systems/frontier/tables';
import { ranksOf, sizeOf } from '@shared/systems/frontier/formations';
import {
  bowsOf,
  figuresOf,
  type Command,
  type Leader,
  type LeaderRole,
  type Unit,
} from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { counted } from '@shared/wording';
import { seedOf } from '../../table/paint/chance';
import type { Figure, Singles, Stand } from '../../table/scene';
import { leaderName } from './names';

type Slot = Pick<Figure, 'ahead' | 'right'>;

/** F9.2: where the crew stand to their gun. The last fall first. */
const CREW: Omit<Figure, 'role' | 'seed'>[] = [
  { ahead: -0.55, right: 0.74, turn: -20, weapon: 'rammer' },
  { ahead: -1.75, right: -0.62, turn: 35, weapon: 'none' },
  { ahead: -0.5, right: -0.72, turn: 30, weapon: 'none' },
  { ahead: -1.8, right: 0.66, turn: -10, weapon: 'rammer' },
];
const GUNNER = { ahead: -2.6, right: -0.3, weapon: 'musket', role: 'officer' } as const;
/** The crew are drawn to the scale of this base. */
const CREW_BASE = 0.7;

/** Rank by rank, from the right. */
function slotsOf(unit: Unit): Slot[] {
  const { base, indoors } = unit;
  if (!indoors) {
    const depth = unit.mounted ? HORSE.depth : base;
    return ranksOf(unit).flatMap((count, rank) =>
      upTo(count).map((file) => ({ ahead: -(rank + 0.5) * depth, right: ((count - 1) / 2 - file) * base })),
    );
  }
  const figures = figuresOf(unit);
  const files = Math.max(1, Math.round(Math.sqrt((figures * indoors.frontage) / indoors.depth)));
  const ranks = Math.ceil(figures / files);
  return upTo(figures).map((n) => {
    const rank = Math.floor(n / files);
    const abreast = Math.min(files, figures - rank * files);
    return {
      ahead: -indoors.depth * (0.05 + (0.9 * (rank + 0.5)) / ranks),
      right: indoors.frontage * 0.9 * (0.5 - ((n % files) + 0.5) / abreast),
    };
  });
}

/** An officer leads a line from its right, and a leader his party from the front. In column the men who fire go first. */
function menOf(unit: Unit): Omit<Figure, keyof Slot>[] {
  const seed = seedOf(unit.id) * 20;
  if (unit.man)
    return [{ role: unit.man.officer ? 'officer' : 'private', weapon: unit.man.weapon, seed: seedOf(unit.id) }];
  const bows = bowsOf(unit);
  const men = upTo(unit.enlisted).map((n) => ({ role: 'private' as const, seed: seed + n }));
  const officer = unit.officer ? [{ role: 'officer' as const, seed: seed + 10 }] : [];
  const sergeant = unit.sergeant ? [{ role: 'sergeant' as const, seed: seed + 11 }] : [];
  const inColumn = unit.formation === 'field-column' || unit.formation === 'road-column';
  const all = inColumn ? [...men, ...officer, ...sergeant] : [...officer, ...men, ...sergeant];
  return all.map((man, n) => ({ ...man, weapon: n >= all.length - bows ? 'bow' : 'musket' }));
}

function figuresIn(unit: Unit): Figure[] {
  if (unit.arm === 'gun') {
    const crew = CREW.slice(0, unit.enlisted).map((man) => ({ ...man, role: 'private' as const }));
    return [...crew, ...(unit.officer ? [GUNNER] : [])].map((man, n) => ({ ...man, seed: seedOf(unit.id) * 20 + n }));
  }
  const slots = slotsOf(unit);
  return menOf(unit).flatMap((man, n) => slots.slice(n, n + 1).map((slot) => ({ ...man, ...slot })));
}

export function paintedAs(unit: Unit, uniform: Singles['uniform']): Singles {
  const { frontage, depth } = sizeOf(unit);
  return {
    id: unit.id,
    side: unit.side,
    pose: { at: unit.at, facing: unit.facing },
    frontage,
    depth,
    uniform,
    base: unit.arm === 'gun' ? CREW_BASE : unit.base,
    figures: figuresIn(unit),
    mounted: unit.mounted,
    cannon: unit.arm === 'gun',
    indoors: unit.indoors !== null,
  };
}

export const standOf = (view: FrontierView, unit: Unit): Singles => ({
  ...paintedAs(unit, view.roster.units[unit.id]?.uniform ?? 'militia'),
  fired: unit.firedOnTurn === view.turn,
});

/** No unit's id has a slash in it. */
export const leaderId = (command: string, role: LeaderRole): string => `${command}/${role}`;

export const leaderPose = ({ base }: Command, at: Point, facing: number): Pose => ({
  at: step(at, facing, base / 2),
  facing,
});

/** A company sergeant carries his side's colours. */
export function leaderStand(
  setup: Setup,
  view: FrontierView,
  command: Command,
  { role, facing, hits }: Leader,
  at: Point,
): Stand {
  const { id, side, base } = command;
  const flag = role === 'sergeant' ? setup.sides[side].flag : undefined;
  const rank = role === 'commander' ? 'officer' : 'sergeant';
  return {
    id: leaderId(id, role),
    side,
    pose: leaderPose(command, at, facing),
    frontage: base,
    depth: base,
    uniform: view.roster.commands[id]?.uniform ?? 'militia',
    base,
    figures: [
      { ahead: -base / 2, right: 0, role: flag ? 'ensign' : rank, weapon: 'musket', seed: seedOf(leaderId(id, role)) },
    ],
    flag,
    label:
      role === 'commander' || hits
        ? { name: leaderName(view, id, role) + (hits ? ` · ${counted(hits, 'wound')}` : '') }
        : undefined,
  };
}

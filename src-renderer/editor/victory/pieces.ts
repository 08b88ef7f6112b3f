// Objectives as they lie on the editor's table.
import { lineOfEdge } from '@shared/geometry/edges';
import { clamp, distance, roundPoint, roundTo, step, type Point } from '@shared/geometry/point';
import type { Objective, ObjectiveOf, Scenario } from '@shared/scenario/scenario';
import type { Table } from '@shared/scenario/terrain';
import { lengthText } from '@shared/wording';
import { objectiveOverlays } from '../../systems/objectives';
import type { Overlay } from '../../table/scene';
import type { Copy, Grip, Piece } from '../chapter';
import { setValue } from '../field-paths';
import { addObjective, christened, MOST_OBJECTIVES } from './adding';
import { stretchBetween, stretchMoved } from './exits';

export const RADIUS = { least: 1, most: 50 };
export const SIGHTING = { least: 1, most: 1000 };
const TWIN_OFFSET: Point = [3, 3];

type Placed = Exclude<Objective, { kind: 'losses' }>;

export const objectiveName = ({ name }: Objective): string => name.trim() || 'An unnamed objective';

/** As in a battle, and with the distance from which a place may be scouted. */
export const overlaysOf = (draft: Scenario): Overlay[] => [
  ...objectiveOverlays(draft, null),
  ...draft.objectives.flatMap((each): Overlay[] =>
    each.kind === 'scout' ? [{ kind: 'ring', outline: [each.at], inches: each.within, side: each.side }] : [],
  ),
];

function moved(table: Table, objective: Placed, by: Point): Placed {
  if (objective.kind === 'exit') return { ...objective, ...stretchMoved(table, objective, by) };
  const [x, y] = objective.at;
  return { ...objective, at: roundPoint([clamp(x + by[0], 0, table.width), clamp(y + by[1], 0, table.height)]) };
}

/** On the side towards the middle of the table, where there is room for it. */
const radiusGrip = (table: Table, field: string, at: Point, inches: number, { least, most }: typeof RADIUS): Grip => ({
  at: step(at, at[0] > table.width / 2 ? 180 : 0, inches),
  kind: 'size',
  drag: (copy, to) => setValue(copy, field, clamp(roundTo(distance(at, to), 1), least, most)),
});

function exitGrips(table: Table, field: string, { edge, span }: ObjectiveOf<'exit'>): Grip[] {
  const [first, last] = lineOfEdge(table, edge, span);
  const grip = (at: Point, other: Point): Grip => ({
    at,
    kind: 'size',
    drag: (copy, to) => setValue(copy, `${field}.span`, stretchBetween(table, other, to, edge).span),
  });
  return [grip(first, last), grip(last, first)];
}

function gripsOf(table: Table, field: string, objective: Placed): Grip[] {
  if (objective.kind === 'exit') return exitGrips(table, field, objective);
  return objective.kind === 'hold'
    ? [radiusGrip(table, `${field}.radius`, objective.at, objective.radius, RADIUS)]
    : [radiusGrip(table, `${field}.within`, objective.at, objective.within, SIGHTING)];
}

function readingOf(objective: Placed): string | undefined {
  if (objective.kind === 'exit') return objective.span?.map(lengthText).join(' to ');
  return objective.kind === 'hold'
    ? `Radius ${lengthText(objective.radius)}`
    : `Within ${lengthText(objective.within)}`;
}

export const objectivePieces = (draft: Scenario): Piece[] =>
  draft.objectives.flatMap((objective, index): Piece[] => {
    const [drawn] = objectiveOverlays({ ...draft, objectives: [objective] }, null);
    if (objective.kind === 'losses' || drawn?.kind !== 'objective') return [];
    const { table } = draft;
    const field = `objectives[${index}]`;
    const duplicate = (copy: Copy): string =>
      addObjective(copy, { ...moved(table, objective, TWIN_OFFSET), ...christened(draft, objective.kind) });
    return [
      {
        field,
        name: objectiveName(objective),
        shape: { outline: drawn.outline },
        ...('at' in objective && { anchor: objective.at }),
        reading: readingOf(objective),
        grips: () => gripsOf(table, field, objective),
        move: (copy, by) => setValue(copy, field, moved(table, objective, by)),
        remove: (copy) => setValue(copy, field, undefined),
        ...(draft.objectives.length < MOST_OBJECTIVES && { duplicate }),
      },
    ];
  });

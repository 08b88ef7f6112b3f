// What a designer should know of a scenario, though it can be played as it is.
import { EXIT_DEPTH, HOME_DEPTH } from '@main/engine/objectives';
import { EDGES, lineOfEdge, type Edge } from '@shared/geometry/edges';
import { groundOf, isOnTable } from '@shared/geometry/ground';
import type { Point } from '@shared/geometry/point';
import { boxOf } from '@shared/geometry/polygon';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import type { Arrival, Objective, Problem, Scenario } from '@shared/scenario/scenario';
import { fieldsOf, listed, unitsIn } from './force-entries';
import { surveyLands, type Lands, type Survey } from './lands';

interface Entry {
  at?: Point;
  arrives?: Arrival;
}

/** A unit's own point is tried first, and then the ground about it, for one that stands at the very edge. */
const FOOTINGS = [0.25, 1.5];
const REMEDY = 'A river is in the way, with no bridge or ford.';

export const sideName = ({ sides }: Scenario, side: Side): string =>
  sides[side].name.trim() || `Side ${side.toUpperCase()}`;

const shared = (these: Lands, those: Lands): Lands => new Set([...these].filter((land) => those.has(land)));

const alongEdge = (survey: Survey, { table }: Scenario, edge: Edge, depth: number, span?: [number, number]): Lands =>
  survey.inBox(boxOf(lineOfEdge(table, edge, span), depth));

/** Wherever it stands, may set up or may arrive. One that is not yet on the table is taken to come from its home edge. */
function startOf(survey: Survey, scenario: Scenario, side: Side): Lands {
  const { zones, homeEdge } = scenario.sides[side];
  const flanks = EDGES.filter((_, n) => (n + EDGES.indexOf(homeEdge)) % 2 === 1);
  const byEdge = (edge: Edge): Lands => alongEdge(survey, scenario, edge, EXIT_DEPTH);
  const entries = listed(fieldsOf(scenario.forces)[side]) as Entry[];
  const cards = new Set(entries.map(({ arrives }) => arrives && 'card' in arrives && arrives.card));
  const places = entries
    .filter(({ arrives }) => !arrives || 'turn' in arrives)
    .flatMap((entry) => (unitsIn(entry) as Entry[]).flatMap(({ at = entry.at }) => (at ? [at] : [])));
  const lands = [
    ...zones.map((zone) => survey.inOutline(zone)),
    ...places.flatMap((at) => FOOTINGS.map((radius) => survey.inCircle(at, radius)).find(({ size }) => size > 0) ?? []),
    ...(cards.has('flank') ? flanks.map(byEdge) : []),
    ...(cards.has('baseline') ? [byEdge(homeEdge)] : []),
  ].flatMap((each) => [...each]);
  return lands.length > 0 ? new Set(lands) : byEdge(homeEdge);
}

function outOfReach(survey: Survey, scenario: Scenario, starts: Record<Side, Lands>, goal: Objective): string | null {
  if (goal.kind === 'losses' || (goal.kind !== 'exit' && !isOnTable(scenario.table, [goal.at]))) return null;
  const lands =
    goal.kind === 'exit'
      ? alongEdge(survey, scenario, goal.edge, EXIT_DEPTH, goal.span)
      : survey.inCircle(goal.at, goal.kind === 'hold' ? goal.radius : goal.within);
  if (lands.size === 0) return `No one can reach “${goal.name}”: it lies in a river.`;
  const needing = goal.kind === 'hold' ? SIDES.filter((side) => side !== goal.heldBy) : [goal.side];
  const barred = needing.filter((side) => shared(starts[side], lands).size === 0);
  const [first, second] = barred;
  if (first) return `${second ? 'No one can' : `${sideName(scenario, first)} cannot`} reach “${goal.name}”. ${REMEDY}`;
  if (goal.kind !== 'scout') return null;
  const { homeEdge } = scenario.sides[goal.side];
  return shared(shared(starts[goal.side], lands), alongEdge(survey, scenario, homeEdge, HOME_DEPTH)).size > 0
    ? null
    : `${sideName(scenario, goal.side)} cannot reach the ${homeEdge} edge with a report of “${goal.name}”. ${REMEDY}`;
}

export function reachWarnings(scenario: Scenario): Problem[] {
  const { table, objectives } = scenario;
  const rivers = table.terrain.flatMap(({ kind }, index) => (kind === 'river' ? [index] : []));
  const survey = rivers.length > 0 && surveyLands(groundOf(table));
  if (!survey) return [];
  const starts = bySide((side) => startOf(survey, scenario, side));
  const warnings = objectives.flatMap((objective, index) => {
    const message = outOfReach(survey, scenario, starts, objective);
    return message ? [{ field: `objectives[${index}]`, message }] : [];
  });
  if (shared(starts.a, starts.b).size > 0) return warnings;
  const field = rivers.length === 1 ? `table.terrain[${rivers.join()}]` : 'table.terrain';
  return [...warnings, { field, message: `The two sides cannot reach each other. ${REMEDY}` }];
}

export function warningsOf(scenario: Scenario): Problem[] {
  const aimless = {
    field: 'objectives',
    message: 'There are no objectives, so a side can win only by breaking the other.',
  };
  return [
    ...reachWarnings(scenario),
    ...(scenario.objectives.length === 0 ? [aimless] : []),
    ...SIDES.filter((side) => scenario.sides[side].briefing.trim() === '').map((side) => ({
      field: `sides.${side}.briefing`,
      message: `There is no briefing for ${sideName(scenario, side)}.`,
    })),
  ];
}

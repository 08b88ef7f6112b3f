// Terrain, zones and objectives that do not fit the table, or each other, under any system.
import { lengthOfEdge } from '@shared/geometry/edges';
import { courseOf, outlineOf } from '@shared/geometry/feature-shapes';
import { groundOf, isInRiver, isOnTable, type Ground } from '@shared/geometry/ground';
import { covers, crossings, encloses } from '@shared/geometry/indexed-path';
import { between, distance, roundTo, type Point } from '@shared/geometry/point';
import { areWithin, boxesMeet, boxOf, overlap, type Polygon } from '@shared/geometry/polygon';
import { neighbours, upTo } from '@shared/lists';
import { SIDES } from '@shared/protocol/side';
import type { Objective, Problem, Setup } from '@shared/scenario/scenario';
import type { FeatureOf, Table } from '@shared/scenario/terrain';

/** Units set up in zones any closer could begin in melee. */
const ZONE_GAP = 1;
/** Less than the narrowest river. */
const PACE = 0.4;

const offTable = ({ width, height }: Ground): string => `off the table, which is ${width}″ by ${height}″`;

/** How often a table's roads may be held against its rivers: far more than a real one needs. A wet road harms no battle. */
const MOST_TRIALS = 200_000;

function roadProblems(
  ground: Ground,
  road: FeatureOf<'road' | 'stream' | 'river'>,
  field: string,
  spent: { trials: number },
): Problem[] {
  const box = boxOf(road.path);
  const near = ground.rivers.filter((river) => boxesMeet(river.box, box));
  if (near.length === 0 || spent.trials > MOST_TRIALS) return [];
  for (const [a, b] of neighbours(courseOf(road))) {
    const rivers = near.filter((river) => encloses(river, a) || crossings(river, a, b).length > 0);
    const paces = Math.ceil(distance(a, b) / PACE);
    spent.trials += near.length + paces * rivers.length;
    if (spent.trials > MOST_TRIALS) break;
    if (rivers.length === 0) continue;
    const met = { ...ground, rivers };
    const wet = upTo(paces)
      .map((pace) => between(a, b, pace / paces))
      .find((point) => isOnTable(ground, [point]) && isInRiver(met, point));
    if (!wet) continue;
    const place = wet.map((inches) => roundTo(inches, 1)).join(', ');
    return [{ field: `${field}.path`, message: `the road runs into a river at [${place}], with no bridge or ford` }];
  }
  return [];
}

function crossingProblems(ground: Ground, crossing: FeatureOf<'bridge' | 'ford'>, field: string): Problem[] {
  const outline = outlineOf(crossing);
  const wet = ground.areas.filter(({ kind }) => kind === 'river' || kind === 'stream' || kind === 'marsh');
  if (!wet.some((area) => covers(area.outline, outline))) {
    return [{ field, message: `the ${crossing.kind} crosses no river, stream or marsh` }];
  }
  const beyond = (end: Point, start: Point): Point => between(end, start, -0.01 / distance(start, end));
  const landings = { from: beyond(crossing.from, crossing.to), to: beyond(crossing.to, crossing.from) };
  return Object.entries(landings)
    .filter(([, landing]) => isInRiver(ground, landing))
    .map(([end]) => ({
      field: `${field}.${end}`,
      message: `is in the river; the ${crossing.kind} must reach from bank to bank`,
    }));
}

export function terrainProblems(table: Table, ground: Ground): Problem[] {
  const built: { id: string; outline: Polygon }[] = [];
  const spent = { trials: 0 };
  return table.terrain.flatMap((feature, index) => {
    const field = `table.terrain[${index}]`;
    if (feature.kind === 'road') return roadProblems(ground, feature, field, spent);
    if (feature.kind === 'bridge' || feature.kind === 'ford') return crossingProblems(ground, feature, field);
    if (feature.kind !== 'building') return [];
    const found: Problem[] = [];
    const say = (key: string, message: string): number => found.push({ field: `${field}.${key}`, message });
    const outline = outlineOf(feature);
    const under = built.find((other) => overlap(other.outline, outline));
    if (built.some(({ id }) => id === feature.id)) say('id', `"${feature.id}" is already the id of another building`);
    if (under) say('centre', `the building overlaps "${under.id}"`);
    if (!isOnTable(ground, outline)) say('centre', `the building stands partly ${offTable(ground)}`);
    if (ground.rivers.some((river) => covers(river, outline))) say('centre', 'the building stands in a river');
    built.push({ id: feature.id, outline });
    return found;
  });
}

function zoneProblems({ sides }: Setup, ground: Ground): Problem[] {
  const strays = SIDES.flatMap((side) =>
    sides[side].zones.flatMap((zone, z) => {
      const stray = zone.findIndex((point) => !isOnTable(ground, [point]));
      return stray < 0 ? [] : { field: `sides.${side}.zones[${z}][${stray}]`, message: `is ${offTable(ground)}` };
    }),
  );
  const clashes = sides.b.zones.flatMap((zone, z) => {
    const near = sides.a.zones.findIndex((other) => areWithin(zone, other, ZONE_GAP));
    return near < 0
      ? []
      : { field: `sides.b.zones[${z}]`, message: `is within ${ZONE_GAP}″ of sides.a.zones[${near}]` };
  });
  return [...strays, ...clashes];
}

function placeProblems(ground: Ground, objective: Objective, field: string): Problem[] {
  if ('at' in objective && !isOnTable(ground, [objective.at])) {
    return [{ field: `${field}.at`, message: `is ${offTable(ground)}` }];
  }
  if (objective.kind !== 'exit' || !objective.span) return [];
  const [from, to] = objective.span;
  const length = lengthOfEdge(ground, objective.edge);
  if (from >= to) return [{ field: `${field}.span`, message: 'must run from a smaller number to a larger' }];
  return to > length
    ? [{ field: `${field}.span`, message: `runs past the end of the ${objective.edge} edge, which is ${length}″ long` }]
    : [];
}

const objectiveProblems = ({ objectives }: Setup, ground: Ground): Problem[] =>
  objectives.flatMap((objective, index) => {
    const field = `objectives[${index}]`;
    const repeats = objectives.findIndex(({ id }) => id === objective.id) < index;
    const repeat = { field: `${field}.id`, message: `"${objective.id}" is already the id of another objective` };
    return [...(repeats ? [repeat] : []), ...placeProblems(ground, objective, field)];
  });

export function layoutProblems(setup: Setup): Problem[] {
  const ground = groundOf(setup.table);
  return [...terrainProblems(setup.table, ground), ...zoneProblems(setup, ground), ...objectiveProblems(setup, ground)];
}

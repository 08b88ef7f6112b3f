// Where a thing happened, by the names on the map.
import { courseOf, isLinear, outlineOf } from '@shared/geometry/feature-shapes';
import { bearing, distance, step, turnBetween, type Point } from '@shared/geometry/point';
import { centreOf, contains, meeting, nearestOnLine } from '@shared/geometry/polygon';
import { least, neighbours, nth, upTo } from '@shared/lists';
import type { Setup } from '@shared/scenario/scenario';
import type { Feature, FeatureKind } from '@shared/scenario/terrain';

interface Place {
  name: string;
  kind: FeatureKind | 'objective';
  /** A line, or a closed outline. */
  edge: readonly Point[];
  isArea: boolean;
  isNamed: boolean;
  /** Inches that count against it: a road says little of where one is, and a place with no name less. */
  vagueness: number;
}

/** To be there, and to come there. */
const PREPOSITIONS: Record<Place['kind'], readonly [at: string, to: string]> = {
  objective: ['at', 'to'],
  woods: ['in', 'into'],
  scrub: ['in', 'into'],
  marsh: ['in', 'into'],
  crops: ['in', 'into'],
  rough: ['at', 'to'],
  hill: ['on', 'onto'],
  road: ['on', 'to'],
  stream: ['along', 'to'],
  river: ['beside', 'to'],
  bridge: ['at', 'to'],
  ford: ['at', 'to'],
  fence: ['along', 'to'],
  hedge: ['along', 'to'],
  wall: ['at', 'to'],
  works: ['at', 'to'],
  building: ['at', 'to'],
};

const COMMON_NAMES: Partial<Record<FeatureKind, string>> = { rough: 'rough ground', crops: 'fields' };

const POINTS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

export const compassPoint = (degrees: number): string => nth(POINTS, Math.round(degrees / 45 + 8) % 8);

export const placeName = (name: string): string => name.replace(/^The /, 'the ');

const closed = (outline: readonly Point[]): Point[] => [...outline, nth(outline, 0)];

function placeOf(feature: Feature, near: number): Place {
  const { kind } = feature;
  const common = feature.kind === 'building' ? feature.style : (COMMON_NAMES[kind] ?? kind);
  const vagueness = near * ((feature.name ? 0 : 0.6) + (kind === 'road' ? 0.5 : kind === 'hill' ? 0.2 : 0));
  const place = {
    name: placeName(feature.name ?? `the ${common}`),
    kind,
    vagueness,
    isNamed: feature.name !== undefined,
  };
  if (isLinear(feature)) return { ...place, edge: feature.path, isArea: false };
  if ('path' in feature) return { ...place, edge: courseOf(feature), isArea: false };
  return { ...place, edge: closed(outlineOf(feature)), isArea: true };
}

function nearestTo({ edge, isArea }: Place, at: Point): Point {
  if (isArea && contains(edge, at)) return at;
  return (
    least(
      neighbours(edge).map(([a, b]) => nearestOnLine(a, b, at)),
      (point) => distance(point, at),
    ) ?? at
  );
}

const inchesTo = (place: Place, at: Point): number => distance(nearestTo(place, at), at);

export class Gazetteer {
  /** Inches within which a thing is at a place. A larger table is a larger game. */
  readonly near: number;
  private readonly places: Place[];

  constructor({ table, objectives }: Pick<Setup, 'table' | 'objectives'>) {
    this.near = Math.max(2.5, Math.min(table.width, table.height) / 18);
    const features = table.terrain.map((feature) => placeOf(feature, this.near));
    const prizes = objectives.flatMap((objective): Place[] => {
      if (objective.kind !== 'hold') return [];
      const name = placeName(objective.name);
      if (features.some((feature) => feature.name === name)) return [];
      const edge = closed(upTo(12).map((n) => step(objective.at, n * 30, objective.radius)));
      return [{ name, kind: 'objective', edge, isArea: true, isNamed: true, vagueness: this.near * 0.1 }];
    });
    this.places = [...prizes, ...features];
  }

  /** "in the cornfield", or nothing in open country. */
  where(at: Point): string {
    const place = this.placeAt(at);
    if (!place) return '';
    return `${place.isArea && inchesTo(place, at) > this.near / 3 ? 'near' : PREPOSITIONS[place.kind][0]} ${place.name}`;
  }

  /** "across the creek into the woods", "towards the farm" or "to the north". `onlyNews` gives nothing unless it reached a place. */
  whither(path: readonly Point[], onlyNews = false): string {
    const [from, to] = [nth(path, 0), nth(path, -1)];
    const crossed = this.places.find(
      ({ kind, edge }) =>
        (kind === 'stream' || kind === 'river') && neighbours(edge).some(([a, b]) => meeting(from, to, a, b) !== null),
    );
    const across = crossed ? `across ${crossed.name}` : '';
    const place = this.placeAt(to, crossed);
    if (onlyNews && place === this.placeAt(from)) return across;
    if (place && inchesTo(place, to) < inchesTo(place, from) - 0.5) {
      const isIn = inchesTo(place, to) <= (place.isArea ? 0 : this.near / 2);
      const isGoal = place.isNamed && place.kind !== 'road';
      if (isIn || isGoal) return `${across} ${isIn ? PREPOSITIONS[place.kind][1] : 'towards'} ${place.name}`.trim();
    }
    if (across || onlyNews) return across;
    const heading = bearing(from, to);
    const ahead = this.places.filter(
      (each) =>
        each.isNamed &&
        each.isArea &&
        inchesTo(each, to) > 0 &&
        Math.abs(turnBetween(heading, bearing(to, centreOf(each.edge)))) < 35,
    );
    const goal = least(ahead, (each) => inchesTo(each, to));
    const isOn =
      place &&
      inchesTo(place, to) <= (place.isArea ? 0 : this.near / 2) &&
      !['objective', 'building'].includes(place.kind);
    if (isOn && place.kind !== 'hill') return `${place.isArea ? 'through' : 'along'} ${place.name}`;
    if (goal) return `towards ${goal.name}`;
    return isOn ? `over ${place.name}` : `to the ${compassPoint(heading)}`;
  }

  private placeAt(at: Point, besides?: Place): Place | undefined {
    const close = this.places.filter((place) => place !== besides && inchesTo(place, at) <= this.near);
    return least(close, (place) => inchesTo(place, at) + place.vagueness);
  }
}

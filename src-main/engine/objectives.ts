// T4.2: objectives.
import { lineOfEdge } from '@shared/geometry/edges';
import { groundOf } from '@shared/geometry/ground';
import { areWithin, type Polygon } from '@shared/geometry/polygon';
import { sees, type Body, type WoodsRule } from '@shared/geometry/sight';
import type { Side, Viewer } from '@shared/protocol/side';
import type { Objective, ObjectiveOf, Setup } from '@shared/scenario/scenario';
import type { Context, Standing } from './system';

/** A unit on the table, as the objectives need to know it. */
export interface Presence extends Body {
  id: string;
  side: Side;
}

/** A scout has returned when it is this near its home edge. */
export const HOME_DEPTH = 6;

/** A unit this near an exit may leave by it. */
export const EXIT_DEPTH = 1;

export const objectivesOf = <Kind extends Objective['kind']>({ objectives }: Setup, kind: Kind): ObjectiveOf<Kind>[] =>
  objectives.filter((objective): objective is ObjectiveOf<Kind> => objective.kind === kind);

export const openingStanding = (setup: Setup): Standing => ({
  banked: { a: 0, b: 0 },
  held: Object.fromEntries(objectivesOf(setup, 'hold').map(({ id, heldBy }) => [id, heldBy ?? null])),
  scouted: Object.fromEntries(objectivesOf(setup, 'scout').map(({ id }) => [id, []])),
});

export const scoutedBy = (setup: Setup, standing: Standing, viewer: Viewer): Standing['scouted'] =>
  Object.fromEntries(
    objectivesOf(setup, 'scout')
      .filter(({ side }) => viewer === 'open' || viewer === side)
      .map(({ id }) => [id, standing.scouted[id] ?? []]),
  );

export function award(context: Context, standing: Standing, side: Side, { id, points }: Objective): void {
  standing.banked[side] += points;
  context.emit({ type: 'scored', side, objective: id, points });
}

export const isIn = ({ at, radius }: ObjectiveOf<'hold'>, footprint: Polygon): boolean =>
  areWithin(footprint, [at], radius);

export const exitBeside = (setup: Setup, side: Side, footprint: Polygon): ObjectiveOf<'exit'> | undefined =>
  objectivesOf(setup, 'exit').find(
    (exit) => exit.side === side && areWithin(footprint, lineOfEdge(setup.table, exit.edge, exit.span), EXIT_DEPTH),
  );

/** Settles who holds each area. `reveal` is told of every unit that takes or contests one. */
export function judgeAreas(
  context: Context,
  standing: Standing,
  units: Presence[],
  reveal: (id: string) => void,
): void {
  for (const area of objectivesOf(context.scenario, 'hold')) {
    const inside = units.filter(({ footprint }) => isIn(area, footprint));
    const [first] = inside;
    if (!first || inside.every(({ side }) => side === standing.held[area.id])) continue;
    for (const { id } of inside) reveal(id);
    if (inside.some(({ side }) => side !== first.side)) continue;
    standing.held[area.id] = first.side;
    context.emit({ type: 'objective-taken', side: first.side, objective: area.id });
  }
}

export function judgeScouts(context: Context, standing: Standing, units: Presence[], woods: WoodsRule): void {
  const { table, sides } = context.scenario;
  for (const place of objectivesOf(context.scenario, 'scout')) {
    const scouts = standing.scouted[place.id];
    if (!Array.isArray(scouts)) continue;
    const own = units.filter(({ side }) => side === place.side);
    const ground = groundOf(table);
    const building = ground.buildings.find(({ outline }) => areWithin(outline, [place.at], 0))?.id ?? null;
    for (const unit of own) {
      if (scouts.includes(unit.id) || !areWithin(unit.footprint, [place.at], place.within)) continue;
      if (!sees(ground, unit, { footprint: [place.at], building }, woods)) continue;
      scouts.push(unit.id);
      context.emit({ type: 'place-sighted', side: place.side, objective: place.id }, [place.side, 'open']);
    }
    const home = lineOfEdge(table, sides[place.side].homeEdge);
    if (own.some(({ id, footprint }) => scouts.includes(id) && areWithin(footprint, home, HOME_DEPTH))) {
      standing.scouted[place.id] = 'reported';
      award(context, standing, place.side, place);
    }
  }
}

export function scoreTurn(context: Context, standing: Standing): void {
  for (const area of objectivesOf(context.scenario, 'hold')) {
    const holder = standing.held[area.id];
    if (area.scored === 'each-turn' && holder) award(context, standing, holder, area);
  }
}

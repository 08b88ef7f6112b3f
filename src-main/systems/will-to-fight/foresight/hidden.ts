// W1.4, W3: a guess at the enemy's face-down markers and his troops off the table.
import { drawFrom, pickFrom, type Dice } from '@main/engine/dice';
import { areasAt, type Ground } from '@shared/geometry/ground';
import { clamp } from '@shared/geometry/point';
import { nth, sum, upTo } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import { HEAVY_SHOTS, isHeavy, MARKER } from '@shared/systems/will-to-fight/tables';
import { goesOnFoot, middleOf, type Marker, type Unit } from '@shared/systems/will-to-fight/units';
import type { WillToFightView } from '@shared/systems/will-to-fight/view';
import { dummyLike } from '../muster';
import { goingOf } from '../terrain';
import { isKept } from '../victory';

const USUAL_MORALE = 8;

/** A total, in so many whole parts as nearly equal as may be. */
const partOf = (total: number, parts: number, n: number): number => Math.floor((total + n) / parts);

/** A fresh unit of the same arms as one that has been seen. */
const recruit = (model: Unit, place: Marker, marker: string | null): Unit => ({
  ...model,
  ...place,
  name: 'a marker',
  grade: 'trained',
  leader: 'average',
  status: 'on-table',
  arrives: null,
  sent: false,
  limbered: false,
  shots: isHeavy(model.weapon) ? HEAVY_SHOTS : null,
  marker,
  limit: null,
  nextLimit: null,
  inContact: [],
  wonOnTurn: null,
  shotOnTurn: null,
});

/** W8.1: the force's morale is public, so what is not accounted for by the units in view tells how many are hidden. */
export function guessHidden(ground: Ground, view: WillToFightView, side: Side, dice: Dice): Unit[] {
  const { markers, losses } = view;
  const models = view.units.filter(({ dummy }) => !dummy);
  const seen = models.filter((unit) => unit.side === side);
  const starting = losses[side].of - sum(seen.map(({ startingMorale }) => startingMorale));
  const left = losses[side].of - losses[side].lost - sum(seen.filter(isKept).map(({ morale }) => morale));
  const count = starting > 0 ? Math.max(1, Math.round(starting / USUAL_MORALE), markers.length - MARKER.dummies) : 0;
  // A dummy is as likely as any other marker to be face down still.
  const unfound = upTo(MARKER.dummies).filter(() => dice.draw(markers.length + seen.length + 1) <= markers.length);
  const places = [...markers];
  const dummies = upTo(clamp(unfound.length, markers.length - count, markers.length)).map((n) => {
    const place = drawFrom(dice, places);
    return dummyLike(recruit(nth(models, 0), place, place.id), n + 1);
  });
  const troops = upTo(count).map((n): Unit => {
    const place = places[n];
    const offTable: Marker = { id: `unseen:${n}`, side, at: [0, 0], facing: 0, indoors: null, narrowed: false };
    const unit = recruit(pickFrom(dice, models), place ?? offTable, place?.id ?? null);
    const footOnly = place && (place.indoors || goingOf(areasAt(ground.areas, middleOf(place))) === 'woods');
    const morale = partOf(left, count, n);
    return {
      ...unit,
      ...(footOnly && !goesOnFoot(unit) && { type: 'infantry' }),
      ...(!place && { status: 'to-arrive', arrives: { card: pickFrom(dice, ['flank', 'baseline'] as const) } }),
      morale,
      fullMorale: morale,
      startingMorale: partOf(starting, count, n),
    };
  });
  return [...troops, ...dummies];
}

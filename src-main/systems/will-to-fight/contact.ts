// W6: how units stand when they are hand to hand, and what their strikes are worth.
import { applying } from '@main/engine/modifiers';
import { sectorOf, type Sector } from '@shared/geometry/arcs';
import { obstaclesOn } from '@shared/geometry/ground';
import { clamp, compass, relativeTo, step } from '@shared/geometry/point';
import { gapBetween } from '@shared/geometry/polygon';
import type { Blow, Test } from '@shared/systems/will-to-fight/reckonings';
import { STAND_OFF } from '@shared/systems/will-to-fight/tables';
import { footprintOf, middleOf, sizeOf, type Unit } from '@shared/systems/will-to-fight/units';
import type { Board } from './board';
import { testOf } from './nerve';
import { atPose } from './placing';
import { heightOf } from './terrain';

export type Face = 'front' | 'right' | 'rear' | 'left';

const FACING: Record<Face, number> = { front: 0, right: 90, rear: 180, left: 270 };

/** T1.4: the side of a unit's base, or of its building, that an enemy stands off. A garrison stands at its nearest wall. */
export function faceTowards(unit: Unit, enemy: Unit): Face {
  const { frontage, depth } = sizeOf(unit);
  const stands = enemy.indoors ? gapBetween([middleOf(unit)], footprintOf(enemy)).to : middleOf(enemy);
  const sector = sectorOf(unit, frontage, depth, stands);
  if (sector !== 'flank') return sector;
  return relativeTo(unit, stands)[1] > 0 ? 'right' : 'left';
}

/** T1.4: a unit in a building has only a front. */
export function sectorTowards(unit: Unit, enemy: Unit): Sector {
  const face = unit.indoors ? 'front' : faceTowards(unit, enemy);
  return face === 'left' || face === 'right' ? 'flank' : face;
}

/** W6.3: on both flanks, or in flank and rear, with no enemy to its front. */
export function isSurrounded(unit: Unit, enemies: readonly Unit[]): boolean {
  const faces = new Set(enemies.map((enemy) => (unit.indoors ? 'front' : faceTowards(unit, enemy))));
  return faces.size >= 2 && !faces.has('front');
}

/** Shares of a face's length from its middle, at which a unit may meet it. */
const WIDEST_SLIDE = 0.45;
const SLIDES = [0, 0.25, -0.25, WIDEST_SLIDE, -WIDEST_SLIDE];
const nearestFirst = (slide: number): number[] =>
  [slide, ...SLIDES].sort((a, b) => Math.abs(a - slide) - Math.abs(b - slide));
const HAIR = 0.01;

/** The ways a unit could stand square against one face of another; or against the wall or hedge that the other lines. */
export function placesAgainst({ ground }: Board, unit: Unit, other: Unit, face: Face): Unit[] {
  const { frontage, depth } = sizeOf(other);
  const [length, out] = face === 'front' || face === 'rear' ? [frontage, depth / 2] : [depth, frontage / 2];
  const outward = other.facing + FACING[face];
  const facing = compass(outward + 180);
  // A building may be long, and is met where the unit comes to it.
  const opposite = relativeTo({ at: middleOf(other), facing: outward }, middleOf(unit))[1] / length;
  const slides = other.indoors ? nearestFirst(clamp(opposite, -WIDEST_SLIDE, WIDEST_SLIDE)) : SLIDES;
  return slides.flatMap((slide) => {
    const touch = step(middleOf(other), outward, out, slide * length);
    const reach = STAND_OFF + HAIR;
    const lined = Math.max(
      0,
      ...obstaclesOn(ground, touch, step(touch, outward, reach)).map(({ share }) => share * reach),
    );
    const placed = atPose(ground, unit, { at: step(touch, outward, lined + HAIR), facing });
    return faceTowards(other, placed) === face && faceTowards(placed, other) === 'front' ? [placed] : [];
  });
}

export interface Footing {
  charging: boolean;
  /** W6.3: it has had to turn to face. */
  turned: boolean;
}

interface Advantage extends Footing {
  sector: Sector;
  /** The levels that it stands above its enemy. */
  above: number;
  wonLastTurn: boolean;
}

/** W6.2 */
export function strikeWith({ charging, turned, sector, above, wonLastTurn }: Advantage, test: Test): Blow {
  const modifiers = applying(
    charging && { rule: 'W6.2', label: 'Charging', value: 1 },
    sector === 'flank' && { rule: 'W6.2', label: 'On a flank', value: 1 },
    sector === 'rear' && { rule: 'W6.2', label: 'On the rear', value: 2 },
    above > 0 && { rule: 'W6.2', label: 'Uphill of the enemy', value: 1 },
    above < 0 && { rule: 'W6.2', label: 'Downhill of the enemy', value: -1 },
    wonLastTurn && { rule: 'W6.2', label: 'Won last turn', value: 1 },
    turned && { rule: 'W6.3', label: 'Turning to face', value: -1 },
  );
  return { halved: false, modifiers, critical: false, test };
}

export function strikeOf(board: Board, unit: Unit, target: Unit, { charging, turned }: Footing): Blow {
  const sector = sectorTowards(target, unit);
  const above = heightOf(board.ground, unit) - heightOf(board.ground, target);
  const wonLastTurn = unit.wonOnTurn === board.turn - 1;
  return strikeWith({ charging, turned, sector, above, wonLastTurn }, testOf(board, target, true));
}

// Between previews, the ghosts in the player's hand are carried along by the pointer.
import { clamp, distance, turnBetween, type Point, type Pose } from '@shared/geometry/point';
import { nth, sum } from '@shared/lists';
import { alike } from './alike';
import { footprintOf } from './figures/stand';
import type { Overlay, OverlayOf } from './scene';

type Ghost = OverlayOf<'ghost'>;
export type Carried = OverlayOf<'ghost' | 'path' | 'station'>;

/** A path or station this near a ghost, in inches, ends with it. */
const TOUCHING = 0.1;
/** Ghosts follow the pointer if they slipped by less than this share of its travel. */
const SLIP = 0.3;
/** In CSS pixels: how far a ghost may be carried beyond where the rules have put it. */
const MOST_LEAD = 80;
/** A correction is spread over the time that the last preview took, up to this. */
const MOST_MILLISECONDS = 150;

const isGhost = (overlay: Overlay): overlay is Ghost => overlay.kind === 'ghost';

function endsWith(mark: Overlay, { stand }: Ghost): boolean {
  if (mark.kind === 'path') return mark.points.length > 0 && distance(nth(mark.points, -1), stand.pose.at) < TOUCHING;
  return mark.kind === 'station' && distance(nth(mark.outline, 0), nth(footprintOf(stand), 0)) < TOUCHING;
}

/** The ghosts that were not there `before` the gesture, with their paths and stations. */
export function carriedIn(overlays: readonly Overlay[], before: readonly Overlay[]): Carried[] {
  const ghosts = overlays.filter(isGhost).filter((ghost) => !before.some((was) => alike(was, ghost)));
  if (ghosts.length === 0) return [];
  return [
    ...overlays.filter((mark) => mark.kind === 'station'),
    ...ghosts,
    ...overlays.filter((mark) => mark.kind === 'path').filter((path) => ghosts.some((ghost) => endsWith(path, ghost))),
  ];
}

const plus = (point: Point, by: Point, share = 1): Point => [point[0] + by[0] * share, point[1] + by[1] * share];
const minus = (point: Point, by: Point): Point => plus(point, by, -1);

/** Its start stays where it is. */
function stretched(points: readonly Point[], by: Point): Point[] {
  const legs = points.map((point, n) => distance(points[n - 1] ?? point, point));
  const length = sum(legs);
  let gone = 0;
  return points.map((point, n) => plus(point, by, length > 0 ? (gone += nth(legs, n)) / length : 0));
}

export class Carry {
  private marks: readonly Carried[] = [];
  private pointer: Point = [0, 0];
  /** A move that is cut short, or drawn to a target, does not follow. It only glides from preview to preview. */
  private follows = false;
  private shown = new Map<string, Pose>();
  /** How far out each ghost was when the last preview came. */
  private errors = new Map<string, Pose>();
  private came = -Infinity;
  private span = 0;
  /** Where the pointer was in the last frame, and how many inches a ghost could be carried after it. */
  private live: { pointer: Point; reach: number } = { pointer: [0, 0], reach: 0 };

  /** The pointer's travel that the last preview has not caught up with. */
  private get lead(): Point {
    const { pointer, reach } = this.live;
    const away = distance(this.pointer, pointer);
    return this.follows && away > 0 ? plus([0, 0], minus(pointer, this.pointer), Math.min(1, reach / away)) : [0, 0];
  }

  /** A preview has come, which was asked for with the pointer at `pointer`. */
  correct(marks: readonly Carried[], pointer: Point, now: number): void {
    const travel = minus(pointer, this.pointer);
    const slips = marks.filter(isGhost).flatMap(({ stand: { id, pose } }) => {
      const was = this.marks.filter(isGhost).find(({ stand }) => stand.id === id);
      return was ? [distance(plus(was.stand.pose.at, travel), pose.at)] : [];
    });
    const inches = Math.hypot(...travel);
    if (inches > 0) this.follows = slips.some((slip) => slip < SLIP * inches);
    this.pointer = pointer;
    const { lead } = this;
    this.errors = new Map(
      marks.filter(isGhost).flatMap(({ stand: { id, pose } }): [string, Pose][] => {
        const shown = this.shown.get(id);
        if (!shown) return [];
        return [[id, { at: minus(shown.at, plus(pose.at, lead)), facing: turnBetween(pose.facing, shown.facing) }]];
      }),
    );
    this.span = Math.min(now - this.came, MOST_MILLISECONDS);
    this.came = now;
    this.marks = marks;
  }

  /** Whether the last correction has been made in full. */
  isCorrected(now: number): boolean {
    return now >= this.came + this.span;
  }

  /** What to draw. `pixel` is one CSS pixel, in inches. */
  marksAt(pointer: Point, pixel: number, now: number): Carried[] {
    this.live = { pointer, reach: MOST_LEAD * pixel };
    const left = this.isCorrected(now) ? 0 : clamp(1 - (now - this.came) / this.span, 0, 1);
    const ghosts = this.marks.filter(isGhost);
    const shownOf = ({ stand: { id, pose } }: Ghost): Pose => {
      const { at, facing } = this.errors.get(id) ?? { at: [0, 0], facing: 0 };
      return { at: plus(plus(pose.at, this.lead), at, left), facing: pose.facing + facing * left };
    };
    this.shown = new Map(ghosts.map((ghost) => [ghost.stand.id, shownOf(ghost)]));
    return this.marks.map((mark) => {
      if (mark.kind === 'ghost') return { ...mark, stand: { ...mark.stand, pose: shownOf(mark) } };
      const ghost = ghosts.find((each) => endsWith(mark, each));
      if (!ghost) return mark;
      const pose = shownOf(ghost);
      if (mark.kind === 'station') return { ...mark, outline: footprintOf({ ...ghost.stand, pose }) };
      return { ...mark, points: stretched(mark.points, minus(pose.at, ghost.stand.pose.at)) };
    });
  }
}

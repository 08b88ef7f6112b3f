// What the table is told to draw, and what it reports back. It knows no rules: a system turns its view into a Scene.
import type { Point, Pose } from '@shared/geometry/point';
import type { Gap, Polygon } from '@shared/geometry/polygon';
import type { Side } from '@shared/protocol/side';
import type { Flag, Uniform } from '@shared/scenario/uniforms';
import type { Casting } from './armies/castings';

export interface Figure {
  /** The centre of his base, in inches from the centre of the stand's front edge. `ahead` is negative. */
  ahead: number;
  right: number;
  role: 'private' | 'sergeant' | 'officer' | 'ensign';
  weapon: 'musket' | 'rifle' | 'pistol' | 'bow' | 'rammer' | 'none';
  /** Degrees to the right of the stand's facing. */
  turn?: number;
  /** Picks his coat, hat and stance, so that he looks the same all battle. */
  seed: number;
}

interface Footing {
  id: string;
  side: Side;
  pose: Pose;
  frontage: number;
  depth: number;
  /** Flown by its ensign. */
  flag?: Flag;
  /** Its front rank has its weapons levelled, and any powder smoke hangs before it. */
  fired?: boolean;
  /** It holds a building: the roof is lifted to show the men. */
  indoors?: boolean;
  /** A plate with a strength bar for a unit, or a small tag for a leader. The table finds room for it. */
  label?: {
    name: string;
    /** `text` is written in place of `now`. From afar only the bar shows, unless the figure is `vital`. */
    strength?: { now: number; full: number; text?: string; vital?: boolean };
    /** A few words under the plate: "Hidden", "Shaken", "13 IP". */
    badge?: { text: string; tone: 'plain' | 'ready' | 'warning' };
    /** For a crowded table. A `letter` keeps close to its stand. A `close-up` shows only from near, or when marked. */
    style?: 'letter' | 'close-up';
  };
  /** Stands that name the same group share one more plate, which picks its id. It glows when they all do. */
  group?: { id: string; name: string; strength: { now: number; full: number } };
  /** `ready` can act now; `selected` glows. */
  mark?: 'ready' | 'selected';
}

/** Men who each have a base of their own. */
export interface Singles extends Footing {
  uniform: Uniform;
  /** The side of one man's base, in inches. */
  base: number;
  figures: readonly Figure[];
  /** It has no front, so its tray and its marks are round. */
  round?: boolean;
  /** They ride, on bases twice as deep as they are wide. */
  mounted?: boolean;
  /** They serve a cannon, whose muzzle is at the front edge. All share one base, and only it fires. */
  cannon?: boolean;
}

/** Men, horses and guns that share one base, or a face-down card. */
export interface Element extends Footing {
  castings: readonly Casting[];
  /** It burns black powder, and its shooting leaves smoke. */
  powder?: boolean;
  /** The floor that it holds, if it is indoors. 0 is the ground floor. */
  floor?: number;
  /** `back` is all that an enemy sees. `own` is the same card, signed as face down, under any castings. */
  card?: 'back' | 'own';
  /** The base of castings that are set on a card. `ahead` is that of its front edge. */
  plinth?: { ahead: number; frontage: number; depth: number };
}

/** One of the small bases of `Ranks`. Those that look alike share a sprite. */
export interface Base {
  /** `colors` is `foot` with its front rank bearing flags, `team` a limbered gun, and `loophole` one man with no base. */
  kind: 'foot' | 'colors' | 'horse' | 'gun' | 'team' | 'officer' | 'sergeant' | 'mounted-officer' | 'loophole';
  /** The centre of its front edge, in inches from that of the stand's. */
  ahead: number;
  right: number;
  /** Degrees to the right of the stand's facing. */
  turn: number;
  frontage: number;
  depth: number;
  men: number;
  /** Picks coats, hats and horses. */
  seed: number;
  /** It shoots when its stand does. */
  shoots: boolean;
}

/** A regiment's own flag, as well as its nation's. */
export type Colors = Flag | 'union-regimental' | 'confederate-regimental';

/** Many small bases, with a figure to each man. Some may stand outside the footprint. */
export interface Ranks extends Footing {
  kit: Pick<Casting, 'uniform' | 'corps' | 'arm'>;
  bases: readonly Base[];
  /** There are gaps between its bases. Those of a skirmish line are joined by dots. */
  spacing?: 'extended' | 'skirmish';
  colors?: readonly { flag: Colors; ahead: number; right: number }[];
}

/** Figures that move as one: a unit, a marker, or a leader on his own. */
export type Stand = Singles | Element | Ranks;

/** `ball` is a musket's, `burst` a machine gun's, and `shell` any gun's. */
export type Missile = 'ball' | 'arrow' | 'stone' | 'spear' | 'bullet' | 'burst' | 'shell' | 'rocket';

export interface Casualty {
  at: Point;
  facing: number;
  uniform: Uniform;
  seed: number;
}

/** One of the fallen of `Ranks`. No tree or plate makes way for him. */
export interface Body extends Pose, Pick<Casting, 'uniform' | 'corps' | 'seed'> {}

export type NoteTone = 'dark' | 'paper' | 'brass' | 'refused';

export type Overlay =
  /** T1.3. The nearest band is tinted most. */
  | { kind: 'arc'; pose: Pose; frontage: number; bands: readonly { inches: number; label?: string }[] }
  /** All-round fire from a building. */
  | { kind: 'all-round'; outline: Polygon; bands: readonly { inches: number; label?: string }[] }
  /** A command radius or a unit's reach, measured from the edge of a base. */
  | { kind: 'ring'; outline: Polygon; inches: number; side: Side; label?: string }
  /** A route, ticked every inch. */
  | { kind: 'path'; points: readonly Point[]; refused?: boolean }
  | { kind: 'ghost'; stand: Stand; refused?: boolean }
  /** A brass arrow with its range and dice, and brackets round the target. */
  | { kind: 'shot'; from: Point; to: Point; target: Polygon; label: string }
  /** A declared charge: a bold arrow in its side's colour. */
  | { kind: 'charge'; from: Point; to: Point; side: Side; label?: string }
  /** A place on the way to a ghost, with the number of the impulse that ends there. */
  | { kind: 'station'; outline: Polygon; label?: string }
  | { kind: 'brackets'; outline: Polygon }
  /** d10s that lie beside a stand. Those that are `matched` are red. */
  | { kind: 'dice'; at: Point; dice: readonly { value: number; matched: boolean }[] }
  /** A tape with end stops: the ruler, or the measurement behind a refusal. */
  | { kind: 'measure'; gap: Gap; label: string; refused?: boolean }
  /** A plate of text near a point, kept on screen and clear of stands and ghosts. The first line is bold. */
  | { kind: 'note'; at: Point; lines: readonly string[]; tone: NoteTone }
  | { kind: 'zone'; outline: Polygon; side: Side; label: string }
  | { kind: 'objective'; outline: Polygon; label: string; heldBy: Side | null }
  /** F5.2: where a hidden enemy was last seen. */
  | { kind: 'last-seen'; outline: Polygon; side: Side; label: string }
  /** A grip that can be dragged to wheel or turn a stand. */
  | { kind: 'handle'; id: string; at: Point; facing: number }
  /** The keyboard's pointer. */
  | { kind: 'cursor'; at: Point };

export type OverlayOf<Kind extends Overlay['kind']> = Extract<Overlay, { kind: Kind }>;

export interface Scene {
  stands: readonly Stand[];
  fallen: readonly (Casualty | Body)[];
  overlays: readonly Overlay[];
  /** While ghosts follow the pointer: where it was when they were previewed. The table carries them on from there. */
  pointer?: Point;
}

/** The left button and the bare pointer. The table keeps panning and zooming to itself. */
export interface Pointing {
  type: 'down' | 'move' | 'up' | 'leave';
  at: Point;
  /** The stand, or its label, under the pointer. */
  stand: string | null;
  handle: string | null;
  /** The left button is down, and has travelled more than a few pixels. Also true of the `up` that ends a drag. */
  dragging: boolean;
  shift: boolean;
  alt: boolean;
}

/** An animation. Each plays over the scene as it stands; the caller then supplies the scene that follows. */
export type Cue =
  /** The stand stays at the last pose until the scene gives it a new one. */
  | { kind: 'glide'; stand: string; poses: readonly Pose[] }
  /** Without a `missile`, men with bows loose arrows and the rest fire ball. */
  | { kind: 'volley'; stand: string; at: Point; missile?: Missile }
  | { kind: 'clash'; at: Point }
  /** Words that rise from a spot and fade: "2 killed", "Shaken". */
  | { kind: 'callout'; at: Point; text: string; tone: NoteTone };

export interface TableControls {
  /** Resolves when the cue has played, or on `skip`. */
  play(cue: Cue, milliseconds: number): Promise<void>;
  skip(): void;
  /** Pans as little as will bring the points into view, and zooms out only if they cannot all fit. */
  reveal(points: readonly Point[], milliseconds: number): void;
  fit(): void;
  zoomBy(factor: number): void;
  /** Moves the view: positive numbers show more to the right, and below. */
  panBy(xPixels: number, yPixels: number): void;
  /** Where a point on the table is in the window, in CSS pixels. */
  toScreen(point: Point): Point;
}

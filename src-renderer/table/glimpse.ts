// While the camera moves, all that lies on the terrain is one picture, which is slid and stretched rather than drawn.
import { clamp } from '@shared/geometry/point';
import type { Box } from '@shared/geometry/polygon';
import { boxAround, visibleBox } from './camera';
import type { View } from './camera-rig';
import type { Brush } from './paint/brush';
import { shared } from './terrain/screen';

/** In CSS pixels: how far a picture reaches beyond each edge of the screen. */
const OVERSCAN = 220;
/** And beyond the table's, for labels and handles. */
const RIM = 60;
/** It is drawn afresh rather than grow or shrink by more than this. */
const MOST_STRETCH = 1.45;

/** What a view shows of the table, in inches. */
const shownBy = ({ camera, viewport, table }: View): Box => shared(visibleBox(camera, viewport), boxAround(table));

function serves(taken: View, view: View): boolean {
  const stretch = view.camera.scale / taken.camera.scale;
  const [has, needs] = [visibleBox(taken.camera, taken.viewport), shownBy(view)];
  return (
    taken.pixelRatio === view.pixelRatio &&
    Math.max(stretch, 1 / stretch) <= MOST_STRETCH &&
    has.left <= needs.left &&
    has.top <= needs.top &&
    has.right >= needs.right &&
    has.bottom >= needs.bottom
  );
}

/** The same view through a larger window, on those sides where there is more table to see. */
function widened(view: View): View {
  const { camera, viewport, table, pixelRatio } = view;
  const reach = (beyond: number): number => Math.round(clamp(beyond + RIM, 0, OVERSCAN) * pixelRatio) / pixelRatio;
  const [left, top] = [reach(-camera.x), reach(-camera.y)];
  const right = reach(camera.x + table.width * camera.scale - viewport.width);
  const bottom = reach(camera.y + table.height * camera.scale - viewport.height);
  return {
    ...view,
    camera: { ...camera, x: camera.x + left, y: camera.y + top },
    viewport: { width: left + viewport.width + right, height: top + viewport.height + bottom },
  };
}

/** `g` is in the view's CSS pixels. */
export type Subject = (g: Brush, view: View) => void;

export class Glimpse {
  private taken: { view: View; subject: Subject } | null = null;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  /** Begins from the stage's own canvases, which show `subject` as it is seen in `view`. */
  copy(sheets: Iterable<HTMLCanvasElement>, view: View, subject: Subject): void {
    const g = this.blank(view, subject);
    for (const sheet of sheets) g.drawImage(sheet, 0, 0);
  }

  show(view: View, subject: Subject): void {
    let taken = this.taken?.subject === subject ? this.taken.view : null;
    if (!taken || !serves(taken, view)) {
      taken = widened(view);
      const g = this.blank(taken, subject);
      g.scale(view.pixelRatio, view.pixelRatio);
      subject(g, taken);
    }
    const stretch = view.camera.scale / taken.camera.scale;
    const [x, y] = [view.camera.x - taken.camera.x * stretch, view.camera.y - taken.camera.y * stretch];
    this.canvas.style.transform = `translate(${x}px, ${y}px) scale(${stretch / view.pixelRatio})`;
  }

  get isTaken(): boolean {
    return this.taken !== null;
  }

  discard(): void {
    this.taken = null;
    this.canvas.width = this.canvas.height = 0;
  }

  private blank(view: View, subject: Subject): CanvasRenderingContext2D {
    this.taken = { view, subject };
    this.canvas.width = Math.ceil(view.viewport.width * view.pixelRatio);
    this.canvas.height = Math.ceil(view.viewport.height * view.pixelRatio);
    const g = this.canvas.getContext('2d');
    if (!g) throw new Error('No 2D canvas is available');
    return g;
  }
}

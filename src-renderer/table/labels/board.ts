import type { Point } from '@shared/geometry/point';
import { boxesMeet, contains, type Box } from '@shared/geometry/polygon';
import { alike } from '../alike';
import { boxAround, type Size } from '../camera';
import type { Brush } from '../paint/brush';
import type { Overlay } from '../scene';
import { blankSheet } from '../terrain/sheet';
import { captionsFor, type Caption, type Setting } from './captions';
import { arrange, cornersOf, obstacle, type Obstacle, type Placement, type Request } from './layout';
import { Prints } from './prints';
import {
  groupLabelsFor,
  labelsFor,
  marksIn,
  SCREEN_MARGIN,
  settingFor,
  troopsIn,
  type Showing,
  type StandLabel,
} from './showing';
import { drawTie } from './ties';

function requestsFor(captions: readonly Caption[], { view, textScale }: Showing): Request[] {
  const within = boxAround(view.viewport, -SCREEN_MARGIN);
  return captions.map((caption) => {
    const size: Size = { width: caption.plate.width * textScale, height: caption.plate.height * textScale };
    const { key, optional, tether } = caption;
    return { key, size, spots: caption.spots(size), within, optional, tether };
  });
}

const AREAS: readonly Overlay['kind'][] = ['objective', 'last-seen', 'zone'];

/** What does not follow the pointer, and so is seldom worked out. */
interface Standing {
  /** All that it depends on. */
  basis: unknown;
  troops: Obstacle[];
  labels: StandLabel[];
  areas: Caption[];
  requests: Request[];
  /** Where its plates went, and among which marks. */
  laid?: { marks: Obstacle[]; holding: boolean; placed: Map<string, Placement> };
}

function standingIn(showing: Showing, setting: Setting, last: Standing | undefined): Standing {
  const { view, stands, fallen, overlays, textScale, fonts, reserved } = showing;
  const basis = [view, stands, fallen, overlays.filter(({ kind }) => AREAS.includes(kind)), textScale, fonts, reserved];
  if (last && alike(last.basis, basis)) return last;
  const own = labelsFor(showing, setting);
  const isTag = ({ stand }: StandLabel): boolean => stand.label?.style === 'close-up';
  const labels = [...own.filter((label) => !isTag(label)), ...groupLabelsFor(showing, setting), ...own.filter(isTag)];
  const areas = captionsFor(overlays, AREAS, setting);
  return { basis, troops: troopsIn(showing), labels, areas, requests: requestsFor([...labels, ...areas], showing) };
}

const platesOf = (placed: Iterable<[string, Placement]>): Obstacle[] =>
  Array.from(placed, ([, { box }]) => obstacle(cornersOf(box)));

function layStanding(
  { troops, requests, laid }: Standing,
  marks: Obstacle[],
  before: ReadonlyMap<string, Placement>,
  holding: boolean,
): Map<string, Placement> {
  if (laid?.holding === holding && alike(laid.marks, marks)) return laid.placed;
  if (!laid || !holding) return arrange(requests, [...troops, ...marks], before, holding);
  // Only a plate that a ghost has come up against need think again.
  const kept = new Map([...laid.placed].filter(([, { box }]) => !marks.some((mark) => boxesMeet(mark.box, box))));
  const disturbed = requests.filter(({ key }) => laid.placed.has(key) && !kept.has(key));
  return new Map([...kept, ...arrange(disturbed, [...troops, ...marks, ...platesOf(kept)], before, true)]);
}

/** Lays out and draws every plate of text, and remembers where each went. */
export class LabelBoard {
  private placed = new Map<string, Placement>();
  private standing: Standing | undefined;
  private readonly prints = new Prints();
  private sheet: { standing: Standing; boxes: (Box | undefined)[]; image: ImageBitmap } | undefined;
  private restingScale = 0;
  private labelled: { id: string; box: Box }[] = [];

  /** The stand whose label is at a point on the screen. */
  standAt(point: Point): string | undefined {
    return this.labelled.findLast(({ box }) => contains(cornersOf(box), point))?.id;
  }

  /** `g` is in screen pixels. */
  draw(g: Brush, showing: Showing): void {
    const { view, overlays } = showing;
    const setting = settingFor(g, view);
    const standing = (this.standing = standingIn(showing, setting, this.standing));
    const { troops } = standing;
    const { solid, lines } = marksIn(showing);

    // What follows the pointer is laid last, so that it never pushes what stays still.
    const busy = showing.gliding === true || overlays.some(({ kind }) => kind === 'ghost');
    const holding = view.moving || (busy && view.camera.scale === this.restingScale);
    if (!view.moving) this.restingScale = view.camera.scale;
    standing.laid = { marks: solid, holding, placed: layStanding(standing, solid, this.placed, holding) };
    const placed = new Map(standing.laid.placed);
    const taken = [...troops, ...solid, ...platesOf(placed)];
    const lay = (captions: readonly Caption[], others: readonly Obstacle[], holds: boolean): void => {
      const more = arrange(requestsFor(captions, showing), [...taken, ...others], this.placed, holds);
      for (const entry of more) placed.set(...entry);
      taken.push(...platesOf(more));
    };
    const measures = captionsFor(overlays, ['shot', 'charge', 'measure'], setting);
    const notes = captionsFor(overlays, ['note'], setting);
    const ranges = captionsFor(overlays, ['ring', 'arc', 'all-round'], setting);
    lay(measures, [], false);
    lay(notes, lines, false);
    lay(ranges, lines, holding);
    this.placed = placed;

    this.stamp(g, ranges, placed, showing);
    this.drawStanding(g, standing, standing.laid.placed, showing);
    this.stamp(g, [...measures, ...notes], placed, showing);
  }

  /** Their pixels would otherwise be kept until they are collected. */
  clear(): void {
    this.prints.clear();
    this.sheet?.image.close();
    this.sheet = undefined;
  }

  /** While a ghost follows the pointer, the plates that stand still are one picture. */
  private drawStanding(g: Brush, standing: Standing, placed: Map<string, Placement>, showing: Showing): void {
    const { viewport, pixelRatio } = showing.view;
    const boxes = standing.requests.map(({ key }) => placed.get(key)?.box);
    if (!showing.overlays.some(({ kind }) => kind === 'ghost') || showing.gliding) {
      this.paintStanding(g, standing, placed, showing);
      return;
    }
    if (this.sheet?.standing !== standing || !alike(this.sheet.boxes, boxes)) {
      const sheet = blankSheet(Math.ceil(viewport.width * pixelRatio), Math.ceil(viewport.height * pixelRatio));
      sheet.scale(pixelRatio, pixelRatio);
      this.paintStanding(sheet, standing, placed, showing);
      this.sheet?.image.close();
      this.sheet = { standing, boxes, image: sheet.canvas.transferToImageBitmap() };
    }
    const { image } = this.sheet;
    g.drawImage(image, 0, 0, image.width / pixelRatio, image.height / pixelRatio);
  }

  private paintStanding(g: Brush, { labels, areas }: Standing, placed: Map<string, Placement>, showing: Showing): void {
    this.labelled = labels.flatMap(({ key, picks }) => {
      const box = placed.get(key)?.box;
      return box ? [{ id: picks, box }] : [];
    });
    this.stamp(g, [...areas, ...labels], placed, showing);
  }

  /** No tie lies over a plate. */
  private stamp(g: Brush, captions: readonly Caption[], placed: Map<string, Placement>, showing: Showing): void {
    for (const { key, tie } of captions) {
      const box = placed.get(key)?.box;
      if (box && tie) drawTie(g, box, tie);
    }
    for (const { key, plate } of captions) {
      const box = placed.get(key)?.box;
      if (box) this.prints.stamp(g, plate, box, showing.textScale, showing.view.pixelRatio);
    }
  }
}

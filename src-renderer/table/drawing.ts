// What lies on the terrain, lowest first. `g` is in screen pixels.
import { boxesMeet, boxOf, type Box } from '@shared/geometry/polygon';
import { visibleBox } from './camera';
import type { View } from './camera-rig';
import { drawCallouts, drawEffects } from './cues/effects';
import type { Playing } from './cues/player';
import { fallenModel, stampFlags, stampSmokeBefore, stampStand } from './figures/models';
import { footprintOf } from './figures/stand';
import type { LabelBoard } from './labels/board';
import { drawGroundMark, type GroundMark } from './marks/ground-marks';
import type { Pen } from './marks/pen';
import { drawGrips, drawRaisedMarks } from './marks/raised-marks';
import { drawStandMarks } from './marks/stand-marks';
import type { Brush } from './paint/brush';
import { ease } from './paint/chance';
import { isRanks } from './ranks/bases';
import { drawBodies } from './ranks/bodies';
import { scaleBarBox } from './rulers';
import type { Body, Casualty, Overlay, Stand } from './scene';
import type { Sprites } from './sprites';

/** Smoke and flags reach this many inches beyond a stand. */
const OVERHANG = 6;

/** A skirmish reserve stands far behind its line. */
const overhangOf = (stand: Stand): number =>
  Math.max(OVERHANG, ...(isRanks(stand) && stand.spacing ? stand.bases.map((base) => base.depth - base.ahead) : []));

function onScreen(g: Brush, draw: () => void): void {
  g.save();
  g.lineCap = g.lineJoin = 'round';
  draw();
  g.restore();
}

/** Draws in table inches. */
const onTable = (g: Brush, { camera }: View, draw: (pen: Pen) => void): void =>
  onScreen(g, () => {
    g.transform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
    draw({ g, pixel: 1 / camera.scale });
  });

/** The same, stopping at the table's edge. */
export const withinTable = (g: Brush, view: View, draw: (pen: Pen) => void): void =>
  onScreen(g, () => {
    const { camera, table } = view;
    g.beginPath();
    g.rect(camera.x, camera.y, Math.round(table.width * camera.scale), Math.round(table.height * camera.scale));
    g.clip();
    onTable(g, view, draw);
  });

export interface Ground {
  sprites: Sprites;
  marks: readonly GroundMark[];
  bodies: readonly Body[];
}

export function drawGround(g: Brush, view: View, { sprites, marks, bodies }: Ground): void {
  const visible = visibleBox(view.camera, view.viewport);
  const seen = bodies.filter(({ at }) => boxesMeet(boxOf([at], 1), visible));
  onTable(g, view, (pen) => drawBodies(pen, sprites, seen));
  withinTable(g, view, (pen) => marks.forEach((mark) => drawGroundMark(pen, mark)));
}

export interface Troops {
  sprites: Sprites;
  stands: readonly Stand[];
  fallen: readonly Casualty[];
  /** How far through its volley each stand is that is firing now. */
  volleys: Readonly<Record<string, number>>;
}

export function drawTroops(g: Brush, view: View, { sprites, volleys, ...all }: Troops): void {
  const visible = visibleBox(view.camera, view.viewport);
  const stands = all.stands.filter((stand) => boxesMeet(boxOf(footprintOf(stand), overhangOf(stand)), visible));
  const fallen = all.fallen.filter(({ at }) => boxesMeet(boxOf([at], 1), visible));
  onTable(g, view, () => fallen.forEach((man) => sprites.stamp(g, fallenModel(man), man)));
  withinTable(g, view, () => {
    // Smoke lies under the men, so that it never hides a target.
    for (const stand of stands.filter(({ fired }) => fired)) {
      const progress = volleys[stand.id] ?? 1;
      g.globalAlpha = 0.9 * (isRanks(stand) ? 0.3 + 0.7 * ease(0.1, 0.7, progress) : ease(0.5, 1, progress));
      stampSmokeBefore(g, sprites, stand);
    }
  });
  onTable(g, view, (pen) => stands.forEach((stand) => drawStandMarks(pen, stand)));
  onTable(g, view, () => stands.forEach((stand) => stampStand(g, sprites, stand)));
  onTable(g, view, ({ pixel }) => stands.forEach((stand) => stampFlags(g, sprites, stand, pixel)));
}

export interface Overlaid {
  sprites: Sprites;
  board: LabelBoard;
  stands: readonly Stand[];
  fallen: readonly Casualty[];
  overlays: readonly Overlay[];
  /** Those of them that have a canvas of their own. Labels still keep clear of them. */
  carried: readonly Overlay[];
  playing: readonly Playing[];
  textScale: number;
  /** How many fonts have arrived. */
  fonts: number;
  /** A part of the screen for labels to keep clear of, if not the scale bar's. */
  reserved?: Box;
}

export const drawCarried = (g: Brush, view: View, marks: readonly Overlay[], sprites: Sprites): void =>
  withinTable(g, view, (pen) => drawRaisedMarks(pen, marks, sprites));

export function drawOverlays(g: Brush, view: View, { sprites, board, playing, carried, ...showing }: Overlaid): void {
  const { stands, overlays, textScale } = showing;
  const gliding = playing.some(({ cue }) => cue.kind === 'glide');
  const lying = overlays.filter((overlay) => !carried.includes(overlay));
  withinTable(g, view, (pen) => drawRaisedMarks(pen, lying, sprites));
  onTable(g, view, (pen) => drawEffects(pen, playing, stands));
  onScreen(g, () => board.draw(g, { reserved: scaleBarBox(view, textScale), ...showing, view, gliding }));
  onTable(g, view, (pen) => drawGrips(pen, overlays));
  onScreen(g, () => drawCallouts(g, playing, view, textScale));
}

// The stage's four layers, lowest first. Each is drawn again only when its own props change.
import type { Point } from '@shared/geometry/point';
import { boxesMeet, boxOf } from '@shared/geometry/polygon';
import { memo, useSyncExternalStore, type ReactNode } from 'react';
import type { Backdrop } from './backdrop';
import { visibleBox } from './camera';
import type { View } from './camera-rig';
import { drawCallouts, drawEffects } from './cues/effects';
import type { Playing } from './cues/player';
import { fallenModel, stampFlags, stampSmokeBefore, stampStand } from './figures/models';
import { footprintOf } from './figures/stand';
import { useFonts } from './hooks';
import type { LabelBoard } from './labels/board';
import { drawGroundMark, type GroundMark } from './marks/ground-marks';
import { drawGrips, drawRaisedMarks } from './marks/raised-marks';
import { drawStandMarks } from './marks/stand-marks';
import { ease } from './paint/chance';
import { isRanks } from './ranks/bases';
import { drawBodies } from './ranks/bodies';
import { drawScaleBar, scaleBarBox } from './rulers';
import type { Body, Casualty, Overlay, Stand } from './scene';
import { OnScreen, OnTable, Sheet } from './Sheet';
import type { Sprites } from './sprites';

/** Smoke and flags reach this many inches beyond a stand. */
const OVERHANG = 6;

/** A skirmish reserve stands far behind its line. */
const overhangOf = (stand: Stand): number =>
  Math.max(OVERHANG, ...(isRanks(stand) && stand.spacing ? stand.bases.map((base) => base.depth - base.ahead) : []));

interface TerrainProps {
  view: View;
  backdrop: Backdrop;
  occupied: readonly Point[];
}

export const TerrainLayer = memo(function TerrainLayer({ view, backdrop, occupied }: TerrainProps): ReactNode {
  useSyncExternalStore(backdrop.subscribe, backdrop.edition);
  return (
    <Sheet pixelRatio={view.pixelRatio}>
      <OnScreen draw={(g) => backdrop.draw(g, view, occupied)} />
    </Sheet>
  );
});

interface GroundProps {
  view: View;
  sprites: Sprites;
  marks: readonly GroundMark[];
  bodies: readonly Body[];
}

export const GroundLayer = memo(function GroundLayer({ view, sprites, marks, bodies }: GroundProps): ReactNode {
  const visible = visibleBox(view.camera, view.viewport);
  const seen = bodies.filter(({ at }) => boxesMeet(boxOf([at], 1), visible));
  return (
    <Sheet pixelRatio={view.pixelRatio} redrawOn={seen.length > 0 ? sprites : undefined}>
      <OnTable view={view} draw={(pen) => drawBodies(pen, sprites, seen)} />
      <OnTable view={view} clipped draw={(pen) => marks.forEach((mark) => drawGroundMark(pen, mark))} />
    </Sheet>
  );
});

interface TroopsProps {
  view: View;
  sprites: Sprites;
  stands: readonly Stand[];
  fallen: readonly Casualty[];
  /** How far through its volley each stand is that is firing now. */
  volleys: Readonly<Record<string, number>>;
}

export const TroopsLayer = memo(function TroopsLayer(props: TroopsProps): ReactNode {
  const { view, sprites, volleys } = props;
  const visible = visibleBox(view.camera, view.viewport);
  const stands = props.stands.filter((stand) => boxesMeet(boxOf(footprintOf(stand), overhangOf(stand)), visible));
  const fallen = props.fallen.filter(({ at }) => boxesMeet(boxOf([at], 1), visible));
  return (
    <Sheet pixelRatio={view.pixelRatio} redrawOn={sprites}>
      <OnTable view={view} draw={({ g }) => fallen.forEach((man) => sprites.stamp(g, fallenModel(man), man))} />

      <OnTable
        view={view}
        clipped
        draw={({ g }) => {
          // Smoke lies under the men, so that it never hides a target.
          for (const stand of stands.filter(({ fired }) => fired)) {
            const progress = volleys[stand.id] ?? 1;
            g.globalAlpha = 0.9 * (isRanks(stand) ? 0.3 + 0.7 * ease(0.1, 0.7, progress) : ease(0.5, 1, progress));
            stampSmokeBefore(g, sprites, stand);
          }
        }}
      />
      <OnTable view={view} draw={(pen) => stands.forEach((stand) => drawStandMarks(pen, stand))} />
      <OnTable view={view} draw={({ g }) => stands.forEach((stand) => stampStand(g, sprites, stand))} />
      <OnTable view={view} draw={({ g, pixel }) => stands.forEach((stand) => stampFlags(g, sprites, stand, pixel))} />
    </Sheet>
  );
});

interface OverlayProps {
  view: View;
  sprites: Sprites;
  board: LabelBoard;
  stands: readonly Stand[];
  fallen: readonly Casualty[];
  overlays: readonly Overlay[];
  playing: readonly Playing[];
  textScale: number;
}

export const OverlayLayer = memo(function OverlayLayer(props: OverlayProps): ReactNode {
  const { view, sprites, board, stands, fallen, overlays, playing, textScale } = props;
  const gliding = playing.some(({ cue }) => cue.kind === 'glide');
  const reserved = scaleBarBox(view, textScale);
  useFonts();
  return (
    <Sheet pixelRatio={view.pixelRatio} redrawOn={sprites}>
      <OnTable view={view} clipped draw={(pen) => drawRaisedMarks(pen, overlays, sprites)} />
      <OnTable view={view} draw={(pen) => drawEffects(pen, playing, stands)} />
      <OnScreen draw={(g) => drawScaleBar(g, view, textScale)} />
      <OnScreen draw={(g) => board.draw(g, { view, stands, fallen, overlays, textScale, gliding, reserved })} />
      <OnTable view={view} draw={(pen) => drawGrips(pen, overlays)} />
      <OnScreen draw={(g) => drawCallouts(g, playing, view, textScale)} />
    </Sheet>
  );
});

// The stage's four layers, lowest first. Each is drawn again only when its own props change.
import type { Point } from '@shared/geometry/point';
import { boxesMeet, boxOf } from '@shared/geometry/polygon';
import { memo, useSyncExternalStore, type ReactNode } from 'react';
import type { Backdrop } from './backdrop';
import { visibleBox } from './camera';
import type { View } from './camera-rig';
import { drawCallouts, drawEffects } from './cues/effects';
import type { Playing } from './cues/player';
import { fallenModel, flagModel, smokeModel, staffOf, standModel } from './figures/models';
import { footprintOf } from './figures/stand';
import { useFonts } from './hooks';
import type { LabelBoard } from './labels/board';
import { drawGroundMark, type GroundMark } from './marks/ground-marks';
import { drawGrips, drawRaisedMarks } from './marks/raised-marks';
import { drawStandMarks } from './marks/stand-marks';
import { ease } from './paint/chance';
import { drawScaleBar, scaleBarBox } from './rulers';
import type { Casualty, Overlay, Stand } from './scene';
import { OnScreen, OnTable, Sheet } from './Sheet';
import type { Sprites } from './sprites';

/** Smoke and flags reach this many inches beyond a stand. */
const OVERHANG = 6;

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
  marks: readonly GroundMark[];
}

export const GroundLayer = memo(function GroundLayer({ view, marks }: GroundProps): ReactNode {
  return (
    <Sheet pixelRatio={view.pixelRatio}>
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
  const stands = props.stands.filter((stand) => boxesMeet(boxOf(footprintOf(stand), OVERHANG), visible));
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
            g.globalAlpha = 0.9 * ease(0.5, 1, volleys[stand.id] ?? 1);
            sprites.stamp(g, smokeModel(stand), { at: stand.pose.at, facing: 0 });
          }
        }}
      />
      <OnTable view={view} draw={(pen) => stands.forEach((stand) => drawStandMarks(pen, stand))} />
      {stands.map((stand) => (
        <OnTable key={stand.id} view={view} draw={({ g }) => sprites.stamp(g, standModel(stand), stand.pose)} />
      ))}
      <OnTable
        view={view}
        draw={({ g }) => {
          for (const stand of stands) {
            const at = staffOf(stand);
            if (at && stand.flag) sprites.stamp(g, flagModel(stand.flag), { at, facing: 0 });
          }
        }}
      />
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

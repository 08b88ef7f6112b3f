import type { Table } from '@shared/scenario/terrain';
import {
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactNode,
  type Ref,
} from 'react';
import { Stage } from 'react-konva';
import { Backdrop } from './backdrop';
import { toInches, toPixels } from './camera';
import { CameraRig, type View } from './camera-rig';
import { carriedIn } from './carry';
import { Courier } from './courier';
import { CuePlayer, performed } from './cues/player';
import { drawGround, drawOverlays, drawTroops } from './drawing';
import { watchGestures, type Gesture } from './gestures';
import type { Subject } from './glimpse';
import { handleAt, standAt } from './hit';
import { useFonts, useSteady, watchSize } from './hooks';
import { InHand } from './InHand';
import { LabelBoard } from './labels/board';
import { GroundLayer, OverlayLayer, TerrainLayer, TroopsLayer } from './layers';
import { isOnGround } from './marks/ground-marks';
import { occupiedBy } from './occupied';
import { usePalette } from './palette';
import { isBody } from './ranks/bodies';
import { Ruler } from './Ruler';
import { ScaleBar } from './ScaleBar';
import type { Casualty, Pointing, Scene, TableControls } from './scene';
import { Sliding } from './Sliding';
import { Sprites } from './sprites';
import { sweepUp } from './sweep';
import './table.css';

interface TableTopProps {
  table: Table;
  scene: Scene;
  /** 1 when the root font size is 16px. */
  textScale: number;
  /** A CSS cursor. */
  cursor?: string;
  onPointing?: (pointing: Pointing) => void;
  ref?: Ref<TableControls>;
  /** More to lay over the table, in step with its camera. */
  children?: (view: View) => ReactNode;
}

const RULER_PIXELS = 24;

export function TableTop({ scene, textScale, cursor, onPointing, ref, children, ...props }: TableTopProps): ReactNode {
  const table = useSteady(props.table);
  const surface = useRef<HTMLDivElement>(null);
  const [{ rig, cues, backdrop, courier }] = useState(() => ({
    rig: new CameraRig(table),
    cues: new CuePlayer(),
    backdrop: new Backdrop(),
    courier: new Courier(),
  }));
  // These keep pictures, so another palette needs new ones, and that draws every layer again.
  const palette = usePalette();
  const { sprites, board } = useMemo(() => ({ palette, sprites: new Sprites(), board: new LabelBoard() }), [palette]);
  const view = useSyncExternalStore(rig.subscribe, rig.current);
  const performance = useSyncExternalStore(cues.subscribe, cues.current);
  const terrainPainted = useSyncExternalStore(backdrop.subscribe, backdrop.isSettled);
  const figuresPainted = useSyncExternalStore(sprites.subscribe, sprites.isSettled);
  const { playing } = performance;

  const given = useSteady(scene.stands);
  const fallen = useSteady(scene.fallen.filter((man): man is Casualty => !isBody(man)));
  const bodies = useSteady(useMemo(() => scene.fallen.filter(isBody), [scene.fallen]));
  const overlays = useSteady(scene.overlays);
  const marks = useSteady(overlays.filter(isOnGround));
  const stands = useSteady(useMemo(() => given.map((stand) => performed(stand, performance)), [given, performance]));
  const occupied = useSteady(
    useMemo(() => [...occupiedBy(given, performance), ...fallen.map(({ at }) => at)], [given, fallen, performance]),
  );
  const volleys = useSteady(
    Object.fromEntries(playing.flatMap(({ cue, progress }) => (cue.kind === 'volley' ? [[cue.stand, progress]] : []))),
  );

  const pointer = useSteady(scene.pointer);
  const following = pointer !== undefined;
  const [unheld, setUnheld] = useState(overlays);
  if (!following && unheld !== overlays) setUnheld(overlays);
  const carried = useMemo(() => (following ? carriedIn(overlays, unheld) : []), [following, overlays, unheld]);

  const fonts = useFonts();
  const lying = useMemo(
    () => ({ sprites, board, marks, bodies, stands, fallen, volleys, overlays, carried, playing, textScale, fonts }),
    [sprites, board, marks, bodies, stands, fallen, volleys, overlays, carried, playing, textScale, fonts],
  );
  const subject = useMemo(
    (): Subject => (g, seen) => [drawGround, drawTroops, drawOverlays].forEach((draw) => draw(g, seen, lying)),
    [lying],
  );
  // The upper layers wait for the camera to rest, unless there is something to play on them.
  const [rested, setRested] = useState(view);
  const drawn = view.moving && playing.length === 0 ? rested : view;
  if (drawn !== rested) setRested(drawn);
  const sliding = drawn !== view;

  const report = useEffectEvent(({ pixel, ...gesture }: Gesture) => {
    const { camera } = rig.current();
    const at = toInches(camera, pixel);
    const over = gesture.type !== 'leave';
    const labelled = sliding ? undefined : board.standAt(pixel);
    onPointing?.({
      ...gesture,
      at,
      stand: over ? (labelled ?? standAt(stands, at, camera.scale)) : null,
      handle: over ? handleAt(overlays, stands, at, camera.scale) : null,
    });
  });

  useLayoutEffect(() => backdrop.show(table), [backdrop, table]);
  useLayoutEffect(() => () => backdrop.close(), [backdrop]);
  useLayoutEffect(() => sprites.hold(sliding), [sprites, sliding]);
  useLayoutEffect(() => () => sprites.clear(), [sprites]);
  useLayoutEffect(() => () => board.clear(), [board]);
  useLayoutEffect(() => sweepUp, []);
  useLayoutEffect(() => cues.follow(given), [cues, given]);
  useLayoutEffect(() => () => cues.skip(), [cues]);
  useLayoutEffect(() => {
    if (surface.current) return watchSize(surface.current, (size, pixelRatio) => rig.resize(table, size, pixelRatio));
  }, [rig, table]);
  useLayoutEffect(() => {
    if (surface.current) return watchGestures(surface.current, rig, (gesture) => courier.take(gesture));
  }, [rig, courier]);
  useLayoutEffect(() => courier.open((gesture) => report(gesture)), [courier]);
  useLayoutEffect(() => (following ? courier.pace() : undefined), [courier, following]);
  useLayoutEffect(() => courier.answered(), [courier, pointer]);

  useImperativeHandle(
    ref,
    () => ({
      play: (cue, milliseconds) => cues.play(cue, milliseconds),
      skip() {
        rig.arrive();
        cues.skip();
      },
      reveal: (points, milliseconds) => rig.reveal(points, milliseconds),
      fit: () => rig.fit(),
      zoomBy: (factor) => rig.zoom(factor),
      panBy: (xPixels, yPixels) => rig.pan([-xPixels, -yPixels]),
      toScreen(point) {
        const [x, y] = toPixels(rig.current().camera, point);
        const corner = surface.current?.getBoundingClientRect();
        return [x + (corner?.left ?? 0), y + (corner?.top ?? 0)];
      },
    }),
    [rig, cues],
  );

  const thickness = Math.round(RULER_PIXELS * textScale);
  const track = `${thickness}px minmax(0, 1fr)`;
  return (
    <div
      className="table-top"
      style={{ gridTemplate: `${track} / ${track}` }}
      data-testid="table"
      data-settled={terrainPainted && figuresPainted && !view.moving && playing.length === 0}
    >
      <span className="table-top-corner" aria-hidden>
        in
      </span>
      <Ruler edge="top" {...{ view, thickness, textScale }} />
      <Ruler edge="left" {...{ view, thickness, textScale }} />
      <div ref={surface} className="table-top-surface" style={{ cursor }}>
        {view.viewport.width > 1 && (
          <Stage width={view.viewport.width} height={view.viewport.height} listening={false}>
            <TerrainLayer {...{ view, backdrop, occupied }} />
            <GroundLayer view={drawn} {...{ sprites, marks, bodies }} />
            <TroopsLayer view={drawn} {...{ sprites, stands, fallen, volleys }} />
            <OverlayLayer
              view={drawn}
              {...{ sprites, board, stands, fallen, overlays, carried, playing, textScale, fonts }}
            />
          </Stage>
        )}
        <Sliding {...{ view, drawn, subject }} />
        {pointer && carried.length > 0 && <InHand marks={carried} {...{ rig, courier, sprites, pointer }} />}
        {children?.(view)}
        <ScaleBar {...{ view, textScale }} />
      </div>
    </div>
  );
}

import type { Point } from '@shared/geometry/point';
import { boxOf } from '@shared/geometry/polygon';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { alike } from './alike';
import { boxAround, toInches, toPixels } from './camera';
import type { CameraRig, View } from './camera-rig';
import { Carry, type Carried } from './carry';
import type { Courier } from './courier';
import { drawCarried } from './drawing';
import { footprintOf } from './figures/stand';
import { wipe } from './paint/brush';
import { isRanks } from './ranks/bases';
import type { Sprites } from './sprites';
import { shared } from './terrain/screen';

interface InHandProps {
  rig: CameraRig;
  courier: Courier;
  sprites: Sprites;
  marks: readonly Carried[];
  /** Where the pointer was when they were previewed. */
  pointer: Point;
}

/** Muskets, arrowheads and a station's number reach this far beyond their marks. */
const REACH = { inches: 2, pixels: 30 };
/** The canvas is sized in such steps, so that it is seldom made anew. */
const STEP_PIXELS = 64;

function pointsOf(mark: Carried): readonly Point[] {
  if (mark.kind !== 'ghost') return mark.kind === 'path' ? mark.points : mark.outline;
  const { stand } = mark;
  // A skirmish reserve stands far behind its line.
  const depth = Math.max(stand.depth, ...(isRanks(stand) ? stand.bases.map((base) => base.depth - base.ahead) : []));
  return footprintOf({ ...stand, depth });
}

function paint(g: CanvasRenderingContext2D, view: View, marks: readonly Carried[], sprites: Sprites): void {
  const { camera, viewport, pixelRatio } = view;
  const pixels = marks.flatMap(pointsOf).map((point) => toPixels(camera, point));
  const box = shared(boxOf(pixels, REACH.inches * camera.scale + REACH.pixels), boxAround(viewport));
  const [left, top] = [Math.floor(box.left * pixelRatio), Math.floor(box.top * pixelRatio)];
  const sized = (length: number): number => Math.max(1, Math.ceil(length / STEP_PIXELS)) * STEP_PIXELS;
  wipe(g, sized(box.right * pixelRatio - left), sized(box.bottom * pixelRatio - top));
  g.canvas.style.transform = `scale(${1 / pixelRatio}) translate(${left}px, ${top}px)`;
  g.setTransform(pixelRatio, 0, 0, pixelRatio, -left, -top);
  drawCarried(g, view, marks, sprites);
}

/** The ghosts that follow the pointer, on a canvas no larger than they need. A frame of it renders nothing. */
export function InHand({ rig, courier, sprites, marks, pointer }: InHandProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [carry] = useState(() => new Carry());
  useLayoutEffect(() => {
    const g = canvas.current?.getContext('2d');
    if (!g) return;
    carry.correct(marks, pointer, performance.now());
    let frame: number | null = null;
    let drawn: unknown;
    const draw = (): void => {
      const [view, now] = [rig.current(), performance.now()];
      const shown = carry.marksAt(toInches(view.camera, courier.pixel), 1 / view.camera.scale, now);
      frame = carry.isCorrected(now) ? null : requestAnimationFrame(draw);
      if (!alike(drawn, [view, shown])) paint(g, view, shown, sprites);
      drawn = [view, shown];
    };
    const drawSoon = (): void => void (frame ??= requestAnimationFrame(draw));
    const stops = [
      rig.subscribe(drawSoon),
      courier.subscribe(drawSoon),
      sprites.subscribe(() => {
        drawn = undefined;
        drawSoon();
      }),
    ];
    drawSoon();
    return () => {
      for (const stop of stops) stop();
      if (frame !== null) cancelAnimationFrame(frame);
    };
  }, [carry, rig, courier, sprites, marks, pointer]);
  return <canvas ref={canvas} className="table-top-hand" width={0} height={0} aria-hidden />;
}

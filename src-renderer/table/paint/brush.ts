// Strokes shared by all the painters. Angles here are in radians, as the canvas takes them.
import { between, distance, type Point } from '@shared/geometry/point';
import { neighbours } from '@shared/lists';
import { css, tone, type Rgb } from './colour';

export type Brush = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Paint = string | CanvasGradient | CanvasPattern;

export const TAU = Math.PI * 2;

/** Towards the one lamp: everything is lit from the upper left. */
export const SUN: Point = [-0.62, -0.78];

/** The point `ahead` along an angle and `right` to the right of it. */
export function stride(from: Point, angle: number, ahead: number, right = 0): Point {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return [from[0] + cos * ahead - sin * right, from[1] + sin * ahead + cos * right];
}

export const angleOf = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** Device pixels to one unit of the current frame. */
export function deviceScale(g: Brush): number {
  const { a, b } = g.getTransform();
  return Math.hypot(a, b);
}

/** Clears a canvas, and makes it anew only if its size has changed. */
export function wipe(g: CanvasRenderingContext2D, width: number, height: number): void {
  if (g.canvas.width !== width || g.canvas.height !== height) Object.assign(g.canvas, { width, height });
  g.resetTransform();
  g.clearRect(0, 0, width, height);
}

export function placed(g: Brush, at: Point, angle: number, draw: () => void): void {
  g.save();
  g.translate(at[0], at[1]);
  g.rotate(angle);
  draw();
  g.restore();
}

/** Draws at a point with the top of the screen up, whichever way the frame is turned. */
export function upright(g: Brush, at: Point, draw: () => void): void {
  const { a, b } = g.getTransform();
  placed(g, at, -Math.atan2(b, a), draw);
}

export function trace(g: Brush, points: readonly Point[]): void {
  g.beginPath();
  for (const point of points) g.lineTo(point[0], point[1]);
}

export function line(g: Brush, points: readonly Point[], paint: Paint, width: number): void {
  trace(g, points);
  g.strokeStyle = paint;
  g.lineWidth = width;
  g.stroke();
}

export function shape(g: Brush, points: readonly Point[], fill: Paint): void {
  trace(g, points);
  g.closePath();
  g.fillStyle = fill;
  g.fill();
}

export function oval(g: Brush, x: number, y: number, rx: number, ry: number, fill: Paint, angle = 0): void {
  g.beginPath();
  g.ellipse(x, y, rx, ry, angle, 0, TAU);
  g.fillStyle = fill;
  g.fill();
}

/** A soft spot, solid out to `core` of its radius. */
export function haze(g: Brush, x: number, y: number, radius: number, colour: Rgb, alpha: number, core = 0.3): void {
  const fade = g.createRadialGradient(x, y, radius * core, x, y, radius);
  fade.addColorStop(0, css(colour, alpha));
  fade.addColorStop(0.5, css(colour, alpha * 0.42));
  fade.addColorStop(1, css(colour, 0));
  oval(g, x, y, radius, radius, fade);
}

/** Whatever `draw` paints throws a shadow `reach` away from the lamp. Slow: bake it into a sprite. */
export function casting(g: Brush, reach: number, blur: number, alpha: number, draw: () => void): void {
  const scale = deviceScale(g);
  g.save();
  g.shadowColor = `rgba(12,16,10,${alpha})`;
  g.shadowBlur = blur * scale;
  g.shadowOffsetX = -SUN[0] * reach * scale;
  g.shadowOffsetY = -SUN[1] * reach * scale;
  draw();
  g.restore();
}

/** The lamp's direction in the current, turned frame. */
export function localSun(g: Brush): Point {
  const { a, b } = g.getTransform();
  return stride([0, 0], Math.atan2(SUN[1], SUN[0]) - Math.atan2(b, a), 1);
}

/** A fill that models a rounded form, lit from the lamp whichever way the model faces. */
export function modelled(g: Brush, x: number, y: number, radius: number, hex: string, shine = 0.3): CanvasGradient {
  const [sunX, sunY] = localSun(g);
  const fill = g.createRadialGradient(x + sunX * radius * 0.5, y + sunY * radius * 0.5, 0, x, y, radius * 1.15);
  fill.addColorStop(0, tone(hex, shine));
  fill.addColorStop(0.55, tone(hex, 0));
  fill.addColorStop(1, tone(hex, -0.42));
  return fill;
}

export interface Station {
  at: Point;
  angle: number;
}

/** Evenly spaced stations along a path, the first at its start. */
export function along(path: readonly Point[], gap: number): Station[] {
  const stations: Station[] = [];
  let travelled = 0;
  for (const [from, to] of neighbours(path)) {
    const length = distance(from, to);
    const angle = angleOf(from, to);
    for (; travelled < length; travelled += gap) stations.push({ at: between(from, to, travelled / length), angle });
    travelled -= length;
  }
  return stations;
}

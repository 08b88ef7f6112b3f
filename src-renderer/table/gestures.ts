import { distance, type Point } from '@shared/geometry/point';
import { useApp } from '../app-state';
import type { CameraRig } from './camera-rig';
import type { Pointing } from './scene';
import { scrollReader } from './scrolling';

/** What the left button and the bare pointer are doing, in pixels from the stage's corner. */
export type Gesture = Pick<Pointing, 'type' | 'dragging' | 'shift' | 'alt'> & { pixel: Point };

const DRAG_PIXELS = 4;

const isTyping = ({ target }: Event): boolean =>
  target instanceof HTMLElement && target.matches('input, textarea, select, [contenteditable]');

/** Pans and zooms the camera, and reports the rest. Returns the function that stops listening. */
export function watchGestures(element: HTMLElement, rig: CameraRig, report: (gesture: Gesture) => void): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  let press: { from: Point; dragging: boolean } | null = null;
  let grip: Point | null = null;
  let spaceHeld = false;
  const readScroll = scrollReader();

  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const tell = (type: Gesture['type'], event: MouseEvent): void =>
    report({
      type,
      pixel: pixelOf(event),
      dragging: press?.dragging ?? false,
      shift: event.shiftKey,
      alt: event.altKey,
    });
  const showHand = (): void => {
    element.dataset.hand = grip ? 'closed' : spaceHeld ? 'open' : 'none';
  };

  // A second button pressed or released during a drag arrives as a move, so every event is read for its buttons.
  const onPointer = (event: PointerEvent): void => {
    const pixel = pixelOf(event);
    const left = (event.buttons & 1) !== 0;
    const panning = (event.buttons & 6) !== 0 || (left && !press && (spaceHeld || grip !== null));
    if (event.type === 'pointerdown') element.setPointerCapture(event.pointerId);
    const ours = element.hasPointerCapture(event.pointerId);
    if (grip && panning) rig.pan([pixel[0] - grip[0], pixel[1] - grip[1]]);
    grip = panning && ours ? pixel : null;
    showHand();

    if (press && !left) {
      tell('up', event);
      press = null;
    } else if (event.type === 'pointerdown' && left && !panning) {
      press = { from: pixel, dragging: false };
      tell('down', event);
    } else if (press || !grip) {
      if (press && distance(press.from, pixel) > DRAG_PIXELS) press.dragging = true;
      tell('move', event);
    }
  };
  const onLeave = (event: PointerEvent): void => {
    press = grip = null;
    showHand();
    tell('leave', event);
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const effect = readScroll(event, useApp.getState().settings.pointer);
    if ('zoom' in effect) rig.zoom(effect.zoom, pixelOf(event));
    else rig.pan(effect.pan);
    tell('move', event);
  };
  const onSpace = (event: Event): void => {
    if (event instanceof KeyboardEvent && event.code !== 'Space') return;
    spaceHeld = event.type === 'keydown' && !isTyping(event);
    showHand();
  };

  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
    element.addEventListener(type, onPointer, { signal });
  for (const type of ['pointerleave', 'pointercancel'] as const) element.addEventListener(type, onLeave, { signal });
  for (const type of ['keydown', 'keyup', 'blur']) window.addEventListener(type, onSpace, { signal });
  element.addEventListener('wheel', onWheel, { signal, passive: false });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return () => stop.abort();
}

// What the wheel and two fingers do to the camera. They never touch a unit.
import { clamp, type Point } from '@shared/geometry/point';
import type { Settings } from '@shared/protocol/requests';

type Scroll = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'timeStamp'> & { wheelDeltaY?: number };

type Effect = { zoom: number } | { pan: Point };

const SCROLL_GAP_MILLISECONDS = 200;
const NOTCH = 120;
const ZOOM_A_NOTCH = 1.2;
const IN_PIXELS = 0;

/** A mouse wheel turns in whole notches, straight up or down. Two fingers give small, ragged steps. */
function isNotched({ deltaX, deltaY, deltaMode, wheelDeltaY }: Scroll): boolean {
  if (deltaMode !== IN_PIXELS) return true;
  const whole = wheelDeltaY !== undefined && wheelDeltaY % NOTCH === 0;
  return deltaX === 0 && deltaY !== 0 && (whole || Math.abs(deltaY) >= 50);
}

/** It has a memory, so that a swipe which began as a pan stays one. */
export function scrollReader(): (scroll: Scroll, pointer: Settings['pointer']) => Effect {
  let last = { wheel: false, time: -Infinity };
  return (scroll, pointer = 'automatic') => {
    const { deltaX, deltaY, ctrlKey, timeStamp } = scroll;
    const continuing = timeStamp - last.time < SCROLL_GAP_MILLISECONDS;
    last = { wheel: !ctrlKey && (!continuing || last.wheel) && isNotched(scroll), time: timeStamp };
    // A pinch arrives as Ctrl+wheel, and claims a whole notch however small it is.
    if (ctrlKey) return { zoom: Math.exp(-clamp(deltaY, -25, 25) / 100) };
    const zooms = pointer === 'automatic' ? last.wheel : pointer === 'mouse' && Math.abs(deltaY) > Math.abs(deltaX);
    if (!zooms) return { pan: [-deltaX, -deltaY] };
    // A smooth wheel sends many parts of a notch.
    const notches = clamp(Math.abs(deltaY) / NOTCH, last.wheel ? 1 : 0, 4);
    return { zoom: ZOOM_A_NOTCH ** -(Math.sign(deltaY) * notches) };
  };
}

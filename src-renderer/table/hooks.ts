import { useLayoutEffect, useMemo, useState, useSyncExternalStore, type RefObject } from 'react';
import { alike } from './alike';
import type { Size } from './camera';

/** The same object for as long as its contents stay the same, so that a rebuilt scene redraws only what changed. */
export function useSteady<T>(value: T): T {
  const [kept, keep] = useState({ value });
  if (useMemo(() => alike(kept.value, value), [kept, value])) return kept.value;
  keep({ value });
  return value;
}

/** Reports an element's size and pixel density now, and whenever they change. Returns the function that stops. */
export function watchSize(element: HTMLElement, report: (size: Size, pixelRatio: number) => void): () => void {
  const measure = (): void => {
    const { clientWidth: width, clientHeight: height } = element;
    if (width > 0 && height > 0) report({ width, height }, window.devicePixelRatio);
  };
  const observer = new ResizeObserver(measure);
  observer.observe(element, { box: 'device-pixel-content-box' });
  measure();
  return () => observer.disconnect();
}

/** An element's size in device pixels, once it is known. */
export function useDeviceSize(ref: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    if (!ref.current) return;
    return watchSize(ref.current, ({ width, height }, ratio) =>
      setSize({ width: Math.round(width * ratio), height: Math.round(height * ratio) }),
    );
  }, [ref]);
  return useSteady(size);
}

let fontLoads = 0;

function watchFonts(changed: () => void): () => void {
  const count = (): void => {
    fontLoads++;
    changed();
  };
  document.fonts.addEventListener('loadingdone', count);
  return () => document.fonts.removeEventListener('loadingdone', count);
}

/** Renders again when a font arrives: a canvas does not letter itself afresh as the page does. */
export function useFonts(): number {
  return useSyncExternalStore(watchFonts, () => fontLoads);
}

// A diagram. It keeps its room from the start, and is painted when it is scrolled near.
import { useEffect, useRef, type ReactNode } from 'react';
import { showError } from '../app-state';
import { stillOf } from '../table/still';
import { tableOf, type Diagram } from './diagram';

const NEAR = '300px 0px';
/** One that is only scrolled past is not worth painting. */
const LINGER_MILLISECONDS = 80;

async function paint(diagram: Diagram, canvas: HTMLCanvasElement): Promise<void> {
  const table = tableOf(diagram);
  const { stands, overlays = [], fallen = [], annotate } = diagram.draw(table);
  const pixelRatio = window.devicePixelRatio;
  const pixels = canvas.clientWidth * pixelRatio;
  const still = await stillOf({ table, scene: { stands, overlays, fallen }, pixels, pixelRatio, annotate });
  Object.assign(canvas, { width: still.width, height: still.height });
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(still.transferToImageBitmap());
  canvas.setAttribute('aria-busy', 'false');
}

export function Illustration({ diagram }: { diagram: Diagram }): ReactNode {
  const picture = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = picture.current;
    if (!canvas) return;
    let lingering: number | undefined;
    const watcher = new IntersectionObserver(
      (entries) => {
        window.clearTimeout(lingering);
        if (!entries.at(-1)?.isIntersecting) return;
        lingering = window.setTimeout(() => {
          watcher.disconnect();
          paint(diagram, canvas).catch(showError);
        }, LINGER_MILLISECONDS);
      },
      { root: canvas.closest('article'), rootMargin: NEAR },
    );
    watcher.observe(canvas);
    return () => {
      window.clearTimeout(lingering);
      watcher.disconnect();
    };
  }, [diagram]);
  return (
    <figure className={diagram.wide ? 'wide' : undefined}>
      <canvas
        ref={picture}
        role="img"
        aria-label={diagram.alt}
        aria-busy
        style={{ aspectRatio: diagram.size.join('/') }}
      />
      <figcaption>{diagram.caption}</figcaption>
    </figure>
  );
}

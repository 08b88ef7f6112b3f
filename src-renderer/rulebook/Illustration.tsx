// A diagram. It is sketched at once, and painted when it is scrolled near.
import { useEffect, useRef, type ReactNode } from 'react';
import { radians } from '@shared/geometry/point';
import { showError } from '../app-state';
import { paintStand } from '../table/figures/stand';
import { placed } from '../table/paint/brush';
import { isRanks } from '../table/ranks/bases';
import { drawSpecks } from '../table/ranks/specks';
import { stillOf } from '../table/still';
import { sketchTerrain } from '../table/terrain/sketch';
import { tableOf, type Diagram } from './diagram';

const NEAR = '300px 0px';
/** One that is only scrolled past is not worth painting. */
const LINGER_MILLISECONDS = 80;
const SKETCH_PIXELS = 640;

/** The ground in flat colours, and the troops on it. */
function sketch(diagram: Diagram, canvas: HTMLCanvasElement): void {
  const table = tableOf(diagram);
  const { stands, annotate } = diagram.draw(table);
  const scale = SKETCH_PIXELS / table.width;
  Object.assign(canvas, { width: SKETCH_PIXELS, height: Math.round(table.height * scale) });
  const g = canvas.getContext('2d');
  if (!g) return;
  g.scale(scale, scale);
  sketchTerrain(g, table);
  for (const stand of stands)
    if (isRanks(stand)) drawSpecks(g, stand);
    else placed(g, stand.pose.at, radians(stand.pose.facing), () => paintStand(g, stand));
  annotate?.({ g, pixel: 1 / scale });
}

async function paint(diagram: Diagram, canvas: HTMLCanvasElement): Promise<void> {
  const table = tableOf(diagram);
  const { stands, overlays = [], fallen = [], annotate } = diagram.draw(table);
  const pixelRatio = window.devicePixelRatio;
  const pixels = canvas.clientWidth * pixelRatio;
  const still = await stillOf({ table, scene: { stands, overlays, fallen }, pixels, pixelRatio, annotate });
  Object.assign(canvas, { width: still.width, height: still.height });
  canvas.getContext('2d')?.drawImage(still, 0, 0);
  canvas.setAttribute('aria-busy', 'false');
}

export function Illustration({ diagram }: { diagram: Diagram }): ReactNode {
  const picture = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = picture.current;
    if (!canvas) return;
    sketch(diagram, canvas);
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

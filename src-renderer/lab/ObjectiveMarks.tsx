// The objectives, over the heat and in no side's colour, so that they are not mistaken for it.
import type { ReactNode } from 'react';
import { clamp } from '@shared/geometry/point';
import type { Setup } from '@shared/scenario/scenario';
import { objectiveOverlays } from '../systems/objectives';

/** In pixels. A letter's width is a guess, which serves only to keep a name on the table. */
const LETTER = 6.5;
const LINE = 16;

/** `scale` is pixels to the inch. */
export function ObjectiveMarks({ setup, scale }: { setup: Setup; scale: number }): ReactNode {
  const [width, height] = [setup.table.width * scale, setup.table.height * scale];
  return (
    <svg className="lab-objectives" viewBox={`0 0 ${width} ${height}`} aria-hidden>
      {objectiveOverlays(setup, null).map((mark, index) => {
        if (mark.kind !== 'objective') return null;
        const [xs, ys] = [mark.outline.map(([x]) => x * scale), mark.outline.map(([, y]) => y * scale)];
        const name = mark.label.replace(/ · [^·]*$/, '');
        const margin = (name.length * LETTER) / 2;
        return (
          <g key={index}>
            <polygon points={xs.map((x, n) => `${x},${ys[n] ?? 0}`).join(' ')} />
            <text
              x={clamp((Math.min(...xs) + Math.max(...xs)) / 2, margin, width - margin)}
              y={Math.max(LINE, Math.min(...ys) - LINE / 4)}
            >
              {name}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

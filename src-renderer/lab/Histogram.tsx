import type { ReactNode } from 'react';
import { counted } from '@shared/wording';

interface HistogramProps {
  title: string;
  mean: string;
  /** How far along the axis the mean lies, from 0 to 1. */
  meanAt: number;
  livery: string;
  counts: readonly number[];
  binName: (bin: number) => string;
  axis: readonly string[];
}

export function Histogram({ title, mean, meanAt, livery, counts, binName, axis }: HistogramProps): ReactNode {
  const most = Math.max(1, ...counts);
  const told = counts.map((count, bin) => `${binName(bin)}: ${counted(count, 'game')}`);
  return (
    <figure className="lab-histogram" data-livery={livery}>
      <figcaption>
        <h3>{title}</h3>
        <small>
          <b>{mean}</b> on average
        </small>
      </figcaption>
      <div className="lab-bars" role="img" aria-label={told.filter((_, bin) => counts[bin]).join(', ')}>
        {counts.map((count, bin) => (
          <i key={bin} title={told[bin]} style={{ height: count && `max(2px, ${(count / most) * 100}%)` }} />
        ))}
        <b style={{ left: `${Math.max(0, meanAt) * 100}%` }} />
      </div>
      <div className="lab-axis" aria-hidden>
        {axis.map((mark) => (
          <span key={mark}>{mark}</span>
        ))}
      </div>
    </figure>
  );
}

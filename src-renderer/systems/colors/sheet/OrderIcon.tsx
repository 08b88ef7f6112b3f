import type { ReactNode } from 'react';
import type { Order } from '@shared/systems/colors/orders';

/** Drawn for the left hand. */
const STROKES: Record<Order['type'], string> = {
  forward: 'M10 17V4M5 9l5-5 5 5',
  halt: 'M4 10h12',
  oblique: 'M15 16 5 5M5 12V5h7',
  wheel: 'M15 17C15 10 11 6 4 6M8 2 4 6l4 4',
  'double-quick': 'M5 10l5-5 5 5M5 16l5-5 5 5',
  backward: 'M10 3v13M5 11l5 5 5-5',
  flank: 'M17 10H4M9 5l-5 5 5 5',
  'about-face': 'M5 17V8a4.5 4.5 0 0 1 9 0v8M10.5 12.5 14 16l3.5-3.5',
  charge: 'M4 17 16 4M16 17 4 4M3 12l6 5M17 12l-6 5',
  form: 'M3 6h3v3H3zM8.5 6h3v3h-3zM14 6h3v3h-3zM3 12h3v3H3zM8.5 12h3v3h-3zM14 12h3v3h-3z',
};

interface Particulars {
  type: Order['type'];
  hand?: 'left' | 'right';
  back?: boolean;
  veer?: number;
}

export function OrderIcon({ order: { type, hand, back, veer = 0 } }: { order: Particulars }): ReactNode {
  return (
    <svg className={veer ? 'order-icon veering' : 'order-icon'} viewBox="0 0 20 20" aria-hidden>
      <path
        d={STROKES[type]}
        style={{
          scale: `${hand === 'right' ? -1 : 1} ${back ? -1 : 1}`,
          rotate: `${veer}deg`,
          transformOrigin: 'center',
        }}
      />
    </svg>
  );
}

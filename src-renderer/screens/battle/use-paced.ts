import { useEffect, useEffectEvent, useState } from 'react';
import { useStage } from './stage';

const PACE_MILLISECONDS = 120;

/** While `hurried`, the value as it was a moment ago. It catches up after a quiet frame with no preview on its way. */
export function usePaced<T extends object>(value: T, hurried: boolean): T {
  const [kept, keep] = useState<T | null>(null);
  const latest = useEffectEvent(() => value);
  useEffect(() => {
    if (!hurried) return;
    let [seen, due] = [latest(), 0];
    let frame = requestAnimationFrame(function look(now) {
      const quiet = seen === latest() && !useStage.getState().awaiting;
      if (quiet || now > due) {
        keep(latest());
        due = now + PACE_MILLISECONDS;
      }
      seen = latest();
      frame = requestAnimationFrame(look);
    });
    return () => {
      cancelAnimationFrame(frame);
      keep(null);
    };
  }, [hurried]);
  return hurried && kept ? kept : value;
}

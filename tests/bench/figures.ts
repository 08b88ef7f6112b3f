// Each benchmark reports its figures here. `npm run bench` gathers them into one table.
import { appendFileSync } from 'node:fs';

/**
 * `value`, `baseline` and `target` are text with their units: "0.84 (50 fps)", "59 fps, empty stage", "at least 0.7".
 * `holds` says whether the target was met. A miss is printed, and fails nothing.
 */
export function report({ measure, value, baseline, target, holds }) {
  console.log(`${measure}: ${value}, against ${baseline}. Target: ${target}${holds ? '' : '. MISSED'}`);
  const file = process.env.MUSTER_FIGURES;
  if (file) appendFileSync(file, `${JSON.stringify({ measure, value, baseline, target, holds })}\n`);
}

export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

export const median = (values) => quantile(values, 0.5);

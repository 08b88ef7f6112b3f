import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const HEADS = ['Measure', 'Figure', 'Baseline', 'Target', ''];

function tableOf(figures) {
  const cellsOf = ({ measure, value, baseline, target, holds }) => [
    measure,
    value,
    baseline,
    target,
    holds ? '' : 'MISSED',
  ];
  const rows = [HEADS, ...figures.map(cellsOf)];
  const widths = HEADS.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** Runs benchmarks, and then prints all that they reported (tests/bench/figures.ts) as one table. Gives their exit code. */
export async function gatheringFigures(benchmarks) {
  const folder = mkdtempSync(join(tmpdir(), 'muster-figures-'));
  const file = join(folder, 'figures.jsonl');
  writeFileSync(file, '');
  process.env.MUSTER_FIGURES = file;
  try {
    return await benchmarks();
  } finally {
    const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
    if (lines.length > 0) process.stdout.write(`\n${tableOf(lines.map((line) => JSON.parse(line)))}\n`);
    rmSync(folder, { recursive: true });
  }
}

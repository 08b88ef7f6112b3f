import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

const SECOND = 1000;
const HOUR = 3600 * SECOND;

const LONG_RUNS: Record<string, string | undefined> = {
  soak: 'tests/soak/**/*.test.ts',
  timing: 'tests/bench/*.bench.ts',
  strength: 'tests/bench/*.matches.ts',
};

export default defineConfig(({ mode }) => ({
  resolve: {
    alias: {
      '@shared': resolve(import.meta.dirname, 'src-shared'),
      '@main': resolve(import.meta.dirname, 'src-main'),
      '@renderer': resolve(import.meta.dirname, 'src-renderer'),
    },
  },
  test: LONG_RUNS[mode]
    ? { include: [LONG_RUNS[mode]], testTimeout: 3 * HOUR, hookTimeout: HOUR, fileParallelism: mode === 'soak' }
    : {
        include: ['tests/**/*.test.ts'],
        exclude: ['tests/soak/**'],
        testTimeout: 120 * SECOND,
        maxWorkers: '100%',
        isolate: false,
      },
}));

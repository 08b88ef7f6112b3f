import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.spec.ts',
  tsconfig: '../../tsconfig.json',
  outputDir: '../../test-results',
  // One benchmark would slow another.
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});

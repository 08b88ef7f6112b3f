import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

export default defineConfig(usual, {
  testDir: '.',
  tsconfig: '../../tsconfig.json',
  outputDir: '../../test-results',
  timeout: 900_000,
  use: { actionTimeout: 30_000 },
});

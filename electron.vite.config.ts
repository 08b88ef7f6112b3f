import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

const alias = {
  '@shared': resolve('src-shared'),
  '@main': resolve('src-main'),
  '@renderer': resolve('src-renderer'),
};

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      // Node cannot see this package's named exports, so it is bundled.
      externalizeDeps: { exclude: ['fast-json-patch'] },
      rolldownOptions: {
        input: {
          index: resolve('src-main/desktop/index.ts'),
          cli: resolve('src-main/cli/index.ts'),
          worker: resolve('src-main/opponent/worker.ts'),
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      rolldownOptions: {
        input: { index: resolve('src-main/desktop/preload.ts') },
        // A sandboxed preload must be CommonJS.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    resolve: { alias },
    plugins: [react()],
    worker: { format: 'es' },
    build: {
      // The content security policy refuses data: URLs.
      assetsInlineLimit: 0,
      rolldownOptions: { input: resolve('src-renderer/index.html') },
    },
  },
});

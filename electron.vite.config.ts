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
      // Node cannot see the first one's named exports, and would be slow to load the second's hundred files.
      externalizeDeps: { exclude: ['fast-json-patch', 'zod'] },
      rolldownOptions: {
        input: {
          index: resolve('src-main/desktop/index.ts'),
          cli: resolve('src-main/cli/index.ts'),
          worker: resolve('src-main/opponent/worker.ts'),
        },
        // Or it would share a chunk with zod, and the database would wait for that to load.
        output: { codeSplitting: { groups: [{ name: 'bad-input', test: /bad-input\.ts$/ }] } },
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
      minify: true,
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: 4000,
      rolldownOptions: { input: resolve('src-renderer/index.html') },
    },
  },
});

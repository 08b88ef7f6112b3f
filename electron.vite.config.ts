import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

const alias = {
  '@shared': resolve('src-shared'),
  '@main': resolve('src-main'),
  '@renderer': resolve('src-renderer'),
};

// Of the packages that are bundled. `npm run package` gathers them into the app's notices.
const license = { fileName: 'licences.json' };

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      license,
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
      license,
      minify: true,
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: 4000,
      rolldownOptions: { input: resolve('src-renderer/index.html') },
    },
  },
});

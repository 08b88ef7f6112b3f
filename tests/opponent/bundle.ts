import { join, resolve } from 'node:path';
import { build } from 'vite';

/** Builds the opponent's worker into a folder, as one file, and returns its path. */
export async function bundleWorker(folder) {
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': resolve('src-shared'), '@main': resolve('src-main') } },
    ssr: { noExternal: true },
    build: {
      ssr: 'src-main/opponent/worker.ts',
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: 'worker.mjs' } },
    },
  });
  return join(folder, 'worker.mjs');
}

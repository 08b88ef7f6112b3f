// A large volley takes longer to make than a frame lasts, so it is made here.
import type { Sound } from './sounds';
import { synthesise } from './synthesis';

self.addEventListener('message', ({ data }: MessageEvent<Sound[]>) => {
  const samples = synthesise(data, Math.random);
  self.postMessage(samples, { transfer: [samples.buffer] });
});

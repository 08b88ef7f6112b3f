import { paintCanopy } from './foliage';
import type { Commission, Delivery } from './painter';
import { Picture } from './picture';

let picture: Picture | undefined;

function paint({ job, table }: Commission): ImageBitmap {
  if (table) picture = new Picture(table);
  if (!picture) throw new Error('The terrain painter was given no table');
  switch (job.kind) {
    case 'ground':
      return picture.ground(job.frame);
    case 'canopy':
      return paintCanopy(job.canopy, job.radiusPixels);
    case 'thumbnail':
      return picture.thumbnail(job.widthPixels);
  }
}

self.addEventListener('message', ({ data }: MessageEvent<Commission>) => {
  try {
    const image = paint(data);
    self.postMessage({ image } satisfies Delivery, { transfer: [image] });
  } catch (error) {
    self.postMessage({ error } satisfies Delivery);
  }
});

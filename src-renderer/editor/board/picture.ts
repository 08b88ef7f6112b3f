// The picture to trace over.
import { useEffect, useState } from 'react';
import { showError } from '../../app-state';
import { ask } from '../../main-process';
import { useEditor } from '../draft';

/** The id of the `Placing` that drags the picture. */
export const SLIDING_PICTURE = 'slide-picture';

/** A larger picture is shrunk to this many pixels, so that it pans smoothly. */
const MOST_PIXELS = 12e6;

/** The page may not load a `data:` URL, so it is unpacked here. */
export async function decoded(image: string): Promise<ImageBitmap> {
  const text = atob(image.slice(image.indexOf(',') + 1));
  const bytes = new Uint8Array(text.length).map((_, n) => text.charCodeAt(n));
  const whole = await createImageBitmap(new Blob([bytes]));
  const share = Math.sqrt(MOST_PIXELS / (whole.width * whole.height));
  if (share >= 1) return whole;
  const resizeWidth = Math.ceil(whole.width * share);
  return createImageBitmap(whole, { resizeWidth, resizeQuality: 'high' }).finally(() => whole.close());
}

export function usePicture(): ImageBitmap | null {
  const image = useEditor((state) => state.image);
  const [shown, show] = useState<{ image: string; bitmap: ImageBitmap }>();
  useEffect(() => {
    if (image === null) return;
    let wanted = true;
    decoded(image).then(
      (bitmap) => (wanted ? show({ image, bitmap }) : bitmap.close()),
      () => showError('The picture to trace over could not be read. Remove it, and import it again.'),
    );
    return () => {
      wanted = false;
    };
  }, [image]);
  useEffect(() => () => shown?.bitmap.close(), [shown]);
  return shown?.image === image ? shown.bitmap : null;
}

/** Only the picture that lies on the table is stored. The page keeps earlier ones, for undo. */
export const keepPictureStored = (): (() => void) =>
  useEditor.subscribe(({ id, image }, before) => {
    if (id === before.id && image !== before.image) ask({ type: 'draft.set-image', draft: id, image }).catch(showError);
  });

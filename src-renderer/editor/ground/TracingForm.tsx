import { ImagePlus, Move, Ruler, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { clamp, distance, type Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import { MOST_IMAGE_MEGABYTES, type Tracing } from '@shared/protocol/editor-requests';
import { lengthText } from '@shared/wording';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { decoded, SLIDING_PICTURE } from '../board/picture';
import { offset, shifted } from '../board/strokes';
import type { Placing } from '../chapter';
import { setPicture, setTracing, startPlacing, useEditor } from '../draft';
import { PlacingButton } from '../PieceList';
import { calibrated, fittedTo, PICTURE_TYPES, PICTURE_WIDTH, pictureTypeOf } from './tracing';

const dataUrlOf = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('The file could not be read.'));
    reader.readAsDataURL(blob);
  });

async function importPicture(file: File): Promise<void> {
  const { id, draft } = useEditor.getState();
  const image = await dataUrlOf(new Blob([file], { type: await pictureTypeOf(file) }));
  const picture = await decoded(image).catch(() => {
    throw new Error(`“${file.name}” is damaged, or has too many pixels to be opened.`);
  });
  const place = fittedTo(draft.table, picture);
  picture.close();
  if (useEditor.getState().id === id) setPicture({ tracing: { ...place, opacity: 0.55 }, image });
}

function Import(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string | null>(null);
  return (
    <div className="stack">
      <small>
        Lay a map over the table and draw on it: a PNG, JPEG or WebP of up to {MOST_IMAGE_MEGABYTES} MB. It stays with
        the draft, and is no part of the scenario.
      </small>
      <div>
        <Button small icon={<ImagePlus />} label="Import a picture" onPress={() => input.current?.click()} />
      </div>
      <input
        ref={input}
        hidden
        type="file"
        accept={PICTURE_TYPES.join()}
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = '';
          setFault(null);
          if (file) importPicture(file).catch((error: unknown) => setFault((error as Error).message));
        }}
      />
      {fault && (
        <p role="alert" className="fault" ref={(element) => element?.scrollIntoView({ block: 'nearest' })}>
          {fault}
        </p>
      )}
    </div>
  );
}

/** The picture is no part of the draft, so its tools leave the copy alone. */
const pictureTool = (id: string, prompt: string, take: (points: readonly Point[]) => void): Placing => ({
  ...{ id, prompt },
  shape: 'line',
  place(_, points) {
    take(points);
    return null;
  },
});

const SLIDING: Placing = {
  ...pictureTool(SLIDING_PICTURE, 'Drag the picture into place, then press Esc.', (points) => {
    const { tracing } = useEditor.getState();
    if (tracing) setTracing({ ...tracing, at: shifted(tracing.at, offset(nth(points, 0), nth(points, 1))) });
  }),
  repeats: true,
};

/** After the dialog has given the focus to its last button. */
const takeFocus = (input: HTMLInputElement | null): void => queueMicrotask(() => input?.focus());

function Calibration(props: { tracing: Tracing; points: readonly Point[]; onClose: () => void }): ReactNode {
  const { tracing, points, onClose } = props;
  const [typed, setTyped] = useState('');
  const barred = Number(typed) > 0 ? null : 'Type a distance of more than 0.';
  function scale(): void {
    if (barred) return;
    setTracing(calibrated(tracing, points, Number(typed)));
    onClose();
  }
  return (
    <Dialog
      title="Scale the picture"
      onClose={onClose}
      buttons={[
        { label: 'Cancel', onPress: onClose },
        { label: 'Scale it', primary: true, barred, onPress: scale },
      ]}
    >
      <p>The two points are now {lengthText(distance(nth(points, 0), nth(points, 1)))} apart on the table.</p>
      <label className="row">
        Inches that they should be apart
        <input
          ref={takeFocus}
          type="number"
          min={0}
          step="any"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && scale()}
        />
      </label>
    </Dialog>
  );
}

function Laid({ tracing }: { tracing: Tracing }): ReactNode {
  const [points, setPoints] = useState<readonly Point[] | null>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const measuring = pictureTool('scale-picture', 'Click two points on the picture whose distance you know.', setPoints);
  function type(text: string): void {
    setTyped(text);
    if (Number(text) > 0)
      setTracing({ ...tracing, width: clamp(Number(text), PICTURE_WIDTH.least, PICTURE_WIDTH.most) }, 'picture width');
  }
  function remove(): void {
    startPlacing(null);
    setPicture({ tracing: null, image: null });
  }
  return (
    <div className="draft-fields" data-field="tracing">
      <label className="draft-field">
        <b>Opacity</b>
        <input
          type="range"
          step={5}
          value={tracing.opacity * 100}
          onChange={({ target }) => setTracing({ ...tracing, opacity: Number(target.value) / 100 }, 'picture opacity')}
        />
      </label>
      <label className="draft-field">
        <b>Picture width, in inches</b>
        <input
          type="number"
          step="any"
          min={PICTURE_WIDTH.least}
          max={PICTURE_WIDTH.most}
          value={typed ?? tracing.width}
          onChange={({ target }) => type(target.value)}
          onBlur={() => setTyped(null)}
        />
      </label>
      <div className="whole row">
        <PlacingButton icon={<Move />} label="Move it" placing={SLIDING} />
        <PlacingButton icon={<Ruler />} label="Scale by two points" placing={measuring} />
        <Button small iconOnly icon={<Trash2 />} label="Remove the picture" onPress={remove} />
      </div>
      {points && <Calibration {...{ tracing, points }} onClose={() => setPoints(null)} />}
    </div>
  );
}

export function TracingForm(): ReactNode {
  const tracing = useEditor((state) => state.tracing);
  return tracing ? <Laid tracing={tracing} /> : <Import />;
}

// The draft on the game's own table, with the pointer and keys that work any chapter's pieces.
import { useEffect, useMemo, useRef, type ReactNode, type RefObject } from 'react';
import { distance } from '@shared/geometry/point';
import { useApp } from '../../app-state';
import { useZoomCommands } from '../../screens/battle/camera-keys';
import { useScreenPositions } from '../../screens/battle/screen-positions';
import { inLivery } from '../../systems/livery';
import type { Overlay, Scene, TableControls } from '../../table/scene';
import { TableTop } from '../../table/TableTop';
import { CHAPTERS } from '../chapters';
import { useEditor } from '../draft';
import { isWithin } from '../field-paths';
import './board.css';
import { BoardTools } from './BoardTools';
import { sceneOf } from './draft-scene';
import { EMPTY_HANDED, LET_GO, useHand } from './hand';
import { pressOf, takeKey } from './keys';
import { Markings } from './Markings';
import { pointsOf } from './picking';
import { keepPictureStored } from './picture';
import { pieceFor, piecesOf } from './pieces';
import { selectedPiece, takePointing } from './pointing';
import { nearTable } from './strokes';
import { Underlay } from './Underlay';

const REVEAL_MILLISECONDS = 250;

/** A field that is no piece, such as a whole command, is shown by the pieces within it. */
function reveal(field: string, table: TableControls): void {
  const { draft } = useEditor.getState();
  const own = pieceFor(draft, field)?.piece;
  const pieces = own
    ? [own]
    : CHAPTERS.flatMap((chapter) => piecesOf(draft, chapter)).filter((piece) => isWithin(piece.field, field));
  const points = pieces.flatMap(({ shape }) => pointsOf(shape)).map((point) => nearTable(point, draft.table, 0));
  table.reveal(points, matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : REVEAL_MILLISECONDS);
}

/** The hand lets go of whatever undo, or a panel, takes from under it. */
function followEditor(table: RefObject<TableControls | null>): () => void {
  useHand.setState({ ...EMPTY_HANDED, pointer: null, byKeys: false });
  return useEditor.subscribe((now, before) => {
    if (now.placing !== before.placing) useHand.setState(EMPTY_HANDED);
    if (now.selected !== before.selected) useHand.setState({ grip: null, hoveredGrip: null });
    if (now.draft !== before.draft) useHand.setState({ ...LET_GO, hovered: null, hoveredGrip: null });
    if (now.sought && now.sought !== before.sought && table.current) reveal(now.sought.field, table.current);
  });
}

function watchKeys(table: RefObject<TableControls | null>): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const press = pressOf(event);
    if (!press || !table.current || !takeKey(press, table.current)) return;
    event.preventDefault();
    // So that Enter goes to the table, and not to the button that began the placing.
    if (useEditor.getState().placing && event.target instanceof HTMLElement) event.target.blur();
  };
  window.addEventListener('keydown', onKey);
  return () => window.removeEventListener('keydown', onKey);
}

/** Programs that drive the window find the selected piece's grips among its handles. */
function sceneWithGrips(): Scene {
  const grips = selectedPiece()?.grips() ?? [];
  const overlays = grips.map(({ at, kind }): Overlay => ({ kind: 'handle', id: kind, at, facing: 0 }));
  return { ...sceneOf(useEditor.getState().draft), overlays };
}

function useGhosts(): Overlay[] {
  const draft = useEditor((state) => state.draft);
  const placing = useEditor((state) => state.placing);
  const pointer = useHand((hand) => (placing ? hand.pointer : null));
  const byKeys = useHand((hand) => hand.byKeys);
  const corners = useHand((hand) => hand.corners);
  const dragged = useHand(({ stroke }) => (stroke.length > 1 ? stroke[0] : undefined));
  if (!placing || (dragged && (placing.shape === 'path' || placing.shape === 'outline'))) return [];
  const begun = dragged && placing.shape === 'line' && corners.length === 0 ? [dragged] : corners;
  const last = begun.at(-1);
  // A ready-made shape stays where it was clicked, until it is finished or a second corner is.
  const rests =
    last && (!pointer || distance(last, pointer) === 0 || (corners.length === 1 && placing.alone?.(draft, last)));
  const points = pointer && !rests ? [...begun, pointer] : begun;
  const ghosts = (points.length > 0 && placing.ghost?.(draft, points)) || [];
  return pointer && byKeys ? [...ghosts, { kind: 'cursor', at: pointer }] : ghosts;
}

function useCursor(): string | undefined {
  const placing = useEditor((state) => state.placing !== null);
  return useHand(({ drag, hovered, hoveredGrip }) => {
    if (placing) return 'crosshair';
    if (drag) return 'grabbing';
    if (hoveredGrip !== null) return 'grab';
    return hovered === null ? undefined : 'pointer';
  });
}

export function EditorBoard(): ReactNode {
  const controls = useRef<TableControls>(null);
  const draft = useEditor((state) => state.draft);
  // Terrain in hand is only outlined, and is painted again when it is dropped.
  const shown = useHand(({ drag }) => (drag?.draft.table === draft.table ? drag.draft : draft));
  const textScale = useApp((app) => app.settings.textScale);
  const cursor = useCursor();
  const lying = useMemo(() => inLivery(shown, sceneOf(shown)), [shown]);
  const ghosts = inLivery(draft, { stands: [], fallen: [], overlays: useGhosts() }).overlays;
  useScreenPositions(controls, sceneWithGrips);
  useZoomCommands(controls);
  useEffect(() => followEditor(controls), []);
  useEffect(() => watchKeys(controls), []);
  useEffect(keepPictureStored, []);

  return (
    <main className="editor-board" aria-label="The table">
      <TableTop
        ref={controls}
        table={draft.table}
        scene={{ ...lying, overlays: [...lying.overlays, ...ghosts] }}
        onPointing={(pointing) => controls.current && takePointing(pointing, controls.current)}
        {...{ textScale, cursor }}
      >
        {(view) => (
          <>
            <Underlay view={view} />
            <Markings view={view} />
          </>
        )}
      </TableTop>
      <BoardTools onFit={() => controls.current?.fit()} />
    </main>
  );
}

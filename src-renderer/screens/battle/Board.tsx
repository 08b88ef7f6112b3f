// The table of a battle in play, with the ruler and the keys that are the same in every system.
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { Setup } from '@shared/scenario/scenario';
import { useApp } from '../../app-state';
import { isDialogOpen, isTyping } from '../../commands';
import { inLivery } from '../../systems/livery';
import type { Overlay, Pointing } from '../../table/scene';
import { TableTop } from '../../table/TableTop';
import { ARROWS, useZoomCommands } from './camera-keys';
import { outlineOf, tapeAfterKey, tapeAfterPointing, tapeOverlays } from './ruler';
import { useScreenPositions } from './screen-positions';
import type { Session } from './session';
import { useStage, type KeyPress } from './stage';
import { toggleRuler } from './TableTools';

const PAN_PIXELS = 80;

interface BoardProps {
  session: Session;
  setup: Setup;
  /** The battle screen's own keys, which come before any tool's. Returns whether it took the key. */
  onKey: (press: KeyPress) => boolean;
}

function onPointing(pointing: Pointing): void {
  const { tape, onPointing: toTool } = useStage.getState();
  if (pointing.type === 'down') {
    useStage.setState({ found: [], remark: null });
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }
  if (tape) useStage.setState({ tape: tapeAfterPointing(tape, pointing) });
  else toTool?.(pointing);
}

export function Board({ session, setup, onKey }: BoardProps): ReactNode {
  const { table } = setup;
  const { scene, cursor, tape, found } = useStage();
  const textScale = useApp((app) => app.settings.textScale);
  const { table: controls } = session;
  useScreenPositions(controls);
  useZoomCommands(controls);

  const takeKey = useEffectEvent((press: KeyPress): boolean => {
    const stage = useStage.getState();
    if (!session.store.getState().update) return false;
    if (stage.remark && !press.control) useStage.setState({ remark: null });
    if ((press.key === 'r' && !press.control) || (stage.tape && press.key === 'Escape')) {
      toggleRuler(table);
      return true;
    }
    const measured = stage.tape && tapeAfterKey(stage.tape, press);
    if (measured) {
      useStage.setState({ tape: measured });
      controls.current?.reveal([measured.to], 0);
      return true;
    }
    if (onKey(press)) return true;
    if (stage.onKey?.(press)) {
      useStage.setState({ tape: null });
      session.closeRecap();
      return true;
    }
    const arrow = ARROWS[press.key];
    if (arrow) controls.current?.panBy(arrow[0] * PAN_PIXELS, arrow[1] * PAN_PIXELS);
    return arrow !== undefined;
  });

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.altKey || isTyping(event) || isDialogOpen()) return;
      const control = event.ctrlKey || event.metaKey;
      const onControl = event.target instanceof Element && event.target.matches('button, summary');
      // Space is for panning and never commits anything. Enter belongs to whichever control has the focus.
      if (event.key === ' ') event.preventDefault();
      if (event.key === 'Enter' && ((onControl && !control) || event.repeat)) return;
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      if (event.repeat && !ARROWS[key]) return;
      if (!takeKey({ key, shift: event.shiftKey, control })) return;
      event.preventDefault();
      if (event.target instanceof HTMLElement) event.target.blur();
    };
    const onKeyUp = (event: KeyboardEvent): void => {
      if (event.key === ' ' && !isDialogOpen()) event.preventDefault();
    };
    window.addEventListener('keydown', onKeyDown);
    window.addEventListener('keyup', onKeyUp);
    return () => {
      window.removeEventListener('keydown', onKeyDown);
      window.removeEventListener('keyup', onKeyUp);
    };
  }, []);

  const overlays: Overlay[] = [
    ...scene.overlays,
    ...scene.stands
      .filter(({ id }) => found.includes(id))
      .map((stand): Overlay => ({ kind: 'brackets', outline: outlineOf(stand) })),
    ...(tape ? tapeOverlays(tape, scene.stands) : []),
  ];
  return (
    <main aria-label="The table">
      <TableTop
        ref={controls}
        scene={inLivery(setup, { ...scene, overlays, pointer: tape ? undefined : scene.pointer })}
        cursor={tape ? 'crosshair' : cursor}
        {...{ table, textScale, onPointing }}
      />
    </main>
  );
}

// The table as the player at it has marked it.
import type { Setup } from '@shared/scenario/scenario';
import type { ColorsView } from '@shared/systems/colors/view';
import type { Marks } from '../../play/use-play';
import type { Scene } from '../../table/scene';
import { fireOverlays, sheetOverlays } from './overlays';
import { sceneOf } from './scene';
import type { Pad } from './sheet/pad';
import { piecesOf, soleOf } from './tools/pieces';
import { reserveBand } from './tools/setting-up';
import type { Colors } from './tools/tool';

export function markedScene(pad: Pad, setup: Setup, view: ColorsView, marks?: Marks<Colors>): Scene {
  const scene = sceneOf(setup, view, pad.session.store.getState().log);
  if (!marks) return scene;
  const { page, preview: standing, tab } = pad.state;
  const side = page?.side ?? view.pending[0]?.side;
  const [id] = marks.selected;
  const chosen = side && piecesOf(view, side, page?.sheet).find((piece) => piece.id === id);
  const ids = [id, ...(chosen?.companies.map((company) => company.id) ?? [])];
  const placing = view.turn === 0 && chosen && soleOf(chosen);
  const preview = marks.preview && (marks.preview.forecast ?? !page) ? marks.preview : standing;
  return {
    ...scene,
    stands: scene.stands.map((stand) => (ids.includes(stand.id) ? { ...stand, mark: 'selected' } : stand)),
    overlays: [
      ...scene.overlays,
      ...(placing ? reserveBand(setup, view, placing) : []),
      ...(chosen && tab === 'Fire' && preview ? fireOverlays(view, preview, chosen) : []),
      ...(preview ? sheetOverlays(view, preview, chosen, marks.options.gaps) : []),
    ],
  };
}

// T4.1: finding room for troops whose new formation or duty will not do where they stand.
import { groundOf, isOnTable } from '@shared/geometry/ground';
import { relativeTo, step, type Point } from '@shared/geometry/point';
import { rectangle } from '@shared/geometry/polygon';
import { upTo } from '@shared/lists';
import type { Setup } from '@shared/scenario/scenario';
import type { ActionOf, Gesture } from '@shared/systems/colors/actions';
import { frontOf, isAttached, type Front } from '@shared/systems/colors/fronts';
import { RESERVE } from '@shared/systems/colors/tables';
import { isOnField, isSkirmishing, type Company } from '@shared/systems/colors/units';
import type { ColorsView } from '@shared/systems/colors/view';
import { showError } from '../../../app-state';
import { previewOf } from '../../../screens/battle/use-preview';
import type { Overlay } from '../../../table/scene';
import type { Pad } from '../sheet/pad';
import { deploying } from './march';
import type { Piece } from './pieces';
import type { Desk } from './tool';

const MOST_SHIFT = 30;
/** So that rounding does not leave a reserve just short of its distance. */
const MARGIN = 0.1;

/** The point itself, and then those to either hand of it, the nearest first. */
const abreastOf = (at: Point, facing: number): Point[] =>
  upTo(2 * MOST_SHIFT + 1).map((n) => step(at, facing, 0, Math.ceil(n / 2) * (n % 2 ? 1 : -1)));

/** Commits the first that the rules allow; or else the first of all, so that the desk says why not. */
function commitFirst(pad: Pad, desk: Desk, gestures: Gesture[]): void {
  Promise.all(gestures.map((gesture) => previewOf(pad.session.battle, gesture))).then((previews) => {
    const gesture = gestures.find((_, n) => previews[n]?.action) ?? gestures[0];
    if (gesture) desk.commit(gesture);
  }, showError);
}

export function formUp(pad: Pad, desk: Desk, piece: Piece, formation: ActionOf<'deploy'>['formation']): void {
  const places = piece.indoors ? [piece.at] : abreastOf(piece.at, piece.facing);
  commitFirst(
    pad,
    desk,
    places.map((at) => deploying(piece, { formation, at })),
  );
}

function lineBefore({ companies }: ColorsView, { id, regiment }: Company): Front | null {
  const line = companies.filter(
    (each) =>
      each.regiment === regiment && each.id !== id && isOnField(each) && isAttached(each) && !isSkirmishing(each),
  );
  return line.length > 0 ? frontOf(line) : null;
}

/** C8.1: where it stands if that will do, and otherwise at the least distance behind the line. */
export function intoReserve(pad: Pad, desk: Desk, piece: Piece, company: Company): void {
  const line = lineBefore(desk.view, company);
  if (!line || relativeTo(line, company.at)[0] <= -RESERVE.nearest) {
    desk.commit(deploying(piece, { reserve: true }));
    return;
  }
  const { facing } = line;
  const places = abreastOf(step(line.at, facing, -RESERVE.nearest - MARGIN), facing);
  commitFirst(
    pad,
    desk,
    places.map((at) => deploying(piece, { reserve: true, at, facing })),
  );
}

/** C8.1: the band in which it could be a reserve, as far as the table goes. */
export function reserveBand(setup: Setup, view: ColorsView, company: Company): Overlay[] {
  const line = lineBefore(view, company);
  const regiment = view.companies.filter((each) => each.regiment === company.regiment);
  if (!line || regiment.length * RESERVE.share < 1) return [];
  const ground = groundOf(setup.table);
  const edge = { at: step(line.at, line.facing, -RESERVE.nearest), facing: line.facing };
  const outline = upTo(RESERVE.farthest - RESERVE.nearest)
    .map((n) => rectangle(edge, line.width, n + 1))
    .findLast((band) => isOnTable(ground, band));
  return outline ? [{ kind: 'zone', outline, side: company.side, label: 'Reserves: 20″ or more behind' }] : [];
}

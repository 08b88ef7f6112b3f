// Dragging and facing: on the sheet these write orders, and in deployment they set troops down.
import { compass, distance, swing, type Point, type Pose } from '@shared/geometry/point';
import { areWithin, rectangle } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { ActionOf, EditOf, Gesture } from '@shared/systems/colors/actions';
import type { Sheet } from '@shared/systems/colors/orders';
import { footprintOf, middleOf } from '@shared/systems/colors/shapes';
import { STAND } from '@shared/systems/colors/tables';
import { isOnField, type Formation } from '@shared/systems/colors/units';
import { doing } from '../../../play/desk';
import type { Mover } from '../../../play/tools/move';
import type { Turner } from '../../../play/tools/turn';
import { entering } from '../sheet/changes';
import type { Pad } from '../sheet/pad';
import { companyOf } from '../names';
import { extentOf, type Piece } from './pieces';
import { drafting, type Colors, type Desk } from './tool';

const MOST_WAYPOINTS = 10;
/** An officer who is set down this near a company joins it. */
const TOUCHING = 0.5;
const HANDLE_OFF = 1.75;

type Placing = Omit<ActionOf<'deploy'>, 'type' | 'unit'>;

export const deployedAs = (formation: Formation): NonNullable<Placing['formation']> =>
  formation === 'route' || formation === 'companies' ? 'column' : formation;

export function deploying(piece: Piece, more: Partial<Placing>): Gesture {
  const { kind, id, regiment, at, facing, companies } = piece;
  const { formation, reserve } = nth(companies, 0);
  const own = kind === 'company' ? { unit: id, reserve: reserve === true } : { unit: regiment };
  return doing({ type: 'deploy', at, facing, formation: deployedAs(formation), ...own, ...more });
}

/** A battalion, less the companies that have orders of their own. */
function following(sheet: Sheet | undefined, piece: Piece): Piece {
  const companies = piece.companies.filter(({ id }) => !entryOf(sheet?.rows, id)?.[0]);
  return piece.kind === 'battalion' && companies.length > 0 ? { ...piece, companies, ...extentOf(companies) } : piece;
}

/** C1.6 */
function errand({ view, seat }: Desk, sheet: Sheet, officer: string, at: Point): Gesture {
  const company = view.companies.find(
    (each) => each.side === seat && isOnField(each) && areWithin([at], footprintOf(each), TOUCHING),
  );
  return drafting(entering('staff', officer, company ? { company: company.id } : { at })(sheet));
}

export function moverOf(pad: Pad, desk: Desk, piece: Piece): Mover<Colors> {
  const sheet = pad.state.page?.sheet;
  const who = { unit: piece, who: piece.name, anchor: following(sheet, piece).at };
  const middleIf = (friend: boolean) => (stand: string) => {
    const company = companyOf(desk.view, stand);
    return company && (company.side === desk.seat) === friend ? middleOf(company) : undefined;
  };
  if (!sheet) return { ...who, gestureOf: (route) => deploying(piece, { at: nth(route, -1) }) };
  if (piece.kind === 'officer')
    return {
      ...who,
      modifier: null,
      goalAt: middleIf(true),
      gestureOf: (route) => errand(desk, sheet, piece.id, nth(route, -1)),
    };
  return {
    ...who,
    modifier: { label: 'Double quick', shortcut: 'Q' },
    goalAt: middleIf(false),
    gestureOf: (route, hurry) => ({
      type: 'edit',
      sheet,
      edit: { type: 'drag', to: piece.id, waypoints: route.slice(-MOST_WAYPOINTS), hurry },
    }),
  };
}

/** A piece that has just been dragged is faced where it ends. */
function destined(pad: Pad, piece: Piece): Piece {
  const { page, preview } = pad.state;
  const body = following(page?.sheet, piece);
  if (page?.drag?.to !== piece.id) return body;
  const ghosts = body.companies.map(
    (company) => entryOf(preview?.forecast?.legs, company.id)?.at(-1)?.ghost ?? company,
  );
  return { ...piece, ...extentOf(ghosts) };
}

/** The handles stand off a company's ends, or from afar they would hide it. */
export function gripOf(pad: Pad, piece: Piece): Piece {
  const end = destined(pad, piece);
  const frontage = distance(nth(end.outline, 0), nth(end.outline, 1));
  return { ...end, outline: rectangle(end, frontage + 2 * HANDLE_OFF, STAND) };
}

export function turnerOf(pad: Pad, piece: Piece): Turner<Colors> {
  const { page } = pad.state;
  const end = destined(pad, piece);
  const drag = page?.drag?.to === piece.id ? page.drag : undefined;
  const wheeled = (degrees: number): Pose => swing(end, nth(end.outline, degrees > 0 ? 1 : 0), degrees);
  const editOf = (degrees: number): EditOf<'drag'> => ({
    ...(drag ?? { type: 'drag', to: piece.id, waypoints: [wheeled(degrees).at] }),
    facing: compass(end.facing + degrees),
  });
  return {
    who: piece.name,
    facing: end.facing,
    outline: end.outline,
    wheels: page !== null && !drag,
    gestureOf: (degrees) =>
      page
        ? { type: 'edit', sheet: page.sheet, edit: editOf(degrees) }
        : deploying(piece, { facing: compass(piece.facing + degrees) }),
  };
}

/** C8.2 */
export const posterOf = (sheet: Sheet, piece: Piece): Mover<Colors> => ({
  unit: piece,
  who: `${piece.name}’s post`,
  anchor: piece.at,
  modifier: null,
  gestureOf: (route) => ({ type: 'edit', sheet, edit: { type: 'post', to: piece.id, at: nth(route, -1) } }),
});

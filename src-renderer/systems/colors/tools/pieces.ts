// What can be picked and told something: a battalion, a company, or one of the field and staff.
import { titled } from '@shared/campaign/ranks';
import { relativeTo, step, type Pose } from '@shared/geometry/point';
import { rectangle, type Polygon } from '@shared/geometry/polygon';
import type { Side } from '@shared/protocol/side';
import { frontOf, isAttached } from '@shared/systems/colors/fronts';
import type { Sheet } from '@shared/systems/colors/orders';
import { footprintOf } from '@shared/systems/colors/shapes';
import { STAND } from '@shared/systems/colors/tables';
import {
  battalionOf,
  isOnField,
  isSkirmishing,
  type Company,
  type Officer,
  type Regiment,
} from '@shared/systems/colors/units';
import type { ColorsView } from '@shared/systems/colors/view';

export interface Piece extends Pose {
  kind: 'battalion' | 'company' | 'officer';
  id: string;
  regiment: string;
  /** As a sentence has it. */
  name: string;
  /** Those that move with it: a company's is itself. */
  companies: Company[];
  outline: Polygon;
  indoors: object | null;
}

/** The front of a body of companies, as the rules take it, and the rectangle round them all. */
export function extentOf(companies: readonly Company[]): Pose & { outline: Polygon } {
  if (companies.length === 0) return { at: [0, 0], facing: 0, outline: [] };
  const { at, facing } = frontOf(companies);
  const corners = companies
    .flatMap((company) => footprintOf(company))
    .map((corner) => relativeTo({ at, facing }, corner));
  const [aheads, rights] = [corners.map(([ahead]) => ahead), corners.map(([, right]) => right)];
  const [front, left, right] = [Math.max(...aheads), Math.min(...rights), Math.max(...rights)];
  const edge = { at: step(at, facing, front, (left + right) / 2), facing };
  return { at, facing, outline: rectangle(edge, right - left, front - Math.min(...aheads)) };
}

function companyPiece(company: Company): Piece {
  const { id, regiment, name, at, facing, indoors } = company;
  const outline = footprintOf(company);
  return { kind: 'company', id, regiment, name, at, facing, indoors, companies: [company], outline };
}

function officerPiece(officer: Officer): Piece {
  const { id, regiment, at, facing } = officer;
  const outline = rectangle(officer, STAND, STAND);
  return { kind: 'officer', id, regiment, name: titled(officer), at, facing, indoors: null, companies: [], outline };
}

/** Skirmishers count only where no formed company is left. */
const ranksOf = (companies: Company[]): Company[] =>
  companies.every(isSkirmishing) ? companies : companies.filter((company) => !isSkirmishing(company));

function battalionsOf(regiment: Regiment, companies: readonly Company[], split: boolean): Piece[] {
  return [...Map.groupBy(companies.filter(isAttached), (company) => battalionOf(company, split))].map(([id, own]) => ({
    kind: 'battalion',
    id,
    regiment: regiment.id,
    name: split ? `the ${own[0]?.wing ?? ''} battalion` : 'the battalion',
    companies: ranksOf(own),
    indoors: null,
    ...extentOf(ranksOf(own)),
  }));
}

/** In the order of the sheet. A draft may split a regiment, or detach its companies. */
export function piecesOf(view: ColorsView, side: Side, sheet: Sheet | undefined): Piece[] {
  const detached = [
    ...(sheet?.reserves ?? []),
    ...Object.keys((view.pending[0]?.kind === 'orders' ? sheet : view.orders[side])?.posts ?? {}),
  ];
  return view.regiments
    .filter((regiment) => regiment.side === side)
    .flatMap((regiment) => {
      const companies = view.companies.filter((company) => company.regiment === regiment.id && isOnField(company));
      const staff = view.officers.filter((officer) => officer.regiment === regiment.id && officer.status === 'present');
      return [
        ...battalionsOf(
          regiment,
          companies.filter(({ id }) => !detached.includes(id)),
          sheet?.split.includes(regiment.id) ?? false,
        ),
        ...companies.map(companyPiece),
        ...(companies.length > 0 ? staff.map(officerPiece) : []),
      ];
    });
}

export const soleOf = (piece: Piece): Company | undefined =>
  piece.kind === 'company' ? piece.companies[0] : undefined;

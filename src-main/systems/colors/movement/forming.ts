// C3.1: Form, for a company on the spot and for a battalion that must march to its places.
import type { Ground } from '@shared/geometry/ground';
import { shiftOntoTable } from '@shared/geometry/edges';
import { bearing, between, distance, turnBetween, type Pose } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import { without } from '@shared/records';
import { entryOf } from '@shared/scenario/ids';
import type { OrderOf, Orders } from '@shared/systems/colors/orders';
import { footprintOf } from '@shared/systems/colors/shapes';
import { SKIRMISH, SUPPORT } from '@shared/systems/colors/tables';
import { isInColumn, isSkirmishing, type Company, type Formation } from '@shared/systems/colors/units';
import { commonFacing, fromTheHead, fromTheRight, meanFacing, signOf } from '../battalions';
import { drawnUp } from '../layout';
import { atPose } from '../placing';
import { extend, type March } from './march';
import { walk } from './rates';

/** What a Form makes of a company. */
export function formedBy({ to, interval = SKIRMISH.closest }: OrderOf<'form'>, asBattalion: boolean): Partial<Company> {
  switch (to) {
    case 'mounted':
    case 'dismounted':
      return { mounted: to === 'mounted' };
    case 'limbered':
      return { formation: 'route' };
    case 'unlimbered':
      return { formation: 'line' };
    case 'column':
      return { formation: asBattalion ? 'companies' : 'route' };
    case 'skirmish':
      return { formation: to, interval };
    default:
      return { formation: to, support: null };
  }
}

/** By the shortest way, turning as it goes. Returns whether it gets there. */
export function marchTo(ground: Ground, march: March, place: Pose): boolean {
  const { at, facing, indoors } = march.mover;
  const inches = indoors ? 0 : distance(at, place.at);
  const went = walk(ground, march.mover, bearing(at, place.at), 'ordinary', 1, inches);
  const share = inches < 0.001 ? 1 : Math.min(1, went.inches / inches + 1e-9);
  const turn = turnBetween(facing, place.facing);
  march.wooded ||= went.wooded;
  // In two halves, since one sharp turn would be taken for an about face.
  for (const part of inches > 0.001 || Math.abs(turn) > 0.01 ? [share / 2, share] : []) {
    extend(march, { at: indoors ? at : between(at, place.at, part), facing: facing + turn * part });
  }
  return share === 1;
}

/** The battalion forms about its middle company; or, deploying to the front, level with its head. */
function placesFor(ground: Ground, companies: Company[], order: OrderOf<'form'>, to: Formation): Company[] {
  const inColumn = companies.every(isInColumn);
  const toColumn = isInColumn({ formation: to });
  const before = inColumn ? meanFacing(companies) : commonFacing(companies);
  const turn = order.hand && inColumn !== toColumn ? signOf(order.hand) * 90 : 0;
  const inOrder = inColumn ? fromTheHead(companies, before) : fromTheRight(companies, before);
  // A line that breaks to the left is led by its left; a column that wheels right into line has its head on the left.
  const reversed = toColumn ? turn < 0 : turn > 0;
  const shaped = (reversed ? inOrder.toReversed() : inOrder).map((company) => ({
    ...company,
    ...formedBy(order, true),
  }));
  const places = drawnUp(shaped, to, { at: [0, 0], facing: before + turn });
  const middle = Math.floor((places.length - 1) / 2);
  const anchor = nth(shaped, inColumn && !toColumn && turn === 0 ? 0 : middle).at;
  const origin = nth(places, middle).at;
  const moved = (list: Company[], [dx, dy]: readonly [number, number]): Company[] =>
    list.map((place) => atPose(place, { ...place, at: [place.at[0] + dx, place.at[1] + dy] }));
  const about = moved(places, [anchor[0] - origin[0], anchor[1] - origin[1]]);
  return moved(
    about,
    shiftOntoTable(
      ground,
      about.flatMap((place) => footprintOf(place)),
    ),
  );
}

export function form(
  ground: Ground,
  marches: readonly March[],
  order: OrderOf<'form'>,
  orders: Orders,
  asBattalion: boolean,
): void {
  const formed = formedBy(order, asBattalion);
  for (const march of marches) {
    march.silent = true;
    const { id } = march.company;
    if (order.to !== 'skirmish') continue;
    if (order.support) orders.supports[id] = { stands: order.support, behind: SUPPORT.nearest };
    else if (order.support === 0 || !isSkirmishing(march.company)) orders.supports = without(orders.supports, id);
  }
  const to = formed.formation;
  if (!asBattalion || !to) {
    for (const march of marches) march.forms = formed;
    return;
  }
  const placeOf = ({ company }: March): Orders['forming'][string] | undefined => entryOf(orders.forming, company.id);
  if (!marches.some((march) => placeOf(march)?.to === to)) {
    for (const { id, at, facing } of placesFor(
      ground,
      marches.map(({ mover }) => mover),
      order,
      to,
    )) {
      orders.forming[id] = { to, place: { at, facing } };
    }
  }
  for (const march of marches) {
    const forming = placeOf(march);
    if (forming?.to !== to) continue;
    // Those that close their ranks or break into column do so first, which takes no room.
    const narrows =
      march.mover.formation === 'extended' || (isInColumn({ formation: to }) && march.mover.formation !== 'route');
    if (narrows && to !== 'extended')
      for (const company of [march.company, march.mover]) Object.assign(company, formed);
    if (marchTo(ground, march, forming.place)) march.forms = formed;
  }
}

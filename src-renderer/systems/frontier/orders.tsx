// The row of orders under the table.
import {
  AlignVerticalJustifyCenter,
  ArrowDownToLine,
  ArrowRight,
  ArrowUpFromLine,
  Check,
  CornerUpLeft,
  Crosshair,
  Swords,
  Undo,
} from 'lucide-react';
import type { Refusal } from '@shared/protocol/battle';
import { entryOf } from '@shared/scenario/ids';
import { isIndividual } from '@shared/systems/frontier/individuals';
import { COST, INCHES_PER_IP, type Going } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { UnitOptions } from '@shared/systems/frontier/view';
import { refusing, type Order } from '../../play/desk';
import { taking } from '../../play/orders';
import { moveTool } from '../../play/tools/move';
import { turnTool } from '../../play/tools/turn';
import { ordersFor } from './individuals/orders';
import { chargeTool, fireTool } from './tools/attack';
import { formTool, otherFormations } from './tools/form';
import { mountTool } from './tools/mount';
import { moverOf } from './tools/move';
import { endCard } from './tools/questions';
import type { Desk, FrontierTypes } from './tools/tool';
import { facingAbout, turnerOf } from './tools/turn';

const NOT_NOW = refusing('F2.2', 'Orders are given when one of your cards is drawn.');
const NO_UNIT = refusing('F2.1', 'Select a unit of the command whose card is drawn.');
const NOT_YET = refusing('T4.1', 'The battle has not begun.');
const INDOORS = refusing('T2', 'It is in a building.');
const ONE_FORMATION = refusing('F1.4', 'A war party has only the one formation.');
const NO_ROOM = refusing('T1.5', 'Its friends stand too close for it to change formation here.');
const NO_FORMATION = refusing('F9.2', 'A gun has no formations.');

const FRACTIONS: Record<number, string | undefined> = { 0.5: '½', 0.25: '¼', 0.125: '⅛' };

/** F9.1: horse go twice as far, except in woods. */
const rateOf = (unit: Unit, going: Going): number =>
  INCHES_PER_IP[unit.formation][going] * (unit.mounted && going !== 'woods' ? 2 : 1);

/** The orders that a unit has, and an individual has not. */
function drillOrders(
  desk: Desk | null,
  unit: Unit | undefined,
  can: UnitOptions | undefined,
  unfit: Refusal | null,
): Order<FrontierTypes>[] {
  const indoors = unit?.indoors ? INDOORS : null;
  const formation = unit && (otherFormations(unit).find((tried) => !can?.form[tried]) ?? otherFormations(unit)[0]);
  const unformable = (formation && can?.form[formation]) ?? null;
  const [target] = can?.targets ?? [];
  const wheels = unit?.formation === 'line' && desk?.decision !== 'deploy';
  const gun = unit?.arm === 'gun';
  const costing = (detail: string): string | undefined => (can ? detail : undefined);
  const mount: Order<FrontierTypes> = {
    tool: 'mount',
    key: 'D',
    label: unit?.mounted ? 'Dismount' : 'Mount',
    icon: unit?.mounted ? <ArrowDownToLine /> : <ArrowUpFromLine />,
    detail: costing(`${COST.mount} IP`),
    refusal: unfit ?? (can ? (can.mount ?? null) : NOT_YET),
    give: taking(mountTool),
  };
  return [
    {
      tool: 'turn',
      key: 'W',
      label: wheels ? 'Wheel' : 'Turn',
      icon: <CornerUpLeft />,
      detail: costing(`${wheels ? '45° for ' : ''}${can?.wheelCost ?? COST.facing} IP`),
      refusal: unfit ?? indoors ?? can?.turn ?? null,
      give: taking((now, selected) => turnTool(turnerOf(now, selected))),
    },
    {
      tool: 'about-face',
      key: 'A',
      label: 'About face',
      icon: <Undo />,
      detail: costing(`${COST.facing} IP`),
      refusal: unfit ?? indoors ?? can?.aboutFace ?? null,
      give: taking(facingAbout),
    },
    {
      tool: 'form',
      key: 'F',
      label: 'Formation',
      icon: <AlignVerticalJustifyCenter />,
      detail: unit?.kind === 'platoon' && !gun ? costing(`${COST.formation} IP`) : undefined,
      refusal:
        unfit ??
        (gun ? NO_FORMATION : unit?.kind === 'war-party' ? ONE_FORMATION : indoors) ??
        (unformable?.code === 'overlap' ? NO_ROOM : unformable),
      give: taking((now, selected) => formation && formTool(now, selected, formation)),
    },
    ...(unit?.arm === 'horse' ? [mount] : []),
    {
      tool: 'fire',
      key: 'V',
      label: gun ? 'Fire' : 'Volley',
      icon: <Crosshair />,
      detail: costing(`${target?.ips.at(-1) ?? (gun ? COST.gunShot : COST.volley)} IP`),
      likeliest: true,
      refusal: unfit ?? (can ? can.fire : NOT_YET),
      give: taking((now, selected) => target && fireTool(now, selected, target.id)),
    },
  ];
}

/** While nothing of his is selected, the row is that for `shown`. */
export function ordersOf(desk: Desk | null, shown?: Unit): Order<FrontierTypes>[] {
  const selected = desk?.selection[0];
  const unit = selected ?? desk?.orderable[0] ?? shown;
  const can = selected && entryOf(desk.options.units, selected.id);
  const deploying = desk?.decision === 'deploy';
  const untimely = deploying || desk?.decision === 'orders' ? null : NOT_NOW;
  const unfit = untimely ?? (selected ? null : NO_UNIT);
  const done = desk?.orderable.every(({ id }) => !entryOf(desk.options.units, id)?.ready);
  const [charged] = can?.charges ?? [];
  const rate = can && !selected.indoors ? rateOf(selected, can.going) : undefined;
  const own =
    unit && isIndividual(unit)
      ? ordersFor(unit, can?.man, unfit ?? (can ? null : NOT_YET))
      : drillOrders(desk, unit, can, unfit);
  return [
    {
      tool: 'move',
      key: 'M',
      label: 'Move',
      icon: <ArrowRight />,
      detail: rate === undefined ? undefined : `${FRACTIONS[rate] ?? rate}″ per IP`,
      refusal: unfit ?? can?.move ?? null,
      give: taking((now, mover) => moveTool(now, moverOf(now, mover))),
    },
    ...own,
    {
      tool: 'charge',
      key: 'C',
      label: 'Charge',
      icon: <Swords />,
      refusal: unfit ?? (can ? can.charge : NOT_YET),
      give: taking((now, charger) => charged && chargeTool(now, charger, charged)),
    },
    {
      tool: 'end',
      key: 'E',
      label: deploying ? 'Ready' : 'End card',
      icon: <Check />,
      likeliest: done,
      refusal: untimely,
      give: endCard,
    },
  ];
}

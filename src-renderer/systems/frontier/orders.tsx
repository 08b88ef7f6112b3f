// The row of orders under the table, and their keys.
import { AlignVerticalJustifyCenter, ArrowRight, Check, CornerUpLeft, Crosshair, Swords, Undo } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Refusal } from '@shared/protocol/battle';
import { entryOf } from '@shared/scenario/ids';
import { COST, INCHES_PER_IP } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { KeyPress } from '../../screens/battle/stage';
import type { ButtonProps } from '../../ui/Button';
import { chargeTool, fireTool } from './tools/attack';
import { formTool, otherFormations } from './tools/form';
import { wholeCommand } from './tools/idle';
import { leaderTool } from './tools/leader';
import { aheadTool, moveTool } from './tools/move';
import { endCard } from './tools/questions';
import { after, type Desk, type Tool } from './tools/tool';
import { aboutFaceTool, turnTool } from './tools/turn';

interface Order {
  tool: Tool['name'];
  key: string;
  label: string;
  icon: ReactNode;
  detail?: string;
  refusal: Refusal | null;
  give: (desk: Desk) => void;
}

const refusing = (rule: string, message: string): Refusal => ({ code: 'not-now', rule, message });
const NOT_NOW = refusing('F2.2', 'Orders are given when one of your cards is drawn.');
const NO_UNIT = refusing('F2.1', 'Select a unit of the command whose card is drawn.');
const NOT_YET = refusing('T4.1', 'The battle has not begun.');
const INDOORS = refusing('T2', 'It is in a building.');
const ONE_FORMATION = refusing('F1.4', 'A war party has only the one formation.');

const FRACTIONS: Record<number, string | undefined> = { 0.5: '½', 0.25: '¼', 0.125: '⅛' };

function ordersOf(desk: Desk | null): Order[] {
  const unit = desk?.selection[0];
  const can = unit && entryOf(desk.options.units, unit.id);
  const deploying = desk?.decision === 'deploy';
  const untimely = deploying || desk?.decision === 'orders' ? null : NOT_NOW;
  const unfit = untimely ?? (unit ? null : NO_UNIT);
  const indoors = unit?.indoors ? INDOORS : null;
  const taking = (make: (now: Desk, selected: Unit) => Tool | undefined | '') => (now: Desk) =>
    now.take((unit && make(now, unit)) || null);
  const formation = unit && (otherFormations(unit).find((tried) => !can?.form[tried]) ?? otherFormations(unit)[0]);
  const [target] = can?.targets ?? [];
  const [charged] = can?.charges ?? [];
  const wheels = unit?.formation === 'line' && !deploying;
  const rate = can && !indoors ? INCHES_PER_IP[unit.formation][can.going] : undefined;
  const costing = (detail: string): string | undefined => (can ? detail : undefined);
  return [
    {
      tool: 'move',
      key: 'M',
      label: 'Move',
      icon: <ArrowRight />,
      detail: rate === undefined ? undefined : `${FRACTIONS[rate] ?? rate}″ per IP`,
      refusal: unfit ?? can?.move ?? null,
      give: taking(moveTool),
    },
    {
      tool: 'turn',
      key: 'W',
      label: wheels ? 'Wheel' : 'Turn',
      icon: <CornerUpLeft />,
      detail: costing(`${wheels ? '45° for ' : ''}${can?.wheelCost ?? COST.facing} IP`),
      refusal: unfit ?? indoors ?? can?.turn ?? null,
      give: taking(turnTool),
    },
    {
      tool: 'about-face',
      key: 'A',
      label: 'About face',
      icon: <Undo />,
      detail: costing(`${COST.facing} IP`),
      refusal: unfit ?? indoors ?? can?.aboutFace ?? null,
      give: taking(aboutFaceTool),
    },
    {
      tool: 'form',
      key: 'F',
      label: 'Formation',
      icon: <AlignVerticalJustifyCenter />,
      detail: costing(`${COST.formation} IP`),
      refusal:
        unfit ?? (unit?.kind === 'war-party' ? ONE_FORMATION : indoors) ?? (formation && can?.form[formation]) ?? null,
      give: taking((now, selected) => formation && formTool(now, selected, formation)),
    },
    {
      tool: 'fire',
      key: 'V',
      label: 'Volley',
      icon: <Crosshair />,
      detail: costing(`${target?.ips.at(-1) ?? COST.volley} IP`),
      refusal: unfit ?? (can ? can.fire : NOT_YET),
      give: taking((now, selected) => target && fireTool(now, selected, target.id)),
    },
    {
      tool: 'charge',
      key: 'C',
      label: 'Charge',
      icon: <Swords />,
      refusal: unfit ?? (can ? can.charge : NOT_YET),
      give: taking((now, selected) => charged && chargeTool(now, selected, charged)),
    },
    {
      tool: 'end',
      key: 'E',
      label: deploying ? 'Ready' : 'End card',
      icon: <Check />,
      refusal: untimely,
      give: endCard,
    },
  ];
}

/** `desk` is null while it is not the player's move. The brass button is the likeliest next step. */
export function orderButtons(desk: Desk | null, inHand: Tool['name'] | undefined): ButtonProps[] {
  const orders = ordersOf(desk);
  const done = desk?.orderable.every(({ id }) => !entryOf(desk.options.units, id)?.ready);
  const likeliest = inHand === 'idle' && (done ? 'end' : 'fire');
  return orders.map(({ tool, key, label, icon, detail, refusal, give }) => ({
    label,
    icon,
    detail,
    shortcut: key,
    primary: tool === likeliest,
    pressed: tool === inHand,
    barred: refusal && `${refusal.message} (${refusal.rule})`,
    onBarred: () => refusal && desk?.refuse(refusal),
    onPress: () => desk && (tool === inHand ? desk.take(null) : give(desk)),
  }));
}

/** Returns whether the key was one of the orders'. */
export function orderByKey(desk: Desk, { key, control }: KeyPress): boolean {
  if (control && key !== 'Enter') return false;
  const inches = /^[1-9]$/.test(key) ? Number(key) : 0;
  const letter = control ? 'e' : inches > 0 ? 'm' : key;
  const order = ordersOf(desk).find((tried) => tried.key.toLowerCase() === letter);
  const [unit] = desk.selection;
  if (order?.refusal) desk.refuse(order.refusal);
  else if (unit && inches > 0) desk.take(aheadTool(desk, unit, inches));
  else if (order) order.give(desk);
  else if (key === 'l') desk.take(leaderTool(desk));
  else if (key === 'g' && desk.decision === 'orders') {
    desk.select(wholeCommand(desk));
    desk.take(null);
  } else if (key === 'n') {
    const ready = desk.orderable.filter(
      (each) => each === unit || entryOf(desk.options.units, each.id)?.ready !== false,
    );
    const next = after(ready, unit);
    if (next) desk.select([next.id]);
    if (next) desk.keepInView(next.at);
    desk.take(null);
  } else return false;
  return true;
}

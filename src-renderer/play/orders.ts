// The row of orders under the table, and their keys.
import type { KeyPress } from '../screens/battle/stage';
import type { ButtonProps } from '../ui/Button';
import { after, type Desk, type Order, type Tool, type Types } from './desk';

/** An order's `give`, for one that takes up a tool for the selected unit. */
export const taking =
  <T extends Types>(make: (desk: Desk<T>, unit: T['unit']) => Tool<T> | undefined | '') =>
  (desk: Desk<T>): void => {
    const [unit] = desk.selection;
    desk.take((unit && make(desk, unit)) || null);
  };

/** `desk` is null while it is not the player's move. */
export const orderButtons = <T extends Types>(
  orders: readonly Order<T>[],
  desk: Desk<T> | null,
  inHand: string | undefined,
): ButtonProps[] =>
  orders.map(({ tool, key, label, icon, detail, likeliest, refusal, give }) => ({
    label,
    icon,
    detail,
    shortcut: key,
    primary: inHand === 'idle' && likeliest,
    pressed: tool === inHand,
    barred: refusal && `${refusal.message} (${refusal.rule})`,
    onBarred: () => refusal && desk?.refuse(refusal),
    onPress: () => desk && (tool === inHand ? desk.take(null) : give(desk)),
  }));

function selectNext<T extends Types>(desk: Desk<T>): void {
  const { drill, orderable, selection } = desk;
  const [unit] = selection;
  const next = after(
    orderable.filter((each) => each === unit || drill.isReady(desk, each)),
    unit,
  );
  if (next) desk.select([next.id]);
  if (next && drill.outlineOf(next)) desk.keepInView(next.at);
  desk.take(null);
}

/** Returns whether the key was one of the orders'. */
export function orderByKey<T extends Types>(desk: Desk<T>, { key, control }: KeyPress): boolean {
  if (control && key !== 'Enter') return false;
  const inches = /^[1-9]$/.test(key) ? Number(key) : 0;
  const letter = control ? 'e' : inches > 0 ? 'm' : key;
  const order = desk.drill.ordersOf(desk).find((tried) => tried.key.toLowerCase() === letter);
  const [unit] = desk.selection;
  if (order?.refusal) desk.refuse(order.refusal);
  else if (unit && inches > 0) desk.take(desk.drill.aheadTool(desk, unit, inches));
  else if (order) order.give(desk);
  else if (key === 'n') selectNext(desk);
  else return desk.drill.key?.(desk, key) ?? false;
  return true;
}

// Reading and writing a draft by the names that problems use, such as `forces.a[0].units[1].at`.

type Branch = Record<string, unknown>;

const keysOf = (field: string): string[] => field.match(/[^.[\]]+/g) ?? [];

const follow = (root: unknown, keys: readonly string[]): unknown =>
  keys.reduce((branch, key) => (branch as Branch | undefined)?.[key], root);

export const valueAt = (root: unknown, field: string): unknown => follow(root, keysOf(field));

/** With no value it takes the field out, and closes the gap in a list. */
export function setValue(root: unknown, field: string, value: unknown): void {
  const keys = keysOf(field);
  const last = keys.pop() ?? '';
  const parent = follow(root, keys) as Branch | unknown[];
  if (value !== undefined) Reflect.set(parent, last, value);
  else if (Array.isArray(parent)) parent.splice(Number(last), 1);
  else Reflect.deleteProperty(parent, last);
}

/** Whether `field` is `whole`, or a part of it. */
export const isWithin = (field: string, whole: string): boolean =>
  field.startsWith(whole) && ['', '.', '['].includes(field.charAt(whole.length));

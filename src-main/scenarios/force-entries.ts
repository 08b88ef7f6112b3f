// What can be read from a force under any system, even before the file has been checked.

export const fieldsOf = (value: unknown): Record<string, unknown> => Object(value) as Record<string, unknown>;

export const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** An entry in a force is a unit, or holds a list of them. */
export function unitsIn(entry: unknown): unknown[] {
  const { units, companies, squads } = fieldsOf(entry);
  const held = listed(units ?? companies ?? squads);
  return held.length > 0 ? held : [entry];
}

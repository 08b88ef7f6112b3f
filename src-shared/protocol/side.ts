export const SIDES = ['a', 'b'] as const;
export type Side = (typeof SIDES)[number];

/** Who is looking: one side, or an open table on which nothing is hidden. */
export type Viewer = Side | 'open';

export const enemyOf = (side: Side): Side => (side === 'a' ? 'b' : 'a');

export const bySide = <T>(make: (side: Side) => T): Record<Side, T> => ({ a: make('a'), b: make('b') });

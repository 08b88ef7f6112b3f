// W1.1: a scenario's entries as units.
import type { Unit } from '@shared/systems/will-to-fight/units';

export { musterUnit } from '@shared/systems/will-to-fight/muster';

/** W1.4: it moves as infantry, and is nothing else. No scenario's id has a colon. */
export const dummyLike = (unit: Unit, number: number): Unit => ({
  ...unit,
  id: `dummy:${unit.side}:${number}`,
  name: 'Dummy',
  type: 'infantry',
  weapon: null,
  grade: 'trained',
  leader: 'average',
  morale: 0,
  fullMorale: 0,
  startingMorale: 0,
  limbered: false,
  shots: null,
  dummy: true,
  inContact: [],
});

// Individuals for the computer's scenes, and what became of them.
export const man = (id, at, more = {}) => ({
  id,
  name: id,
  uniform: 'ranger',
  weapon: 'rifle',
  bravery: 7,
  at,
  ...more,
});

export const men = (id, units) => ({ kind: 'individuals', id, name: id, units });

export const DEFENDING = { a: { posture: 'defend' }, b: { posture: 'attack' } };

export const unitIn = (state, id) => state.units.find((unit) => unit.id === id);

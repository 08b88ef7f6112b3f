// A small Frontier battle: a platoon and its scout before a wood, in which a war party lies hidden.
import { band, box, company, party, platoon, scenarioFile } from '../support/frontier';

export const ambush = () =>
  scenarioFile({
    title: 'The Ambush',
    table: { width: 36, height: 24 },
    terrain: [{ kind: 'woods', outline: box(21, 3, 33, 21) }],
    a: [
      company('company', [platoon('platoon', [14, 13], 0, { name: 'First Platoon', regulars: 'us' })]),
      {
        kind: 'individuals',
        id: 'scouts',
        name: 'Scouts',
        units: [{ id: 'scout', name: 'Wells', uniform: 'militia', weapon: 'rifle', bravery: 9, at: [14, 8] }],
      },
    ],
    b: [band('band', [party('ambushers', [22.5, 12], 180, { name: 'Shawnee war party' })])],
  });

/** Two war parties set up in secret, in a wood that a column must pass. */
export const waylaying = () =>
  scenarioFile({
    title: 'The Waylaying',
    turns: 6,
    table: { width: 40, height: 28 },
    terrain: [{ kind: 'woods', outline: box(22, 1, 38, 27) }],
    sides: { a: { name: 'United States' }, b: { zones: [box(22, 1, 38, 27)] } },
    a: [company('company', [platoon('first', [8, 14], 0, { name: 'First Platoon' })])],
    b: [
      band('shawnee', [party('near', [24, 10], 180, { name: 'Shawnee war party' })]),
      band('miami', [party('far', [34, 22], 180, { name: 'Miami war party' })]),
    ],
  });

// A small Colors battle: five companies a side, 72" apart across a pasture.
import { scenarioFile } from '../support/frontier';

const LETTERS = [...'afdichekgb'];

const regiment = (id, name, uniform, captains, more) => ({
  id,
  name,
  uniform,
  staff: [{ name: uniform === 'union' ? 'Amos Whitlock' : 'Eli Tarver', rank: 'colonel', skill: 3 }],
  companies: captains.map((captain, n) => ({
    id: `${id}-${LETTERS[n]}`,
    men: 32,
    leaders: [
      { name: captain, rank: 'captain', skill: 1 },
      { name: `${captain}son`, rank: 'sergeant', skill: 1 },
    ],
  })),
  ...more,
});

export const pasture = (more = {}) =>
  scenarioFile({
    system: 'colors',
    title: 'The Pasture',
    turns: 3,
    table: { width: 96, height: 96 },
    sides: { a: { name: 'Union', homeEdge: 'south' }, b: { name: 'Confederate', homeEdge: 'north' } },
    a: [
      regiment('indiana', '114th Indiana', 'union', ['Thorne', 'Okell', 'Maddox', 'Brandt', 'Ashby'], {
        at: [48, 84],
        facing: 270,
      }),
    ],
    b: [
      regiment('georgia', '71st Georgia', 'confederate', ['Pruitt', 'Yancey', 'Cobb', 'Lamar', 'Tate'], {
        at: [48, 12],
        facing: 90,
      }),
    ],
    ...more,
  });

// A crowded Frontier battle with individuals, horse and a gun.
import { band, box, company, party, platoon } from '../support/frontier';

const men = (id, uniform, facing, list) => ({
  kind: 'individuals',
  id,
  name: id,
  units: list.map(([name, weapon, at, more]) => ({
    id: name.toLowerCase(),
    name,
    uniform,
    weapon,
    at,
    facing,
    ...more,
  })),
});

export const SKIRMISH = {
  turns: 6,
  table: { width: 32, height: 24 },
  terrain: [{ kind: 'woods', outline: box(20, 0, 32, 8) }],
  sides: { a: { breaksAt: 1 }, b: { breaksAt: 1 } },
  a: [
    men('scouts', 'militia', 0, [
      ['Wells', 'rifle', [14, 5], { officer: true, bravery: 10 }],
      ['Miller', 'pistol', [15, 9]],
    ]),
    company('legion', [
      platoon('gun', [11, 12], 0, { arm: 'gun', name: 'Six-pounder', regulars: 'us' }),
      platoon('horse', [12, 19], 0, { arm: 'horse', name: 'Dragoons', regulars: 'us' }),
    ]),
  ],
  b: [
    band('band', [party('hidden', [22, 4], 180, { ability: 4 }), party('heron', [23, 20])]),
    men('warriors', 'miami', 180, [
      ['Otter', 'bow', [19, 11], { native: true }],
      ['Crane', 'musket', [20, 13.5]],
      ['Elm', 'rifle', [18, 17.5]],
    ]),
  ],
};

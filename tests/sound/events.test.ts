import { expect, test } from 'vitest';
import { viewOf } from '@main/engine/battle';
import { playGame } from '@main/simulation/game';
import { systemOf } from '@main/systems/registry';
import { merged } from '@renderer/sound/sounds';
import { soundsOf as colors } from '@renderer/systems/colors/sounds';
import { soundsOf as frontier } from '@renderer/systems/frontier/sounds';
import { soundsOf as squads } from '@renderer/systems/squads/sounds';
import { soundsOf as willToFight } from '@renderer/systems/will-to-fight/sounds';

const SYSTEMS = [
  ['frontier', frontier, ['card', 'ball', 'drum']],
  ['squads', squads, ['card', 'ball', 'dice', 'drum']],
  ['will-to-fight', willToFight, ['dice', 'card', 'drum']],
  ['colors', colors, ['ball', 'dice', 'drum']],
];

test.each(SYSTEMS)('both sides of a %s battle hear the same, so no sound tells a secret', (id, soundsOf, kinds) => {
  const system = systemOf(id);
  const scenario = system.generate(1);
  const game = { system: system.rules, scenario, computers: ['a', 'b'] };
  const heard = { a: [], b: [] };
  const onMove = (_move, { state, reports }) => {
    for (const side of ['a', 'b']) {
      const view = viewOf(game, state, side);
      const told = reports.filter(({ seenBy }) => !seenBy || seenBy.includes(side));
      heard[side].push(...told.flatMap(({ event }) => merged(soundsOf(event, view))));
    }
  };
  const { stall } = playGame(system, { scenario, players: { a: 'novice', b: 'novice' }, seed: 1 }, { onMove });
  expect(stall).toBeNull();
  expect(heard.a).toEqual(heard.b);
  expect(heard.a.map(({ kind }) => kind)).toEqual(expect.arrayContaining(kinds));
});

test('F5.2: the morale check of a unit that may be hidden is silent', () => {
  const checks = [false, true].map((revealed) => frontier({ type: 'morale', unit: { revealed } }).length);
  expect(checks).toEqual([0, 1]);
});

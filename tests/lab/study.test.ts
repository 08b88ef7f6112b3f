import { describe, expect, test } from 'vitest';
import { rerun } from '@main/lab/rerun';
import { trackFalls } from '@main/simulation/falls';
import { playGame } from '@main/simulation/game';
import { studyGame } from '@main/simulation/study';
import { SYSTEMS } from '@main/systems/registry';
import { sum } from '@shared/lists';

const REMARKS = ['plan', 'reason'];

describe.each(SYSTEMS.map((module) => [module.rules.id, module]))('%s', (_, module) => {
  test('a studied game is the simulated one, its falls add up, and it is shown again exactly', async () => {
    const fixture = { scenario: module.generate(3, 3), players: { a: 'doctrine:bold', b: 'novice' }, seed: '1/1' };
    const outcomes = [];
    const record = playGame(module, fixture, { onMove: (_move, outcome) => outcomes.push(outcome) });
    const { state } = outcomes.at(-1);
    const study = studyGame(module, fixture);
    expect(study.result).toMatchObject({ digest: record.digest, losses: record.losses, verdict: state.verdict });

    const fallen = (side) => sum(study.result.falls[side].map(([, , count]) => count));
    expect(fallen('a') + fallen('b')).toBeGreaterThan(0);
    for (const side of ['a', 'b']) {
      const tolls = module.tolls(state).filter((toll) => toll.side === side);
      const lost = sum(tolls.map((toll) => toll.lost));
      // Morale that is rallied may be lost again.
      if (module.rules.id === 'will-to-fight') expect(fallen(side)).toBeGreaterThanOrEqual(lost);
      else expect(fallen(side)).toBe(lost);
      expect(lost).toBeLessThanOrEqual(module.rules.casualties(state)[side].lost);
    }

    const { reel, viewAt } = await rerun(fixture, study);
    const shown = reel.log.slice(reel.lines[0]).map(({ event }) => event);
    const played = outcomes.flatMap(({ reports }) => reports).filter(({ seenBy }) => seenBy.includes('open'));
    expect(shown.filter(({ type }) => !REMARKS.includes(type))).toEqual(played.map(({ event }) => event));
    expect(viewAt(0).verdict).toBeNull();
    expect(viewAt(reel.lines.length - 1)).toMatchObject({ verdict: state.verdict, turn: record.turns });
    await expect(rerun({ ...fixture, seed: '1/2' }, study)).rejects.toThrow('did not play out as it did');
  });
});

test('a loss is placed where the unit was hit, and not where it began or ran to', () => {
  const unit = { id: 'one', side: 'b', at: [1, 1], lost: 0 };
  const advance = ({ emit }) => {
    unit.at = [10.1, 4.9];
    emit({ type: 'moved' });
    Object.assign(unit, { lost: 3, at: [30, 5] });
    emit({ type: 'routed' });
  };
  const { rules, falls } = trackFalls({ advance }, () => [unit]);
  rules.advance({ emit() {} }, {});
  expect(falls()).toEqual({ a: [], b: [[10, 5, 3]] });
});

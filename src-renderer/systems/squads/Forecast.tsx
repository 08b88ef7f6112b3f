// The cost and odds of the order being previewed.
import type { ReactNode } from 'react';
import { nth, sum } from '@shared/lists';
import type { Halt, MeleeForecast, ShotForecast } from '@shared/systems/squads/reckonings';
import { REACTION } from '@shared/systems/squads/tables';
import type { SquadsPreview, SquadsView } from '@shared/systems/squads/view';
import { counted, inchesText, lengthText, percent } from '@shared/wording';
import { ForecastFrame, Odds } from '../../play/Cards';
import { RuleLink, Sums } from '../../ui/Sums';
import { menText, squadName, squadOf } from './names';
import { coverText, deedOf } from './overlays';
import { costSums, handSums, shotSums } from './sums';

const HALTS: Record<Halt, string> = {
  spent: 'That is as far as its move takes it.',
  river: 'It stops at the river.',
  building: 'It stops at a building.',
  edge: 'It stops at the table’s edge.',
  enemy: 'It stops short of the enemy.',
  friends: 'It stops short, to keep clear of friends.',
};

const REACTING = (
  <small className="reacting">
    For 1 RP, and only if the order arrives ({REACTION.arrivesOn}%) <RuleLink rule="S3.1" />
  </small>
);

function Shot({ view, shot, title }: { view: SquadsView; shot: ShotForecast; title: string }): ReactNode {
  const { target, line, hits, meanMl, fails, removed } = shot;
  const enemy = squadOf(view, target);
  return (
    <ForecastFrame of="Odds" title={`${title} ${squadName(view, target)}`} figure={inchesText(line.inches)}>
      {enemy && (
        <small>
          {menText(enemy.men)}, with {enemy.ml} ML
        </small>
      )}
      {view.bound?.reactions && REACTING}
      <Sums sums={shotSums(shot)} />
      <Odds
        bars={[
          ['No hits', nth(hits, 0)],
          ['1: ML only', nth(hits, 1)],
          ['2–3: a man at risk', sum(hits.slice(2, 4))],
          ['4+: kills too', sum(hits.slice(4))],
        ]}
        figures={[
          [`${meanMl.toFixed(1)} ML`, 'lost on average'],
          removed > 0 ? [percent(removed), 'leaves the table'] : [percent(fails), 'falls back'],
        ]}
      />
    </ForecastFrame>
  );
}

function Melee({ view, melee }: { view: SquadsView; melee: MeleeForecast }): ReactNode {
  const [name, enemy] = [squadName(view, melee.squad), squadName(view, melee.target)];
  return (
    <ForecastFrame of="Odds" title={`Melee with ${enemy}`} figure={counted(melee.attacker.values.length, 'pair')}>
      <Sums sums={[...handSums(melee.attacker, name), ...handSums(melee.defender, enemy)]} />
      <Odds
        bars={[
          ['You win', melee.wins],
          ['A tie', melee.ties],
          ['You lose', melee.loses],
        ]}
        figures={[
          [`${melee.defenderLoss.toFixed(1)} men`, 'their likely loss'],
          [`${melee.attackerLoss.toFixed(1)} men`, 'your likely loss'],
        ]}
      />
    </ForecastFrame>
  );
}

export function Forecast({ view, preview }: { view: SquadsView; preview: SquadsPreview }): ReactNode {
  const { move, shot, melee, refusal } = preview;
  if (refusal) return null;
  if (melee) return <Melee view={view} melee={melee} />;
  const reacting = Boolean(view.bound?.reactions);
  return (
    <>
      {move && move.track.cost > 0 && (
        <ForecastFrame of="Cost" title={deedOf(move, false)} figure={`Takes ${lengthText(move.track.cost)}`}>
          {reacting && REACTING}
          <small>
            {coverText(move)}. {move.track.halt && HALTS[move.track.halt]}
          </small>
          <Sums sums={costSums(move.track)} />
        </ForecastFrame>
      )}
      {shot && <Shot view={view} shot={shot} title={move ? 'Could then fire at' : 'Fire at'} />}
    </>
  );
}

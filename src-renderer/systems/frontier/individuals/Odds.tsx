// The odds of an individual's shot, and of evading or standing.
import type { ReactNode } from 'react';
import type { ShotForecast } from '@shared/systems/frontier/reckonings';
import type { EvasionOptions, FrontierView } from '@shared/systems/frontier/view';
import { inchesText, percent } from '@shared/wording';
import { ForecastFrame, Odds } from '../../../play/Cards';
import { RuleLink, Sums } from '../../../ui/Sums';
import { unitName } from '../names';
import { meleeSums } from '../sums';
import { meanHitsText, quarryName, shotSums } from './words';

export function Shot({ view, shot, title }: { view: FrontierView; shot: ShotForecast; title: string }): ReactNode {
  const { line, toHit, odds, ips } = shot;
  return (
    <ForecastFrame of="Odds" title={`${title} ${quarryName(view, shot)}`} figure={inchesText(line.inches)}>
      <Sums
        sums={[
          ...shotSums(shot),
          ...(toHit
            ? []
            : [{ label: `On average, for ${ips} IP`, value: `${odds.meanUsp.toFixed(1)} USP`, total: true }]),
        ]}
      />
      {toHit && odds.wound < odds.hit && (
        <small>
          A hit rolls again, and may do no harm. <RuleLink rule={shot.leader ? 'F8.6' : 'F8.4'} />
        </small>
      )}
      {toHit && (
        <Odds
          bars={[
            ['Unharmed', 1 - odds.wound],
            ['Wounded', Math.max(0, odds.wound - odds.kill)],
            ['Killed', odds.kill],
          ]}
          figures={[
            [percent(odds.hit), 'to hit'],
            [odds.meanHits.toFixed(1), 'wounds on average'],
          ]}
        />
      )}
    </ForecastFrame>
  );
}

export function Evasion({ view, evasion }: { view: FrontierView; evasion: EvasionOptions }): ReactNode {
  const { fatal, lost, stand, killedStanding } = evasion;
  return (
    <ForecastFrame of="Odds" title={`Evade ${unitName(view, stand.unit)}, or stand`}>
      <p className={fatal ? 'trouble' : ''}>
        <b>If he evades</b> he runs 2 × d10 inches and takes one wound{fatal && ', which will kill him'}.
        {lost > 0 && ` There is a ${percent(lost)} chance that he is lost.`} <RuleLink rule="F7.3" />
      </p>
      <p className="ruled">
        <b>If he stands</b>
      </p>
      <Sums sums={meleeSums(view, stand)} />
      <Odds
        bars={[
          ['He wins', stand.odds.lose],
          ['A tie', stand.odds.tie],
          ['He loses', stand.odds.win],
        ]}
        figures={[
          [meanHitsText(stand.odds.hits?.defender ?? 0), 'wounds on average'],
          [percent(killedStanding), 'he is killed'],
        ]}
      />
    </ForecastFrame>
  );
}

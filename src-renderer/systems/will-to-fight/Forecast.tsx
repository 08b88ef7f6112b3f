// The cost and odds of the order being previewed.
import type { ReactNode } from 'react';
import { sum } from '@shared/lists';
import type {
  ChargeForecast,
  MoveForecast,
  Odds as Chances,
  ShotForecast,
} from '@shared/systems/will-to-fight/reckonings';
import type { Activations, WillToFightPreview, WillToFightView } from '@shared/systems/will-to-fight/view';
import { inchesText, lengthText, percent } from '@shared/wording';
import { ForecastFrame, Odds } from '../../play/Cards';
import { RuleLink, Sums } from '../../ui/Sums';
import { activationWords, HALTS, nameOf, RESULTS } from './names';
import { coverWords, deedOf, FAILURES, failsOf } from './overlays';
import { blowSums, chargeSums, costSums } from './sums';

interface ForecastProps {
  view: WillToFightView;
  preview: WillToFightPreview;
  /** A charge could still be declared. */
  charging: boolean;
  left: Activations | undefined;
}

function Results({ odds, when = '' }: { odds: Chances; when?: string }): ReactNode {
  const failures = FAILURES.filter((result) => odds[result] > 0);
  return (
    <Odds
      bars={[
        [RESULTS.passed, odds.none + odds.passed],
        ...failures.map((result): [string, number] => [RESULTS[result], odds[result]]),
      ]}
      figures={[
        [percent(failsOf(odds)), `to shake it${when}`],
        [percent(sum([odds.routs, odds.abandoned, odds.disabled])), 'to destroy it'],
      ]}
    />
  );
}

function Shot({ title, forecast: { line, shot, odds } }: { title: string; forecast: ShotForecast }): ReactNode {
  return (
    <ForecastFrame of="Odds" title={title} figure={inchesText(line.inches)}>
      <Sums sums={blowSums(shot, 'W5.2')} />
      <Results odds={odds} />
    </ForecastFrame>
  );
}

function Charge({ view, forecast }: { view: WillToFightView; forecast: ChargeForecast }): ReactNode {
  const { unit, target, charge, reaches, closes, strike, odds, surrounds } = forecast;
  const morale = view.units.find(({ id }) => id === unit)?.morale ?? 0;
  return (
    <ForecastFrame of="Odds" title={`Charge ${nameOf(view, target)}`} figure={inchesText(charge.line.inches)}>
      <Sums
        sums={[
          ...chargeSums(charge),
          { label: 'It has the legs', value: percent(reaches), under: true },
          { label: `And the nerve: ${morale} or less on 2d6`, rule: 'W6.1', value: percent(closes), under: true },
          {
            label: 'Makes contact, or must test',
            rule: 'W4.2',
            value: percent(reaches * closes),
            total: true,
          },
        ]}
      />
      {surrounds ? (
        <p className="ruled">
          On contact the enemy is surrounded, and surrenders. <RuleLink rule="W6.3" />
        </p>
      ) : (
        <>
          <Sums sums={blowSums(strike, 'W6.2')} />
          <Results odds={odds} when=", on contact" />
        </>
      )}
    </ForecastFrame>
  );
}

function Move({ view, preview, move, charging, left: unspent }: ForecastProps & { move: MoveForecast }): ReactNode {
  const { unit, track, left, wholeTurn } = move;
  return (
    <ForecastFrame
      of="Cost"
      title={deedOf(preview, move)}
      figure={wholeTurn ? 'Its whole turn' : `${lengthText(left)} left`}
    >
      <small>
        {coverWords(move)}. {preview.shortOf && HALTS[preview.shortOf]}
        {unspent && ` ${activationWords(view, unit, unspent)}`}
        {charging && ' No charge can be declared after it.'}
        {preview.final && ' It could turn a marker over, so it cannot be undone.'}
      </small>
      <Sums sums={costSums(track.costs)} />
    </ForecastFrame>
  );
}

export function Forecast(props: ForecastProps): ReactNode {
  const { view, preview } = props;
  const { move, shot, charge, rally } = preview;
  if (shot) return <Shot title={`Shot at ${nameOf(view, shot.target)}`} forecast={shot} />;
  if (charge) return <Charge view={view} forecast={charge} />;
  if (rally !== null) {
    return (
      <ForecastFrame of="Odds" title="Rally" figure={percent(rally)}>
        On 2d6 at or under its morale, it regains a point. It can do nothing else this turn. <RuleLink rule="W4.5" />
      </ForecastFrame>
    );
  }
  if (!move || view.turn === 0) return null;
  return (
    <>
      <Move {...props} move={move} />
      {move.shot && <Shot title={`Could then shoot at ${nameOf(view, move.shot.target)}`} forecast={move.shot} />}
    </>
  );
}

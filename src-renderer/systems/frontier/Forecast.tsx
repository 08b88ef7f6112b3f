// The cost and odds of the order being previewed.
import type { ReactNode } from 'react';
import { sum, upTo } from '@shared/lists';
import type { MeleeForecast, VolleyForecast } from '@shared/systems/frontier/reckonings';
import type { Unit } from '@shared/systems/frontier/units';
import type { FrontierPreview, FrontierView } from '@shared/systems/frontier/view';
import { costText, counted, inchesText, percent } from '@shared/wording';
import { ForecastFrame, Odds } from '../../play/Cards';
import { RuleLink, Sums } from '../../ui/Sums';
import { Shot } from './individuals/Odds';
import { meanHitsText } from './individuals/words';
import { HALTS } from './log-lines';
import { nextStepOf, unitName } from './names';
import { coverWords, deedOf } from './overlays';
import { costSums, fireSums, meleeSums } from './sums';

const BARS = 4;

/** Four bars round the likeliest result, the outer two taking in all beyond them. */
function killBars({ killed, meanKilled }: VolleyForecast['odds']): [string, number][] {
  const first = Math.max(0, Math.min(Math.floor(meanKilled) - 1, killed.length - BARS));
  const last = Math.min(first + BARS, killed.length) - 1;
  return upTo(last - first + 1).map((n) => {
    const count = first + n;
    const chance = sum(killed.slice(n === 0 ? 0 : count, count === last ? undefined : count + 1));
    if (count === 0) return ['None killed', chance];
    return [`${n === 0 ? '0–' : ''}${count}${count === last && last < killed.length - 1 ? '+' : ''} killed`, chance];
  });
}

function Volley({ view, volley, title }: { view: FrontierView; volley: VolleyForecast; title: string }): ReactNode {
  const { line, order, odds, inCover, dealt = [] } = volley;
  const target = view.units.find(({ id }) => id === volley.target);
  return (
    <ForecastFrame of="Odds" title={`${title} ${unitName(view, volley.target)}`} figure={inchesText(line.inches)}>
      {target && !target.man && (
        <small>
          {target.usp} USP; {nextStepOf(target) > 0 ? `a man falls at ${nextStepOf(target)}` : 'destroyed at 0'}.
          {inCover && ` In cover, but ${target.revealed ? 'revealed' : 'it has been found'}.`}
        </small>
      )}
      <Sums
        sums={[
          ...fireSums(order),
          ...dealt.map(({ man, dice }) => ({
            label: `Dealt to ${unitName(view, man)}`,
            rule: target?.man ? 'F5.7' : 'F5.8',
            value: counted(dice, 'die', 'dice'),
            under: true,
          })),
        ]}
      />
      {target?.man && <small>Each matching set kills a man. The other dice may wound.</small>}
      <Odds
        bars={killBars(odds).filter(([, chance]) => chance > 0)}
        figures={
          target?.man
            ? [[odds.meanKilled.toFixed(1), 'killed on average']]
            : [
                [`${Math.round(odds.meanUsp)} USP`, 'lost on average'],
                [percent(odds.leaderFalls), 'a leader falls'],
              ]
        }
      />
    </ForecastFrame>
  );
}

function Melee({ view, forecast }: { view: FrontierView; forecast: MeleeForecast }): ReactNode {
  const { unit, target, odds, steady } = forecast;
  const [mine, theirs] = [unit, target].map((id) => view.units.some((each) => each.id === id && each.man));
  const cost = (alone: boolean | undefined, hits: number, usp: number): string =>
    alone ? `${meanHitsText(hits)} wounds` : `${Math.round(usp)} USP`;
  return (
    <ForecastFrame of="Odds" title={`Melee with ${unitName(view, target)}`}>
      {!odds.hits && <small>As the card ends, both check morale, and fight unless one gives ground.</small>}
      {theirs && !mine && <small>He may evade, and take one hit.</small>}
      <Sums sums={meleeSums(view, forecast)} />
      <Odds
        bars={[
          ['You win', odds.win],
          ['A tie', odds.tie],
          ['You lose', odds.lose],
        ]}
        figures={
          odds.hits
            ? [
                [cost(mine, odds.hits.attacker, odds.attackerUsp), 'your likely loss'],
                [cost(theirs, odds.hits.defender, odds.defenderUsp), 'their likely loss'],
              ]
            : [
                [percent(steady.attacker), 'yours stays firm'],
                [percent(steady.defender), 'theirs stays firm'],
              ]
        }
      />
    </ForecastFrame>
  );
}

export function Forecast({
  view,
  preview,
  unit,
}: {
  view: FrontierView;
  preview: FrontierPreview;
  unit: Unit | undefined;
}): ReactNode {
  const { volley, shot, moves, shortOf } = preview;
  if (shot) return <Shot view={view} shot={shot} title={shot.aimed ? 'Aimed shot at' : 'Shot at'} />;
  if (volley) return <Volley view={view} volley={volley} title={unit?.arm === 'gun' ? 'Shot at' : 'Volley at'} />;
  const move = moves.find((forecast) => forecast.unit.id === unit?.id) ?? moves[0];
  if (!move || move.track.costs.length === 0) return null;
  const { track, streamChance, melees } = move;
  // The title says all there is to say of one deed done on the spot.
  const sole = track.costs.length === 1 && track.inches === 0 ? track.costs[0] : undefined;
  return (
    <>
      <ForecastFrame
        of="Cost"
        title={deedOf(unit, move)}
        figure={`${costText(track.ips)} IP${streamChance === null ? '' : ' or more'}`}
      >
        <small>
          {melees.length === 0 && `${coverWords(move)}.`} {shortOf && HALTS[shortOf]}
          {streamChance !== null &&
            ` It has a ${percent(streamChance)} chance of crossing; a high roll shortens the move.`}
          {preview.final && ' It could find a hidden enemy, so it cannot be undone.'}{' '}
          {sole && <RuleLink rule={sole.rule} />}
        </small>
        {!sole && <Sums sums={costSums(track, false)} />}
      </ForecastFrame>
      {melees.map((melee) => (
        <Melee key={melee.target} view={view} forecast={melee} />
      ))}
      {move.volley && <Volley view={view} volley={move.volley} title="Could then fire at" />}
      {move.shot && <Shot view={view} shot={move.shot} title="Could then shoot at" />}
    </>
  );
}

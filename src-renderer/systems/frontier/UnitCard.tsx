import type { ReactNode } from 'react';
import { upTo } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { Side } from '@shared/protocol/side';
import type { Uniform } from '@shared/scenario/uniforms';
import { USP_PER_ABILITY } from '@shared/systems/frontier/tables';
import { abilityOf, bowsOf, figuresOf, type Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { counted } from '@shared/wording';
import { UnitFrame } from '../../play/Cards';
import { RuleLink } from '../../ui/Sums';
import { filled, Impulses } from './Impulses';
import { commandName, listed, nextStepOf, troopsOf, troubleOf, unitName, woundsOf } from './names';
import { standOf } from './stands';

type Rank = 'officer' | 'sergeant' | 'private';

function Man({ rank, uniform, fallen }: { rank: Rank; uniform: Uniform; fallen: boolean }): ReactNode {
  return (
    <svg className={`man ${rank} ${uniform} ${fallen ? 'fallen' : ''}`} viewBox="0 0 26 32" aria-hidden>
      <path className="coat" d="M2 31v-7c0-4 3-6 7-6.5h8c4 .5 7 2.5 7 6.5v7z" />
      <circle className="skin" cx="13" cy="12.5" r="4.8" />
      <path className="hat" />
      <path className="straps" />
      {rank !== 'private' && (
        <path className="badge" d={rank === 'officer' ? 'M3 20.5l4-2M23 20.5l-4-2' : 'M3.5 21l3-2'} />
      )}
      {fallen && <path className="strike" d="M3 30 23 4" />}
    </svg>
  );
}

function Ranks({ unit, uniform }: { unit: Unit; uniform: Uniform }): ReactNode {
  const gun = unit.arm === 'gun';
  const platoon = unit.kind === 'platoon' && !gun;
  const men = unit.fullFigures - (platoon ? 2 : 1);
  const leaders = [
    unit.officer && (platoon ? 'officer' : gun ? 'gunner' : 'leader'),
    unit.sergeant && 'sergeant',
  ].filter((name) => name !== false);
  const living = listed([...leaders, `${unit.enlisted} of ${men} ${platoon ? 'men' : gun ? 'crew' : 'warriors'}`]);
  const killed = unit.fullFigures - figuresOf(unit);
  return (
    <>
      <div className="men">
        <Man rank="officer" uniform={uniform} fallen={!unit.officer} />
        {platoon && <Man rank="sergeant" uniform={uniform} fallen={!unit.sergeant} />}
        {upTo(men).map((n) => (
          <Man key={n} rank="private" uniform={uniform} fallen={n >= unit.enlisted} />
        ))}
      </div>
      <div className="between">
        <small className="sentence">
          {living}
          {bowsOf(unit) > 0 && `; ${counted(bowsOf(unit), 'bow')}`}
        </small>
        {killed > 0 && <small>{killed} killed</small>}
      </div>
    </>
  );
}

export function UnitCard({
  livery,
  view,
  unit,
  due,
}: {
  livery: Side;
  view: FrontierView;
  unit: Unit;
  /** What the previewed order would spend. */
  due: number;
}): ReactNode {
  const stand = standOf(view, unit);
  const ability = abilityOf(unit);
  const allowance = entryOf(view.card?.allowances, unit.id);
  const trouble = troubleOf(unit);
  const wounds = woundsOf(view, unit);
  const name = unitName(view, unit.id);
  const leader = view.roster.units[unit.id]?.leader;
  const led = leader && unit.officer && !name.includes(leader) ? leader : commandName(view, unit.command);
  return (
    <UnitFrame {...{ livery, name, stand }} lines={[led, troopsOf(unit)]}>
      <div className="stats">
        <div>
          <b className="big">{ability}</b>
          <small>Ability</small>
        </div>
        <div>
          <div className="between">
            <span>
              <b className="big">{unit.usp}</b> / {unit.fullUsp} <abbr title="Unit strength points">USP</abbr>
            </span>
            <small>{ability > 1 ? `Ability falls at ${nextStepOf(unit)}` : 'Destroyed at 0'}</small>
          </div>
          <div className="usp" aria-hidden>
            {upTo(unit.fullUsp / USP_PER_ABILITY).map((n) => (
              <i key={n} style={filled({ kept: unit.usp / USP_PER_ABILITY - n })} />
            ))}
          </div>
        </div>
      </div>
      <Ranks unit={unit} uniform={stand.uniform} />
      {wounds && (
        <p className="trouble">
          {wounds} <RuleLink rule="F8.6" />
        </p>
      )}
      {trouble && (
        <p className="ruled trouble">
          {trouble.full} <RuleLink rule={trouble.rule} />
        </p>
      )}
      {allowance && !trouble && <Impulses allowance={allowance} due={due} />}
    </UnitFrame>
  );
}

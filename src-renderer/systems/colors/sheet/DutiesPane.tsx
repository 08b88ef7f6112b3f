// What is written on the sheet besides orders: C1.5, C3.3, C7.1, C8 and C10.3.
import { useState, type ReactNode } from 'react';
import type { Refusal } from '@shared/protocol/battle';
import { entryOf } from '@shared/scenario/ids';
import { SUPPORT } from '@shared/systems/colors/tables';
import { isSkirmishing, type Company } from '@shared/systems/colors/units';
import { changeSettings, useApp } from '../../../app-state';
import { refusing } from '../../../play/desk';
import { moveTool } from '../../../play/tools/move';
import { RuleLink } from '../../../ui/Sums';
import { moverOf, posterOf } from '../tools/march';
import { soleOf } from '../tools/pieces';
import { entering, listing, splitting } from './changes';
import { Stepper, Switch } from './controls';
import { optionsOf, rowRefusal, type Writing } from './palette';
import { HANDS } from './Particulars';

const MOST_REFUSED = 5;

function Duty({ rule, children }: { rule: string; children: ReactNode }): ReactNode {
  return (
    <div className="particulars">
      {children}
      <span className="push">
        <RuleLink rule={rule} />
      </span>
    </div>
  );
}

const sealedFor = ({ desk }: Writing): Refusal | null =>
  desk.decision === 'adjust' ? refusing('C2.2', 'That is written at the start of a turn.') : null;

function BattalionDuties({ writing }: { writing: Writing }): ReactNode {
  const { pad, desk, sheet, piece } = writing;
  const [wanted, setWanted] = useState(2);
  const most = Math.max(1, Math.min(MOST_REFUSED, piece.companies.length - 1));
  const companies = Math.min(wanted, most);
  const split = sheet.split.includes(piece.regiment);
  const own = desk.orderable.filter(({ regiment }) => regiment === piece.regiment).flatMap((each) => each.companies);
  const small = own.every(({ wing }) => wing === own[0]?.wing);
  const sealed = sealedFor(writing);
  const divide = (): void => {
    if (sealed) desk.refuse(sealed);
    else {
      pad.change(splitting(piece.regiment, !split));
      desk.select([split ? piece.regiment : `${piece.regiment}:right`]);
    }
  };
  return (
    <>
      <Duty rule="C1.5">
        <Switch
          label="Split into two battalions"
          on={split}
          refusal={sealed ?? (small ? refusing('C1.5', 'The regiment has only one wing.') : null)}
          onPress={divide}
        />
      </Duty>
      <Duty rule="C3.1">
        {HANDS.map(({ value: hand }) => (
          <Switch
            key={hand}
            label={`Refuse the ${hand}`}
            refusal={sealed}
            tip="Bends back that end of the line."
            onPress={() => pad.edit(desk, { type: 'refuse', to: piece.id, hand, companies })}
          />
        ))}
        <Stepper label="Companies" value={companies} range={[1, most]} onChange={(count = 1) => setWanted(count)} />
      </Duty>
    </>
  );
}

function CompanyDuties({ writing, company }: { writing: Writing; company: Company }): ReactNode {
  const { pad, desk, sheet, piece } = writing;
  const { id, support, quarry } = company;
  const toReserve = sheet.reserves.includes(id);
  const behind = entryOf(sheet.supports, id);
  const posted = entryOf(sheet.posts, id) !== undefined;
  const moving = entryOf(sheet.moves, id) !== undefined;
  const pursues = sheet.pursue.includes(id);
  const release = {
    type: 'write',
    to: id,
    impulse: desk.view.impulse,
    order: { type: 'forward' },
    onward: true,
  } as const;
  return (
    <>
      <Duty rule={company.post ? 'C8.2' : 'C8.1'}>
        {company.reserve === true ? (
          <Switch label="Release" refusal={rowRefusal(desk, piece)} onPress={() => pad.edit(desk, release)} />
        ) : (
          <Switch
            label="Into reserve"
            on={toReserve}
            refusal={optionsOf(desk, piece)[0]?.reserve}
            onPress={() => pad.change(listing('reserves', [id], !toReserve))}
          />
        )}
        <Switch
          label={posted ? 'Posted' : 'Post as a garrison…'}
          on={posted}
          refusal={rowRefusal(desk, piece)}
          tip="At a building, crossing, work or boundary."
          onPress={() =>
            posted ? pad.change(entering('posts', id)) : desk.take(moveTool(desk, posterOf(sheet, piece)))
          }
        />
        {(company.reserve === true || toReserve || company.post) && (
          <Switch
            label={moving ? 'Moving freely' : 'Move freely…'}
            on={moving}
            tip="It needs no orders to move in reserve, or within its post."
            onPress={() =>
              moving ? pad.change(entering('moves', id)) : desk.take(moveTool(desk, moverOf(pad, desk, piece)))
            }
          />
        )}
      </Duty>
      {isSkirmishing(company) && (
        <Duty rule="C7.1">
          <Stepper
            label="Skirmish reserve, behind"
            unit="″"
            value={typeof behind === 'number' ? behind : support?.behind}
            unset={{ text: 'none', from: 0 }}
            range={[SUPPORT.nearest, SUPPORT.farthest]}
            by={5}
            onChange={(inches) => pad.change(entering('supports', id, inches))}
          />
          <Switch
            label="Join the line"
            refusal={support ? null : refusing('C7.1', `${company.name} has no skirmish reserve.`)}
            on={behind === 'join'}
            onPress={() => pad.change(entering('supports', id, behind === 'join' ? undefined : 'join'))}
          />
        </Duty>
      )}
      {quarry !== null && (
        <Duty rule="C10.3">
          <Switch label="Pursue" on={pursues} onPress={() => pad.change(listing('pursue', [id], !pursues))} />
        </Duty>
      )}
    </>
  );
}

export function DutiesPane({ writing }: { writing: Writing }): ReactNode {
  const { pad, desk, sheet, piece } = writing;
  const stepwise = useApp((app) => app.settings.stepwise) ?? false;
  const company = soleOf(piece);
  const delay = (list: 'pause' | 'halt', label: string): ReactNode => {
    const able = piece.companies.map(({ id }) => id).filter((id) => !entryOf(desk.options.companies, id)?.[list]);
    const on = able.length > 0 && able.every((id) => sheet[list]?.includes(id));
    const early =
      desk.decision === 'orders' && refusing('C3.3', 'That is chosen between impulses. For now, write a Halt.');
    const refusal = early || (able.length > 0 ? null : optionsOf(desk, piece)[0]?.[list]);
    return <Switch {...{ label, on, refusal }} onPress={() => pad.change(listing(list, able, !on))} />;
  };
  return (
    <>
      {company ? <CompanyDuties {...{ writing, company }} /> : <BattalionDuties writing={writing} />}
      <Duty rule="C3.3">
        {delay('pause', 'Pause an impulse')}
        {delay('halt', 'Halt for the turn')}
        <Switch
          label="Play impulse by impulse"
          on={stepwise}
          tip="Every turn stops before each impulse, so that you may adjust."
          onPress={() => changeSettings({ stepwise: !stepwise })}
        />
      </Duty>
    </>
  );
}

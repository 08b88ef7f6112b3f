// The foot of the sheet: what is wrong with it or worth knowing, and the seal.
import type { ReactNode } from 'react';
import { entryOf } from '@shared/scenario/ids';
import { chargeIn, isHalt } from '@shared/systems/colors/orders';
import type { Company } from '@shared/systems/colors/units';
import type { ColorsPreview, Fault } from '@shared/systems/colors/view';
import { counted } from '@shared/wording';
import { Button } from '../../../ui/Button';
import { RuleLink } from '../../../ui/Sums';
import { listed } from '../lines';
import { companyOf } from '../names';
import { choose } from '../tools/idle';
import { soleOf } from '../tools/pieces';
import type { Desk } from '../tools/tool';
import { firing } from './changes';
import { Press, reasonOf } from './controls';
import { TELLING, waiting, wasting } from './fire-advice';
import type { Pad } from './pad';

interface NotesProps {
  pad: Pad;
  desk: Desk;
  preview: ColorsPreview | null;
  /** A tool is in hand, and Enter is its own. */
  busy: boolean;
}

function summaryOf({ orderable }: Desk, preview: ColorsPreview | null): string {
  const companies = orderable.filter(({ kind }) => kind === 'company');
  const moving = companies.filter(({ id }) =>
    entryOf(preview?.forecast?.legs, id)?.some(({ cell, poses }) => !isHalt(cell) || poses.length > 1),
  ).length;
  if (moving === 0) return 'Every company stands fast.';
  if (moving === companies.length) return 'Every company has its orders.';
  return `${counted(moving, 'company has', 'companies have')} orders; the rest stand fast.`;
}

/** C3.1: the companies that their battalion's charge leaves behind. */
function leftOut({ view }: Desk, preview: ColorsPreview | null): string[] {
  const { sheet, forecast } = preview ?? {};
  const charges = (id: string): boolean => entryOf(forecast?.legs, id)?.some(({ cell }) => chargeIn(cell)) ?? false;
  return Object.entries(forecast?.battalions ?? {})
    .filter(([battalion]) => entryOf(sheet?.rows, battalion)?.some(chargeIn))
    .flatMap(([, ids]) => ids.filter((id) => entryOf(sheet?.rows, id) && !charges(id)))
    .flatMap((id) => companyOf(view, id)?.letter ?? []);
}

function FireAdvice({ pad, desk: { orderable, options }, preview }: Omit<NotesProps, 'busy'>): ReactNode {
  const sheet = pad.state.page?.sheet;
  if (!sheet) return null;
  const companies = orderable.flatMap((piece) => soleOf(piece) ?? []);
  const silent = preview?.forecast ? waiting(companies, options, sheet, preview.forecast) : [];
  const hasty = wasting(companies, options, sheet);
  const opening = (whom: Company[], opensAt?: number) => (): void =>
    pad.change(
      firing(
        whom.map(({ id }) => id),
        { opensAt },
      ),
    );
  return (
    <>
      {silent.length > 0 && (
        <li>
          <small>
            {counted(silent.length, 'company waits', 'companies wait')} for a closer range.{' '}
            <Press className="link" onClick={opening(silent)}>
              Fire at any range
            </Press>
          </small>
        </li>
      )}
      {hasty.length > 0 && (
        <li>
          <small>
            The first volley is the best.{' '}
            <Press className="link" onClick={opening(hasty, TELLING)}>
              Save it for {TELLING}″
            </Press>
          </small>
        </li>
      )}
    </>
  );
}

export function Notes({ pad, desk, preview, busy }: NotesProps): ReactNode {
  const faults = preview?.faults ?? [];
  const apart = leftOut(desk, preview);
  const gaps = preview?.forecast?.gaps.length ?? 0;
  const refusal = pad.state.preview?.refusal;
  const goTo = ({ to, impulse }: Fault): void => {
    const piece = desk.orderable.find(({ id }) => id === to);
    if (piece) choose(pad, desk, piece);
    if (piece && impulse)
      pad.store.setState({ tab: 'Orders', cursor: { row: piece.id, impulse, onward: false, place: 0 } });
  };
  return (
    <div className="seal row">
      <ul aria-label="Notes">
        {faults.length === 0 && (
          <li>
            <b>{summaryOf(desk, preview)}</b>
          </li>
        )}
        {faults.map((fault, n) => (
          <li key={n} className="trouble">
            <Press onClick={() => goTo(fault)}>
              {fault.impulse && <b>Impulse {fault.impulse}: </b>}
              {fault.refusal.message}
            </Press>{' '}
            <RuleLink rule={fault.refusal.rule} />
          </li>
        ))}
        {apart.length > 0 && (
          <li>
            <small className="trouble">
              {apart.length > 1
                ? `Companies ${listed(apart)} have their own orders, and do not`
                : `Company ${listed(apart)} has its own orders, and does not`}{' '}
              follow the battalion’s charge.
            </small>
          </li>
        )}
        {faults.length === 0 && gaps > 0 && (
          <li>
            <small className="trouble">
              The turn would end with {counted(gaps, 'gap')} in the line, to be tackled next turn.{' '}
              <RuleLink rule="C1.4" />
            </small>
          </li>
        )}
        {faults.length === 0 && <FireAdvice {...{ pad, desk, preview }} />}
        {preview?.forecast?.notes.map(({ text, rule }) => (
          <li key={text}>
            <small>
              {text} <RuleLink rule={rule} />
            </small>
          </li>
        ))}
      </ul>
      <Button
        primary={!busy}
        label={desk.decision === 'orders' ? 'Seal orders' : 'Carry on'}
        shortcut={busy ? undefined : 'Enter'}
        barred={refusal && reasonOf(refusal)}
        onBarred={() => refusal && desk.refuse(refusal)}
        onPress={() => pad.seal(desk)}
      />
    </div>
  );
}

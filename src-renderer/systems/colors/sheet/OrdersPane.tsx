// The palette of the ten orders, and under it the chosen cell.
import type { ReactNode } from 'react';
import { sum } from '@shared/lists';
import type { ChargeOdds } from '@shared/systems/colors/reckonings';
import { IMPULSES } from '@shared/systems/colors/tables';
import type { ColorsPreview } from '@shared/systems/colors/view';
import { percent } from '@shared/wording';
import { RuleLink } from '../../../ui/Sums';
import { fullNameOf } from '../names';
import { cellAt } from './changes';
import { Pick, Press, Switch } from './controls';
import { OrderIcon } from './OrderIcon';
import type { Cursor } from './pad';
import { give, hasRoom, orderAt, orderRefusal, rowRefusal, strikeOut, type Writing } from './palette';
import { Particulars } from './Particulars';
import { ORDER_TYPES, ORDERS, shortName } from './words';

function ChargeLine({ writing: { desk }, charges }: { writing: Writing; charges: ChargeOdds[] }): ReactNode {
  const arriving = charges.filter(({ arrives }) => arrives !== null);
  const [first] = arriving.length > 0 ? arriving : charges;
  if (!first) return null;
  const mean = (measure: (odds: ChargeOdds) => number): string => percent(sum(arriving.map(measure)) / arriving.length);
  const whom =
    arriving.length > 1 ? `${arriving.length} companies arrive` : `Reaches ${fullNameOf(desk.view, first.target)}`;
  return (
    <p className="charge-odds" role="group" aria-label="Charge odds">
      {first.arrives === null ? (
        <>The charge would not reach {fullNameOf(desk.view, first.target)} this turn.</>
      ) : (
        <>
          {whom} in impulse {Math.min(...arriving.map(({ arrives }) => arrives ?? IMPULSES))}, losing{' '}
          <b>{sum(arriving.map(({ closingVolley }) => closingVolley)).toFixed(1)}</b> men to the closing volley.{' '}
          {arriving.length > 1 ? 'Each carries' : 'Carries'} <b>{mean(({ carries }) => carries)}</b>, is repulsed{' '}
          <b>{mean(({ repulsed }) => repulsed)}</b>, or is left in a melee that goes on{' '}
          <b>{mean(({ carries, repulsed }) => Math.max(0, 1 - carries - repulsed))}</b>. <RuleLink rule="C10.1" />
        </>
      )}
    </p>
  );
}

export function OrdersPane({ writing, preview }: { writing: Writing; preview: ColorsPreview | null }): ReactNode {
  const { pad, desk, sheet, piece, cursor } = writing;
  const { row, impulse, onward, place } = cursor;
  const cell = cellAt(sheet, row, impulse) ?? [];
  const order = orderAt(writing);
  const locked = rowRefusal(desk, piece);
  const aim = (more: Partial<Cursor>): void => pad.store.setState({ cursor: { ...cursor, ...more } });
  const charges = preview?.forecast?.charges.filter(({ company }) => piece.companies.some(({ id }) => id === company));
  const places = [...cell.map(shortName), ...(place === cell.length ? ['…'] : [])];
  return (
    <>
      <div className="palette" role="group" aria-label="Palette">
        {ORDER_TYPES.map((type) => (
          <Press
            key={type}
            className={`chip ${type}`}
            aria-label={[ORDERS[type].name, ORDERS[type].short].filter(Boolean).join(': ')}
            refusal={orderRefusal(writing, type)}
            tip={
              <>
                {ORDERS[type].does} <kbd>{ORDERS[type].key}</kbd>
              </>
            }
            onClick={() => give(writing, type)}
          >
            <OrderIcon order={{ type, hand: 'right' }} />
            {ORDERS[type].short ?? ORDERS[type].name}
          </Press>
        ))}
      </div>
      <div className="particulars" role="group" aria-label="Particulars">
        {places.length > 1 && (
          <Pick
            label="In sequence"
            value={place}
            options={places.map((label, value) => ({ value, label: `${value + 1} ${label}` }))}
            onPick={(value) => aim({ place: value, onward: false })}
          />
        )}
        {order && <Particulars {...{ writing, order }} />}
        {!order && (
          <small>
            {locked?.message ??
              (place > 0 ? 'Choose what follows in this impulse.' : 'Dashed orders follow the battalion’s.')}
            {locked && <RuleLink rule={locked.rule} />}
          </small>
        )}
        <span className="push row">
          {!locked && impulse > desk.view.impulse && impulse < IMPULSES && place === 0 && (
            <Switch label="Onward" on={onward} tip="To the turn’s end." onPress={() => aim({ onward: !onward })} />
          )}
          {order && !onward && hasRoom(writing) && (
            <Switch
              label="Then…"
              tip="Another order in the same impulse."
              onPress={() => aim({ place: cell.length })}
            />
          )}
          {(order ?? (onward && Object.hasOwn(sheet.rows, row))) && (
            <Switch label="Strike out" tip="Delete" onPress={() => strikeOut(writing)} />
          )}
        </span>
      </div>
      {charges && <ChargeLine {...{ writing, charges }} />}
    </>
  );
}

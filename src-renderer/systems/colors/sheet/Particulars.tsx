// C3.1: the hand, distance, angle or formation that an order names.
import type { ReactNode } from 'react';
import { distance, turnBetween } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { Order, OrderOf } from '@shared/systems/colors/orders';
import { standsOf } from '@shared/systems/colors/shapes';
import { MOST_OBLIQUE, MOST_VEER, RATES, SKIRMISH } from '@shared/systems/colors/tables';
import { fullNameOf } from '../names';
import { Menu, Pick, Stepper, Switch } from './controls';
import { amend, chargeTool, enemiesOf, formsOf, type Writing } from './palette';
import { FORM_WORDS } from './words';

export const HANDS = [
  { value: 'left', label: 'Left' },
  { value: 'right', label: 'Right' },
] as const;

const LONGEST = RATES.mounted.charge + 3;

/** How far the cell takes it as things stand, which is where a step starts from. */
function doneIn({ pad, desk, piece, cursor }: Writing): { inches: number; degrees: number } {
  const legs = entryOf(pad.state.preview?.forecast?.legs, nth(piece.companies, 0).id);
  const poses = legs?.[cursor.impulse - desk.view.impulse]?.poses ?? [];
  const [from, to] = [poses[0], poses.at(-1)];
  if (!from || !to) return { inches: RATES.foot.line, degrees: MOST_OBLIQUE };
  return { inches: distance(from.at, to.at), degrees: Math.abs(turnBetween(from.facing, to.facing)) };
}

function FormParticulars({ writing, order }: { writing: Writing; order: OrderOf<'form'> }): ReactNode {
  const { piece } = writing;
  const forms = formsOf(writing).map(({ to, refusal }) => ({ value: to, label: FORM_WORDS[to], refusal }));
  const spare = Math.floor(Math.min(...piece.companies.map(standsOf)) / 3);
  return (
    <>
      <Pick label="Formation" value={order.to} options={forms} onPick={(to) => amend(writing, { type: 'form', to })} />
      {order.to === 'skirmish' ? (
        <>
          <Stepper
            label="Interval"
            unit="″"
            value={order.interval ?? SKIRMISH.closest}
            range={[SKIRMISH.closest, SKIRMISH.widest]}
            onChange={(interval) => amend(writing, { ...order, interval })}
          />
          <Stepper
            label="Stands in reserve"
            value={order.support ?? 0}
            range={[0, spare]}
            onChange={(support) => amend(writing, { ...order, support })}
          />
        </>
      ) : (
        piece.kind === 'battalion' &&
        ['line', 'column', 'divisions'].includes(order.to) && (
          <Pick<OrderOf<'form'>['hand']>
            label="Towards"
            value={order.hand}
            options={[HANDS[0], { value: undefined, label: 'Front' }, HANDS[1]]}
            onPick={(hand) => amend(writing, { ...order, hand })}
          />
        )
      )}
    </>
  );
}

export function Particulars({ writing, order }: { writing: Writing; order: Order }): ReactNode {
  const { desk, piece } = writing;
  const done = doneIn(writing);
  if (order.type === 'halt' || order.type === 'about-face') return null;
  if (order.type === 'form') return <FormParticulars {...{ writing, order }} />;
  if (order.type === 'charge')
    return (
      <>
        <Menu
          label="Whom to charge"
          value={order.target}
          options={enemiesOf(desk, piece).map((value) => ({ value, label: fullNameOf(desk.view, value) }))}
          onPick={(target) => amend(writing, { ...order, target })}
        />
        <Switch label="Pick on the table" onPress={() => desk.take(chargeTool(writing))} />
      </>
    );
  return (
    <>
      {'hand' in order && (
        <Pick label="Hand" value={order.hand} options={HANDS} onPick={(hand) => amend(writing, { ...order, hand })} />
      )}
      {order.type === 'wheel' ? (
        <>
          <Stepper
            label="Angle"
            unit="°"
            value={order.degrees}
            unset={{ text: 'full', from: done.degrees }}
            range={[1, 180]}
            by={piece.kind === 'battalion' ? 1 : 5}
            onChange={(degrees) => amend(writing, { ...order, degrees })}
          />
          <Switch
            label="Back"
            on={order.back ?? false}
            tip="It pivots on the other end, and so refuses that flank."
            onPress={() => amend(writing, { ...order, back: order.back ? undefined : true })}
          />
        </>
      ) : (
        <Stepper
          label="Inches"
          unit="″"
          value={order.inches}
          unset={{ text: 'full', from: Math.round(done.inches * 10) / 10 }}
          range={[0.1, LONGEST]}
          onChange={(inches) => amend(writing, { ...order, inches })}
        />
      )}
      {order.type === 'oblique' && (
        <Stepper
          label="Angle"
          unit="°"
          value={order.degrees ?? MOST_OBLIQUE}
          range={[MOST_VEER, MOST_OBLIQUE]}
          by={7.5}
          onChange={(degrees) => amend(writing, { ...order, degrees })}
        />
      )}
      {(order.type === 'forward' || order.type === 'double-quick') && (
        <Stepper
          label="Bear right"
          unit="°"
          value={order.veer ?? 0}
          range={[-MOST_VEER, MOST_VEER]}
          by={7.5}
          onChange={(veer) => amend(writing, { ...order, veer: veer === 0 ? undefined : veer })}
        />
      )}
    </>
  );
}

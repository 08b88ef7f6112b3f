// S2.2: the reserve ML, as he is about to share it out.
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { RuleLink } from '../../ui/Sums';
import { menText } from './names';
import { adjust, giftTo, PORTION, totalOf, type Gifts } from './tools/reserve';
import type { Desk } from './tools/tool';

export function Reserve({ desk, gifts }: { desk: Desk; gifts: Gifts }): ReactNode {
  const held = desk.view.reserve[desk.seat];
  return (
    <section className="hand-out paper" aria-label="Reserve ML">
      <div className="between">
        <h3>Hand out reserve ML</h3>
        <b>
          {held - totalOf(gifts)} of {held} kept
        </b>
      </div>
      <small>
        A squad leaves the table when its ML is gone. The reserve is never refilled. <RuleLink rule="S2.2" />
      </small>
      <ul>
        {desk.orderable.map((squad) => {
          const { id, number, name, ml, startingMl, men } = squad;
          const gift = giftTo(gifts, squad);
          const stepper = (label: string, sign: string, more: number): ReactNode => (
            <Button small iconOnly icon={sign} label={label} onPress={() => adjust(desk, gifts, squad, more)} />
          );
          return (
            <li key={id} className="row" aria-current={desk.selection.includes(squad) || undefined}>
              <span>
                <b>
                  {number} · {name}
                </b>
                <small>
                  {menText(men)}, ML {gift > 0 ? `${ml} → ${ml + gift}` : ml} of {startingMl}
                </small>
              </span>
              {stepper(`Less for ${name}`, '−', -PORTION)}
              <b className="gift">+{gift}</b>
              {stepper(`More for ${name}`, '+', PORTION)}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

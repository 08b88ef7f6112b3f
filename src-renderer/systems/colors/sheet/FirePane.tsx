// C5.1: fire orders, for a company or all of a battalion's, and the volley that they would give.
import type { ReactNode } from 'react';
import { least, sum } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { FireOrder } from '@shared/systems/colors/orders';
import type { Volley } from '@shared/systems/colors/reckonings';
import { BANDS, CANISTER_RANGE } from '@shared/systems/colors/tables';
import { hasGun } from '@shared/systems/colors/units';
import type { ColorsPreview } from '@shared/systems/colors/view';
import { counted } from '@shared/wording';
import { RuleLink, Sums } from '../../../ui/Sums';
import { fullNameOf, nameOf } from '../names';
import { volleySums } from '../sums';
import { firing } from './changes';
import { Menu, Stepper, Switch } from './controls';
import { enemiesOf, optionsOf, type Writing } from './palette';
import { enemyName, hitsText } from './words';

const NEAREST = '';
const LONGEST = Math.max(...BANDS);

export function FirePane({ writing, preview }: { writing: Writing; preview: ColorsPreview | null }): ReactNode {
  const { pad, desk, sheet, piece } = writing;
  const { view } = desk;
  const ids = piece.companies.map(({ id }) => id);
  const orders = ids.map((id) => entryOf(sheet.fire, id) ?? {});
  const common = <Key extends keyof FireOrder>(key: Key): FireOrder[Key] =>
    orders.every((order) => order[key] === orders[0]?.[key]) ? orders[0]?.[key] : undefined;
  const set = (more: FireOrder, to = ids): void => pad.change(firing(to, more));
  const guns = piece.companies.filter(hasGun);

  const present = optionsOf(desk, piece).flatMap(({ volleys }) => volleys);
  const percentAt = (id: string): number =>
    sum(present.flatMap(({ target, percent }) => (target === id ? [percent] : [])));
  const targets = enemiesOf(desk, piece).map((value) => ({
    value,
    label: `${enemyName(view, value)}${percentAt(value) > 0 ? ` · ${hitsText(percentAt(value))} now` : ''}`,
  }));
  const volleys: Volley[] = preview?.forecast?.volleys.filter(({ firer }) => ids.includes(firer)) ?? [];
  const best = least(volleys, ({ percent }) => -percent);
  return (
    <>
      <div className="particulars" role="group" aria-label="Fire orders">
        <Switch
          label="Hold fire"
          on={common('hold') ?? false}
          tip="X"
          onPress={() => set({ hold: common('hold') ? undefined : true })}
        />
        <Stepper
          label="Open at"
          unit="″"
          value={common('opensAt')}
          unset={{ text: 'any', from: 50 }}
          range={[1, LONGEST]}
          by={10}
          onChange={(opensAt) => set({ opensAt, hold: undefined })}
        />
        <Menu
          label="Target"
          value={common('target') ?? NEAREST}
          options={[{ value: NEAREST, label: 'The nearest enemy' }, ...targets]}
          onPick={(target) => set({ target: target === NEAREST ? undefined : target })}
        />
        {guns.length > 0 && (
          <Stepper
            label={`Canister (${sum(guns.map(({ canister }) => canister))} left) at`}
            unit="″"
            value={common('canisterAt') ?? CANISTER_RANGE}
            range={[0, LONGEST]}
            by={10}
            onChange={(canisterAt) =>
              set(
                { canisterAt },
                guns.map(({ id }) => id),
              )
            }
          />
        )}
      </div>
      <div className="volley" role="group" aria-label="Odds">
        {best ? (
          <>
            <div className="between">
              <b>
                {nameOf(view, best.firer)} at {fullNameOf(view, best.target)}
              </b>
              <small>
                {volleys.length > 1 && `${counted(volleys.length, 'volley')}: `}
                <b>{hitsText(sum(volleys.map(({ percent }) => percent)))}</b> an impulse
              </small>
            </div>
            <Sums sums={volleySums(best)} />
          </>
        ) : (
          <small>
            {orders.some(({ hold, opensAt }) => hold ?? opensAt)
              ? 'Under these orders it would not fire from where it ends the turn. '
              : 'From where it ends the turn, no enemy is in range, in sight and in its 30° arc. '}
            <RuleLink rule="C5.1" />
          </small>
        )}
      </div>
    </>
  );
}

import type { ReactNode } from 'react';
import { upTo } from '@shared/lists';
import { liveryOf } from '@shared/scenario/livery';
import type { Setup } from '@shared/scenario/scenario';
import { MARKER, ROUTS_AT } from '@shared/systems/will-to-fight/tables';
import { isUnit, type Piece, type Unit } from '@shared/systems/will-to-fight/units';
import type { WillToFightView } from '@shared/systems/will-to-fight/view';
import { capitalised, counted, signed } from '@shared/wording';
import { UnitFrame } from '../../play/Cards';
import { Button, type ButtonProps } from '../../ui/Button';
import { RuleLink } from '../../ui/Sums';
import { comingOf, conditionsOf, rangesOf, troopsOf, weaponName } from './names';
import { markerStand, standOf } from './stands';

function Strength({ unit }: { unit: Unit }): ReactNode {
  const { morale, fullMorale, startingMorale, weapon, shots } = unit;
  const shift = fullMorale - startingMorale;
  return (
    <>
      <div className="stats">
        <div>
          <b className="big">{morale}</b>
          <small>Morale</small>
        </div>
        <div>
          <div className="morale" aria-hidden>
            {upTo(Math.max(morale, fullMorale)).map((n) => (
              <i key={n} className={n >= morale ? 'lost' : n < ROUTS_AT ? 'rout' : undefined}>
                {n + 1}
              </i>
            ))}
          </div>
          <div className="between">
            <small>{capitalised(unit.leader)} leader</small>
            <small>
              {shift !== 0 && `${signed(shift)} by events · `}Routs at {ROUTS_AT}
            </small>
          </div>
        </div>
      </div>
      <div className="between ruled">
        <span>
          <b>{weapon ? weaponName(weapon) : 'Hand weapons only'}</b> <small>{weapon && rangesOf(weapon)}</small>
        </span>
        {shots !== null && <b>{counted(shots, 'shot')} left</b>}
      </div>
    </>
  );
}

interface UnitCardProps {
  setup: Setup;
  view: WillToFightView;
  piece: Piece;
  /** The orders that only its type or its place makes possible. */
  orders: ButtonProps[];
}

export function UnitCard({ setup, view, piece, orders }: UnitCardProps): ReactNode {
  const livery = liveryOf(setup, piece.side);
  const { name, flag } = setup.sides[piece.side];
  const outdoors = { indoors: null, narrowed: false, side: livery };
  if (!isUnit(piece)) {
    return (
      <UnitFrame
        livery={livery}
        name="A face-down marker"
        lines={[name, '']}
        stand={markerStand({ ...piece, ...outdoors })}
      >
        <p>
          It may be any unit, or a dummy. It turns over when it shoots or charges, or is seen within {MARKER.seenWithin}
          ″. <RuleLink rule="W1.4" />
        </p>
      </UnitFrame>
    );
  }
  const stand = standOf({ ...piece, ...outdoors, marker: piece.dummy ? piece.marker : null }, flag, view.turn);
  return (
    <UnitFrame {...{ livery, stand }} name={piece.name} lines={[troopsOf(piece), '']}>
      {piece.dummy ? <p>It moves as infantry, and leaves the table once it is seen.</p> : <Strength unit={piece} />}
      {piece.status === 'to-arrive' && (
        <p>
          <b>{comingOf(piece)}.</b> It is off the table. <RuleLink rule="W3.1" />
        </p>
      )}
      {conditionsOf(view, piece).map(({ brief, full, rule, trouble }) => (
        <p key={full} className={trouble ? 'trouble' : undefined}>
          <b>{brief}.</b> {full} <RuleLink rule={rule} />
        </p>
      ))}
      {orders.length > 0 && (
        <div className="specials row">
          {orders.map((order) => (
            <Button key={order.label} small {...order} />
          ))}
        </div>
      )}
    </UnitFrame>
  );
}

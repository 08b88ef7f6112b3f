// K1.3, K1.4: a force's units, each marching to a place or staying in camp.
import { Fragment, type ReactNode } from 'react';
import type { Orders, Parade, Place, UnitOnParade } from '@shared/protocol/march-requests';
import { MOST_UNITS } from '@shared/protocol/quick-battle';
import type { Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import { counted } from '@shared/wording';
import { dueOf } from '../../play/lines';
import { Plate } from '../../ui/Plate';

interface Props {
  parade: Parade;
  livery: Side;
  countsMen: boolean;
  orders: Orders;
  onChange: (orders: Orders) => void;
  children: ReactNode;
}

const placeName = ({ name, arrives }: Place): string => (arrives ? `${name} (${dueOf(arrives).toLowerCase()})` : name);

const NAMED = 2;

const seniorOf = (leaders: string[]): string =>
  leaders.length > NAMED + 1
    ? `${leaders.slice(0, NAMED).join(', ')} and ${leaders.length - NAMED} more leaders`
    : leaders.join(', ');

export function ParadeTable({ parade, livery, countsMen, orders, onChange, children }: Props): ReactNode {
  const { force, name, units, commands, places } = parade;
  const posted = units.flatMap(({ id, place }) => (place === null ? [] : [[id, place] as const]));
  const marching = entryOf(orders.units, force) ?? posted.map(([id]) => id);
  const room = places?.length ?? MOST_UNITS;

  function toggle({ id }: UnitOnParade, marches: boolean): void {
    onChange({
      ...orders,
      units: { ...orders.units, [force]: marches ? [...marching, id] : marching.filter((other) => other !== id) },
      places: Object.fromEntries(Object.entries(orders.places).filter(([unit]) => unit !== id)),
    });
  }
  /** It changes places with whoever has that one. */
  function post({ id, place: from }: UnitOnParade, to: string): void {
    const given = posted.map(
      ([unit, place]) => [unit, unit === id ? to : place === to ? (from ?? place) : place] as const,
    );
    onChange({
      ...orders,
      units: { ...orders.units, [force]: marching },
      places: { ...orders.places, ...Object.fromEntries(given) },
    });
  }
  function rowOf(unit: UnitOnParade): ReactNode {
    const { id, detail, strength, full, leaders, behind, hindrance, place } = unit;
    const marches = marching.includes(id);
    const crowded = !marches && marching.length >= room;
    return (
      <li key={id} className={marches ? undefined : 'in-camp'}>
        <label>
          <input
            type="checkbox"
            aria-label={unit.name}
            checked={marches}
            disabled={hindrance !== null || crowded}
            onChange={({ target }) => toggle(unit, target.checked)}
          />
          <span>
            <b>{unit.name}</b> <small>{detail}</small>
            <small title={leaders.join(', ')}>{seniorOf(leaders)}</small>
            {hindrance && <small className="fault">{hindrance}</small>}
          </span>
          <span className="strength">
            {countsMen && `${strength} of ${full}`}
            {!marches && <small>{crowded && !hindrance ? 'No place left' : 'In camp'}</small>}
          </span>
        </label>
        {behind.length > 0 && (
          <details>
            <summary>{counted(behind.length, 'man stays', 'men stay')} behind</summary>
            <small>{behind.join('; ')}</small>
          </details>
        )}
        {places && marches && place !== null && (
          <label className="place">
            <small>In place of</small>
            <select
              aria-label={`Place of ${unit.name}`}
              value={place}
              onChange={({ target }) => post(unit, target.value)}
            >
              {places.map((each) => (
                <option key={each.id} value={each.id}>
                  {placeName(each)}
                </option>
              ))}
            </select>
          </label>
        )}
      </li>
    );
  }

  const tally = [
    `${marching.length} of ${counted(units.length, 'unit')}`,
    countsMen && `${counted(parade.marching, 'man marches', 'men march')}, ${parade.inCamp} in camp`,
    places && marching.length < room && `${counted(room - marching.length, 'place')} left empty`,
    marching.length >= room && units.length > room && 'untick one to make room for another',
  ];
  return (
    <section className="parade" aria-label={`Who marches: ${name}`}>
      <div className="between">
        <Plate livery={livery}>{name}</Plate>
        {children}
      </div>
      <p role="status">{tally.filter(Boolean).join(' · ')}</p>
      <ul>
        {[...Map.groupBy(units, ({ command }) => command)].map(([id, members]) => {
          const command = commands.find((tried) => tried.id === id);
          return (
            <Fragment key={id}>
              {command && (
                <li className="command">
                  <b>{command.name}</b> <small>{command.leaders.join(', ')}</small>
                </li>
              )}
              {members.map(rowOf)}
            </Fragment>
          );
        })}
      </ul>
    </section>
  );
}

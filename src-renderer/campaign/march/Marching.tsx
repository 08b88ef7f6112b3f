import { useState, type ReactNode } from 'react';
import { dayText } from '@shared/campaign/days';
import type { OpenBook } from '@shared/protocol/campaign-requests';
import type { Field, Orders, Parade } from '@shared/protocol/march-requests';
import { entryOf } from '@shared/scenario/ids';
import { liveryOf } from '@shared/scenario/livery';
import { counted } from '@shared/wording';
import { goTo, showError } from '../../app-state';
import { ask } from '../../main-process';
import { Briefing } from '../../screens/Briefing';
import { newMapSeed } from '../../screens/QuickChoices';
import { BattleMap, OpenTable, RuleSwitches } from '../../screens/SetUpParts';
import { Button } from '../../ui/Button';
import { TopBar } from '../../ui/TopBar';
import { useAsked } from '../../use-asked';
import type { Changer } from '../use-book';
import { FieldChoices } from './FieldChoices';
import { ParadeTable } from './ParadeTable';

const ordersFor = (field: Field): Orders => ({ field, units: {}, places: {} });

export function Marching({ book, change }: { book: OpenBook; change: Changer }): ReactNode {
  const { id, campaign, linked, establishment } = book;
  const [orders, setOrders] = useState(() =>
    ordersFor(linked ? { kind: 'stage' } : { kind: 'generated', posture: 'attack', seed: newMapSeed() }),
  );
  const [openTable, setOpenTable] = useState(false);
  const [switches, setSwitches] = useState<Record<string, boolean>>({});
  const [begun, setBegun] = useState(false);
  const [changes, setChanges] = useState(0);
  const offer = useAsked({ type: 'march.offer', book: id, orders }, changes);
  if (!offer) return <TopBar />;

  const { setup, view, parades, problem, date } = offer;
  const stage = entryOf(linked?.stages, campaign?.linked?.at ?? '');
  const later = date !== campaign?.date;
  // Those who were chosen for one generated battle will do for another.
  const choose = (field: Field): void =>
    setOrders(
      field.kind === 'generated' && orders.field.kind === 'generated' ? { ...orders, field } : ordersFor(field),
    );
  const begin = (): void => {
    if (begun) return;
    setBegun(true);
    ask({ type: 'march.begin', book: id, orders, openTable, switches, seed: null })
      .then((battle) => goTo({ name: 'battle', battle }), showError)
      .finally(() => setBegun(false));
  };
  async function recruit({ force }: Parade): Promise<void> {
    if (later && !(await change({ type: 'calendar.move', book: id, to: date }))) return;
    await change({ type: 'book.edit', book: id, force, edit: { type: 'recruit' } });
    setChanges((count) => count + 1);
  }

  return (
    <div className="spread march">
      <TopBar title={setup.title} date={setup.date} />
      <section className="map" aria-label="The ground">
        <BattleMap setup={setup} view={view} />
        {!linked && <FieldChoices book={id} setup={setup} field={orders.field} onChange={choose} />}
      </section>
      <main className="paper">
        <div className="stack">
          {stage && <p className="prose serif">{stage.story}</p>}
          <p className="prose serif">{setup.summary}</p>
          {later && (
            <small>Marching moves the calendar on to {dayText(date)}. The men are shown as they will be then.</small>
          )}
          <div>
            <h3>Who marches</h3>
            <small>
              The ticked units march.
              {parades.some(({ places }) => places) &&
                ' Each takes the place of one that the battle was written for, which your orders may still name.'}
            </small>
          </div>
          {parades.map((parade) => (
            <ParadeTable
              key={parade.force}
              parade={parade}
              livery={liveryOf(setup, parade.side)}
              countsMen={establishment.countsMen}
              orders={orders}
              onChange={setOrders}
            >
              {parade.recruitsDue > 0 && (
                <Button
                  small
                  label={`Take ${counted(parade.recruitsDue, 'recruit')}`}
                  onPress={() => void recruit(parade)}
                />
              )}
            </ParadeTable>
          ))}
          {problem && <p className="fault">{problem}</p>}
          {parades.length > 1 && <OpenTable on={openTable} onChange={setOpenTable} />}
          <Briefing setup={setup} view={view} side={view && view.viewer !== 'open' ? view.viewer : null} withoutForce />
          <details>
            <summary>House rules</summary>
            <div className="stack">
              <RuleSwitches setup={setup} switches={switches} onChange={setSwitches} />
            </div>
          </details>
        </div>
        <footer className="row">
          <Button label="Back" onPress={() => goTo({ name: 'roll', book: id })} />
          <span className="push" />
          <Button primary autoFocus label="Begin the battle" barred={problem} onPress={begin} />
        </footer>
      </main>
    </div>
  );
}

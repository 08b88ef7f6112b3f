// C3: the paper on which a turn's orders are written.
import type { PointerEvent, ReactNode } from 'react';
import { titled } from '@shared/campaign/ranks';
import { liveryOf } from '@shared/scenario/livery';
import { IMPULSES } from '@shared/systems/colors/tables';
import { commanderOf } from '@shared/systems/colors/units';
import type { ColorsPreview, ColorsView } from '@shared/systems/colors/view';
import { capitalised } from '@shared/wording';
import { Portrait } from '../../../table/Portrait';
import { companyOf, regimentOf } from '../names';
import { officerStandOf, standOf } from '../stands';
import { choose } from '../tools/idle';
import type { Piece } from '../tools/pieces';
import { Menu, Press } from './controls';
import { DutiesPane } from './DutiesPane';
import { FirePane } from './FirePane';
import { Notes } from './Notes';
import { OrdersPane } from './OrdersPane';
import { TABS, type Tab } from './pad';
import type { Writing } from './palette';
import { Report } from './Report';
import { Rows } from './Rows';
import { StaffPane } from './StaffPane';
import { armsOf, titleOf } from './words';

function commanding(view: ColorsView, regiment: string): string {
  const id = regimentOf(view, regiment)?.commander ?? '';
  const company = companyOf(view, id);
  const leader = company ? commanderOf(company) : view.officers.find((officer) => officer.id === id);
  return leader ? `${titled(leader)}, commanding` : '';
}

function Heading({ writing: { pad, desk, piece } }: { writing: Writing }): ReactNode {
  const { view, orderable } = desk;
  const firstOf = (regiment: string): Piece | undefined => orderable.find((each) => each.regiment === regiment);
  const regiments = view.regiments.filter(({ id }) => firstOf(id));
  const [company] = (piece.kind === 'officer' ? firstOf(piece.regiment) : piece)?.companies ?? [];
  const turnTo = (regiment: string): void => {
    const first = firstOf(regiment);
    if (first) choose(pad, desk, first);
    if (first) desk.keepInView(first.at);
  };
  return (
    <header>
      <div className="between">
        <h2>{desk.decision === 'orders' ? titleOf(view.turn) : `Before Impulse ${view.impulse}`}</h2>
        <small>{company && armsOf(company)}</small>
      </div>
      <div className="between">
        {regiments.length > 1 ? (
          <Menu
            label="Regiment"
            value={piece.regiment}
            options={regiments.map(({ id, name }, n) => ({
              value: id,
              label: `${name} (${n + 1} of ${regiments.length})`,
            }))}
            onPick={turnTo}
          />
        ) : (
          <span>{regiments[0]?.name}</span>
        )}
        <i className="serif">{commanding(view, piece.regiment)}</i>
      </div>
    </header>
  );
}

function CloseUp({ writing: { desk, piece } }: { writing: Writing }): ReactNode {
  const { view } = desk;
  const colors = regimentOf(view, piece.regiment)?.colorCompany;
  const company = piece.companies.find(({ id }) => id === colors) ?? piece.companies[0];
  const officer = view.officers.find(({ id }) => id === piece.id);
  const stand = company ? standOf(view, company) : officer && officerStandOf(view, officer);
  return <div className="likeness">{stand && <Portrait stand={stand} />}</div>;
}

function spanOf({ desk, cursor: { impulse, onward } }: Writing): string {
  if (!onward || impulse === IMPULSES) return `impulse ${impulse}`;
  return impulse === 1 && desk.decision === 'orders' ? 'all turn' : `impulses ${impulse}–${IMPULSES}`;
}

/** The sheet's buttons do not take the focus, so a number that is half typed has to be told that it is done. */
function finishTyping({ target }: PointerEvent): void {
  const { activeElement } = document;
  if (activeElement instanceof HTMLElement && activeElement !== target && activeElement.matches('input'))
    activeElement.blur();
}

interface OrderSheetProps {
  writing: Writing;
  preview: ColorsPreview | null;
  busy: boolean;
}

export function OrderSheet({ writing, preview, busy }: OrderSheetProps): ReactNode {
  const { pad, desk, piece } = writing;
  const tab = piece.kind === 'officer' ? 'Staff' : pad.state.tab;
  const open = (next: Tab): void => {
    const whole = desk.orderable.find(({ regiment }) => regiment === piece.regiment);
    if (piece.kind === 'officer' && next !== 'Staff' && whole) choose(pad, desk, whole);
    pad.store.setState({ tab: next });
  };
  const title = tab === 'Staff' ? 'Field and staff' : capitalised(piece.name.replace(/^the /, ''));
  return (
    <section
      className={`order-sheet paper ${liveryOf(desk.setup, desk.seat)}`}
      aria-label="Order sheet"
      onPointerDownCapture={finishTyping}
    >
      <Heading writing={writing} />
      <Report writing={writing} />
      <Rows writing={writing} sheet={preview?.sheet ?? writing.sheet} preview={preview} />
      <div className="between tabs">
        <h3>{tab === 'Orders' ? `${title}, ${spanOf(writing)}` : title}</h3>
        <span role="tablist" aria-label="Parts of the sheet">
          {TABS.map((each) => (
            <Press key={each} role="tab" aria-selected={each === tab} onClick={() => open(each)}>
              {each}
            </Press>
          ))}
        </span>
      </div>
      <div className="pane" role="tabpanel" aria-label={tab}>
        {tab === 'Orders' && <OrdersPane {...{ writing, preview }} />}
        {tab === 'Fire' && (
          <FirePane writing={{ ...writing, sheet: preview?.sheet ?? writing.sheet }} preview={preview} />
        )}
        {tab === 'Duties' && <DutiesPane writing={writing} />}
        {tab === 'Staff' && <StaffPane writing={writing} />}
        <CloseUp writing={writing} />
      </div>
      <Notes {...{ pad, desk, preview, busy }} />
    </section>
  );
}

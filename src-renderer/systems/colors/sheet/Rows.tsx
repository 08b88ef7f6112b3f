// The ruled part of the sheet: a row for each battalion and company, and a cell for each impulse.
import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { nth, sum, upTo } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import { liveryOf } from '@shared/scenario/livery';
import type { Sheet } from '@shared/systems/colors/orders';
import { IMPULSES } from '@shared/systems/colors/tables';
import { commanderOf, isSkirmishing, type Company, type Fate } from '@shared/systems/colors/units';
import type { ColorsPreview } from '@shared/systems/colors/view';
import { capitalised } from '@shared/wording';
import { Plate } from '../../../ui/Plate';
import { cellText, FATES, formationOf, regimentOf } from '../names';
import { choose } from '../tools/idle';
import { soleOf, type Piece } from '../tools/pieces';
import type { Desk } from '../tools/tool';
import { freedomOf, shownAt } from './cells';
import { Press, reasonOf } from './controls';
import { OrderIcon } from './OrderIcon';
import { rowRefusal, type Writing } from './palette';
import { fireWords, hitsText, measureOf, outcomeWords, shortName } from './words';

interface RowProps {
  writing: Writing;
  /** As the tool in hand would leave it. */
  sheet: Sheet;
  preview: ColorsPreview | null;
  piece: Piece;
}

const captainOf = (company: Company): string | undefined => commanderOf(company)?.name.split(' ').at(-1);

function remarksOn({ view }: Desk, sheet: Sheet, company: Company): string {
  const { id, reserve, disorder, post, formation } = company;
  return [
    view.melees.some(({ between }) => between.includes(id)) && 'melee',
    disorder > 0 && 'disordered',
    sheet.pursue.includes(id) && 'pursues',
    sheet.halt?.includes(id) ? 'halts' : sheet.pause.includes(id) && 'pauses',
    (reserve !== false || sheet.reserves.includes(id)) && 'reserve',
    (post ?? entryOf(sheet.posts, id)) && 'garrison',
    entryOf(sheet.fire, id)?.hold && 'holds fire',
    regimentOf(view, company.regiment)?.colorCompany === id && 'colors',
    isSkirmishing(company)
      ? 'skirmishers'
      : formation === 'route' || formation === 'extended'
        ? formationOf(company)
        : '',
  ]
    .filter(Boolean)
    .join(', ');
}

function Impulse({ writing, sheet, preview, piece, impulse }: RowProps & { impulse: number }): ReactNode {
  const { pad, desk, cursor } = writing;
  const { cell, follows, fault, stopped } = shownAt(desk, sheet, preview, piece, impulse);
  if (!cell) return <span className="chip past" role="cell" aria-label={`Impulse ${impulse}: past`} />;
  const first = nth(cell, 0);
  const free = first.type === 'halt' ? freedomOf(sheet, piece) : null;
  const text = `${free?.join(' ') ?? cellText(desk.view, cell)}${stopped ? `: ${stopped}` : ''}`;
  const here = cursor.row === piece.id && cursor.impulse === impulse;
  const whole = cursor.onward && cursor.impulse === desk.view.impulse;
  const aimed = cursor.row === piece.id && !whole && (here || (cursor.onward && impulse > cursor.impulse));
  const locked = desk.decision === 'adjust' && rowRefusal(desk, piece) !== null;
  const single = (): void => {
    // The first cell of an empty row stands for the whole of it, until it is clicked again.
    const onward = impulse === desk.view.impulse && !entryOf(sheet.rows, piece.id) && !(here && pad.state.cursor);
    choose(pad, desk, piece);
    pad.store.setState({ tab: 'Orders', cursor: { row: piece.id, impulse, onward, place: 0 } });
  };
  const marks = { follows, aimed, locked, faulty: fault, stopped, free };
  return (
    <span role="cell">
      <Press
        className={['chip', first.type, ...Object.entries(marks).flatMap(([name, on]) => (on ? [name] : []))].join(' ')}
        aria-invalid={fault !== null}
        tabIndex={cursor.row === piece.id ? 0 : -1}
        tip={fault ? reasonOf(fault) : (free !== null || first.type !== 'halt') && text}
        onClick={single}
      >
        <span className="unseen">{`Impulse ${impulse}: ${text}${follows && first.type !== 'halt' ? ' (follows)' : ''}`}</span>
        {free ? (
          free.map((word) => (
            <span key={word} aria-hidden>
              {word}
            </span>
          ))
        ) : (
          <>
            <span className="signs" aria-hidden>
              {cell.map((order, n) => (
                <OrderIcon key={n} order={order} />
              ))}
              {cell.length === 1 && <i>{measureOf(first)}</i>}
            </span>
            <span className="name" aria-hidden>
              {cell.length === 1 ? shortName(first) : `${shortName(first)}…`}
            </span>
          </>
        )}
      </Press>
    </span>
  );
}

function Fire({ writing: { desk }, sheet, preview, piece }: RowProps): ReactNode {
  const ids = piece.companies.map(({ id }) => id);
  const orders = ids.map((id) => entryOf(sheet.fire, id) ?? {});
  const words = [...new Set(orders.map((order) => fireWords(desk.view, order)))];
  const volleys = preview?.forecast?.volleys.filter(({ firer }) => ids.includes(firer)) ?? [];
  return (
    <span className="fire between" role="cell">
      <span>{words.length === 1 ? words[0] : 'By company'}</span>
      {preview?.forecast && (
        <small>
          {outcomeWords(desk.view, orders, volleys)}
          {volleys.length > 0 && <b>{hitsText(sum(volleys.map(({ percent }) => percent)))}</b>}
        </small>
      )}
    </span>
  );
}

function Row(props: RowProps): ReactNode {
  const { writing, sheet, piece } = props;
  const { pad, desk } = writing;
  const company = soleOf(piece);
  const selected = piece.id === writing.piece.id;
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const line = row.current;
    if (!selected || !line?.parentElement) return undefined;
    // It is called at once, and again whenever the odds or the notes below take room from the rows.
    const watcher = new ResizeObserver(() => line.scrollIntoView({ block: 'nearest' }));
    watcher.observe(line.parentElement);
    return () => watcher.disconnect();
  }, [selected]);
  const whole = capitalised(piece.name.replace('the battalion', 'whole battalion').replace('the ', ''));
  const name = company ? (captainOf(company) ?? 'No officer') : whole;
  const remarks = company ? remarksOn(desk, sheet, company) : `in ${formationOf(nth(piece.companies, 0))}`;
  return (
    <div
      ref={row}
      className={`line ${piece.kind}`}
      role="row"
      aria-label={company?.name ?? whole}
      aria-selected={selected}
    >
      <span role="rowheader">
        <Press
          className="who"
          tip={company && remarks && `${company.name}: ${remarks}`}
          onClick={() => choose(pad, desk, piece)}
        >
          {company && <Plate livery={liveryOf(desk.setup, company.side)}>{company.letter}</Plate>}
          <span>
            <b>{name}</b>
            {remarks && <small>{capitalised(remarks)}</small>}
          </span>
          <span className="in-ranks">{sum(piece.companies.map(({ men }) => men))}</span>
        </Press>
      </span>
      {pad.state.tab === 'Fire' ? (
        <Fire {...props} />
      ) : (
        upTo(IMPULSES).map((n) => <Impulse key={n} {...props} impulse={n + 1} />)
      )}
    </div>
  );
}

function LostRow({ desk, company, fate }: { desk: Desk; company: Company; fate: Fate }): ReactNode {
  return (
    <div className="line lost" role="row" aria-label={company.name}>
      <span className="who" role="rowheader">
        <Plate livery={liveryOf(desk.setup, company.side)}>{company.letter}</Plate>
        <s>{captainOf(company) ?? company.name}</s>
      </span>
      <span className="fire between" role="cell">
        {FATES[fate][0]}
      </span>
    </div>
  );
}

export function Rows(props: Omit<RowProps, 'piece'>): ReactNode {
  const { pad, desk, piece: chosen } = props.writing;
  const pieces = desk.orderable.filter(({ kind, regiment }) => kind !== 'officer' && regiment === chosen.regiment);
  const lost = desk.view.companies.flatMap((company) =>
    company.regiment === chosen.regiment && company.status !== 'on-table' && company.status !== 'to-arrive'
      ? [<LostRow key={company.id} {...{ desk, company }} fate={company.status} />]
      : [],
  );
  const counts = { '--rows': pieces.length, '--lost': lost.length } as CSSProperties;
  return (
    <div className="lines" role="table" aria-label="Orders by impulse" style={counts}>
      <div className="line head" role="row">
        <span className="who" role="columnheader">
          <span>Co.</span>
          <span>Captain</span>
          <span className="in-ranks">Men</span>
        </span>
        {pad.state.tab === 'Fire' ? (
          <span className="fire between" role="columnheader">
            <span>Fire orders</span>
            <span>From where it ends the turn</span>
          </span>
        ) : (
          upTo(IMPULSES).map((n) => (
            <span key={n} role="columnheader">
              {n === 0 && <i>Impulse </i>}
              <b>{n + 1}</b>
            </span>
          ))
        )}
      </div>
      {pieces.map((piece) => (
        <Row key={piece.id} {...props} piece={piece} />
      ))}
      {lost}
    </div>
  );
}

// Setting up in a zone: whom to place, and in what formation.
import type { ReactNode } from 'react';
import { nth } from '@shared/lists';
import { liveryOf } from '@shared/scenario/livery';
import { Button } from '../../ui/Button';
import { Plate } from '../../ui/Plate';
import { regimentOf } from './names';
import { Pick, Press, reasonOf, Switch } from './sheet/controls';
import type { Pad } from './sheet/pad';
import { FORM_WORDS } from './sheet/words';
import { choose } from './tools/idle';
import { deployedAs, deploying } from './tools/march';
import { proceed } from './tools/orders';
import { soleOf, type Piece } from './tools/pieces';
import { formUp, intoReserve } from './tools/setting-up';
import type { Desk } from './tools/tool';

const FORMATIONS = {
  regiment: ['line', 'extended', 'column', 'divisions'],
  company: ['line', 'extended', 'skirmish', 'column'],
  gun: ['line', 'column'],
} as const;

const GUN_WORDS: Record<string, string | undefined> = { line: 'In battery', column: 'Limbered' };

function Placing({ pad, desk, piece }: { pad: Pad; desk: Desk; piece: Piece }): ReactNode {
  const company = soleOf(piece);
  const kind = company ? (company.arm === 'gun' ? 'gun' : 'company') : 'regiment';
  return (
    <div className="particulars ruled">
      <b>{company?.name ?? 'The regiment'}</b>
      <Pick
        label="Formation"
        value={deployedAs(nth(piece.companies, 0).formation)}
        options={FORMATIONS[kind].map((value) => ({
          value,
          label: (kind === 'gun' ? GUN_WORDS[value] : undefined) ?? FORM_WORDS[value],
        }))}
        onPick={(formation) => formUp(pad, desk, piece, formation)}
      />
      {company && (
        <Switch
          label="In reserve"
          on={company.reserve === true}
          tip="It stands 20″ to 100″ behind the line, and is moved there if need be (C8.1)."
          onPress={() =>
            company.reserve ? desk.commit(deploying(piece, { reserve: false })) : intoReserve(pad, desk, piece, company)
          }
        />
      )}
    </div>
  );
}

export function Deployment({ pad, desk }: { pad: Pad; desk: Desk }): ReactNode {
  const { view, setup, seat, orderable, options } = desk;
  const [chosen] = desk.selection;
  return (
    <section className="deployment paper" aria-label="Deployment">
      <h2>Take Your Ground</h2>
      {[...Map.groupBy(orderable, ({ regiment }) => regiment)].map(([regiment, pieces]) => (
        <div key={regiment} className="particulars">
          {pieces.every(soleOf) && <span>{regimentOf(view, regiment)?.name}</span>}
          {pieces.map((piece) => {
            const company = soleOf(piece);
            const name = company?.name ?? regimentOf(view, regiment)?.name;
            return (
              <Press
                key={piece.id}
                className={company ? 'letter' : 'switch'}
                aria-label={name}
                aria-pressed={piece.id === chosen?.id}
                onClick={() => choose(pad, desk, piece)}
              >
                {company ? <Plate livery={liveryOf(setup, seat)}>{company.letter}</Plate> : name}
              </Press>
            );
          })}
        </div>
      ))}
      {chosen && <Placing pad={pad} desk={desk} piece={chosen} />}
      <div className="seal row">
        <small>
          Place the regiment first, and then any single company.
          {setup.table.terrain.some(({ kind }) => kind === 'building') && ' One set down in a building garrisons it.'}
        </small>
        <Button
          primary
          label="Finish setting up"
          shortcut="Enter"
          barred={options.end && reasonOf(options.end)}
          onBarred={() => options.end && desk.refuse(options.end)}
          onPress={() => proceed(pad, desk)}
        />
      </div>
    </section>
  );
}

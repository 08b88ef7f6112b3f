// C1.6: the field and staff, and their errands.
import type { ReactNode } from 'react';
import { titled } from '@shared/campaign/ranks';
import { entryOf } from '@shared/scenario/ids';
import { moveTool } from '../../../play/tools/move';
import { choose } from '../tools/idle';
import { moverOf } from '../tools/march';
import type { Piece } from '../tools/pieces';
import { entering } from './changes';
import { Menu, Press } from './controls';
import type { Writing } from './palette';

/** No id has a space in it. */
const [AT_POST, AT_POINT, TO_POINT] = ['at post', 'at point', 'to point'];

export function StaffPane({ writing: { pad, desk, sheet, piece: chosen } }: { writing: Writing }): ReactNode {
  const staff = desk.orderable.filter(({ kind, regiment }) => kind === 'officer' && regiment === chosen.regiment);
  const companies = desk.orderable.filter(({ kind }) => kind === 'company');
  const ours = companies.filter(({ regiment }) => regiment === chosen.regiment);
  const send = (piece: Piece, to: string): void => {
    choose(pad, desk, piece);
    if (to === TO_POINT) desk.take(moveTool(desk, moverOf(pad, desk, piece)));
    else if (to !== AT_POINT) pad.change(entering('staff', piece.id, to === AT_POST ? undefined : { company: to }));
  };
  if (staff.length === 0)
    return <small className="particulars">None of the field and staff is with the regiment.</small>;
  return staff.map((piece) => {
    const officer = desk.view.officers.find(({ id }) => id === piece.id);
    const errand = entryOf(sheet.staff, piece.id);
    const value = errand ? ('company' in errand ? errand.company : AT_POINT) : AT_POST;
    return (
      officer && (
        <div key={piece.id} className="errand" aria-current={piece.id === chosen.id}>
          <Press onClick={() => choose(pad, desk, piece)}>{titled(officer)}</Press>
          <small>Skill {officer.skill}</small>
          <Menu
            label={`Errand for ${piece.name}`}
            value={value}
            options={[
              { value: AT_POST, label: 'At his post' },
              ...companies
                .filter((company) => ours.includes(company) || company.id === value)
                .map(({ id, name }) => ({ value: id, label: `With ${name}` })),
              ...(value === AT_POINT ? [{ value: AT_POINT, label: 'At the place marked' }] : []),
              { value: TO_POINT, label: 'To a place…' },
            ]}
            onPick={(to) => send(piece, to)}
          />
        </div>
      )
    );
  });
}

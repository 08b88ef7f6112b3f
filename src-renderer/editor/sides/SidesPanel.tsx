// Three pages: the battle, and each side.
import { useState, type ReactNode } from 'react';
import { SIDES, type Side } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import { Options } from '../../ui/Options';
import { Plate } from '../../ui/Plate';
import { select, startPlacing, useEditor } from '../draft';
import { isWithin } from '../field-paths';
import { BattleForm } from './BattleForm';
import { sideName } from './names';
import { SideForm } from './SideForm';
import './sides.css';

type Page = 'battle' | Side;

const pageOf = (field: string): Page => SIDES.find((side) => isWithin(field, `sides.${side}`)) ?? 'battle';

function turnTo(page: Page): void {
  startPlacing(null);
  select(page === 'battle' ? 'title' : `sides.${page}`);
}

export function SidesPanel(): ReactNode {
  const sides = useEditor(({ draft }) => draft.sides);
  const selected = useEditor((state) => state.selected);
  // The page follows the selection, and stays when there is none.
  const [page, setPage] = useState<Page>('battle');
  if (selected !== null && pageOf(selected) !== page) setPage(pageOf(selected));
  const plates = SIDES.map((side) => ({
    value: side,
    label: <Plate livery={liveryOf({ sides }, side)}>{sideName({ sides }, side)}</Plate>,
  }));
  return (
    <>
      <div className="side-pages">
        <Options<Page>
          legend="Page"
          value={page}
          options={[{ value: 'battle', label: <b>Battle</b> }, ...plates]}
          onChange={turnTo}
        />
      </div>
      {page === 'battle' ? <BattleForm /> : <SideForm key={page} side={page} />}
    </>
  );
}

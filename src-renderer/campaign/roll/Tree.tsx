// The forces, with their commands and units.
import { ChevronDown, ChevronRight, TriangleAlert } from 'lucide-react';
import { memo, useCallback, useId, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { hindranceOf } from '@shared/campaign/line-up';
import { isPresent } from '@shared/campaign/roll';
import { Plate } from '../../ui/Plate';
import { servingUnits, type Branch, type Roll } from './roll';
import { rowAfter, useRows } from './use-rows';
import { figure } from './words';

interface TreeLine {
  roll: Roll;
  branch: Branch;
  level: number;
  open: boolean;
}

interface TreeProps {
  forces: readonly { roll: Roll; tree: Branch }[];
  current: Branch;
  onChoose: (branch: Branch) => void;
}

function countOf({ book }: Roll, { parent, force, men }: Branch): string {
  if (book.establishment.countsMen) return figure(men.filter(isPresent).length);
  return parent ? '' : figure(servingUnits(force).length);
}

interface ItemProps {
  id: string;
  line: TreeLine;
  top: number;
  current: boolean;
  onChoose: (branch: Branch) => void;
  toggle: (branch: Branch) => void;
}

const Item = memo(function Item({ id, line, top, current, onChoose, toggle }: ItemProps): ReactNode {
  const { roll, branch, level, open } = line;
  const { unit, name } = branch;
  const folds = branch.children.length > 0;
  const hindrance = unit && !unit.disbanded && hindranceOf(roll.book.establishment, roll.force, roll.line, unit);
  return (
    <div
      id={id}
      role="treeitem"
      aria-level={level}
      aria-selected={current}
      aria-expanded={folds ? open : undefined}
      data-disbanded={unit?.disbanded}
      title={hindrance || name}
      style={{ top }}
      onClick={() => onChoose(branch)}
    >
      <span className="fold" onClick={() => folds && toggle(branch)}>
        {folds && (open ? <ChevronDown /> : <ChevronRight />)}
      </span>
      {level === 1 ? <Plate livery={roll.livery}>{name}</Plate> : <span className="name">{name}</span>}
      {hindrance && <TriangleAlert aria-label="It cannot march" />}
      <small>{unit?.disbanded ? 'merged' : countOf(roll, branch)}</small>
    </div>
  );
});

export function Tree({ forces, current, onChoose }: TreeProps): ReactNode {
  const [toggled, setToggled] = useState<ReadonlySet<string>>(new Set());
  const shown = useMemo(() => {
    function linesOf(roll: Roll, branch: Branch, level: number): TreeLine[] {
      // The computer's commands begin folded.
      const open = (roll.editable || level === 1) !== toggled.has(branch.id);
      const below = open ? branch.children.flatMap((child) => linesOf(roll, child, level + 1)) : [];
      return [{ roll, branch, level, open }, ...below];
    }
    return forces.flatMap(({ roll, tree }) => linesOf(roll, tree, 1));
  }, [forces, toggled]);
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useRows(scroller, shown.length, 1.875);
  const prefix = useId();
  const index = shown.findIndex(({ branch }) => branch.id === current.id);

  const toggle = useCallback(
    ({ id }: Branch) =>
      setToggled((before) => {
        const next = new Set(before);
        if (!next.delete(id)) next.add(id);
        return next;
      }),
    [],
  );
  function go(to: number): void {
    const line = shown[to];
    if (!line) return;
    onChoose(line.branch);
    rows.scrollToIndex(to);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const to = rowAfter(event.key, index, shown.length);
    const [folds, open] = [current.children.length > 0, shown[index]?.open];
    if (to !== undefined) go(to);
    else if (folds && event.key === (open ? 'ArrowLeft' : 'ArrowRight')) toggle(current);
    else if (event.key === 'ArrowLeft') go(shown.findIndex(({ branch }) => branch === current.parent));
    else if (folds && event.key === 'ArrowRight') go(index + 1);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={scroller}
      className="roll-tree"
      role="tree"
      aria-label="Forces"
      tabIndex={0}
      aria-activedescendant={`${prefix}${index}`}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index: n, start }) => {
          const line = shown[n];
          return (
            line && (
              <Item
                key={line.branch.id}
                id={`${prefix}${n}`}
                top={start}
                current={n === index}
                {...{ line, onChoose, toggle }}
              />
            )
          );
        })}
      </div>
    </div>
  );
}

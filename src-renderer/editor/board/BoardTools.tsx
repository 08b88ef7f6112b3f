import { Check, Delete, Grid3x3, Maximize, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { startPlacing, useEditor } from '../draft';
import { toggleGrid, useHand } from './hand';
import { finish, isEnough, takeCornerBack } from './placing';

/** The buttons under the table's corner. */
export function BoardTools({ onFit }: { onFit: () => void }): ReactNode {
  const placing = useEditor((state) => state.placing);
  const corners = useHand((hand) => hand.corners);
  const grid = useHand((hand) => hand.grid);
  return (
    <div className="board-tools row" role="toolbar" aria-label="Drawing">
      {placing && corners.length > 0 && (
        <>
          <Button
            small
            primary
            iconOnly
            icon={<Check />}
            label="Finish"
            shortcut="Enter"
            barred={isEnough(placing, corners) ? null : 'It needs another point.'}
            onPress={() => finish(placing)}
          />
          <Button small iconOnly icon={<Delete />} label="Take back" shortcut="Backspace" onPress={takeCornerBack} />
        </>
      )}
      {placing && (
        <Button
          small
          iconOnly
          icon={<X />}
          label="Put the tool away"
          shortcut="Esc"
          onPress={() => startPlacing(null)}
        />
      )}
      <Button small iconOnly label="Inch grid" shortcut="G" icon={<Grid3x3 />} pressed={grid} onPress={toggleGrid} />
      <Button small iconOnly label="Fit the table" shortcut="0" icon={<Maximize />} onPress={onFit} />
    </div>
  );
}

import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { LONGEST_SIDE, type Table } from '@shared/scenario/terrain';
import { Button } from '../../ui/Button';
import { edit, useEditor } from '../draft';
import { valueAt } from '../field-paths';
import { ChoiceField, NumberField } from '../Fields';
import { PieceList } from '../PieceList';
import { Fold } from './Fold';
import './ground.css';
import { Palette } from './Palette';
import { groundPieces } from './pieces';
import type { Thing } from './shaping';
import { ThingForm } from './ThingForm';
import { TracingForm } from './TracingForm';

const SEASONS = [
  { value: 'summer', label: 'Summer' },
  { value: 'autumn', label: 'Autumn' },
];

function TableForm(): ReactNode {
  return (
    <div className="draft-fields">
      <NumberField label="Table width" field="table.width" least={12} most={LONGEST_SIDE} step={1} />
      <NumberField label="Table depth" field="table.height" least={12} most={LONGEST_SIDE} step={1} />
      <ChoiceField label="Season" field="table.season" choices={SEASONS} />
      <Button small icon={<Shuffle />} label="Scatter afresh" onPress={() => edit((copy) => copy.table.seed++)} />
    </div>
  );
}

function Features({ table }: { table: Table }): ReactNode {
  const pieces = groundPieces({ table }).map(({ field, name, reading }) => ({ field, name, detail: reading }));
  return pieces.length > 0 ? <PieceList pieces={pieces} /> : <small>The table is bare.</small>;
}

export function GroundPanel(): ReactNode {
  const table = useEditor(({ draft }) => draft.table);
  const field = useEditor(({ selected }) => selected?.match(/^table\.(terrain|scenery)\[\d+]/)?.[0]);
  const traced = useEditor(({ tracing }) => tracing !== null);
  const thing = field === undefined ? undefined : (valueAt({ table }, field) as Thing | undefined);
  return (
    <div className="ground-panel">
      <Fold title="Table" detail={`${table.width}″ × ${table.height}″, ${table.season}`}>
        <TableForm />
      </Fold>
      <Fold title="Trace a map" detail={traced ? 'A picture is laid' : undefined}>
        <TracingForm />
      </Fold>
      <Palette />
      <Fold title="On the table" detail={`${table.terrain.length} of terrain, ${table.scenery.length} of scenery`}>
        <Features table={table} />
      </Fold>
      {field && thing && <ThingForm key={field} {...{ thing, field, table }} />}
    </div>
  );
}

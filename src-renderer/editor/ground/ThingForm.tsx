// The form for the selected feature, or piece of scenery.
import { CopyPlus, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { upTo } from '@shared/lists';
import { MOST_FLOORS, type Feature, type Table } from '@shared/scenario/terrain';
import { counted } from '@shared/wording';
import { Button } from '../../ui/Button';
import { nearTable } from '../board/strokes';
import { addPiece, removePiece, select } from '../draft';
import { ChoiceField, FacingField, Faults, NumberField, TextField } from '../Fields';
import { Fold } from './Fold';
import {
  BUILDING_SIDE,
  CROSSING_WIDTH,
  SCENERY,
  SCENERY_KINDS,
  SCENERY_SIZE,
  styleOf,
  TERRAIN,
  terrainOf,
  WAY_WIDTH,
} from './kinds';
import { pieceOf } from './pieces';
import { pointsIn, type Thing } from './shaping';

interface Placed {
  field: string;
  table: Table;
}

/** Kinds that have the same fields, so that one can be changed to another. */
const KIN: readonly Feature['kind'][][] = [
  ['woods', 'scrub', 'marsh'],
  ['road', 'stream', 'river'],
  ['bridge', 'ford'],
  ['fence', 'hedge', 'wall', 'works'],
];

const countTo = (most: number): { value: number; label: string }[] =>
  upTo(most).map((n) => ({ value: n + 1, label: `${n + 1}` }));

function PointFields({ field, table, of = '' }: Placed & { of?: string }): ReactNode {
  const [least, most] = [nearTable([-Infinity, -Infinity], table), nearTable([Infinity, Infinity], table)];
  return ([0, 1] as const).map((axis) => (
    <NumberField
      key={axis}
      label={`${of}${of ? ', ' : ''}${axis === 0 ? 'East' : 'South'}`}
      field={`${field}[${axis}]`}
      {...{ least: least[axis], most: most[axis], step: 0.1 }}
    />
  ));
}

function KindField({ feature, field }: { feature: Feature; field: string }): ReactNode {
  if (feature.kind === 'hill') return <ChoiceField label="Levels" field={`${field}.levels`} choices={countTo(3)} />;
  const kin = KIN.find((kinds) => kinds.includes(feature.kind));
  const choices = TERRAIN.filter(({ pattern }) => (kin ?? [feature.kind]).includes(pattern.kind)).map(
    ({ name, pattern }) => ({ value: styleOf(pattern) ?? pattern.kind, label: name }),
  );
  const label = kin ? 'Kind' : feature.kind === 'crops' ? 'Crop' : 'Style';
  return <ChoiceField field={`${field}.${label.toLowerCase()}`} {...{ label, choices }} />;
}

function Measures({ thing, field, table }: Placed & { thing: Thing }): ReactNode {
  const inches = (label: string, range: typeof WAY_WIDTH, key = label.toLowerCase()): ReactNode => (
    <NumberField label={label} field={`${field}.${key}`} step={0.1} {...range} />
  );
  const facing = <FacingField field={`${field}.facing`} />;
  if ('at' in thing) {
    const choices = SCENERY_KINDS.map((value) => ({ value, label: SCENERY[value].name }));
    return (
      <>
        <ChoiceField label="Kind" field={`${field}.kind`} choices={choices} />
        {inches('Radius', SCENERY_SIZE, 'size')}
        {facing}
        <PointFields field={`${field}.at`} table={table} />
      </>
    );
  }
  return (
    <>
      <TextField label="Name" field={`${field}.name`} blank="None" />
      <KindField feature={thing} field={field} />
      {thing.kind === 'building' ? (
        <>
          <NumberField label="Floors" field={`${field}.floors`} blank="1" least={1} most={MOST_FLOORS} />
          {facing}
          {inches('Length', BUILDING_SIDE)}
          {inches('Width', BUILDING_SIDE)}
          <PointFields field={`${field}.centre`} table={table} />
        </>
      ) : (
        'width' in thing && inches('Width', 'path' in thing ? WAY_WIDTH : CROSSING_WIDTH)
      )}
    </>
  );
}

function Corners({ thing, field, table }: Placed & { thing: Thing }): ReactNode {
  if ('facing' in thing) return null;
  const list = 'outline' in thing ? 'outline' : 'path';
  const keys = 'from' in thing ? ['from', 'to'] : pointsIn(thing).map((_, n) => `${list}[${n}]`);
  return (
    <Fold title="Position" detail={counted(keys.length, 'point')}>
      <div className="draft-fields points">
        {keys.map((key, n) => (
          <PointFields key={key} field={`${field}.${key}`} of={`${n + 1}`} table={table} />
        ))}
      </div>
    </Fold>
  );
}

export function ThingForm({ thing, field, table }: Placed & { thing: Thing }): ReactNode {
  const piece = pieceOf(thing, field, table);
  return (
    <section className="thing-form" aria-label="Selected">
      <header className="row">
        <div>
          <h3>{piece.name}</h3>
          <small>
            {'at' in thing ? 'Scenery' : terrainOf(thing).effect}
            {'facing' in thing || ` · ${piece.reading ?? ''}`}
          </small>
        </div>
        <Button
          small
          iconOnly
          label="Duplicate"
          shortcut="Ctrl+D"
          icon={<CopyPlus />}
          onPress={() => addPiece(piece.duplicate)}
        />
        <Button
          small
          iconOnly
          label="Remove"
          shortcut="Delete"
          icon={<Trash2 />}
          onPress={() => removePiece(piece.remove)}
        />
        <Button small iconOnly label="Deselect" shortcut="Esc" icon={<X />} onPress={() => select(null)} />
      </header>
      <Faults field={field} />
      <div className="draft-fields">
        <Measures {...{ thing, field, table }} />
      </div>
      <Corners {...{ thing, field, table }} />
    </section>
  );
}

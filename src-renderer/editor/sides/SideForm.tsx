import { PanelBottom, PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Side } from '@shared/protocol/side';
import { FLAGS, type Flag } from '@shared/scenario/uniforms';
import { STANCES } from '../../screens/SetUpParts';
import { Button } from '../../ui/Button';
import { RuleLink } from '../../ui/Sums';
import { addPiece, useEditor } from '../draft';
import { AS_PERCENT, ChoiceField, NumberField, TextField } from '../Fields';
import { PieceList, PlacingButton } from '../PieceList';
import { EDGE_CHOICES } from './names';
import { addZone, homeStrip, MOST_ZONES, placingZone, zonesOf } from './zones';

const FLAG_NAMES: Record<Flag, string> = {
  us: 'United States, 1790s',
  british: 'Britain, 1790s',
  'st-george': 'St George’s cross',
  'fleur-de-lis': 'Fleurs-de-lis',
  'union-jack': 'Union Jack',
  tricolour: 'Tricolour',
  'stars-and-stripes': 'Stars and Stripes',
  'stars-and-bars': 'Stars and Bars',
  balkenkreuz: 'Balkenkreuz',
};

const FLAG_CHOICES = [
  { value: undefined, label: 'None' },
  ...FLAGS.map((value) => ({ value, label: FLAG_NAMES[value] })),
];
const POSTURE_CHOICES = Object.entries(STANCES).map(([value, label]) => ({ value, label }));

function Zones({ side }: { side: Side }): ReactNode {
  const draft = useEditor((state) => state.draft);
  const { zones } = draft.sides[side];
  const strip = homeStrip(draft, side);
  const full = zones.length >= MOST_ZONES ? `A side may have at most ${MOST_ZONES} zones.` : null;
  const laid = zones.some((zone) => JSON.stringify(zone) === JSON.stringify(strip));
  return (
    <section className="stack zones" aria-label="Deployment zones">
      <h3 className="ruled">
        Deployment zones <RuleLink rule="T4.1" />
      </h3>
      <div className="row">
        <Button
          small
          icon={<PanelBottom />}
          label="Along its home edge"
          barred={full ?? (laid ? 'It has that zone already.' : null)}
          onPress={() => addPiece((copy) => addZone(copy, side, strip))}
        />
        <PlacingButton icon={<PenLine />} label="Draw a zone" barred={full} placing={placingZone(side)} />
      </div>
      <PieceList pieces={zonesOf(draft, side)} />
      <small>
        {zones.length > 0
          ? 'Its units must stand inside a zone. Its player may move them within the zones before the battle.'
          : 'With none, its units begin exactly where you put them.'}
      </small>
    </section>
  );
}

export function SideForm({ side }: { side: Side }): ReactNode {
  const field = `sides.${side}`;
  return (
    <>
      <div className="draft-fields">
        <TextField label="Name" field={`${field}.name`} />
        <ChoiceField label="Flag" field={`${field}.flag`} choices={FLAG_CHOICES} />
        <ChoiceField label="Posture" field={`${field}.posture`} choices={POSTURE_CHOICES} />
        <ChoiceField label="Home edge" field={`${field}.homeEdge`} choices={EDGE_CHOICES} />
        <NumberField label="Breaks at, % lost" field={`${field}.breaksAt`} least={1} most={100} measure={AS_PERCENT} />
        <TextField label="Briefing, for this side only" field={`${field}.briefing`} rows={5} />
      </div>
      <Zones side={side} />
    </>
  );
}

import { Binoculars, LogOut, Skull, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { termsOf } from '../../systems/objectives';
import { faceOf } from '../../systems/registry';
import { Button } from '../../ui/Button';
import { RuleLink } from '../../ui/Sums';
import { addPiece, useEditor } from '../draft';
import { NumberField } from '../Fields';
import { PieceList, PlacingButton } from '../PieceList';
import { addObjective, MOST_OBJECTIVES, newLosses, PLACING_EXIT, PLACING_HOLD, PLACING_SCOUT } from './adding';
import { ObjectiveForm } from './ObjectiveForm';
import { objectiveName } from './pieces';
import './victory.css';

export function VictoryPanel(): ReactNode {
  const draft = useEditor((state) => state.draft);
  const { losses } = faceOf(draft.system);
  const barred =
    draft.objectives.length >= MOST_OBJECTIVES ? `There may be at most ${MOST_OBJECTIVES} objectives.` : null;
  return (
    <>
      <div className="draft-fields">
        <NumberField label="Turn limit" field="turns" least={1} most={100} />
        <small className="aside">
          A side that breaks loses at once. <RuleLink rule="T4.3" />
        </small>
      </div>
      <h3 className="ruled">
        Objectives <RuleLink rule="T4.2" />
      </h3>
      <div className="objective-kinds">
        <PlacingButton icon={<Star />} label="Hold an area" barred={barred} placing={PLACING_HOLD} />
        <PlacingButton icon={<LogOut />} label="Leave by an edge" barred={barred} placing={PLACING_EXIT} />
        <PlacingButton icon={<Binoculars />} label="Scout a place" barred={barred} placing={PLACING_SCOUT} />
        <Button
          small
          icon={<Skull />}
          label="Inflict losses"
          barred={barred}
          onPress={() => addPiece((copy) => addObjective(copy, newLosses(draft)))}
        />
      </div>
      {draft.objectives.length === 0 && <small>With none, the battle is drawn unless a side breaks.</small>}
      <PieceList
        pieces={draft.objectives.map((objective, index) => ({
          field: `objectives[${index}]`,
          name: objectiveName(objective),
          detail: termsOf(objective, draft, losses),
          form: <ObjectiveForm field={`objectives[${index}]`} {...{ objective, draft }} />,
        }))}
      />
    </>
  );
}

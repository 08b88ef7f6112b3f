import type { ReactNode } from 'react';
import { lengthOfEdge } from '@shared/geometry/edges';
import type { Objective, ObjectiveOf, Scenario } from '@shared/scenario/scenario';
import { Button } from '../../ui/Button';
import { edit } from '../draft';
import { setValue } from '../field-paths';
import { ChoiceField, NumberField, TextField } from '../Fields';
import { EDGE_CHOICES, sideChoices } from '../sides/names';
import { christened } from './adding';
import { RADIUS, SIGHTING } from './pieces';

interface FormProps<Kind extends Objective['kind'] = Objective['kind']> {
  field: string;
  objective: ObjectiveOf<Kind>;
  draft: Scenario;
}

const SCORED = [
  { value: 'end', label: 'At the end' },
  { value: 'each-turn', label: 'Each turn' },
];

function Span({ field, objective, draft }: FormProps<'exit'>): ReactNode {
  const length = lengthOfEdge(draft.table, objective.edge);
  const end = objective.edge === 'north' || objective.edge === 'south' ? 'west' : 'north';
  const middleThird = [Math.round(length / 3), Math.round((2 * length) / 3)];
  return (
    <>
      <label className="row whole-edge">
        <input
          type="checkbox"
          checked={!objective.span}
          onChange={({ target }) =>
            edit((copy) => setValue(copy, `${field}.span`, target.checked ? undefined : middleThird))
          }
        />
        The whole edge
      </label>
      {objective.span &&
        ['From', 'To'].map((word, n) => (
          <NumberField
            key={word}
            label={`${word}, inches from the ${end}`}
            field={`${field}.span[${n}]`}
            least={0}
            most={length}
            step={0.5}
          />
        ))}
    </>
  );
}

function Terms({ field, objective, draft }: FormProps): ReactNode {
  const sides = sideChoices(draft);
  const scorer = { label: 'Scored by', field: `${field}.side` };
  switch (objective.kind) {
    case 'hold':
      return (
        <>
          <ChoiceField label="Scored" field={`${field}.scored`} choices={SCORED} />
          <NumberField label="Radius, inches" field={`${field}.radius`} step={0.5} {...RADIUS} />
          <ChoiceField
            label="Held at the start by"
            field={`${field}.heldBy`}
            choices={[{ value: undefined, label: 'No one' }, ...sides]}
          />
        </>
      );
    case 'exit':
      return (
        <>
          <ChoiceField {...scorer} choices={sides} />
          <ChoiceField label="Edge" field={`${field}.edge`} choices={EDGE_CHOICES} />
          <Span {...{ field, objective, draft }} />
        </>
      );
    case 'scout':
      return (
        <>
          <ChoiceField {...scorer} choices={sides} />
          <NumberField label="Seen from within, inches" field={`${field}.within`} step={0.5} {...SIGHTING} />
        </>
      );
    case 'losses':
      return (
        <>
          <ChoiceField {...scorer} choices={[{ value: undefined, label: 'Either side' }, ...sides]} />
          <NumberField label="For each enemy loss of" field={`${field}.figures`} least={1} most={9999} />
        </>
      );
  }
}

export function ObjectiveForm(props: FormProps): ReactNode {
  const { field, objective, draft } = props;
  // Only an imported file can have given two the same id.
  const repeats = draft.objectives.find(({ id }) => id === objective.id) !== objective;
  const renew = (): void => edit((copy) => setValue(copy, `${field}.id`, christened(draft, objective.kind).id));
  return (
    <div className="draft-fields">
      <TextField label="Name" field={`${field}.name`} />
      <NumberField label="Points" field={`${field}.points`} least={1} most={1000} />
      <Terms {...props} />
      {repeats && <Button small label="Give it a new id" onPress={renew} />}
    </div>
  );
}

import type { ReactNode } from 'react';
import { faceOf } from '../../systems/registry';
import { RuleLink } from '../../ui/Sums';
import { useEditor } from '../draft';
import { ChoiceField, TextField, TickField } from '../Fields';

export function BattleForm(): ReactNode {
  const face = faceOf(useEditor(({ draft }) => draft.system));
  const switches = useEditor(({ draft }) => draft.switches);
  const { variants } = face;
  return (
    <>
      <div className="draft-fields">
        <TextField label="Title" field="title" />
        <TextField label="Date" field="date" blank="Optional: October 1791" />
        <TextField label="Summary, which both sides read" field="summary" rows={6} />
      </div>
      <h3 className="ruled">House rules</h3>
      <div className="draft-fields">
        {Object.keys(switches).map((name) => (
          <TickField key={name} field={`switches.${name}`} {...(face.switches[name] ?? { label: name })} />
        ))}
      </div>
      {variants && (
        <details className="variants">
          <summary>
            {variants.title} <RuleLink rule={variants.rule} />
          </summary>
          <div className="draft-fields">
            <small className="whole">{variants.detail}</small>
            {variants.fields.map((variant) => (
              <ChoiceField key={variant.field} {...variant} />
            ))}
          </div>
        </details>
      )}
    </>
  );
}

// The modifiers and the odds, as the inputs stand.
import { useEffect, useState, type ReactNode } from 'react';
import { percent } from '@shared/wording';
import { showError } from '../app-state';
import { ask } from '../main-process';
import { Sums } from '../ui/Sums';
import type { Form, Values, Weighing } from './form';

/** Rarer outcomes than this share one bar. */
const RARE = 0.005;

export function Forecast({ form, values }: { form: Form; values: Values }): ReactNode {
  const [weighing, setWeighing] = useState<Weighing | null>(null);
  const entered = JSON.stringify(values);
  useEffect(() => {
    let wanted = true;
    const asked = JSON.parse(entered) as Values;
    ask({ type: 'umpire.odds', request: form.request(asked) })
      .then((forecast) => wanted && setWeighing(form.weigh(forecast, asked)))
      .catch(showError);
    return () => {
      wanted = false;
    };
  }, [form, entered]);
  const possible = weighing?.chances.filter(({ chance }) => chance > 1e-9) ?? [];
  const rare = possible.filter(({ chance }) => chance < RARE);
  const bars =
    rare.length < 2
      ? possible
      : [
          ...possible.filter((each) => !rare.includes(each)),
          { label: 'Any other', chance: rare.reduce((all, { chance }) => all + chance, 0) },
        ];
  return (
    <section className="forecast-sheet paper" aria-label="The odds">
      <h3>The odds</h3>
      <ul className="chances">
        {bars.map(({ label, chance }) => (
          <li key={label}>
            <span>{label}</span>
            <span className="trough" aria-hidden>
              <span style={{ width: `${chance * 100}%` }} />
            </span>
            <b>{percent(chance)}</b>
          </li>
        ))}
      </ul>
      <h3 className="ruled">The reckoning</h3>
      <Sums sums={weighing?.sums ?? []} />
    </section>
  );
}

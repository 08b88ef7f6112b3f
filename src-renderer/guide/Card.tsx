// The coach's card. It has a row of its own above the table, so it hides nothing.
import { GraduationCap, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../ui/Button';
import { Die } from '../ui/Die';
import { RuleLink } from '../ui/Sums';
import type { Covered } from './coaching';
import type { Throw } from './lesson';

export interface Speech {
  title: string;
  /** The one thing to do. */
  say?: string;
  thrown?: Throw;
  text: string;
  rule?: string;
  button?: ButtonProps;
}

interface CardProps {
  speech: Speech;
  covered: readonly Covered[];
  /** What it says is about to change. */
  busy: boolean;
  onDismiss: () => void;
}

function Thrown({ lead, faces, dice, telling = [] }: Throw): ReactNode {
  return (
    <>
      {lead}{' '}
      <span className="thrown">
        {dice.map((value, n) => (
          <span key={n} className={telling.includes(value) ? 'matched' : undefined}>
            <Die {...{ faces, value }} />
          </span>
        ))}
      </span>
    </>
  );
}

export function Card({ speech, covered, busy, onDismiss }: CardProps): ReactNode {
  const { title, say, thrown, text, rule, button } = speech;
  const met = covered.filter(({ meeting }) => meeting).length;
  return (
    <section className="coach paper" aria-label="Coach" aria-busy={busy}>
      <header>
        <h3>
          <GraduationCap /> {title}
        </h3>
        <ol aria-label="Topics">
          {covered.map(({ name, meeting }) => (
            <li key={name} className={meeting && 'met'} title={name} aria-label={meeting ? name : `${name}: to come`} />
          ))}
        </ol>
        <small>
          {met} of {covered.length} topics
        </small>
      </header>
      <div className="speech" aria-live="polite">
        {say && <p className="say serif">{say}</p>}
        <p className="why">
          {thrown && <Thrown {...thrown} />}
          {text} {rule && <RuleLink rule={rule} />}
        </p>
      </div>
      {button && <Button primary {...button} />}
      <Button small iconOnly icon={<X />} label="Dismiss the coach" onPress={onDismiss} />
    </section>
  );
}

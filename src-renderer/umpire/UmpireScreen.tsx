// Settles any roll for players at a real table. It knows no rules: each system's forms say what to ask.
import { useEffect, useRef, type ReactNode } from 'react';
import { goHome, showRule } from '../app-state';
import { useBookOf } from '../rulebook/in-play';
import { COVERS } from '../systems/covers';
import { Button } from '../ui/Button';
import { RuleLink } from '../ui/Sums';
import { TopBar } from '../ui/TopBar';
import { chooseForm, chooseSystem, clearRulings, formsOf, inHand, reset, useEvening } from './evening';
import { Forecast } from './Forecast';
import { Inputs } from './Inputs';
import { useUmpireKeys } from './keys';
import { useMinutes } from './minutes';
import { Tray } from './Tray';
import './umpire.css';

function Rulings(): ReactNode {
  const rulings = useMinutes();
  return (
    <section className="rulings paper" aria-label="This evening">
      <header className="between">
        <h3>This evening</h3>
        {rulings.length > 0 && <Button small label="Clear" onPress={clearRulings} />}
      </header>
      {rulings.length === 0 && <small>Each ruling is listed here.</small>}
      <ol>
        {rulings.map(({ number, name, text, dice }) => (
          <li key={number} className="ruled">
            <b>
              {number}. {name}
            </b>{' '}
            <small>{dice}</small>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function UmpireScreen(): ReactNode {
  const evening = useEvening();
  const { system, following, waiting } = evening;
  const { form, shown, values } = inHand(evening);
  const sheet = useRef<HTMLElement>(null);
  const asking = waiting !== null;
  useUmpireKeys();
  useBookOf(system);
  // Tab then leads into the form in hand.
  useEffect(() => {
    if (!asking && !sheet.current?.contains(document.activeElement)) sheet.current?.focus();
  }, [form, following, asking]);
  return (
    <div className="umpire">
      <TopBar title="The umpire">
        <nav aria-label="Rule system">
          {COVERS.map(({ id, name }) => (
            <Button key={id} small label={name} pressed={id === system} onPress={() => chooseSystem(id)} />
          ))}
          <kbd>S</kbd>
        </nav>
        <div className="push">
          <Button small label="Rules" shortcut="F1" onPress={() => showRule(null)} />
          <Button small label="Back" onPress={goHome} />
        </div>
      </TopBar>
      <aside>
        <nav aria-label="Rolls">
          {formsOf(system).map(({ id, name, key }) => (
            <Button key={id} label={name} shortcut={key} pressed={id === form.id} onPress={() => chooseForm(id)} />
          ))}
        </nav>
        <Rulings />
      </aside>
      <main ref={sheet} className="paper" tabIndex={-1}>
        <header className="row">
          <h2>{following?.label ?? form.name}</h2>
          <RuleLink rule={form.rule} />
          {following && <small>Filled in from the ruling. Check the rest, and roll.</small>}
          <span className="push">{shown.length > 0 && <Button small label="Reset" onPress={reset} />}</span>
        </header>
        <Inputs key={`${system}/${form.id}`} {...{ shown, values }} />
      </main>
      <Forecast {...{ form, values }} />
      <Tray />
    </div>
  );
}

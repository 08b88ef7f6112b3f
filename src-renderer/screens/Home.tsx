import {
  BookOpen,
  Dices,
  FlaskConical,
  GraduationCap,
  Keyboard,
  Library,
  PencilRuler,
  Play,
  Scale,
  Settings,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CREDITS } from '@shared/credits';
import type { Setup } from '@shared/scenario/scenario';
import { goTo, showKeys, showRule, showSettings, useApp } from '../app-state';
import { beginLesson } from '../guide/begin';
import { EASIEST, lessonTermsOf } from '../guide/terms';
import { useRest } from '../rest-loader';
import { COVERS } from '../systems/covers';
import { Button } from '../ui/Button';
import { catchFocus } from '../ui/focus';
import { RuleLink } from '../ui/Sums';
import { useAsked } from '../use-asked';
import { Contents, Part, Unread } from './HomeParts';
import { OpenScenario } from './OpenScenario';
import { ScenarioCard } from './ScenarioCard';
import './screens.css';

/** The easiest to learn comes first. */
const SHELVED = COVERS.toSorted((a, b) => Number(b.id === 'squads') - Number(a.id === 'squads'));

function open(setup: Setup): void {
  const lesson = lessonTermsOf(setup);
  if (lesson) beginLesson(lesson);
  else goTo({ name: 'set-up', source: { kind: 'built-in', id: setup.id } });
}

export function Home(): ReactNode {
  const [asked, setAsked] = useState(0);
  const askAgain = (): void => setAsked(asked + 1);
  const scenarios = useAsked({ type: 'scenarios.list' }, asked);
  const saved = useAsked({ type: 'battles.list' }, asked);
  const battles = saved ?? [];
  const rest = useRest();
  const latest = battles.find(({ verdict }) => !verdict);
  // He may have tried a battle first, and found that he wants the lesson after all.
  const lessons = scenarios?.filter(lessonTermsOf).map(({ title }) => title);
  const untaught = saved?.every(({ title, verdict }) => !verdict && lessons?.includes(title) === false);
  // Once an error has been shown, a list that is still missing is not merely on its way.
  const erring = useApp((app) => app.error !== null);
  const [erred, setErred] = useState(false);
  if (erring && !erred) setErred(true);
  // It ends the left column where there is room, and otherwise the page.
  const credit = <small className="credit">{CREDITS.join(' ')}</small>;
  return (
    <div className="home">
      <nav aria-label="Main">
        <h1 ref={catchFocus} tabIndex={-1}>
          Muster <span>&amp; Volley</span>
        </h1>
        <p className="motto">Painted figures on a good table, with the tape, dice and bookkeeping seen to.</p>
        {latest && (
          <Button
            primary
            icon={<Play />}
            label="Continue"
            detail={latest.title}
            onPress={() => goTo({ name: 'battle', battle: latest.id })}
          />
        )}
        {untaught && (
          <Button
            primary={!latest}
            icon={<GraduationCap />}
            label="Learn to play"
            onPress={() => beginLesson(EASIEST)}
          />
        )}
        {rest && <rest.ReturnToRead primary={!latest} />}
        <Button icon={<Dices />} label="Quick battle" onPress={() => goTo({ name: 'quick-battle' })} />
        <Button icon={<Library />} label="Campaigns" onPress={() => goTo({ name: 'shelf' })} />
        <Button icon={<PencilRuler />} label="Editor" onPress={() => goTo({ name: 'drafts' })} />
        <Button icon={<FlaskConical />} label="Balance lab" onPress={() => goTo({ name: 'lab' })} />
        <Button icon={<Scale />} label="Umpire" detail="for a real table" onPress={() => goTo({ name: 'umpire' })} />
        <OpenScenario />
        <div className="aids">
          <Button icon={<BookOpen />} label="Rules" onPress={() => showRule(null)} />
          <Button icon={<Keyboard />} label="Keys" onPress={showKeys} />
          <Button icon={<Settings />} label="Settings" onPress={showSettings} />
        </div>
        {credit}
      </nav>
      <main className="stack">
        <Contents
          parts={[
            ...SHELVED,
            { id: 'your-scenarios', name: 'Your scenarios' },
            { id: 'your-battles', name: 'Your battles', count: battles.length },
          ]}
        />
        {erred && !scenarios && <Unread what="The built-in scenarios" onRetry={askAgain} />}
        {erred && !saved && <Unread what="Your saved battles" onRetry={askAgain} />}
        {SHELVED.map(({ id, name, about }) => (
          <Part key={id} id={id}>
            <header className="row">
              <h2>{name}</h2>
              <small>{about}</small>
            </header>
            <ul className="scenarios">
              {scenarios
                ?.filter(({ system }) => system === id)
                .map((setup) => (
                  <li key={setup.id}>
                    <ScenarioCard
                      title={setup.title}
                      table={setup.table}
                      {...(lessonTermsOf(setup)
                        ? { badge: 'Start here', notes: ['A guided lesson'] }
                        : { notes: [setup.date, `${setup.turns} turns`] })}
                      summary={setup.summary}
                      launching={!rest}
                      onOpen={() => open(setup)}
                    />
                  </li>
                ))}
            </ul>
          </Part>
        ))}
        {/* These lie below the fold, and need not hold up the launch. */}
        <Part id="your-scenarios">
          {rest && <rest.OwnScenarios />}
          <div className="none stack">
            <h2>Your scenarios</h2>
            <p>None yet. Make one in the editor, and it is listed here as soon as it can be played.</p>
          </div>
        </Part>
        <Part id="your-battles">
          <h2>Your battles</h2>
          {saved?.length === 0 && <p className="none">None yet. Each battle is kept here, to continue or replay.</p>}
          {rest && battles.length > 0 && <rest.SavedBattles battles={battles} onDeleted={askAgain} />}
          <small>
            There is no Save button: a battle is saved after every action, so you can leave it at any moment.
          </small>
        </Part>
        {rest &&
          SHELVED.map(({ id, name, primer }) => (
            <section key={id} className="stack">
              <h2>{name} in a minute</h2>
              <ol className="primer">
                {primer.map(({ title, text, rule }) => (
                  <li key={title}>
                    <h3>{title}</h3>
                    {text} <RuleLink rule={rule} />
                  </li>
                ))}
              </ol>
            </section>
          ))}
        {credit}
      </main>
    </div>
  );
}

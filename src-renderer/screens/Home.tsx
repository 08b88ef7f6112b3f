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
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Setup } from '@shared/scenario/scenario';
import { goTo, showKeys, showRule } from '../app-state';
import { beginLesson } from '../guide/begin';
import { EASIEST, lessonTermsOf } from '../guide/terms';
import { useRest } from '../rest-loader';
import { COVERS } from '../systems/covers';
import { Button } from '../ui/Button';
import { RuleLink } from '../ui/Sums';
import { useAsked } from '../use-asked';
import { OpenScenario } from './OpenScenario';
import { ScenarioCard } from './ScenarioCard';
import './screens.css';

const CREDITS: Record<string, string | undefined> = {
  frontier: 'Frontier follows Henry Lubbers’ platoon rules, printed in MWAN\u00a089.',
  'will-to-fight': 'Will to Fight follows Wargaming World Solo.',
  colors: 'Colors follows Dale Bley, after Brian Scherzer.',
  squads: 'Squads follows an unsigned club rule sheet.',
};

/** The easiest to learn comes first. */
const SHELVED = COVERS.toSorted((a, b) => Number(b.id === 'squads') - Number(a.id === 'squads'));

function open(setup: Setup): void {
  const lesson = lessonTermsOf(setup);
  if (lesson) beginLesson(lesson);
  else goTo({ name: 'set-up', source: { kind: 'built-in', id: setup.id } });
}

export function Home(): ReactNode {
  const [deletions, setDeletions] = useState(0);
  const scenarios = useAsked({ type: 'scenarios.list' });
  const saved = useAsked({ type: 'battles.list' }, deletions);
  const battles = saved ?? [];
  const rest = useRest();
  const latest = battles.find(({ verdict }) => !verdict);
  return (
    <div className="home">
      <nav aria-label="Main">
        <h1>
          Muster
          <br />
          &amp; Volley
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
        {saved?.length === 0 && (
          <Button primary icon={<GraduationCap />} label="Learn to play" onPress={() => beginLesson(EASIEST)} />
        )}
        {rest && <rest.ReturnToRead primary={!latest} />}
        <Button icon={<Dices />} label="Quick battle" onPress={() => goTo({ name: 'quick-battle' })} />
        <Button icon={<Library />} label="Campaigns" onPress={() => goTo({ name: 'shelf' })} />
        <Button icon={<PencilRuler />} label="Editor" onPress={() => goTo({ name: 'drafts' })} />
        <Button icon={<FlaskConical />} label="Balance lab" onPress={() => goTo({ name: 'lab' })} />
        <Button icon={<Scale />} label="Umpire" detail="for a real table" onPress={() => goTo({ name: 'umpire' })} />
        <OpenScenario />
        <Button icon={<BookOpen />} label="Rules" shortcut="F1" onPress={() => showRule(null)} />
        <Button icon={<Keyboard />} label="Keys" shortcut="?" onPress={showKeys} />
        <small className="credit">{COVERS.map(({ id }) => CREDITS[id]).join(' ')}</small>
      </nav>
      <main className="stack">
        {SHELVED.map(({ id, name, about }) => (
          <section key={id} className="stack">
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
                      notes={
                        lessonTermsOf(setup) ? ['Start here', 'A guided lesson'] : [setup.date, `${setup.turns} turns`]
                      }
                      summary={setup.summary}
                      launching={!rest}
                      onOpen={() => open(setup)}
                    />
                  </li>
                ))}
            </ul>
          </section>
        ))}
        {/* These lie below the fold, and need not hold up the launch. */}
        {rest && <rest.OwnScenarios />}
        {rest && battles.length > 0 && (
          <>
            <h2>Your battles</h2>
            <rest.SavedBattles battles={battles} onDeleted={() => setDeletions(deletions + 1)} />
          </>
        )}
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
        <small>There is no Save button: a battle is saved after every action, so you can leave it at any moment.</small>
      </main>
    </div>
  );
}

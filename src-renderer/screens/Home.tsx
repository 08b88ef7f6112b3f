import { BookOpen, Dices, FlaskConical, Keyboard, Library, Play } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';

import type { Setup } from '@shared/scenario/scenario';
import { goTo, showKeys, showRule } from '../app-state';
import { useRest } from '../rest-loader';
import { COVERS } from '../systems/covers';
import { Thumbnail } from '../table/Thumbnail';
import { Button } from '../ui/Button';
import { RuleLink } from '../ui/Sums';
import { useAsked } from '../use-asked';
import { OpenScenario } from './OpenScenario';
import './screens.css';

const SYSTEMS: Record<string, { about: string; credit: string } | undefined> = {
  frontier: {
    about: 'Platoons and war parties in North America, 1755–1815. One figure is one man.',
    credit: 'Frontier follows Henry Lubbers’ platoon rules, printed in MWAN\u00a089.',
  },
  'will-to-fight': {
    about: 'Battles of any period, from longbows to tanks. Units lose heart, not figures.',
    credit: 'Will to Fight follows Wargaming World Solo.',
  },
  colors: {
    about: 'American Civil War regiments under written orders. Both sides move at once.',
    credit: 'Colors follows Dale Bley, after Brian Scherzer.',
  },
  squads: {
    about: 'The ten-minute game, and the easiest to learn. A few squads a side, moved by the turn of a card.',
    credit: 'Squads follows an unsigned club rule sheet.',
  },
};

/** The easiest to learn comes first. */
const SHELVED = COVERS.toSorted((a, b) => Number(b.id === 'squads') - Number(a.id === 'squads'));

/** While `launching`, a card that is out of view goes without its map. */
function ScenarioCard({ setup, launching }: { setup: Setup; launching: boolean }): ReactNode {
  const map = useRef<HTMLSpanElement>(null);
  const [inView, setInView] = useState(false);
  useLayoutEffect(() => {
    if (map.current) setInView(map.current.getBoundingClientRect().top < window.innerHeight);
  }, []);
  const open = (): void => goTo({ name: 'set-up', source: { kind: 'built-in', id: setup.id } });
  return (
    <button type="button" className="scenario paper" onClick={open}>
      <span ref={map} className="map">
        {(inView || !launching) && <Thumbnail table={setup.table} />}
      </span>
      <span className="words stack">
        <span className="serif">{setup.title}</span>
        <small>{[setup.guided && 'Start here', setup.date, `${setup.turns} turns`].filter(Boolean).join(' · ')}</small>
        <span className="summary">{setup.summary}</span>
      </span>
    </button>
  );
}

export function Home(): ReactNode {
  const [deletions, setDeletions] = useState(0);
  const scenarios = useAsked({ type: 'scenarios.list' });
  const battles = useAsked({ type: 'battles.list' }, deletions) ?? [];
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
        {rest && <rest.ReturnToRead primary={!latest} />}
        <Button icon={<Dices />} label="Quick battle" onPress={() => goTo({ name: 'quick-battle' })} />
        <Button icon={<Library />} label="Campaigns" onPress={() => goTo({ name: 'shelf' })} />
        <Button icon={<FlaskConical />} label="Balance lab" onPress={() => goTo({ name: 'lab' })} />
        <OpenScenario />
        <Button icon={<BookOpen />} label="Rules" shortcut="F1" onPress={() => showRule(null)} />
        <Button icon={<Keyboard />} label="Keys" shortcut="?" onPress={showKeys} />
        <small className="credit">{COVERS.map(({ id }) => SYSTEMS[id]?.credit).join(' ')}</small>
      </nav>
      <main className="stack">
        {SHELVED.map(({ id, name }) => (
          <section key={id} className="stack">
            <header className="row">
              <h2>{name}</h2>
              <small>{SYSTEMS[id]?.about}</small>
            </header>
            <ul className="scenarios">
              {scenarios
                ?.filter(({ system }) => system === id)
                .map((setup) => (
                  <li key={setup.id}>
                    <ScenarioCard setup={setup} launching={!rest} />
                  </li>
                ))}
            </ul>
          </section>
        ))}
        {/* These lie below the fold, and need not hold up the launch. */}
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

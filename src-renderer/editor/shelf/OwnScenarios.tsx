// For the home screen: the player's drafts that can be played.
import type { ReactNode } from 'react';
import { goTo } from '../../app-state';
import { ScenarioCard } from '../../screens/ScenarioCard';
import { faceOf } from '../../systems/registry';
import { useAsked } from '../../use-asked';

export function OwnScenarios(): ReactNode {
  const drafts = useAsked({ type: 'drafts.list' })?.filter(({ playable }) => playable);
  if (!drafts?.length) return null;
  return (
    <section className="stack" aria-label="Your scenarios">
      <h2>Your scenarios</h2>
      <ul className="scenarios">
        {drafts.map(({ id, system, title, table }) => (
          <li key={id}>
            <ScenarioCard
              {...{ title, table }}
              notes={[faceOf(system).name]}
              onOpen={() => goTo({ name: 'set-up', source: { kind: 'draft', id } })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

// The player's drafts, and the ways to begin another.
import { Dices, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { OpenScenario } from '../../screens/OpenScenario';
import { ScenarioCard } from '../../screens/ScenarioCard';
import { faceOf, FACES } from '../../systems/registry';
import { Button } from '../../ui/Button';
import { TopBar } from '../../ui/TopBar';
import { useAsked } from '../../use-asked';
import { beginDraft } from '../begin-draft';
import { DraftCards } from './DraftCards';
import { GenerateDialog } from './GenerateDialog';
import { NewDialog } from './NewDialog';
import '../../campaign/shelf/shelf.css';
import './drafts.css';

const orderOf = (system: string): number => FACES.indexOf(faceOf(system));

export function DraftShelf(): ReactNode {
  const [generation, setGeneration] = useState(0);
  const [dialog, setDialog] = useState<'new' | 'generate' | null>(null);
  const drafts = useAsked({ type: 'drafts.list' }, generation);
  const library = useAsked({ type: 'scenarios.list' });
  const menus = useAsked({ type: 'quick.menus' });
  const close = (): void => setDialog(null);
  return (
    <div className="shelf-screen">
      <TopBar title="The scenario editor" />
      <nav aria-label="Editor">
        <h2>Your own battles</h2>
        <p className="serif">Lay out the ground, muster both sides, and say what they are fighting for.</p>
        <Button primary icon={<Plus />} label="New scenario" onPress={() => setDialog('new')} />
        <Button icon={<Dices />} label="Generate one" onPress={() => setDialog('generate')} />
        <OpenScenario label="Import a file" onOpen={beginDraft} />
        <small className="keeping">There is no Save button: a draft is saved as you work on it.</small>
      </nav>
      {drafts && (
        <main className="stack">
          <section className="stack" aria-label="Drafts">
            <h2>Drafts</h2>
            {drafts.length > 0 ? (
              <DraftCards drafts={drafts} onChanged={() => setGeneration((before) => before + 1)} />
            ) : (
              <p className="no-volume">
                None yet. Begin on a bare table with New scenario, or pick a battle below and make it your own.
              </p>
            )}
          </section>
          <section className="stack" aria-label="Built-in scenarios">
            <h2>Start from a copy</h2>
            <ul className="scenarios to-copy">
              {library
                ?.toSorted((a, b) => orderOf(a.system) - orderOf(b.system))
                .map(({ id, system, title, date, table }) => (
                  <li key={id}>
                    <ScenarioCard
                      {...{ title, table }}
                      notes={[faceOf(system).name, date]}
                      onOpen={() => void beginDraft({ kind: 'built-in', id })}
                    />
                  </li>
                ))}
            </ul>
          </section>
        </main>
      )}
      {dialog === 'new' && <NewDialog onClose={close} />}
      {dialog === 'generate' && menus && <GenerateDialog menus={menus} onClose={close} />}
    </div>
  );
}

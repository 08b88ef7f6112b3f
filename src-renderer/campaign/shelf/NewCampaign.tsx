// K3.3: the terms of a new campaign.
import { useState, type ReactNode } from 'react';
import { USUAL_SETTINGS } from '@shared/campaign/campaign';
import { nth } from '@shared/lists';
import type { Shelf } from '@shared/protocol/campaign-requests';
import type { Computer } from '@shared/protocol/players';
import { bySide, enemyOf, SIDES, type Side } from '@shared/protocol/side';
import { goTo, showError } from '../../app-state';
import { ask } from '../../main-process';
import { OPPONENTS } from '../../screens/SetUpParts';
import { faceOf } from '../../systems/registry';
import { Button } from '../../ui/Button';
import { Options } from '../../ui/Options';
import { TopBar } from '../../ui/TopBar';
import { useAsked } from '../../use-asked';
import { ChoiceField, choicesOf, TextField } from './Field';
import { RaisingFields, tidied } from './RaisingFields';
import { SettingsFields } from './SettingsFields';
import { contendersIn, theatresOf, type Contender } from './terms';
import { Theatres } from './Theatres';
import './shelf.css';

function Terms({ shelf, force, template }: { shelf: Shelf; force?: string; template?: string }): ReactNode {
  const brought = shelf.books.find(({ id }) => id === force);
  const theatres = theatresOf(shelf, brought);
  const [chosen, setChosen] = useState(0);
  const { establishment, linked } = nth(theatres, chosen);
  const [contenders, setContenders] = useState(contendersIn({ establishment, linked }, brought, template));
  const [name, setName] = useState('');
  const [mine, setMine] = useState<Side | 'both'>('a');
  const [opponent, setOpponent] = useState<Computer>('novice');
  const [settings, setSettings] = useState(USUAL_SETTINGS);
  const [begun, setBegun] = useState(false);

  const forces = shelf.books.filter(({ kind, system }) => kind === 'force' && system === establishment.system);
  const isPlayers = (side: Side): boolean => mine === 'both' || mine === side;
  const usualName =
    linked?.title ??
    (brought ? `The campaign of ${brought.name}`.slice(0, 120) : `The ${faceOf(establishment.system).name} campaign`);
  const sideName = (side: Side): string => linked?.sides[side].name ?? (side === 'a' ? 'First side' : 'Second side');
  const change = (side: Side, changes: Partial<Contender>): void =>
    setContenders({ ...contenders, [side]: { ...contenders[side], ...changes } });

  function chooseTheatre(index: number): void {
    setChosen(index);
    setContenders(contendersIn(nth(theatres, index), brought, template));
    if (mine === 'b') setMine('a');
  }
  /** A player who changes sides takes his force with him. */
  function chooseSide(side: Side | 'both'): void {
    setMine(side);
    if (side !== 'both' && contenders[side].own === null)
      setContenders(bySide((each) => ({ ...contenders[each], own: contenders[enemyOf(each)].own })));
  }
  function begin(): void {
    setBegun(true);
    const sides = bySide((side) => ({
      force: contenders[side].own ?? tidied(contenders[side].raising),
      player: isPlayers(side) ? ('human' as const) : opponent,
    }));
    const terms = { system: establishment.system, name: name.trim() || usualName, linked: linked?.id ?? null };
    ask({ type: 'campaign.begin', ...terms, sides, settings, seed: null }).then(
      (book) => goTo({ name: 'roll', book }),
      (error: unknown) => {
        setBegun(false);
        showError(error);
      },
    );
  }

  return (
    <>
      <Theatres theatres={theatres} chosen={chosen} onChoose={chooseTheatre} />
      <main className="paper">
        <div className="stack form-fields">
          <div className="form-row">
            <TextField label="Name of the campaign" value={name} placeholder={usualName} onChange={setName} />
            {mine !== 'both' && (
              <ChoiceField
                label="The computer’s general"
                value={opponent}
                choices={OPPONENTS.flatMap(({ options }) => options)}
                onChange={setOpponent}
              />
            )}
          </div>
          <Options
            legend="You play"
            value={mine}
            options={[
              ...SIDES.map((side) => ({ value: side, label: sideName(side), detail: 'Solo, against the computer' })),
              { value: 'both', label: 'Both sides', detail: 'Hot-seat, for two players' },
            ]}
            onChange={chooseSide}
          />
          <div className="form-row">
            {SIDES.map((side) => (
              <section key={side} className="contender stack" aria-label={sideName(side)}>
                <header className="between">
                  <h3>{sideName(side)}</h3>
                  <small>{isPlayers(side) ? 'A player' : 'The computer'}</small>
                </header>
                <ChoiceField
                  label="Force"
                  value={contenders[side].own}
                  choices={[
                    { value: null, label: 'Raise a new force' },
                    ...choicesOf(forces.filter(({ id }) => id !== contenders[enemyOf(side)].own)),
                  ]}
                  onChange={(own) => change(side, { own })}
                />
                {contenders[side].own === null ? (
                  <RaisingFields
                    establishment={establishment}
                    raising={contenders[side].raising}
                    onChange={(raising) => change(side, { raising })}
                  />
                ) : (
                  <p>It marches with its roll and its history as they stand.</p>
                )}
              </section>
            ))}
          </div>
          <SettingsFields linked={linked !== null} settings={settings} onChange={setSettings} />
        </div>
        <footer className="row">
          <Button label="Back" onPress={() => goTo(force ? { name: 'roll', book: force } : { name: 'shelf' })} />
          <Button
            primary
            label="Begin the campaign"
            barred={begun ? 'The forces are mustering.' : null}
            onPress={begin}
          />
        </footer>
      </main>
    </>
  );
}

/** The enemy that is offered is the usual one of the force that is brought. */
function TermsFor({ shelf, force }: { shelf: Shelf; force: string }): ReactNode {
  const book = useAsked({ type: 'book.open', book: force });
  return book && <Terms shelf={shelf} force={force} template={book.forces[0]?.template} />;
}

export function NewCampaign({ force }: { force?: string }): ReactNode {
  const shelf = useAsked({ type: 'shelf.get' });
  return (
    <div className="shelf-screen new-campaign">
      <TopBar title="New campaign" />
      {shelf && (force ? <TermsFor shelf={shelf} force={force} /> : <Terms shelf={shelf} />)}
    </div>
  );
}

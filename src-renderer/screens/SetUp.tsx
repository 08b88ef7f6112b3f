import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LARGEST_SEED, type Source } from '@shared/protocol/requests';
import { bySide, SIDES } from '@shared/protocol/side';
import { liveryOf } from '@shared/scenario/livery';
import { goTo, showError, type Screen } from '../app-state';
import { beginDraft } from '../editor/begin-draft';
import { ask } from '../main-process';
import { PrintMap } from '../report/PrintMap';
import { useBookOf } from '../rulebook/in-play';
import { Button } from '../ui/Button';
import { Options } from '../ui/Options';
import { Plate } from '../ui/Plate';
import { TopBar } from '../ui/TopBar';
import { useAsked } from '../use-asked';
import { Briefing } from './Briefing';
import { forgetChoices, keepChoices, useChoices } from './set-up-choices';
import { BattleMap, MODES, OpenTable, OpponentChoice, OwnDiceSwitch, RuleSwitches, STANCES } from './SetUpParts';

/** What a quick battle adds to the screen. Its player is always side a. */
interface Quick {
  /** The battle to draw, which differs from the one to be played while there is a `problem`. */
  shown: Source;
  problem: string | null;
  /** The way back to these choices. */
  screen: Screen;
  underMap: ReactNode;
  settings: (solo: boolean) => ReactNode;
}

export function SetUp({ source, back, quick }: { source: Source; back?: Screen; quick?: Quick }): ReactNode {
  const [choices, set] = useChoices(source);
  const { mode, side, opponent, openTable, ownDice, switches, seed } = choices;
  const [begun, setBegun] = useState(false);
  // House rules that come back with the screen must not be folded out of sight.
  const [altered] = useState(ownDice || seed !== '' || Object.keys(switches).length > 0);
  const solo = mode === 'solo';
  const briefing = useAsked({ type: 'scenario.brief', source: quick?.shown ?? source, side: solo ? side : null });
  useBookOf(briefing?.setup.system);
  if (!briefing) return <TopBar />;

  const { setup, view } = briefing;
  const briefed = view && view.viewer !== 'open' ? view.viewer : null;
  const badSeed = !/^\d*$/.test(seed.trim()) || Number(seed) > LARGEST_SEED;
  const seedProblem = badSeed ? `The seed must be a whole number up to ${LARGEST_SEED}, or left empty.` : null;
  const summary = <p className="prose serif">{setup.summary}</p>;
  // A quick battle's rules may change, and the last one's switches must not go with them.
  const chosen = Object.fromEntries(Object.entries(switches).filter(([name]) => name in setup.switches));
  const visit = (screen: Screen): void => {
    keepChoices(source, choices);
    goTo(screen);
  };
  const leave = (): void => {
    forgetChoices();
    goTo(back ?? { name: 'home' });
  };
  const begin = (): void => {
    if (begun) return;
    setBegun(true);
    forgetChoices();
    const terms = {
      players: bySide((each) => (solo && each !== side ? opponent : ('human' as const))),
      openTable: openTable && !solo,
      ...(ownDice && { ownDice }),
    };
    ask({ type: 'battle.create', source, terms, switches: chosen, seed: seed.trim() === '' ? null : Number(seed) })
      .then((battle) => goTo({ name: 'battle', battle }), showError)
      .finally(() => setBegun(false));
  };

  return (
    <div className="spread">
      <TopBar title={setup.title} date={setup.date}>
        <div className="push">
          <Button
            small
            icon={<Pencil />}
            barred={quick?.problem}
            {...(source.kind === 'draft'
              ? {
                  label: 'Edit',
                  onPress: () => visit(back?.name === 'editor' ? back : { name: 'editor', draft: source.id }),
                }
              : { label: 'Edit a copy', onPress: () => void beginDraft(source, chosen) })}
          />
        </div>
      </TopBar>
      <section className="map" aria-label="The ground">
        <BattleMap setup={setup} view={view} />
        {quick?.underMap}
      </section>
      <main className="paper">
        <div className="stack">
          {!quick && summary}
          <div className={quick ? 'settings' : 'stack'}>
            {quick?.settings(solo)}
            <Options
              legend="Players"
              value={mode}
              options={quick ? MODES.map(({ value, label }) => ({ value, label })) : MODES}
              onChange={set('mode')}
            />
            {solo && !quick && (
              <Options
                legend="Your side"
                value={side}
                options={SIDES.map((each) => ({
                  value: each,
                  label: <Plate livery={liveryOf(setup, each)}>{setup.sides[each].name}</Plate>,
                  detail: STANCES[setup.sides[each].posture],
                }))}
                onChange={set('side')}
              />
            )}
            {solo ? (
              <OpponentChoice
                className={quick ? 'setting' : 'between'}
                opponent={opponent}
                onChange={set('opponent')}
              />
            ) : (
              <OpenTable on={openTable} onChange={set('openTable')} />
            )}
          </div>
          <details open={altered}>
            <summary>House rules and dice</summary>
            <div className="stack">
              <RuleSwitches setup={setup} switches={switches} onChange={set('switches')} />
              <OwnDiceSwitch on={ownDice} onChange={set('ownDice')} />
              <label className="between">
                <span>
                  <b>Dice seed</b> <small>The same seed and orders give the same battle.</small>
                </span>
                <input
                  type="text"
                  inputMode="numeric"
                  size={10}
                  placeholder="Fresh dice"
                  value={seed}
                  aria-invalid={badSeed}
                  onChange={({ target }) => set('seed')(target.value)}
                />
              </label>
              {seedProblem && <p className="fault">{seedProblem}</p>}
            </div>
          </details>
          {quick && summary}
          <Briefing setup={setup} view={view} side={briefed} />
          {!solo && <small>Each player reads his own orders as he first takes the table.</small>}
        </div>
        <footer className="row">
          <Button label="Back" onPress={leave} />
          <Button
            label="Test balance"
            barred={quick?.problem}
            onPress={() =>
              visit({ name: 'lab', source, switches: chosen, back: quick?.screen ?? { name: 'set-up', source, back } })
            }
          />
          <PrintMap source={source} barred={quick?.problem} />
          <span className="push" />
          <Button primary autoFocus label="Begin the battle" barred={seedProblem ?? quick?.problem} onPress={begin} />
        </footer>
      </main>
    </div>
  );
}

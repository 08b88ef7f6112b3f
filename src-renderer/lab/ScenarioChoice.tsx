// Which scenario is on trial: a built-in one, a generated one, a draft, or one that the player has brought.
import { Dices } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { LabSource } from '@shared/protocol/lab-requests';
import { QUICK_POSTURES, type Choices, type Menu } from '@shared/protocol/quick-battle';
import type { Setup } from '@shared/scenario/scenario';
import { OpenScenario } from '../screens/OpenScenario';
import { newMapSeed, openingChoices, POSTURES } from '../screens/QuickChoices';
import { FACES } from '../systems/registry';
import { Button } from '../ui/Button';
import { useAsked } from '../use-asked';

interface ScenarioChoiceProps {
  source: LabSource;
  setup: Setup;
  /** A scenario that is refused changes nothing. */
  onChoose: (source: LabSource) => Promise<void>;
}

const valueOf = (source: LabSource): string =>
  'id' in source ? `${source.kind}/${source.id}` : source.kind === 'generated' ? `new/${source.system}` : 'own';

function Generated(props: { menu: Menu; choices: Choices; onChange: (choices: Choices) => void }): ReactNode {
  const { menu, choices, onChange } = props;
  // Each of these changes what a side may field, so the forces start afresh.
  const change = (changes: Partial<Choices>): void => onChange({ ...choices, ...changes, forces: {} });
  const units = choices.units ?? menu.sizes.usual;
  const sizes = { Small: menu.sizes.small, Usual: menu.sizes.usual, Large: menu.sizes.large };
  const armies = menu.lists.flatMap((list) => list.armies.map((army, n) => ({ list, army, foe: list.armies[1 - n] })));
  return (
    <>
      <select
        aria-label="Armies"
        value={armies.findIndex(({ list, army }) => list.id === choices.list && army.id === choices.army)}
        onChange={({ target }) => {
          const chosen = armies[Number(target.value)];
          change({ list: chosen?.list.id, army: chosen?.army.id });
        }}
      >
        {menu.lists.map(({ id, name }) => (
          <optgroup key={id} label={name}>
            {armies.map(
              ({ list, army, foe }, index) =>
                list.id === id && (
                  <option key={index} value={index}>
                    {army.name} against {foe?.name}
                  </option>
                ),
            )}
          </optgroup>
        ))}
      </select>
      <div className="row">
        <select aria-label="Size" value={units} onChange={({ target }) => change({ units: Number(target.value) })}>
          {!Object.values(sizes).includes(units) && <option value={units}>{units} units</option>}
          {Object.entries(sizes).map(([name, size]) => (
            <option key={name} value={size}>
              {name}
            </option>
          ))}
        </select>
        <select
          aria-label="Posture"
          value={choices.posture}
          onChange={({ target }) => change({ posture: target.value as Choices['posture'] })}
        >
          {QUICK_POSTURES.map((posture) => (
            <option key={posture} value={posture}>
              {POSTURES[posture]}
            </option>
          ))}
        </select>
        <Button small iconOnly icon={<Dices />} label="Another map" onPress={() => change({ seed: newMapSeed() })} />
      </div>
    </>
  );
}

export function ScenarioChoice({ source, setup, onChoose }: ScenarioChoiceProps): ReactNode {
  const scenarios = useAsked({ type: 'scenarios.list' }) ?? [];
  const menus = useAsked({ type: 'quick.menus' }) ?? [];
  const drafts = useAsked({ type: 'drafts.list' })?.filter(({ playable }) => playable) ?? [];
  // It stays on the list while others are tried, since it may have been saved nowhere.
  const [own, setOwn] = useState<{ source: LabSource; title: string }>();
  if (valueOf(source) === 'own' && own?.source !== source) setOwn({ source, title: setup.title });

  function choose(value: string): void {
    const [kind, id = ''] = value.split('/');
    const menu = menus.find(({ system }) => system === id);
    if (kind === 'built-in' || kind === 'draft') void onChoose({ kind, id });
    else if (menu) void onChoose({ kind: 'generated', ...openingChoices(menu, newMapSeed()) });
    else if (own) void onChoose(own.source);
  }
  const menu = source.kind === 'generated' && menus.find(({ system }) => system === source.system);
  return (
    <>
      <select aria-label="Scenario" value={valueOf(source)} onChange={({ target }) => choose(target.value)}>
        {own && <option value="own">{own.title}</option>}
        {drafts.length > 0 && (
          <optgroup label="Your scenarios">
            {drafts.map(({ id, title }) => (
              <option key={id} value={`draft/${id}`}>
                {title}
              </option>
            ))}
          </optgroup>
        )}
        {FACES.map(({ id, name }) => (
          <optgroup key={id} label={name}>
            {scenarios
              .filter(({ system }) => system === id)
              .map((each) => (
                <option key={each.id} value={`built-in/${each.id}`}>
                  {each.title}
                </option>
              ))}
            <option value={`new/${id}`}>Generated: {name}</option>
          </optgroup>
        ))}
      </select>
      {menu && (
        <Generated
          menu={menu}
          choices={source}
          onChange={(choices) => void onChoose({ ...choices, kind: 'generated' })}
        />
      )}
      <OpenScenario small onOpen={onChoose} />
    </>
  );
}

import { useState, type ReactNode } from 'react';
import { nth } from '@shared/lists';
import { forceProblem, type Choices, type Menu, type Settled } from '@shared/protocol/quick-battle';
import { bySide, SIDES, type Side } from '@shared/protocol/side';
import { Button } from '../ui/Button';
import { TopBar } from '../ui/TopBar';
import { useAsked } from '../use-asked';
import { BattleCode } from './BattleCode';
import { ForcePicker, Spending } from './ForcePicker';
import { newMapSeed, openingChoices, QuickChoices } from './QuickChoices';
import { SetUp } from './SetUp';
import './quick-battle.css';

const sourceOf = (choices: Choices) => ({ kind: 'generated' as const, ...choices });

function Choosing({ menus, opening }: { menus: Menu[]; opening?: Settled }): ReactNode {
  const [choices, setChoices] = useState(() => opening ?? openingChoices(nth(menus, 0), newMapSeed()));
  const [picking, setPicking] = useState<Side | null>(null);
  const offer = useAsked({ type: 'quick.offer', choices });
  if (!offer) return <TopBar />;

  const { levies, forces } = offer;
  const problems = bySide((side) => forceProblem(levies[side], forces[side]));
  const pick = (side: Side, force: Settled['forces'][Side]): void => {
    setChoices({ ...choices, forces: { ...choices.forces, [side]: force } });
    setPicking(null);
  };
  // A force that is refused is kept to be mended, and the map is shown with the seed's own in its place.
  const lawful = bySide((side) => (problems[side] ? undefined : offer.choices.forces[side]));
  const forceRow = (side: Side, solo: boolean): ReactNode => (
    <div key={side} className="setting">
      <b>{side === 'a' ? 'Your force' : 'The enemy'}</b>
      <Spending levy={levies[side]} force={forces[side]} />
      <Button
        small
        label={solo && side === 'a' ? 'Change units' : `Change ${levies[side].army}`}
        onPress={() => setPicking(side)}
      />
      {problems[side] && <p className="fault">{problems[side]}</p>}
    </div>
  );
  return (
    <>
      <SetUp
        source={sourceOf(choices)}
        quick={{
          shown: sourceOf({ ...offer.choices, forces: lawful }),
          screen: { name: 'quick-battle', choices },
          problem: problems.a ?? problems.b,
          underMap: <BattleCode choices={choices} code={offer.code} onChange={setChoices} />,
          settings: (solo) => (
            <>
              <QuickChoices
                menus={menus}
                menu={menus.find(({ system }) => system === choices.system) ?? nth(menus, 0)}
                choices={choices}
                onChange={setChoices}
              />
              {SIDES.filter((side) => side === 'a' || !solo || choices.forces.b).map((side) => forceRow(side, solo))}
            </>
          ),
        }}
      />
      {picking && (
        <ForcePicker
          key={offer.code}
          levy={levies[picking]}
          force={forces[picking]}
          onPick={(force) => pick(picking, force)}
          onClose={() => setPicking(null)}
        />
      )}
    </>
  );
}

export function QuickSetUp({ opening }: { opening?: Settled }): ReactNode {
  const menus = useAsked({ type: 'quick.menus' });
  return menus ? <Choosing {...{ menus, opening }} /> : <TopBar />;
}

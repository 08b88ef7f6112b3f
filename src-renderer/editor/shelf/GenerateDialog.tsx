// A quick battle, as the start of a draft.
import { Dices } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { nth } from '@shared/lists';
import type { Menu } from '@shared/protocol/quick-battle';
import { newMapSeed, openingChoices, QuickChoices } from '../../screens/QuickChoices';
import { BattleMap } from '../../screens/SetUpParts';
import { Dialog } from '../../ui/Dialog';
import { useAsked } from '../../use-asked';
import { beginDraft } from '../begin-draft';

export function GenerateDialog({ menus, onClose }: { menus: Menu[]; onClose: () => void }): ReactNode {
  const [choices, setChoices] = useState(() => openingChoices(nth(menus, 0), newMapSeed()));
  const source = { ...choices, kind: 'generated' } as const;
  const briefing = useAsked({ type: 'scenario.brief', source, side: null });
  const menu = menus.find(({ system }) => system === choices.system) ?? nth(menus, 0);
  return (
    <Dialog
      title="Generate a scenario"
      widthRem={60}
      onClose={onClose}
      buttons={[
        { label: 'Cancel', onPress: onClose },
        { label: 'Another map', icon: <Dices />, onPress: () => setChoices({ ...choices, seed: newMapSeed() }) },
        { label: 'Edit this one', primary: true, onPress: () => void beginDraft(source) },
      ]}
    >
      <div className="generating">
        {briefing ? <BattleMap {...briefing} /> : <div />}
        <div className="stack">
          <div className="settings">
            <QuickChoices {...{ menus, menu, choices }} onChange={setChoices} />
          </div>
          <h3>{briefing?.setup.title}</h3>
          <p className="prose">{briefing?.setup.summary}</p>
        </div>
      </div>
    </Dialog>
  );
}

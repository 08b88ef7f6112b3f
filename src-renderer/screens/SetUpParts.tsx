// What every screen that begins a battle shows.
import type { ReactNode } from 'react';
import type { Briefing } from '@shared/protocol/requests';
import type { Setup } from '@shared/scenario/scenario';
import { inLivery } from '../systems/livery';
import { objectiveOverlays } from '../systems/objectives';
import { faceOf } from '../systems/registry';
import { Thumbnail } from '../table/Thumbnail';

export const STANCES = { attack: 'Attacks', defend: 'Defends', recon: 'Reconnoitres' };

interface Switched {
  on: boolean;
  onChange: (on: boolean) => void;
}

function Switch({ label, detail, on, onChange }: Switched & { label: string; detail: string }): ReactNode {
  return (
    <label className="row">
      <input type="checkbox" checked={on} onChange={({ target }) => onChange(target.checked)} />
      <span>
        <b>{label}</b> <small>{detail}</small>
      </span>
    </label>
  );
}

export function OpenTable(props: Switched): ReactNode {
  return (
    <Switch
      label="Open table"
      detail="Nothing is hidden and no curtain drops, for playing both sides alone."
      {...props}
    />
  );
}

export function OwnDiceSwitch(props: Switched): ReactNode {
  return <Switch label="My own dice" detail="Roll real dice, and type in what they show." {...props} />;
}

/** `switches` are those that the player has changed. */
export function RuleSwitches(props: {
  setup: Setup;
  switches: Record<string, boolean>;
  onChange: (switches: Record<string, boolean>) => void;
}): ReactNode {
  const { setup, switches, onChange } = props;
  return Object.entries(setup.switches).map(([name, on]) => (
    <Switch
      key={name}
      {...(faceOf(setup.system).switches[name] ?? { label: name, detail: '' })}
      on={switches[name] ?? on}
      onChange={(checked) => onChange({ ...switches, [name]: checked })}
    />
  ));
}

export function BattleMap({ setup, view }: Briefing): ReactNode {
  const scene = view
    ? faceOf(setup.system).sceneOf(setup, view)
    : { stands: [], fallen: [], overlays: objectiveOverlays(setup, null) };
  return (
    <div>
      <Thumbnail table={setup.table} scene={inLivery(setup, scene)} />
    </div>
  );
}

// What every screen that begins a battle shows.
import type { ReactNode } from 'react';
import { TEMPERAMENTS, type Computer } from '@shared/protocol/players';
import type { Briefing } from '@shared/protocol/requests';
import type { Setup } from '@shared/scenario/scenario';
import { inLivery } from '../systems/livery';
import { objectiveOverlays } from '../systems/objectives';
import { faceOf } from '../systems/registry';
import { Thumbnail } from '../table/Thumbnail';

export const STANCES = { attack: 'Attacks', defend: 'Defends', recon: 'Reconnoitres' };

export const MODES = [
  { value: 'solo', label: <b>Against the computer</b> },
  { value: 'hot-seat', label: <b>Hot-seat</b>, detail: 'Two players, one screen' },
] as const;

const RANKS = [
  { player: 'novice', name: 'Ensign', group: 'Ensign: makes mistakes' },
  { player: 'doctrine', name: 'Captain', group: 'Captain: plays by the book' },
  { player: 'search', name: 'General', group: 'General: looks ahead' },
] as const;

export const OPPONENTS: { group: string; options: { value: Computer; label: string }[] }[] = [
  ...RANKS.map(({ player, name, group }) => ({
    group,
    options: [
      { value: player, label: `${name}, of a secret temperament` },
      ...TEMPERAMENTS.map((temperament) => ({
        value: `${player}:${temperament}` as const,
        label: `${name}, ${temperament}`,
      })),
    ],
  })),
  {
    group: 'For practice',
    options: [
      { value: 'passive', label: 'Stands and fires' },
      { value: 'random', label: 'Acts at random' },
    ],
  },
];

export function OpponentChoice(props: {
  className: string;
  opponent: Computer;
  onChange: (opponent: Computer) => void;
}): ReactNode {
  const { className, opponent, onChange } = props;
  return (
    <label className={className}>
      <b>Opponent</b>
      <select value={opponent} onChange={({ target }) => onChange(target.value as Computer)}>
        {OPPONENTS.map(({ group, options }) => (
          <optgroup key={group} label={group}>
            {options.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

interface Switched {
  on: boolean;
  onChange: (on: boolean) => void;
}

function Switch({ label, detail, on, onChange }: Switched & { label: string; detail: string }): ReactNode {
  return (
    <label className="row choice">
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

import type { ReactNode } from 'react';
import type { CampaignSettings } from '@shared/campaign/campaign';
import { percent } from '@shared/wording';
import { ChoiceField, NumberField } from './Field';

const SHARES = [
  { value: 0, label: 'None' },
  { value: 1 / 4, label: 'A quarter of its losses' },
  { value: 1 / 3, label: 'A third of its losses' },
  { value: 1 / 2, label: 'Half of its losses' },
  { value: 2 / 3, label: 'Two thirds of its losses' },
  { value: 1, label: 'All of its losses' },
];

interface SettingsProps {
  /** A linked campaign has its own dates. */
  linked: boolean;
  settings: CampaignSettings;
  onChange: (settings: CampaignSettings) => void;
}

/** K3.2's settings, and K2.1's switch. */
export function SettingsFields({ linked, settings, onChange }: SettingsProps): ReactNode {
  const { daysBetween, recruits, everyCasualtyKilled } = settings;
  const set = (changes: Partial<CampaignSettings>): void => onChange({ ...settings, ...changes });
  const shares = SHARES.some(({ value }) => value === recruits)
    ? SHARES
    : [...SHARES, { value: recruits, label: `${percent(recruits)} of its losses` }];
  return (
    <>
      <div className="form-row">
        {!linked && (
          <NumberField
            label="Days between battles"
            value={daysBetween}
            least={0}
            most={3650}
            onChange={(days) => set({ daysBetween: days })}
          />
        )}
        <ChoiceField
          label="Recruits for each side"
          value={recruits}
          choices={shares}
          onChange={(share) => set({ recruits: share })}
        />
      </div>
      <label className="row">
        <input
          type="checkbox"
          checked={everyCasualtyKilled}
          onChange={({ target }) => set({ everyCasualtyKilled: target.checked })}
        />
        Every casualty is killed <small>Otherwise most are wounded, and many come back.</small>
      </label>
    </>
  );
}

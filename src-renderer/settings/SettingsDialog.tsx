import { useId, type ReactNode } from 'react';
import { DEFAULT_VOLUME, POINTERS, SPEEDS, TEXT_SCALES } from '@shared/protocol/settings';
import { changeSettings, closeHelp, useApp } from '../app-state';
import { sound } from '../sound/speaker';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Options } from '../ui/Options';
import { Plate } from '../ui/Plate';
import './settings.css';

const SPEED_NAMES = { slow: 'Slow', normal: 'Normal', fast: 'Fast', off: 'Off' };

const POINTER_WORDS = {
  automatic: { label: 'Automatic', detail: 'The game tells which' },
  mouse: { label: 'Mouse', detail: 'The wheel zooms' },
  trackpad: { label: 'Trackpad', detail: 'Two fingers pan' },
};

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Not a slider, which would grow and move away under the hand that drags it. */
const TEXT_SIZES = Array.from({ length: (TEXT_SCALES.most - TEXT_SCALES.least) / TEXT_SCALES.step + 1 }, (_, n) => {
  const value = TEXT_SCALES.least + n * TEXT_SCALES.step;
  return { value, label: percent(value) };
});

function SoundSettings(): ReactNode {
  const { muted = false, volume = DEFAULT_VOLUME, speed } = useApp((app) => app.settings);
  const slider = useId();
  return (
    <fieldset>
      <legend>Sound</legend>
      <div className="row">
        <label className="row">
          <input type="checkbox" checked={muted} onChange={() => changeSettings({ muted: !muted })} />
          Mute
        </label>
        <label htmlFor={slider}>Volume</label>
        <input
          id={slider}
          type="range"
          min={0.1}
          max={1}
          step={0.1}
          value={volume}
          aria-valuetext={percent(volume)}
          onChange={({ target }) => changeSettings({ volume: target.valueAsNumber, muted: false })}
        />
        <Button
          small
          label="Try a volley"
          barred={muted ? 'The sound is muted.' : null}
          onPress={() => sound([{ kind: 'ball', count: 16 }])}
        />
      </div>
      {speed === 'off' && <small>With animation off, battles are silent.</small>}
    </fieldset>
  );
}

export function SettingsDialog(): ReactNode {
  const { speed, textScale, colourBlind = false, pointer = 'automatic' } = useApp((app) => app.settings);
  return (
    <Dialog title="Settings" widthRem={40} onClose={closeHelp}>
      <div className="preferences stack">
        <Options
          legend="Animation speed"
          value={speed}
          options={SPEEDS.map((value) => ({ value, label: SPEED_NAMES[value] }))}
          onChange={(value) => changeSettings({ speed: value })}
        />
        <Options
          legend="Text size"
          value={textScale}
          options={TEXT_SIZES}
          onChange={(value) => changeSettings({ textScale: value })}
        />
        <Options
          legend="Mouse or trackpad"
          value={pointer}
          options={POINTERS.map((value) => ({ value, ...POINTER_WORDS[value] }))}
          onChange={(value) => changeSettings({ pointer: value })}
        />
        <SoundSettings />
        <fieldset>
          <legend>Colours</legend>
          <div className="row">
            <label className="row">
              <input
                type="checkbox"
                checked={colourBlind}
                onChange={() => changeSettings({ colourBlind: !colourBlind })}
              />
              Colour-blind palette
            </label>
            <span className="row push" aria-hidden>
              <Plate livery="a">One side</Plate>
              <Plate livery="b">The other</Plate>
            </span>
          </div>
        </fieldset>
      </div>
    </Dialog>
  );
}

import { useState, type ReactNode } from 'react';
import { nth } from '@shared/lists';
import { closeHelp, useApp } from '../app-state';
import { EDITOR_KEYS } from '../editor/board/key-list';
import { FACES, faceOf } from '../systems/registry';
import { Dialog } from '../ui/Dialog';
import { Options } from '../ui/Options';
import { useStage } from './battle/stage';

const COMMON: readonly [string, string][] = [
  ['Look at a unit', 'Shift+N goes round the enemy, and those of yours that cannot act'],
  ['Read the log', 'Tab to it; up and down for a line, Enter to open it'],
  ['Ruler', 'R, then click two points or two units; or the arrow keys and Enter'],
  ['Undo, redo, cancel', 'Ctrl+Z, Ctrl+Shift+Z, Esc'],
  ['Pan', 'Drag with the right or middle button, or with Space held; the arrow keys; two fingers'],
  ['Zoom', 'Wheel or pinch; + and −; 0 fits the table'],
  ['Skip the animation', 'Esc or Enter'],
  ['Hint', 'I, then Enter to take the advice or Esc to leave it'],
  ['Briefing and score', 'B'],
  [
    'In a replay',
    'P plays; ← and → step; Page Up and Page Down go by turns; Home and End; Shift and the arrow keys pan',
  ],
];

const EVERYWHERE: readonly [string, string][] = [
  ['Any button', 'Tab or Shift+Tab to it, then Enter; in a battle, Esc gives the keys back to the table'],
  ['Text size', 'Ctrl and + or −'],
  ['Settings', 'Ctrl+,'],
  ['Help', '? for these keys, F1 for the rulebook'],
];

const onThisMachine = (keys: string): string =>
  navigator.userAgent.includes('Mac') ? keys.replaceAll('Ctrl', 'Cmd') : keys;

export function Keys(): ReactNode {
  const [system, setSystem] = useState(useStage.getState().system ?? nth(FACES, 0).id);
  const editing = useApp(({ screen }) => screen.name === 'editor');
  const keys = editing ? EDITOR_KEYS : [...faceOf(system).keys, ...COMMON];
  const systems = FACES.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Dialog title="Keys and mouse" widthRem={50} onClose={closeHelp}>
      {!editing && <Options legend="Rules" value={system} options={systems} onChange={setSystem} />}
      <table className="return keys">
        <tbody>
          {[...keys, ...EVERYWHERE].map(([what, how]) => (
            <tr key={what}>
              <th scope="row">{what}</th>
              <td>{onThisMachine(how)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}

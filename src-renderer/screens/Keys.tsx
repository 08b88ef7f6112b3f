import type { ReactNode } from 'react';
import { closeHelp } from '../app-state';
import { FACES } from '../systems/registry';
import { Dialog } from '../ui/Dialog';

const COMMON: readonly [string, string][] = [
  ['Ruler', 'R, then click two points or two units; or the arrow keys and Enter'],
  ['Undo, redo, cancel', 'Ctrl+Z, Ctrl+Shift+Z, Esc'],
  ['Pan', 'Drag with the right or middle button, or with Space held; the arrow keys; two fingers'],
  ['Zoom', 'Wheel or pinch; + and −; 0 fits the table'],
  ['Skip the animation', 'Esc or Enter'],
  ['Briefing and score', 'B'],
  ['Text size', 'Ctrl and + or −'],
  ['Help', '? for these keys, F1 for the rulebook'],
];

const onThisMachine = (keys: string): string =>
  navigator.userAgent.includes('Mac') ? keys.replaceAll('Ctrl', 'Cmd') : keys;

export function Keys(): ReactNode {
  return (
    <Dialog title="Keys and mouse" widthRem={50} onClose={closeHelp}>
      <table className="return keys">
        <tbody>
          {[...FACES.flatMap(({ keys }) => keys), ...COMMON].map(([what, how]) => (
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

// C5.1: naming a target.
import { aimTool } from '../../../play/tools/aim';
import { firing } from '../sheet/changes';
import { enemiesOf, optionsOf, type Writing } from '../sheet/palette';
import { enemyName } from '../sheet/words';
import { drafting, type Desk, type Tool } from './tool';

/** It starts on the enemy given, or else on the nearest that is in its arc. */
export function targetTool({ desk, sheet, piece }: Writing, first?: string): Tool | null {
  const inArc = new Set(optionsOf(desk, piece).flatMap(({ volleys }) => volleys.map(({ target }) => target)));
  const targets = enemiesOf(desk, piece).filter((id) => inArc.size === 0 || inArc.has(id));
  const firers = piece.companies.map(({ id }) => id);
  const at = (_: Desk, target: string): Tool =>
    aimTool({
      name: 'target',
      gesture: drafting(firing(firers, { target, hold: undefined })(sheet)),
      prompt: `Click the enemy to fire at, or press Enter for ${enemyName(desk.view, target)}.`,
      shortcut: 'V',
      target,
      targets,
      at,
    });
  const target = first ?? targets[0];
  return target === undefined ? null : at(desk, target);
}

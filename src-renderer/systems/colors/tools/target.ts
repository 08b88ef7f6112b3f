// C5.1: naming a target.
import { sum } from '@shared/lists';
import type { Company } from '@shared/systems/colors/units';
import { counted } from '@shared/wording';
import { aimTool } from '../../../play/tools/aim';
import { firing } from '../sheet/changes';
import { enemiesOf, optionsOf, type Writing } from '../sheet/palette';
import { enemyName, hitsText } from '../sheet/words';
import { drafting, type Desk, type Tool } from './tool';

/** What is said of an enemy under the pointer, before it is clicked. */
export function sightingOf({ desk, piece }: Writing, enemy: Company): string {
  const volleys = optionsOf(desk, piece).flatMap((own) => own.volleys.filter(({ target }) => target === enemy.id));
  const who = `${enemyName(desk.view, enemy.id)}, ${counted(enemy.men, 'man', 'men')}`;
  const odds =
    volleys.length > 0
      ? `${hitsText(sum(volleys.map(({ percent }) => percent)))} an impulse from here`
      : 'no shot from here';
  return `${who}: ${odds}. Click to name it as the target.`;
}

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

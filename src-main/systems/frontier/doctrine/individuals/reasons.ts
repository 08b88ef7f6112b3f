// G3: an individual's deed in words.
import type { Reason } from '@main/opponent/mind';
import { least } from '@shared/lists';
import type { Quarry } from '@shared/systems/frontier/individuals';
import type { ShotForecast } from '@shared/systems/frontier/reckonings';
import { inchesText, percent } from '@shared/wording';
import { boardWith, coverOf, inContactWith } from '../../board';
import { byId } from '../../state';
import { nameOf, reasonOf } from '../reasons';
import type { Deed } from './choices';
import type { DeedWorth, Lookout } from './worth';

const QUARRY_NAMES: Record<Quarry, string> = {
  officer: 'officer',
  sergeant: 'sergeant',
  commander: 'commander',
  'company-sergeant': 'company sergeant',
};

function shotText({ board, view }: Lookout, { target, leader, aimed, line, toHit, odds }: ShotForecast): string {
  const enemy = byId(board.units, target);
  const mark = nameOf(view, enemy);
  const rank = leader && (leader === 'officer' && enemy.kind === 'war-party' ? 'leader' : QUARRY_NAMES[leader]);
  const deed = rank ? `snipes at the ${rank} of ${mark}` : `shoots at ${mark}`;
  const chance = toHit ? `${percent(odds.hit)} to hit` : 'he cannot miss';
  return `${deed}${aimed ? ', with careful aim' : ''}: ${chance} at ${inchesText(line.inches)}`;
}

const CAUSES: Partial<Record<keyof DeedWorth, string>> = {
  cover: ': better ground to lie in',
  danger: ': less exposed there',
  shot: ' to get a shot',
  prospect: ': a better shot next time',
  look: ' to look into the cover ahead',
  pointing: ' to point out the enemy that he has found',
};

function forMove(outlook: Lookout, after: Deed['unit'], gains: DeedWorth): Reason {
  const { board, view, aim, unit } = outlook;
  if (after.status === 'left') return reasonOf(view, unit, 'leaves the table', 'leaves the table');
  const [enemy] = inContactWith(boardWith(board, after), after);
  if (enemy) {
    const deed = `closes with ${nameOf(view, enemy)}`;
    return reasonOf(view, unit, `${deed}: the odds are good enough`, deed);
  }
  const covers = coverOf(board.ground, unit) === 'none' && coverOf(board.ground, after) !== 'none';
  const deed = inContactWith(board, unit).length > 0 ? 'breaks off' : covers ? 'takes cover' : null;
  const term = least(Object.keys(gains) as (keyof DeedWorth)[], (tried) => -gains[tried]);
  const cause = term === 'fight' ? ': he would have the worst of it' : term && CAUSES[term];
  const seen = deed ?? 'moves';
  return reasonOf(view, unit, cause ? seen + cause : `${deed ? `${deed} and ` : ''}${aim.errand}`, seen);
}

/** `gains` is the worth of the deed, less that of doing nothing. */
export function reasonForDeed(outlook: Lookout, { action, unit: after, shot }: Deed, gains: DeedWorth): Reason {
  const { view, unit, suspects } = outlook;
  if (shot) return reasonOf(view, unit, shotText(outlook, shot), shotText(outlook, shot));
  switch (action.type) {
    case 'look':
      return reasonOf(view, unit, `looks for hidden enemies${suspects.length > 0 ? ' where they are suspected' : ''}`);
    case 'load':
      return reasonOf(view, unit, `loads his ${unit.man.weapon}`, `loads his ${unit.man.weapon}`);
    case 'hand-over':
      return reasonOf(view, unit, `hands ${nameOf(view, { id: action.to })} the IPs that he has no use for`);
    default:
      return forMove(outlook, after, gains);
  }
}

// Units, leaders and their conditions, in words.
import { FATAL_HITS } from '@shared/systems/frontier/individuals';
import type { Victim } from '@shared/systems/frontier/reckonings';
import { FORMATION_NAMES, gradeOf, USP_PER_ABILITY } from '@shared/systems/frontier/tables';
import { abilityOf, type LeaderRole, type Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { capitalised } from '@shared/wording';

type Named = Pick<FrontierView, 'roster'>;

export const unitName = ({ roster }: Named, id: string): string => roster.units[id]?.name ?? 'A hidden unit';

export const commandName = ({ roster }: Named, id: string): string => roster.commands[id]?.name ?? 'A hidden command';

export const leaderName = ({ roster }: Named, command: string, role: LeaderRole): string =>
  roster.commands[command]?.leaders[role] ?? 'The commander';

export const listed = (items: Iterable<string>): string => new Intl.ListFormat('en-GB').format(items);

const REGULARS = { british: 'British regulars', us: 'US regulars' };

export function troopsOf(unit: Unit): string {
  if (unit.kind === 'war-party') return unit.indoors ? 'War party, in a building' : 'War party';
  if (unit.arm === 'gun') return 'Gun and crew';
  const grade = gradeOf(unit.fullUsp / USP_PER_ABILITY);
  const foot = unit.nation === 'other' ? capitalised(grade.replace(/line$/, 'troops')) : REGULARS[unit.nation];
  const troops = unit.arm === 'horse' ? (unit.mounted ? 'Mounted troop' : 'Troop on foot') : foot;
  return `${troops}, in ${unit.indoors ? 'a building' : FORMATION_NAMES[unit.formation]}`;
}

/** F1.3: the USP at which it next loses a figure and a point of ability. */
export const nextStepOf = (unit: Unit): number => (abilityOf(unit) - 1) * USP_PER_ABILITY;

export function victimName(view: Named, unit: Unit, victim: Victim): string {
  switch (victim) {
    case 'enlisted':
      return unit.kind === 'platoon' ? 'a man' : 'a warrior';
    case 'sergeant':
      return 'the sergeant';
    case 'officer':
      if (unit.arm === 'gun') return 'the gunner';
      return unit.kind === 'platoon' ? 'the officer' : 'the leader';
    case 'commander':
      return leaderName(view, unit.command, 'commander');
    case 'company-sergeant':
      return leaderName(view, unit.command, 'sergeant');
  }
}

/** F8.6: what snipers have done to its living leaders. Empty if nothing. */
export const woundsOf = (view: Named, unit: Unit): string =>
  (['officer', 'sergeant'] as const)
    .filter((leader) => unit[leader] && unit.wounds?.[leader])
    .map(
      (leader) =>
        `${capitalised(victimName(view, unit, leader))} has ${unit.wounds?.[leader] ?? 0} of ${FATAL_HITS} wounds.`,
    )
    .join(' ');

/** F3.2, F6.2: what hangs over a unit's next card, in a word or two and in full. */
export function troubleOf(unit: Unit): { brief: string; full: string; rule: string } | null {
  if (unit.leaderlessSince !== null) {
    return { brief: 'Leaderless', full: 'With no officer or sergeant, it makes for home.', rule: 'F3.2' };
  }
  if (unit.nextCard === 'nothing')
    return { brief: 'Shaken', full: 'It may do nothing on its next card.', rule: 'F6.2' };
  if (unit.nextCard) return { brief: 'Fallen back', full: 'It may only about-face on its next card.', rule: 'F6.2' };
  return unit.lostIps > 0
    ? { brief: `−${unit.lostIps} IP`, full: `It loses ${unit.lostIps} IP on its next card.`, rule: 'F6.2' }
    : null;
}

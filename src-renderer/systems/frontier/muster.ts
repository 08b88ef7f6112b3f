// A side's force as its scenario gives it.
import type { Side } from '@shared/protocol/side';
import type { FrontierScenario, IndividualEntry, UnitEntry } from '@shared/systems/frontier/scenario';
import { FORMATION_NAMES } from '@shared/systems/frontier/tables';
import { counted } from '@shared/wording';
import { joined, type MusterLine } from '../chronicler';

type Particulars = Pick<MusterLine, 'leaders' | 'troops' | 'toRoll' | 'strength'>;

const REGULARS: Record<string, string | undefined> = { british: 'British regulars', us: 'US regulars' };

const individual = ({ weapon, bravery, officer, native }: IndividualEntry): Particulars => ({
  leaders: '',
  troops: joined(
    officer ? 'Officer' : native ? 'Native scout' : 'Individual',
    weapon,
    bravery !== undefined && `bravery ${bravery}`,
  ),
  toRoll: bravery === undefined ? 'bravery (F8.1)' : undefined,
  strength: 1,
});

function unit(entry: UnitEntry): Particulars {
  const ability = entry.ability !== undefined && `ability ${entry.ability}`;
  const toRoll = ability ? undefined : 'ability (F1.2)';
  if ('warriors' in entry) {
    const troops = joined('War party', entry.bows > 0 && counted(entry.bows, 'bow'), ability);
    return {
      leaders: joined(entry.leader && !entry.name.includes(entry.leader) && entry.leader),
      troops,
      toRoll,
      strength: entry.warriors + 1,
    };
  }
  const leaders = joined(entry.leader, entry.sergeant);
  if (entry.arm === 'gun') return { leaders, troops: joined('Gun and crew', ability), toRoll, strength: entry.men + 1 };
  const foot = REGULARS[entry.regulars ?? ''] ?? 'Platoon';
  const kind = entry.arm === 'horse' ? (entry.dismounted ? 'Troop on foot' : 'Mounted troop') : foot;
  return {
    leaders,
    troops: joined(`${kind} in ${FORMATION_NAMES[entry.formation]}`, ability),
    toRoll,
    strength: entry.men + 2,
  };
}

export const musterOf = ({ forces }: FrontierScenario, side: Side): MusterLine[] =>
  forces[side].flatMap((entry): MusterLine[] => {
    const { name: party, arrives } = entry;
    if (entry.kind === 'individuals')
      return entry.units.map((man) => ({
        id: man.id,
        command: party,
        name: man.name,
        arrives,
        entry: man.at,
        ...individual(man),
      }));
    const command = `${party}: ${joined(entry.commander, entry.kind === 'company' && entry.sergeant.replace(/^The /, 'the '))}`;
    return entry.units.map((each) => ({
      id: each.id,
      command,
      name: each.name,
      arrives,
      entry: each.at,
      ...unit(each),
    }));
  });

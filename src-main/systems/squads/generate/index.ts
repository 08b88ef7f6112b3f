// Squads' quick battles.
import { MONTHS } from '@main/backwoods/country';
import { quickBattle } from '@main/quick-battle/battle';
import { byRole, named, roleOf, type Engagement, type QuickRules } from '@main/quick-battle/rules';
import { listed, RIVER_NOTE, setupOf } from '@main/quick-battle/terms';
import type { Role } from '@main/scenarios/map/battlefield';
import type { Luck } from '@main/scenarios/map/luck';
import { nth } from '@shared/lists';
import type { Recruit } from '@shared/protocol/quick-battle';
import { bySide } from '@shared/protocol/side';
import { squadsScenarioSchema, type SquadsScenario } from '@shared/systems/squads/scenario';
import { counted } from '@shared/wording';
import { commandsOf } from './commands';
import { wishes } from './country';
import { allowance, draft, handicap } from './strength';
import { enlist, troopsOf } from './troops';
import { armyOf, WARS } from './wars';

/** T5 */
const TURNS = 15;
const SCOUT_WITHIN = 12;

const ADVICE = {
  attacker: {
    company: 'Go from cover to cover, and turn every musket on one squad until it breaks.',
    'war-band': 'Come on through cover and close in: hand to hand, your warriors are the better men.',
  },
  defender: {
    company: 'Set up in cover with open ground before you, and save your reaction points for a squad in the open.',
    'war-band': 'Set up in cover, and charge any squad that comes within a move of you.',
  },
};
const SCOUTING = 'Fight only to get a look, and turn for home in good time: a report is worth nothing until it is in.';

function write(luck: Luck, engagement: Engagement, picked: Record<Role, Recruit[]>): SquadsScenario {
  const { field, list, recon } = engagement;
  const war = nth(WARS, list);
  const date = `${luck.pick(MONTHS[field.table.season])} ${luck.pick(war.years)}`;
  const forces = byRole((role) => enlist(armyOf(engagement, role), picked[role]));
  const commands = byRole((role) => commandsOf(luck, engagement, role, forces[role]));
  const setup = setupOf(engagement, {
    system: 'squads',
    war: war.name,
    date,
    turns: TURNS,
    sight: SCOUT_WITHIN,
    notes: field.water?.kind === 'river' ? [RIVER_NOTE] : [],
    breaking: 'A side that has lost half its men, killed or fled, gives up the field.',
    parties: byRole((role) => {
      const { name, flag, kind } = armyOf(engagement, role);
      const corps = listed([...new Set(forces[role].map(({ called }) => called))]);
      return {
        name,
        flag,
        troops: kind === 'war-band' ? `${corps} warriors` : corps,
        strength: counted(forces[role].length, 'squad'),
        late: commands[role].filter(({ arrives }) => arrives).map((command) => command.name),
        breaksAt: 0.5,
        advice: recon && role === 'attacker' ? SCOUTING : ADVICE[role][kind],
      };
    }),
  });
  return squadsScenarioSchema.parse({ ...setup, forces: bySide((side) => commands[roleOf(engagement, side)]) });
}

export const quick: QuickRules<SquadsScenario> = {
  system: 'squads',
  sizes: { small: 3, usual: 6, large: 9 },
  lists: WARS.map(({ id, title, armies }) => ({ id, name: title, armies: [named(armies[0]), named(armies[1])] })),
  lateFrom: 6,
  wishes,
  troops: (matchup, role) => troopsOf(armyOf(matchup, role)),
  allowance,
  handicap,
  draft,
  write,
};

export const generate = (seed: number, units?: number): SquadsScenario => quickBattle(quick, { seed, units });

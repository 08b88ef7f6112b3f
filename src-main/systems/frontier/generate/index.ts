// Frontier's quick battles.
import { MONTHS } from '@main/backwoods/country';
import { quickBattle } from '@main/quick-battle/battle';
import { byRole, named, roleOf, type Engagement, type QuickRules } from '@main/quick-battle/rules';
import { listed, RIVER_NOTE, setupOf } from '@main/quick-battle/terms';
import type { Role } from '@main/scenarios/map/battlefield';
import type { Luck } from '@main/scenarios/map/luck';
import { nth } from '@shared/lists';
import type { Recruit } from '@shared/protocol/quick-battle';
import { bySide } from '@shared/protocol/side';
import { frontierScenarioSchema, type FrontierScenario } from '@shared/systems/frontier/scenario';
import { counted } from '@shared/wording';
import { commandsOf } from './commands';
import { wishes } from './country';
import { individualsIn, quotaAgainst, type Lone } from './individuals';
import { allowance, BREAKS_AT, draft, handicap } from './strength';
import { enlist, troopsOf, type Enlisted } from './troops';
import { armyOf, WARS, type Army } from './wars';

const TURNS = { usual: 12, recon: 14, forRiver: 2 };

/** F5.4: a scout who had to come within 12″ would seldom get home. */
const SCOUT_WITHIN = 18;

const ADVICE = {
  attacker: {
    company: 'March in column while it is safe, and form line before you come within 12″. Keep each company together.',
    'war-band':
      'Come on through cover, where you cannot be shot until you fire, and fall on one flank with everything.',
  },
  defender: {
    company: 'Set up in line, in cover, with open ground before you. A line turns slowly, so look to your flanks.',
    'war-band':
      'Set up in cover, where you are hidden until you fire. Let them come within 12″, and stay out of the open.',
  },
};
const SCOUTING = 'Fight only to get a look, and turn for home in good time: a report is worth nothing until it is in.';
const INDIVIDUALS = 'Keep your scouts in cover. They can find hidden enemies, and pick off leaders.';

/** The two halves of "You lead 2 scouts, and 5 platoons of Continentals". */
function described({ kind }: Army, units: Enlisted[], lone: Lone[]): { strength: string; troops: string } {
  if (units.length === 0) return { strength: 'a party', troops: 'scouts' };
  const scouts = lone.length > 0 ? `${counted(lone.length, 'scout')}, and ` : '';
  const kinds = listed([...new Set(units.map(({ troops }) => troops.called))]);
  if (kind === 'war-band')
    return { strength: scouts + counted(units.length, 'war party', 'war parties'), troops: `${kinds} warriors` };
  const allFoot = units.every(({ body }) => body === 'platoon');
  return { strength: scouts + counted(units.length, allFoot ? 'platoon' : 'unit'), troops: kinds };
}

function write(luck: Luck, engagement: Engagement, picked: Record<Role, Recruit[]>): FrontierScenario {
  const { field, list, recon } = engagement;
  const war = nth(WARS, list);
  const date = `${luck.pick(MONTHS[field.table.season])} ${luck.pick(war.years)}`;
  const forces = byRole((role) => enlist(armyOf(engagement, role), picked[role]));
  const lone = byRole((role) => individualsIn(picked[role]));
  const commands = byRole((role) => commandsOf(luck, engagement, role, forces[role], lone[role]));
  const river = field.water?.kind === 'river';
  const setup = setupOf(engagement, {
    system: 'frontier',
    war: war.name,
    date,
    turns: (recon ? TURNS.recon : TURNS.usual) + (river ? TURNS.forRiver : 0),
    sight: SCOUT_WITHIN,
    notes: river ? [RIVER_NOTE] : [],
    breaking: `The ${recon ? 'patrol' : 'attack'} is called off when it has lost about two-thirds of its men, and the defence when it has lost half.`,
    parties: byRole((role) => {
      const army = armyOf(engagement, role);
      const { name, flag, kind } = army;
      return {
        name,
        flag,
        ...described(army, forces[role], lone[role]),
        late: commands[role].filter(({ arrives }) => arrives).map((command) => command.name),
        breaksAt: BREAKS_AT[role],
        advice: [
          ...(forces[role].length > 0 ? [recon && role === 'attacker' ? SCOUTING : ADVICE[role][kind]] : []),
          ...(lone[role].length > 0 ? [INDIVIDUALS] : []),
        ].join(' '),
      };
    }),
  });
  return frontierScenarioSchema.parse({ ...setup, forces: bySide((side) => commands[roleOf(engagement, side)]) });
}

export const quick: QuickRules<FrontierScenario> = {
  system: 'frontier',
  sizes: { small: 3, usual: 4, large: 8 },
  lists: WARS.map(({ id, title, armies }) => ({ id, name: title, armies: [named(armies[0]), named(armies[1])] })),
  seedLists: WARS.filter(({ allArms }) => !allArms).length,
  lateFrom: 4,
  wishes,
  troops: (matchup, role) => troopsOf(armyOf(matchup, role)),
  allowance,
  quotaAgainst,
  handicap,
  draft,
  write,
};

export const generate = (seed: number, units?: number): FrontierScenario => quickBattle(quick, { seed, units });

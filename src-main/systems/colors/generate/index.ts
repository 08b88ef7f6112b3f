// Colors' quick battles.
import { quickBattle } from '@main/quick-battle/battle';
import { byRole, roleOf, type Engagement, type QuickRules } from '@main/quick-battle/rules';
import { listed, setupOf } from '@main/quick-battle/terms';
import type { Role } from '@main/scenarios/map/battlefield';
import type { Luck } from '@main/scenarios/map/luck';
import { nth } from '@shared/lists';
import { LARGEST_SIZE, type Recruit } from '@shared/protocol/quick-battle';
import { bySide } from '@shared/protocol/side';
import { colorsScenarioSchema, type ColorsScenario, type RegimentEntry } from '@shared/systems/colors/scenario';
import { ARMS } from '@shared/systems/colors/tables';
import { counted } from '@shared/wording';
import { wishes } from './country';
import { deploy } from './deployment';
import { layOut } from './map';
import { breastworkOf } from './map/position';
import { regimentsOf } from './regiments';
import { allowance, draft, handicap } from './strength';
import { enlist, PERIODS, troopsOf, uniformOf } from './troops';

const ARMIES = {
  union: { id: 'union', name: 'Union', flag: 'stars-and-stripes' },
  confederate: { id: 'confederate', name: 'Confederate', flag: 'stars-and-bars' },
} as const;

const MONTHS = { summer: ['June', 'July', 'August'], autumn: ['September', 'October', 'November'] };

/** T5. A scout has to come back, and a second line to come up. */
const TURNS = { usual: 6, longer: 8, longerFrom: 30 };
const SCOUT_WITHIN = 30;

const NOTES = {
  none: [],
  fence: ['A line within 1″ behind the rail fence takes two-thirds of the fire that it would in the open.'],
  wall: ['A line within 1″ behind the stone wall takes half the fire that it would in the open.'],
};
const ADVICE = {
  attacker: 'Fire does little beyond 20″, so close quickly, mass it on a few companies, and try to lap round a flank.',
  defender: 'Mass your fire on a few companies as they close, and keep a company in hand for a turned flank.',
};
const SCOUTING =
  'Send skirmishers or horse to look, and turn for home in good time: a report is worth nothing until it is in.';
const CALLED = { foot: 'infantry', horse: 'cavalry', gun: 'artillery' };

function forceOf(luck: Luck, engagement: Engagement, role: Role, picked: Recruit[]): RegimentEntry[] {
  const { field, late, sides } = engagement;
  const frontage = field.camps[role].frontage - 1;
  const regiments = regimentsOf(luck, sides[role], uniformOf(engagement, role), picked.map(enlist), frontage);
  // T4.4: a side is never kept waiting for more than a third of its companies.
  const last = nth(regiments, -1);
  if (late?.role === role && last.companies.length <= picked.length / 3) last.arrives = late.arrives;
  if (!deploy(field, role, regiments)) throw new Error('There is no room for the whole force in its zone.');
  return regiments;
}

function write(luck: Luck, engagement: Engagement, picked: Record<Role, Recruit[]>): ColorsScenario {
  const { field, list, recon, units } = engagement;
  const forces = byRole((role) => forceOf(luck, engagement, role, picked[role]));
  const breastwork = breastworkOf(field);
  const setup = setupOf(engagement, {
    system: 'colors',
    war: 'the American Civil War',
    date: `${luck.pick(MONTHS[field.table.season])} ${luck.pick(nth(PERIODS, list).years)}`,
    turns: recon || units >= TURNS.longerFrom ? TURNS.longer : TURNS.usual,
    sight: SCOUT_WITHIN,
    notes: NOTES[breastwork],
    approaches: { brook: `advance beside ${field.water?.name ?? 'a stream'}`, defile: 'come on between the woods' },
    breaking: 'A side withdraws when half its men are lost or fled.',
    parties: byRole((role) => {
      const { name, flag } = ARMIES[uniformOf(engagement, role)];
      const companies = forces[role].flatMap((regiment) => regiment.companies);
      const arms = ARMS.filter((arm) => companies.some((company) => company.arm === arm));
      const guns = companies.filter(({ arm }) => arm === 'gun').length;
      return {
        name,
        flag,
        troops: `${name} ${listed(arms.map((arm) => CALLED[arm]))}`,
        strength: listed([
          counted(companies.length - guns, 'company', 'companies'),
          ...(guns ? [counted(guns, 'gun')] : []),
        ]),
        late: forces[role].filter(({ arrives }) => arrives).map((regiment) => regiment.name),
        breaksAt: 0.5,
        advice: recon && role === 'attacker' ? SCOUTING : ADVICE[role],
      };
    }),
  });
  return colorsScenarioSchema.parse({
    ...setup,
    ...(breastwork === 'wall' &&
      field.layout === 'farms' &&
      !recon && { title: `The Wall at ${nth(field.sites, 0).name}` }),
    forces: bySide((side) => forces[roleOf(engagement, side)]),
  });
}

const named = ({ id, name }: { id: string; name: string }) => ({ id, name });

export const quick: QuickRules<ColorsScenario> = {
  system: 'colors',
  sizes: { small: 5, usual: 10, large: 20 },
  lists: PERIODS.map(({ id, name }) => ({ id, name, armies: [named(ARMIES.union), named(ARMIES.confederate)] })),
  lateFrom: 10,
  largest: LARGEST_SIZE,
  wishes,
  layOut,
  troops: troopsOf,
  allowance,
  handicap,
  draft,
  write,
};

export const generate = (seed: number, units?: number): ColorsScenario => quickBattle(quick, { seed, units });

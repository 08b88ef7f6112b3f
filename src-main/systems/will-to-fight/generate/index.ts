// Will to Fight's quick battles.
import { quickBattle } from '@main/quick-battle/battle';
import { byRole, named, roleOf, type Engagement, type Matchup, type QuickRules } from '@main/quick-battle/rules';
import { RIVER_NOTE, setupOf } from '@main/quick-battle/terms';
import type { Battlefield, Role, Wishes } from '@main/scenarios/map/battlefield';
import type { Luck } from '@main/scenarios/map/luck';
import { nth } from '@shared/lists';
import type { Recruit } from '@shared/protocol/quick-battle';
import { bySide } from '@shared/protocol/side';
import { ARMY_LISTS } from '@shared/systems/will-to-fight/lists';
import {
  willToFightScenarioSchema,
  type UnitEntry,
  type WillToFightScenario,
} from '@shared/systems/will-to-fight/scenario';
import { MARKER } from '@shared/systems/will-to-fight/tables';
import { counted } from '@shared/wording';
import { deploy, ROOM } from './deployment';
import { namesFor } from './names';
import { armyOf, periodOf } from './periods';
import { allowance, handicap, mostUnitsOf } from './strength';
import { draft, enlist, troops } from './troops';

const USUAL = { units: 10, long: 72, short: 48 };
const TURNS = { usual: 12, forWater: 2 };
const SCOUT_WITHIN = 12;
const SCOUTING = 'Send your fastest troops for a look, cover them with the rest, and turn for home in good time.';

function wishes(luck: Luck, matchup: Matchup): Wishes {
  const { units, recon } = matchup;
  const { country, dates } = periodOf(matchup);
  const [home, ...others] = country.sites;
  return {
    long: Math.max(USUAL.short, 6 * Math.round((USUAL.long / 6) * (units / USUAL.units) ** 0.6)),
    short: units > 12 ? USUAL.short + 6 : USUAL.short,
    units: mostUnitsOf(units) + MARKER.dummies,
    room: ROOM,
    approach: 32,
    foreground: recon ? 8 : 3.5,
    country: {
      ...country,
      season: dates.autumn && luck.chance(0.4) ? 'autumn' : 'summer',
      sites: [home ?? 'farm', ...luck.shuffled(others)],
    },
    horse: true,
  };
}

function notesOn({ water, layout }: Battlefield): string[] {
  if (water?.kind === 'river') return [RIVER_NOTE];
  if (water) return ['The stream takes a whole turn to cross, except at a bridge or ford.'];
  if (layout === 'farms') return ['A hedge, fence or wall takes a whole turn to cross, so look for the gaps.'];
  return layout === 'defile' ? ['Only men on foot can enter the woods.'] : [];
}

function forceOf(luck: Luck, engagement: Engagement, role: Role, picked: Recruit[]): UnitEntry[] {
  const { uniform } = armyOf(engagement, role);
  const force = enlist(engagement, role, picked);
  const kinds = force.map(({ troop }) => troop);
  const [names, placings] = [namesFor(luck, uniform, kinds), deploy(engagement, role, kinds)];
  return force.map(({ troop: { type, weapon }, grade, leader }, i) => ({
    id: `${engagement.sides[role]}${i + 1}`,
    name: nth(names, i),
    type,
    ...(weapon && { weapon }),
    grade,
    leader,
    uniform,
    facing: 0,
    ...nth(placings, i),
  }));
}

function write(luck: Luck, engagement: Engagement, picked: Record<Role, Recruit[]>): WillToFightScenario {
  const { field, recon } = engagement;
  const { war, men, dates, events, advice, extraTurns = 0 } = periodOf(engagement);
  const date = luck.pick(dates[field.table.season] ?? []);
  const forces = byRole((role) => forceOf(luck, engagement, role, picked[role]));
  const setup = setupOf(engagement, {
    system: 'will-to-fight',
    war,
    date,
    turns: TURNS.usual + (recon ? 0 : extraTurns) + (field.layout === 'river' ? TURNS.forWater : 0),
    sight: SCOUT_WITHIN,
    notes: notesOn(field),
    breaking: 'A side that loses half its morale must withdraw.',
    parties: byRole((role) => {
      const { name, flag } = armyOf(engagement, role);
      return {
        name,
        flag,
        troops: `${name} ${men}`,
        strength: counted(forces[role].length, 'unit'),
        late: forces[role].filter(({ arrives }) => arrives).map((unit) => unit.name),
        breaksAt: 0.5,
        advice: recon && role === 'attacker' ? SCOUTING : advice[role],
      };
    }),
  });
  return willToFightScenarioSchema.parse({
    ...setup,
    events,
    forces: bySide((side) => forces[roleOf(engagement, side)]),
  });
}

export const quick: QuickRules<WillToFightScenario> = {
  system: 'will-to-fight',
  sizes: { small: 6, usual: USUAL.units, large: 16 },
  lists: ARMY_LISTS.map(({ id, name, armies }) => ({ id, name, armies: [named(armies[0]), named(armies[1])] })),
  lateFrom: 6,
  wishes,
  troops,
  allowance,
  handicap,
  draft,
  write,
};

export const generate = (seed: number, units?: number): WillToFightScenario => quickBattle(quick, { seed, units });

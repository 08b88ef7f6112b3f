// A Frontier battle from a seed.
import { layOutBattlefield, type Wishes } from '@main/scenarios/map/battlefield';
import { luckOf, type Luck } from '@main/scenarios/map/luck';
import { nth } from '@shared/lists';
import { bySide, type Side } from '@shared/protocol/side';
import { SCENARIO_FORMAT, SCENARIO_VERSION } from '@shared/scenario/scenario';
import { frontierScenarioSchema, type FrontierScenario } from '@shared/systems/frontier/scenario';
import { briefingOf, summaryOf, titleOf } from './briefings';
import { commandsOf } from './commands';
import { raise, unitCounts } from './strength';
import { WARS, type Army } from './wars';

const USUAL_UNITS = 4;
const MONTHS = { summer: ['June', 'July', 'August'], autumn: ['September', 'October', 'November'] };

/** Each side defends its own kind of country. */
function countryOf(luck: Luck, { a, b }: Record<Side, Army>): Pick<Wishes, 'sites' | 'forest'> {
  if (b.kind === 'war-band') {
    return { sites: luck.shuffled(['town', 'grove', 'windfall', luck.pick(['ledges', 'hill'])]), forest: 0.7 };
  }
  const [home, other] = luck.pick([
    ['farm', 'station'],
    ['station', 'farm'],
    ['farm', 'ledges'],
  ] as const);
  return {
    sites: [home, ...luck.shuffled(['hill', 'grove', other] as const)],
    forest: a.kind === 'war-band' ? 1 : 0.2,
  };
}

export function generate(seed: number, units = USUAL_UNITS): FrontierScenario {
  const luck = luckOf('frontier', seed);
  const war = luck.pick(WARS);
  const order = luck.shuffled(war.armies);
  const armies = { a: nth(order, 0), b: nth(order, 1) };
  const season = luck.pick(['summer', 'autumn'] as const);
  const date = `${luck.pick(MONTHS[season])} ${luck.pick(war.years)}`;
  const counts = unitCounts(armies, units);
  const pairs = bySide((side) => Math.ceil(counts[side] / 2));
  const field = layOutBattlefield(luck, { pairs, season, ...countryOf(luck, armies) });
  const recruits = raise(luck, armies, counts, field);
  const turns = field.water?.kind === 'river' ? 14 : 12;
  const story = { war, armies, recruits, field, turns };
  return frontierScenarioSchema.parse({
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    id: `frontier-${Math.abs(seed)}-${units}`,
    system: 'frontier',
    title: titleOf(story),
    date,
    summary: summaryOf(story),
    turns,
    table: field.table,
    sides: bySide((side) => ({
      name: armies[side].name,
      posture: side === 'a' ? 'attack' : 'defend',
      homeEdge: field.sides[side].homeEdge,
      briefing: briefingOf(story, side),
      ...(armies[side].flag && { flag: armies[side].flag }),
      zones: field.sides[side].zones,
    })),
    objectives: field.objectives,
    forces: bySide((side) => commandsOf(luck, side, armies[side], recruits[side], field.sides[side].posts)),
  });
}

// What a quick battle's scenario holds under any rules: its words, table, sides and objectives.
import { SITE_RADIUS, type Role } from '@main/scenarios/map/battlefield';
import type { LayoutName } from '@main/scenarios/map/layouts';
import { nth } from '@shared/lists';
import { bySide } from '@shared/protocol/side';
import { SCENARIO_FORMAT, SCENARIO_VERSION, type Objective, type Setup } from '@shared/scenario/scenario';
import type { Flag } from '@shared/scenario/uniforms';
import { capitalised } from '@shared/wording';
import { byRole, roleOf, type Engagement } from './rules';

interface Party {
  name: string;
  flag: Flag | undefined;
  /** Its troops, as a plural with no article: "British regulars". */
  troops: string;
  /** Its numbers, as in "You lead five platoons of". */
  strength: string;
  /** Those that come late, if any do. */
  late: string[];
  breaksAt: number;
  advice: string;
}

export interface Story {
  system: string;
  /** As in "An imagined action in Pontiac’s War". */
  war: string;
  date: string;
  turns: number;
  /** T4.2: how near a scout must come. */
  sight: number;
  /** What the rules make of this ground, and how a side is broken. */
  notes: string[];
  breaking: string;
  parties: Record<Role, Party>;
  /** For the kinds of ground that its maps draw differently: how the attackers come, as in "cross the water". */
  approaches?: Partial<Record<LayoutName, string>>;
}

export const RIVER_NOTE = 'The river can be crossed only at a bridge or ford.';

export const listed = (items: string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${nth(items, -1)}` : nth(items, 0);

const placesOf = ({ field }: Engagement): string => listed(field.sites.map(({ name }) => name));

function titleOf({ field: { layout, water, sites }, recon }: Engagement): string {
  const { kind, name } = nth(sites, 0);
  if (recon) return `The Patrol to ${name}`;
  const titles: Record<LayoutName, string> = {
    crossroads: `The Crossroads at ${name}`,
    river: `The Crossing of ${water?.name ?? name}`,
    brook: kind === 'station' ? `The Attack on ${name}` : `The Fight at ${name}`,
    ridge: `The Stand on ${name}`,
    valley: `The Road to ${name}`,
    farms: `The Raid on ${name}`,
    defile: `The Gap at ${name}`,
  };
  return titles[layout];
}

function summaryOf(engagement: Engagement, story: Story): string {
  const { attacker, defender } = story.parties;
  const { layout, water } = engagement.field;
  const over = `cross ${water?.name ?? 'the water'}`;
  const approaches: Record<LayoutName, string> = {
    crossroads: 'march on a crossroads',
    river: over,
    brook: over,
    ridge: 'come up to a ridge',
    valley: `follow the valley of ${water?.name ?? 'a stream'}`,
    farms: 'push through the fields',
    defile: 'force a narrow way',
    ...story.approaches,
  };
  const aim = engagement.recon
    ? `to scout ${placesOf(engagement)}, which ${defender.troops} are screening`
    : `to attack ${defender.troops}, who hold ${placesOf(engagement)}`;
  const action = `${capitalised(attacker.troops)} ${approaches[layout]} ${aim}.`;
  return engagement.troops ? action : `An imagined action in ${story.war}. ${action}`;
}

function latenessOf({ late }: Engagement, { late: names }: Party): string[] {
  if (!late || names.length === 0) return [];
  const { arrives } = late;
  const when =
    'turn' in arrives
      ? `due on turn ${arrives.turn}`
      : `coming by ${arrives.card === 'flank' ? 'a flank' : 'your own edge'} when you draw a picture card`;
  return [`Still on the road, and ${when}: ${listed(names)}.`];
}

function briefingOf(engagement: Engagement, story: Story, role: Role): string {
  const { field, recon } = engagement;
  const { turns, parties, notes, breaking } = story;
  const own = parties[role];
  const enemy = capitalised(parties[role === 'attacker' ? 'defender' : 'attacker'].troops);
  const [places, count, from] = [placesOf(engagement), field.sites.length, field.camps.attacker.homeEdge];
  const most = count === 1 ? places : `${(count + 1) / 2} of the ${count} places`;
  const orders = recon
    ? {
        attacker: [
          `${enemy} are screening ${places}, and your general wants to know what lies there.`,
          `To win, see ${most} from within ${story.sight}″, and bring a unit that saw each back to the ${from} edge by the end of turn ${turns}.`,
        ],
        defender: [
          `${enemy} are coming from the ${from} to scout ${places}.`,
          `To win, keep ${nth(field.sites, 0).name}, and let no report of ${most} reach the ${from} edge by the end of turn ${turns}.`,
        ],
      }
    : {
        attacker: [
          `${enemy} hold ${places}, and you must drive them out.`,
          `To win, hold ${most} when turn ${turns} ends.`,
        ],
        defender: [
          `${enemy} are coming from the ${from} to take ${places}.`,
          `To win, still hold ${most} when turn ${turns} ends.`,
        ],
      };
  return [
    [`You lead ${own.strength} of ${own.troops}.`, nth(orders[role], 0), ...latenessOf(engagement, own)],
    [nth(orders[role], 1), breaking],
    [...notes, own.advice],
  ]
    .map((sentences) => sentences.join(' '))
    .join('\n\n');
}

/** The places are an odd number, and a screen's post is worth half of all the reports, so the score cannot be level. */
function objectivesOf({ field: { sites }, sides, recon }: Engagement, { sight }: Story): Objective[] {
  const places = sites.map(({ kind, name, at }, i) => ({ id: `${kind}-${i + 1}`, name, at }));
  const { radius = SITE_RADIUS } = nth(sites, 0);
  const held = { kind: 'hold', radius, scored: 'end', heldBy: sides.defender } as const;
  if (!recon) return places.map((place) => ({ ...held, ...place, points: 1 }));
  return [
    ...places.map((place) => ({
      kind: 'scout' as const,
      ...place,
      points: 2,
      side: sides.attacker,
      within: sight,
    })),
    { ...held, ...nth(places, 0), id: 'post', name: 'The screen’s post', points: places.length },
  ];
}

export function setupOf(engagement: Engagement, told: Story): Omit<Setup, 'switches'> {
  const { field, seed, units, recon, troops } = engagement;
  const story = troops
    ? { ...told, parties: byRole((role) => ({ ...told.parties[role], troops: troops[role] })) }
    : told;
  return {
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    id: `${story.system}-${Math.abs(seed)}-${units}`,
    system: story.system,
    title: titleOf(engagement),
    date: story.date,
    summary: summaryOf(engagement, story),
    guided: false,
    turns: story.turns,
    table: field.table,
    sides: bySide((side) => {
      const role = roleOf(engagement, side);
      const { name, flag, breaksAt } = story.parties[role];
      return {
        name,
        posture: role === 'defender' ? 'defend' : recon ? 'recon' : 'attack',
        homeEdge: field.camps[role].homeEdge,
        briefing: briefingOf(engagement, story, role),
        ...(flag && { flag }),
        breaksAt,
        zones: [field.camps[role].zone],
      };
    }),
    objectives: objectivesOf(engagement, story),
  };
}

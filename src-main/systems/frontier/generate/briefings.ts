// The words of a generated battle.
import type { Battlefield } from '@main/scenarios/map/battlefield';
import { nth } from '@shared/lists';
import { enemyOf, type Side } from '@shared/protocol/side';
import { counted } from '@shared/wording';
import type { Recruit } from './strength';
import type { Army, War } from './wars';

export interface Story {
  war: War;
  armies: Record<Side, Army>;
  recruits: Record<Side, Recruit[]>;
  field: Battlefield;
  turns: number;
}

const listed = (items: string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${nth(items, -1)}` : nth(items, 0);

function troopsOf({ armies, recruits }: Story, side: Side): string {
  const kinds = listed([...new Set(recruits[side].map(({ troops }) => troops.called))]);
  return armies[side].kind === 'war-band' ? `${kinds} warriors` : kinds;
}

const placesOf = ({ field }: Story): string => listed(field.sites.map(({ name }) => name));

export function titleOf({ armies, field }: Story): string {
  const { kind, name } = nth(field.sites, 0);
  if (field.water?.kind === 'river') return `The Crossing of ${field.water.name}`;
  if (kind === 'farm' || kind === 'town') return `The Raid on ${name}`;
  if (kind === 'station') return `The Attack on ${name}`;
  return `${armies.b.kind === 'war-band' ? 'The Stand' : 'The Fight'} at ${name}`;
}

export function summaryOf(story: Story): string {
  const { war, field } = story;
  const advance = field.water ? `cross ${field.water.name} to attack` : 'attack';
  return `An imagined action in ${war.name}. ${troopsOf(story, 'a')} ${advance} ${troopsOf(story, 'b')}, who hold ${placesOf(story)}.`;
}

const ADVICE = {
  a: {
    company: 'March in column while it is safe, and form line before you come within 12″. Keep each company together.',
    'war-band':
      'Come on through cover, where you cannot be shot until you fire, and fall on one flank with everything.',
  },
  b: {
    company: 'Set up in line, in cover, with open ground before you. A line turns slowly, so look to your flanks.',
    'war-band':
      'Set up in cover, where you are hidden until you fire. Let them come within 12″, and stay out of the open.',
  },
};

export function briefingOf(story: Story, side: Side): string {
  const { armies, recruits, field, turns } = story;
  const units = recruits[side].length;
  const strength =
    armies[side].kind === 'company' ? counted(units, 'platoon') : counted(units, 'war party', 'war parties');
  const enemy = troopsOf(story, enemyOf(side));
  const situation =
    side === 'a'
      ? `${enemy} hold ${placesOf(story)}, and you must drive them out.`
      : `${enemy} are coming from the ${field.sides.a.homeEdge} to take ${placesOf(story)}.`;
  const river = field.water?.kind === 'river' ? ' The river can be crossed only at a bridge or ford.' : '';
  const places = field.sites.length;
  const prize = places === 1 ? placesOf(story) : `${(places + 1) / 2} of the ${places} places`;
  return [
    `You lead ${strength} of ${troopsOf(story, side)}. ${situation}${river}`,
    `To win, ${side === 'a' ? 'hold' : 'still hold'} ${prize} when turn ${turns} ends, or break the enemy by costing him half his men. Lose half of yours, and you must withdraw.`,
    ADVICE[side][armies[side].kind],
  ].join('\n\n');
}

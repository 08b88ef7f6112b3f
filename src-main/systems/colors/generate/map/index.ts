// Ground for a line of battle. It is drawn at half size with the other systems' tools, and then enlarged.
import { barePlot, firstSound, type Battlefield, type Wishes } from '@main/scenarios/map/battlefield';
import { addFields } from '@main/scenarios/map/fields';
import type { Frame } from '@main/scenarios/map/frame';
import type { LayoutName } from '@main/scenarios/map/layouts';
import type { Luck } from '@main/scenarios/map/luck';
import type { Plot } from '@main/scenarios/map/plot';
import { addHills, addScenery, addWastes, addWoods, tablesIn } from '@main/scenarios/map/wilds';
import { enlarged, SCALE } from './enlarging';
import { addFarmFord, addFences, addRearWood, LAYOUTS } from './layouts';
import { addPosition, keepClear, keepOpen } from './position';

/** A table may be fought along while its short side has this much to spare for the line, and across if it is this deep. */
const ALONG_SPARE = 20;
const SHORTEST_ACROSS = 132;
/** Fields on a usual table. */
const FIELDS = 5;
/** The share of maps with no woods or waste in the way of the attack. */
const OPEN_FIELDS = 0.75;

/** T5: the lines are `approach` apart, or as far as leaves each its `room` behind. */
function frameOf(luck: Luck, { long, short, units, room, approach, foreground }: Wishes): Frame {
  const mayLieAlong = units * room.frontage + ALONG_SPARE <= short;
  const along = short < SHORTEST_ACROSS || (mayLieAlong && luck.chance(0.6));
  const [depth, frontage] = along ? [long, short] : [short, long];
  const behind = Math.max(room.depth, (depth - approach) / 2);
  return {
    width: depth / SCALE,
    height: frontage / SCALE,
    startLine: behind / SCALE,
    frontLine: (depth - behind - foreground) / SCALE,
    siteLine: (depth - behind) / SCALE,
  };
}

function draft(luck: Luck, layout: LayoutName, frame: Frame, { country, units, room }: Wishes): Plot {
  const plot = barePlot(luck, frame, country);
  const front = Math.min((units * room.frontage) / SCALE, frame.height * 0.8);
  const { lay, chief, cover, hills } = LAYOUTS[layout];
  lay(plot, front);
  addFarmFord(plot);
  addPosition(plot, front, chief, luck.pick(cover));
  if (luck.chance(0.55)) addRearWood(plot);
  addFences(plot);
  keepClear(plot, front);
  const planted = FIELDS * tablesIn(plot);
  addFields(plot, planted / 2);
  addHills(plot, hills);
  addFields(plot, planted / 2);
  if (luck.chance(OPEN_FIELDS)) keepOpen(plot, front);
  addWoods(plot);
  addWastes(plot);
  addScenery(plot);
  return plot;
}

export function layOut(luck: Luck, wishes: Wishes): Battlefield {
  const layout = luck.pick(Object.keys(LAYOUTS) as LayoutName[]);
  const frame = frameOf(luck, wishes);
  return enlarged(firstSound(layout, wishes.horse, () => draft(luck, layout, frame, wishes)));
}

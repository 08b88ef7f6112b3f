// W1.1: units, for the scenario editor.
import { buildingAt, groundOf } from '@shared/geometry/ground';
import { upTo } from '@shared/lists';
import { MOST_FLOORS } from '@shared/scenario/terrain';
import { ARMY_LISTS } from '@shared/systems/will-to-fight/lists';
import { musterUnit } from '@shared/systems/will-to-fight/muster';
import type { UnitEntry } from '@shared/systems/will-to-fight/scenario';
import {
  GRADES,
  HEAVY_SHOTS,
  isHeavy,
  LEADERS,
  moraleOf,
  TROOP_TYPES,
  WEAPONS,
} from '@shared/systems/will-to-fight/tables';
import type { Unit } from '@shared/systems/will-to-fight/units';
import { capitalised } from '@shared/wording';
import { choice, number, text, tick, type Arsenal, type Line } from '../../editor/forces/arsenal';
import { changeList, listOf, suitType } from './editor-lists';
import { floorName } from './names';
import { standOf } from './stands';

const UNIFORMS = new Map(
  ARMY_LISTS.flatMap((list) => list.armies.map(({ uniform, name }) => [uniform, `${name} (${list.name})`])),
);

const floor: Line = {
  kind: 'choice',
  key: 'floor',
  label: 'Floor',
  choices: [
    { value: undefined, label: 'The lowest that is free' },
    ...upTo(MOST_FLOORS).map((value) => ({ value, label: capitalised(floorName(value)) })),
  ],
};

export const arsenal: Arsenal<UnitEntry, UnitEntry> = {
  members: null,
  lists: {
    choices: ARMY_LISTS.map(({ id, name, armies }) => ({ id, name, armies: armies.map(({ uniform }) => uniform) })),
    of: listOf,
    change: changeList,
  },

  standsOf(entry, { table, side, flag, force }) {
    const ground = groundOf(table);
    const building = entry.at && buildingAt(ground, entry.at);
    const inside = building ? (force as UnitEntry[]).filter(({ at }) => at && buildingAt(ground, at) === building) : [];
    const holders = inside.includes(entry) ? inside : [...inside, entry];
    const pieces: Unit[] = [];
    for (const holder of holders) pieces.push(musterUnit({ ground, pieces }, side, holder));
    return pieces
      .filter((_, n) => holders[n] === entry)
      .map((unit) => ({
        ...standOf(unit, flag, 0, pieces),
        label: { name: unit.name, strength: { now: unit.morale, full: unit.morale } },
      }));
  },
  describe: ({ grade, type }) => `${grade} ${type.replace('-', ' ')}`,
  strengthOf: moraleOf,
  strengthText: (morale) => `morale ${morale}`,

  commandForm: () => [],
  unitForm: (unit, _command, { indoors }) => [
    text('name', 'Name'),
    choice('type', 'Type', TROOP_TYPES),
    choice('weapon', 'Weapon', WEAPONS, { blank: 'Hand to hand only' }),
    choice('grade', 'Grade', GRADES),
    choice('leader', 'Leader', LEADERS),
    choice('uniform', 'Uniform', [...UNIFORMS.keys()], { named: (id) => UNIFORMS.get(id) ?? id }),
    ...(isHeavy(unit.weapon ?? null) ? [number('shots', 'Shots', 0, 99, `${HEAVY_SHOTS}`)] : []),
    ...(indoors || unit.floor !== undefined ? [floor] : []),
    ...(unit.type === 'artillery' ? [tick('limbered', 'Starts limbered')] : []),
  ],
  follow(unit, key) {
    const served = unit.type === 'artillery' || unit.type === 'tank';
    if (key === 'weapon' && !served && isHeavy(unit.weapon ?? null))
      unit.type = unit.weapon === 'tank' ? 'tank' : 'artillery';
    if (key === 'weapon' && served && !unit.weapon) unit.type = 'infantry';
    suitType(unit);
  },
  moved(unit, table) {
    if (unit.floor !== undefined && unit.at && !buildingAt(groundOf(table), unit.at)) delete unit.floor;
  },
};

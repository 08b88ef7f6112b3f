import type { WillToFightEvent } from '@shared/systems/will-to-fight/events';
import type { WillToFightScenario } from '@shared/systems/will-to-fight/scenario';
import { moraleOf, type Weapon } from '@shared/systems/will-to-fight/tables';
import { isUnit, middleOf, type Unit } from '@shared/systems/will-to-fight/units';
import type { WillToFightView } from '@shared/systems/will-to-fight/view';
import { capitalised } from '@shared/wording';
import { joined, pathOf, type Actor, type Arms, type Chronicler, type Happening } from '../chronicler';
import { floorName } from './names';

const ARMS: Partial<Record<Weapon, Arms>> = {
  spear: 'missiles',
  sling: 'missiles',
  bow: 'arrows',
  musket: 'musketry',
  artillery: 'shellfire',
  tank: 'shellfire',
};

const actorOf = ({ id, name, side }: Unit): Actor => ({ id, name, side });

const checked = (unit: Unit, result: string): Happening[] =>
  result === 'checked' ? [{ kind: 'shaken', who: actorOf(unit) }] : [];

/** `sprung` are the units that were turned face up by their own shooting. */
function happeningsIn(event: WillToFightEvent, sprung: Set<string>): Happening[] {
  if (event.type === 'arrived') {
    const { piece } = event;
    return isUnit(piece) && !piece.dummy ? [{ kind: 'arrived', who: actorOf(piece), at: piece.at }] : [];
  }
  if (!('unit' in event) || event.unit.dummy) return [];
  const { unit } = event;
  const who = actorOf(unit);
  switch (event.type) {
    case 'revealed':
      if (event.by === 'shooting') sprung.add(unit.id);
      return [];
    case 'moved':
      return [{ kind: 'moved', who, path: pathOf(event.track.poses) }];
    case 'charged':
      return [
        { kind: 'moved', who, path: pathOf(event.poses.length > 0 ? event.poses : [unit]) },
        { kind: 'charged', who, target: actorOf(event.target), result: event.result },
      ];
    case 'shot': {
      const { target, at: to, shot, outcome } = event;
      if (target.dummy) return [];
      const fire = {
        from: unit.at,
        to,
        range: shot.range,
        arms: ARMS[shot.weapon] ?? 'fire',
        ambush: sprung.delete(unit.id),
      };
      return [{ kind: 'fired', who, target: actorOf(target), ...fire }, ...checked(target, outcome.result)];
    }
    case 'strike':
      return [
        { kind: 'melee', who, target: actorOf(event.target), at: event.at },
        ...checked(event.target, event.outcome.result),
      ];
    case 'rallied':
      return event.passed ? [{ kind: 'rallied', who }] : [];
    case 'compelled':
      if (event.why === 'turns-to-face') return [];
      return [
        { kind: 'gave-way', who, how: event.why === 'retreats' ? 'fell-back' : 'pushed', path: pathOf(event.poses) },
      ];
    case 'removed':
      return event.fate === 'unmasked' ? [] : [{ kind: 'lost', who, fate: event.fate, at: middleOf(unit) }];
    default:
      return [];
  }
}

export const chronicler: Chronicler<WillToFightView, WillToFightEvent, WillToFightScenario> = {
  credit: 'Will to Fight follows Wargaming World Solo (wargamingworld.net).',
  measuredTo: 'the centre of its front edge',
  musterOf: ({ forces }, side) =>
    forces[side].map((unit) => ({
      id: unit.id,
      command: '',
      name: unit.name,
      leaders: unit.leader === 'average' ? '' : `${capitalised(unit.leader)} leader`,
      troops: joined(
        `${capitalised(unit.grade)} ${unit.type.replace('-', ' ')}`,
        unit.weapon !== unit.type && unit.weapon?.replaceAll('-', ' '),
        unit.shots !== undefined && `${unit.shots} shots`,
        unit.limbered && 'limbered',
        unit.floor !== undefined && floorName(unit.floor),
      ),
      strength: moraleOf(unit),
      arrives: unit.arrives,
      entry: unit.at,
    })),
  readerOf() {
    const sprung = new Set<string>();
    return (event) => happeningsIn(event, sprung);
  },
};

// F8: an individual's shot, and his other deeds.
import { clamp } from '@shared/geometry/point';
import { entryOf } from '@shared/scenario/ids';
import type { Action, Gesture } from '@shared/systems/frontier/actions';
import { footprintOf } from '@shared/systems/frontier/formations';
import { HAND_OVER_REACH, lookNeeds, MAN_COST, type Individual } from '@shared/systems/frontier/individuals';
import type { Unit } from '@shared/systems/frontier/units';
import type { ManOptions, ShotOption } from '@shared/systems/frontier/view';
import { after, doing } from '../../../play/desk';
import { confirmTool } from '../../../play/tools/confirm';
import type { Overlay } from '../../../table/scene';
import { unitName } from '../names';
import { leaderId } from '../stands';
import type { Desk, FrontierTypes, Tool } from '../tools/tool';
import { quarryName } from './words';

export type Mark = Pick<ShotOption, 'target' | 'leader'>;

export const optionsOf = ({ options }: Desk, { id }: Unit): ManOptions | undefined => entryOf(options.units, id)?.man;

export const isSame = (one: Mark, other: Mark): boolean => one.target === other.target && one.leader === other.leader;

/** Whom it means to point at this stand: an enemy, or one of his command figures. */
export function markAt(desk: Desk, unit: Unit, stand: string | null): Mark | undefined {
  const marks = desk.view.units
    .filter(({ side, status }) => side !== desk.seat && status === 'on-table')
    .flatMap(({ id, command }): Mark[] => {
      if (stand === id) return [{ target: id, leader: null }];
      if (stand === leaderId(command, 'commander')) return [{ target: id, leader: 'commander' }];
      return stand === leaderId(command, 'sergeant') ? [{ target: id, leader: 'company-sergeant' }] : [];
    });
  return marks.find((mark) => optionsOf(desk, unit)?.shots.some((shot) => isSame(shot, mark))) ?? marks[0];
}

export const shotAt = (unit: Unit, { target, leader }: Mark, aimed: boolean): Gesture =>
  doing<Action>({ type: 'shoot', unit: unit.id, target, aimed, ...(leader && { leader }) });

/** V goes round the men and units that he can shoot at, and S round the leaders. */
export function shootTool(desk: Desk, unit: Unit, mark: Mark, aimed: boolean): Tool {
  const shots = optionsOf(desk, unit)?.shots ?? [];
  const among = (sniping: boolean): ShotOption[] => shots.filter(({ leader }) => (leader !== null) === sniping);
  const sniping = mark.leader !== null;
  const next = (now: Desk, leaders: boolean): void => {
    const marks = among(leaders);
    now.take(
      shootTool(
        now,
        unit,
        after(
          marks,
          marks.find((shot) => isSame(shot, mark)),
        ) ?? mark,
        aimed,
      ),
    );
  };
  const mayAim = aimed || shots.some((shot) => isSame(shot, mark) && 'action' in shot.aimed);
  const toggleAim = (now: Desk): void => now.take(shootTool(now, unit, mark, !aimed));
  /** A unit's own leaders are on its stand, so pointing at it keeps the one chosen. */
  const meant = (now: Desk, stand: string | null): Mark | undefined => {
    if (stand === mark.target && (mark.leader === 'officer' || mark.leader === 'sergeant')) return mark;
    const officer = sniping
      ? among(true).find(({ target, leader }) => target === stand && leader === 'officer')
      : undefined;
    return officer ?? markAt(now, unit, stand);
  };
  return {
    name: sniping ? 'snipe' : aimed ? 'aim' : 'shoot',
    gesture: shotAt(unit, mark, aimed),
    subject: [mark.target, mark.leader, aimed].join(),
    prompt: `Press Enter to ${sniping ? 'snipe' : 'shoot'} at ${quarryName(desk.view, mark)}${aimed ? ' with careful aim' : ''}.`,
    cursor: 'crosshair',
    choices: (now) => [
      ...(among(sniping).length > 1
        ? [{ label: 'Other target', shortcut: sniping ? 'S' : 'V', onPress: () => next(now, sniping) }]
        : []),
      ...(mayAim ? [{ label: 'Take aim', shortcut: 'A', pressed: aimed, onPress: () => toggleAim(now) }] : []),
    ],
    point(now, { type, stand }) {
      const pointed = meant(now, stand);
      if (type === 'up' && pointed) now.commit(shotAt(unit, pointed, aimed));
      else if (type === 'up') now.take(null);
      else if (pointed && !isSame(pointed, mark)) now.take(shootTool(now, unit, pointed, aimed));
    },
    key(now, { key }) {
      if (key === 'a') toggleAim(now);
      else if ((key === 'v' || key === 's') && among(key === 's').length > 0) next(now, key === 's');
      else return false;
      return true;
    },
  };
}

export function loadTool(desk: Desk, { id, man }: Individual): Tool {
  const ips = entryOf(desk.options.units, id)?.man?.loadIps ?? 0;
  const deed = ips < man.toLoad ? `put ${ips} of the ${man.toLoad} IP needed into loading` : `load for ${ips} IP`;
  return confirmTool('load', 'L', doing<Action>({ type: 'load', unit: id }), `Press Enter, or L again, to ${deed}.`);
}

const LOOK_BANDS = [6, 12, 18, 24, 30];

export function lookTool(unit: Individual): Tool {
  const bands = LOOK_BANDS.map((inches) => ({
    inches,
    label: `Under ${inches}″ · ${lookNeeds(unit.man, inches - 1)}+`,
  }));
  const prompt = `Press Enter, or O again, to look for ${MAN_COST.look} IP. The rings show the d10 that finds a hidden enemy.`;
  return {
    ...confirmTool<FrontierTypes>('look', 'O', doing<Action>({ type: 'look', unit: unit.id }), prompt),
    overlays: [{ kind: 'all-round', outline: footprintOf(unit), bands }],
  };
}

export function handTool(desk: Desk, unit: Unit, to: string, chosen?: number): Tool {
  const { handTo = [], handIps = 1 } = optionsOf(desk, unit) ?? {};
  const ips = clamp(chosen ?? handIps, 1, handIps);
  const giving = (man: string): Gesture => doing<Action>({ type: 'hand-over', unit: unit.id, to: man, ips });
  const other = (now: Desk): void => now.take(handTool(now, unit, after(handTo, to) ?? to, ips));
  const give = (now: Desk, more: number): void => now.take(handTool(now, unit, to, ips + more));
  const taker = desk.view.units.filter(({ id }) => id === to);
  return {
    name: 'hand-over',
    gesture: giving(to),
    prompt: `Press Enter, or click ${unitName(desk.view, to)}, to hand him ${ips} IP for his card.`,
    overlays: [
      { kind: 'ring', outline: footprintOf(unit), inches: HAND_OVER_REACH, side: unit.side, label: 'His men 12″' },
      ...taker.map((man): Overlay => ({ kind: 'brackets', outline: footprintOf(man) })),
    ],
    choices: (now) => [
      ...(handTo.length > 1 ? [{ label: 'Other man', shortcut: 'H', onPress: () => other(now) }] : []),
      ...(ips > 1 ? [{ label: 'Fewer', shortcut: '↓', onPress: () => give(now, -1) }] : []),
      ...(ips < handIps ? [{ label: 'More', shortcut: '↑', onPress: () => give(now, 1) }] : []),
    ],
    point(now, { type, stand }) {
      const man = handTo.find((id) => id === stand);
      if (type === 'up' && man) now.commit(giving(man));
      else if (type === 'up') now.take(null);
      else if (man && man !== to) now.take(handTool(now, unit, man, ips));
    },
    key(now, { key }) {
      if (key === 'h') other(now);
      else if (key === 'ArrowUp' || key === 'ArrowDown') give(now, key === 'ArrowUp' ? 1 : -1);
      else return false;
      return true;
    },
  };
}

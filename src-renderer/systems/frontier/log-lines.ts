// Events in words: the turn, and movement. Fighting is in combat-lines.ts.
import { pathLength } from '@shared/geometry/point';
import { nth, sum } from '@shared/lists';
import type { Setup } from '@shared/scenario/scenario';
import type { EventOf, FrontierEvent } from '@shared/systems/frontier/events';
import type { Cost, Halt } from '@shared/systems/frontier/reckonings';
import { FORMATION_NAMES, USP_PER_ABILITY } from '@shared/systems/frontier/tables';
import type { Impulse } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { costText, lengthText, signed } from '@shared/wording';
import { dice } from '../../play/lines';
import type { Sum } from '../../ui/Sums';
import type { LogLine } from '../face';
import { describeCommon } from '../objectives';
import { about, describeMelee, describeMorale, describeVolley } from './combat-lines';
import {
  describeDeal,
  describeEvasion,
  describeLoading,
  describeLook,
  describeShot,
  describeWound,
} from './individuals/lines';
import { commandName, leaderName, listed, unitName } from './names';
import { costSums } from './sums';

export const DIE_REASONS: Record<Impulse['why'], string> = {
  'in-command': 'commander’s d10',
  'out-of-command': 'd6, out of command',
  'commander-dead': 'd6, commander dead',
  'commander-joined': 'd6, commander leads a platoon',
  'no-leaders': 'no die, no leader lives',
  individual: 'his d6',
};

export const HALTS: Record<Halt, string> = {
  enemy: 'It stops 1″ from the enemy.',
  river: 'It stops at the river.',
  building: 'It stops at a building.',
  edge: 'It stops at the table’s edge.',
  friends: 'It stops short, to keep clear of friends.',
  stream: 'It stops on the bank of the stream.',
  spent: 'That is as far as its IPs take it.',
  ground: 'It stops at ground that it cannot enter.',
};

function describeImpulse({ command, units }: EventOf<'impulse'>, view: FrontierView): LogLine {
  const rolls = units.flatMap(({ impulse }) => impulse ?? []);
  const commanders = rolls.find(({ die }) => die === 'd10');
  const own = rolls.filter(({ die }) => die === 'd6').map(({ roll }) => roll);
  const sums = units.flatMap(({ id, impulse }): Sum[] => {
    if (!impulse) return [];
    const { ability, why, roll, lost, handed, ips } = impulse;
    return [
      {
        label: `${why === 'individual' ? 'Bravery' : 'Ability'} ${ability}, and ${DIE_REASONS[why]}`,
        value: `${ability} + ${roll}`,
      },
      ...(lost > 0 ? [{ label: 'Lost to failed morale', rule: 'F6.2', value: signed(-lost) }] : []),
      ...(handed ? [{ label: 'Handed on by his officer', rule: 'F8.2', value: signed(handed) }] : []),
      { label: unitName(view, id), value: `${ips} IP`, total: true },
    ];
  });
  const line = {
    dice: [dice(10, commanders ? [commanders.roll] : []), dice(6, own)],
    routine: true,
    sums,
    find: view.units.filter(({ id }) => units.some((unit) => unit.id === id)),
  };
  const alone = rolls.find(({ why }) => why === 'individual');
  if (alone) return { ...line, subject: commandName(view, command), text: `has ${alone.ips}\u00a0IP.`, rule: 'F8.2' };
  return {
    ...line,
    subject: commanders ? leaderName(view, command, 'commander') : commandName(view, command),
    text: commanders
      ? `rolls ${commanders.roll} for his command.`
      : rolls.length > 0
        ? 'is without its commander’s die.'
        : 'cannot act.',
    detail: units
      .map(({ id, impulse }) => `${unitName(view, id)}: ${impulse ? `${impulse.ips}\u00a0IP` : 'no action'}`)
      .join('; '),
    rule: 'F3.1',
  };
}

function describeMove({ unit, track, streamRolls }: EventOf<'moved'>): Partial<LogLine> {
  const deeds = track.costs.flatMap(({ act }, n) => {
    const enters = unit.indoors !== null && n === track.costs.length - 1;
    const words: Partial<Record<Cost['act'], string>> = {
      stretch: `moves ${lengthText(track.inches)}`,
      wheel: 'wheels',
      turn: 'turns',
      form: `forms ${FORMATION_NAMES[unit.formation]}`,
      mount: unit.mounted ? 'mounts' : 'dismounts',
      door: enters ? 'enters the building' : 'comes out',
    };
    return words[act] ?? [];
  });
  const done = listed(new Set(deeds)) || 'stays where it is';
  return {
    text: `${done}, for ${costText(track.ips)}\u00a0IP.`,
    detail: [
      streamRolls.length > 0 && `The stream asks ${streamRolls.join(' and ')} IP.`,
      track.halt && HALTS[track.halt],
    ]
      .filter(Boolean)
      .join(' '),
    dice: streamRolls.length > 0 ? [dice(6, streamRolls)] : undefined,
    sums: costSums(track, true),
    rule: unit.man ? 'F8.2' : unit.arm === 'gun' ? 'F9.2' : unit.mounted ? 'F9.1' : 'F4.1',
  };
}

const COMPELLED = {
  morale: ['gives ground,', 'F6.2'],
  'pushed-back': ['is pushed back', 'F7.2'],
  homeward: ['straggles homeward,', 'F3.2'],
  'follow-up': ['follows up', 'F7.2'],
  evade: ['runs', 'F7.3'],
} as const;

const REVEALED = {
  firing: ['shows itself by firing.', 'F5.2'],
  contact: ['is found at close quarters.', 'F5.2'],
  objective: ['shows itself at the objective.', 'T4.2'],
  sight: ['comes into view.', 'F5.2'],
} as const;

const REMOVED = {
  destroyed: ['is destroyed.', 'F1.3'],
  fled: ['is driven off the table, and has fled.', 'T1.6'],
  surrendered: ['has no way out, and surrenders.', 'T1.6'],
  left: ['marches off the table.', 'T4.2'],
} as const;

function describeUnit(event: Extract<FrontierEvent, { unit: object }>, view: FrontierView): Partial<LogLine> {
  const saying = ([text, rule]: readonly [string, string]): Partial<LogLine> => ({ text, rule });
  switch (event.type) {
    case 'ability': {
      const ability = event.unit.fullUsp / USP_PER_ABILITY;
      const detail = `${sum(event.dice)} − 1${event.bonus ? ' + 1 for regulars' : ''}`;
      return { text: `rolls an ability of ${ability}.`, detail, dice: [dice(6, event.dice)], rule: 'F1.2' };
    }
    case 'arrived':
      return saying(['comes onto the table.', 'T4.4']);
    case 'took-over':
      return saying([`is taken over by ${leaderName(view, event.unit.command, event.leader)}.`, 'F3.2']);
    case 'moved':
      return describeMove(event);
    case 'glimpsed':
      return saying([
        event.vanished
          ? 'is lost to sight in cover.'
          : `breaks cover, and moves ${lengthText(pathLength(event.poses.map(({ at }) => at)))}.`,
        'F5.2',
      ]);
    case 'compelled':
      return saying([`${nth(COMPELLED[event.why], 0)} ${lengthText(event.inches)}.`, nth(COMPELLED[event.why], 1)]);
    case 'revealed':
      // The look that follows tells of it.
      if (event.by === 'scout') return { silent: true, rule: 'F8.7' };
      return saying(
        event.unit.man && event.by === 'firing' ? ['shows himself by shooting.', 'F5.2'] : REVEALED[event.by],
      );
    case 'volley':
      return describeVolley(event, view);
    case 'morale':
      return describeMorale(event, view);
    case 'melee':
      return describeMelee(event, view);
    case 'bravery':
      return { text: `rolls a bravery of ${event.die}.`, dice: [dice(10, [event.die])], rule: 'F8.1' };
    case 'loaded':
      return describeLoading(event);
    case 'handed-over':
      return saying([`hands ${event.ips}\u00a0IP to ${unitName(view, event.to)}.`, 'F8.2']);
    case 'looked':
      return describeLook(event, view);
    case 'shot':
      return describeShot(event, view);
    case 'dealt':
      return describeDeal(event, view);
    case 'wounded':
      return describeWound(event);
    case 'evaded':
      return describeEvasion(event, view);
    case 'gun-lost':
      return saying([event.why === 'melee' ? 'is overrun, and the gun is lost.' : 'is abandoned by its crew.', 'F9.2']);
    case 'disintegrated':
      return saying([
        'has lost its officer and its sergeant. It will make for home unless a leader takes it over.',
        'F3.2',
      ]);
    case 'removed':
      // His last wound has told of it.
      if (event.unit.man && event.fate === 'destroyed' && !event.onTheRoad) return { silent: true, rule: 'F8.1' };
      return saying(event.onTheRoad ? ['is lost in a fight on the road.', 'T4.4'] : REMOVED[event.fate]);
  }
}

export function describe(event: FrontierEvent, setup: Setup, view: FrontierView): LogLine {
  if ('unit' in event) return { text: '', ...about(view, event.unit), ...describeUnit(event, view) };
  switch (event.type) {
    case 'deployed':
      return { subject: setup.sides[event.side].name, text: 'finished setting up.', rule: 'T4.1' };
    case 'card': {
      const subject = event.command ? commandName(view, event.command) : 'A hidden command';
      return { subject, text: `has card ${event.drawn} of ${event.of}.`, rule: 'F2.1' };
    }
    case 'impulse':
      return describeImpulse(event, view);
    default:
      return describeCommon(event, setup);
  }
}

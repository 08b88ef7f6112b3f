import type { FrontierEvent } from '@shared/systems/frontier/events';
import type { Victim } from '@shared/systems/frontier/reckonings';
import type { FrontierScenario } from '@shared/systems/frontier/scenario';
import { bowsOf, figuresOf, type Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { pathOf, type Actor, type Arms, type Chronicler, type Fallen, type Happening } from '../chronicler';
import { musterOf } from './muster';
import { leaderName, unitName } from './names';

function armsOf(unit: Unit): Arms {
  if (unit.arm === 'gun') return 'shellfire';
  if (unit.man) return unit.man.weapon === 'bow' ? 'arrows' : 'fire';
  return bowsOf(unit) * 2 > figuresOf(unit) ? 'arrows' : 'musketry';
}

const SENIORITY: Victim[] = ['enlisted', 'sergeant', 'company-sergeant', 'officer', 'commander'];

/** F6.2: the result of a failed check at which a unit runs. */
const RUNS = 10;

function readerOf(view: FrontierView, { forces }: FrontierScenario): (event: FrontierEvent) => Happening[] {
  const actorOf = ({ id, side, man }: Unit): Actor => ({ id, side, name: unitName(view, id), person: Boolean(man) });
  const sprung = new Set<string>();
  /** The last unit to move, until it is known to have met an enemy. */
  let closing: Unit | undefined;
  let lastResult = 0;
  /** F3.2: the command figures who have taken over platoons. */
  const successors = new Map<string, string>();

  function leaderOf(unit: Unit, victim: Exclude<Victim, 'enlisted'>): string | undefined {
    if (victim === 'commander' || victim === 'company-sergeant')
      return leaderName(view, unit.command, victim === 'commander' ? victim : 'sergeant');
    const command = forces[unit.side].find(({ id }) => id === unit.command);
    const entry = command?.kind === 'individuals' ? undefined : command?.units.find(({ id }) => id === unit.id);
    if (victim === 'sergeant') return entry && 'sergeant' in entry ? entry.sergeant : undefined;
    return successors.get(unit.id) ?? entry?.leader;
  }

  function hurt(unit: Unit, victims: readonly Victim[], names?: readonly string[]): Happening {
    const fallen = victims.flatMap((victim, n): Fallen[] => {
      const name = names?.[n] ?? (victim === 'enlisted' ? undefined : (leaderOf(unit, victim) ?? `the ${victim}`));
      return name === undefined
        ? []
        : [
            {
              name,
              seniority: SENIORITY.indexOf(victim),
              staff: victim === 'commander' || victim === 'company-sergeant',
            },
          ];
    });
    return { kind: 'hurt', who: actorOf(unit), men: victims.length, fallen };
  }

  function fired(unit: Unit, target: Unit, to: Unit['at'], range: number): Happening {
    const fire = { from: unit.at, to, range, arms: armsOf(unit), ambush: sprung.delete(unit.id) };
    return { kind: 'fired', who: actorOf(unit), target: actorOf(target), ...fire };
  }

  function met(target: Unit): Happening[] {
    if (!closing || closing.side === target.side) return [];
    const who = actorOf(closing);
    closing = undefined;
    return [{ kind: 'charged', who, target: actorOf(target), result: 'contact' }];
  }

  return (event) => {
    if (event.type === 'card') closing = undefined;
    if (!('unit' in event)) return [];
    const { unit } = event;
    const who = actorOf(unit);
    switch (event.type) {
      case 'arrived':
        return [{ kind: 'arrived', who, at: unit.at }];
      case 'revealed':
        if (event.by === 'firing') sprung.add(unit.id);
        return [];
      case 'took-over':
        successors.set(unit.id, leaderName(view, unit.command, event.leader));
        return [];
      case 'moved':
        closing = unit;
        return [{ kind: 'moved', who, path: pathOf(event.track.poses) }];
      case 'volley': {
        const { target, at, order, result, names } = event;
        const victims = [...result.sets.flatMap(({ victim }) => victim ?? []), ...result.worn];
        return [fired(unit, target, at, order.range), hurt(target, victims, names)];
      }
      case 'dealt':
        return view.units
          .filter(({ id }) => event.hands.some(({ man }) => man === id))
          .map((man) => fired(unit, man, event.at, event.order.range));
      case 'shot': {
        const { target, shot, fallen, names } = event;
        return [fired(unit, target, shot.line.to, shot.line.inches), hurt(target, fallen, names)];
      }
      case 'wounded':
        return event.hits > 0 && !event.killed ? [{ kind: 'wounded', who }] : [];
      case 'evaded':
        return met(unit);
      case 'morale': {
        const { cause, outcome, worn, names } = event;
        lastResult = outcome.result;
        const shaken: Happening[] = outcome.uspLost > 0 ? [{ kind: 'shaken', who }] : [];
        return [...(cause === 'contact' ? met(unit) : []), ...shaken, hurt(unit, worn, names)];
      }
      case 'melee': {
        const { target, at, losses } = event;
        const tolls = losses.map((loss) => hurt(loss.unit === unit.id ? unit : target, loss.fallen, loss.names));
        return [...met(target), { kind: 'melee', who, target: actorOf(target), at }, ...tolls];
      }
      case 'compelled': {
        const { why, poses } = event;
        if (why === 'follow-up') return [];
        const ran = why === 'evade' || (why === 'morale' && lastResult >= RUNS);
        return [
          {
            kind: 'gave-way',
            who,
            how: ran ? 'ran' : why === 'pushed-back' ? 'pushed' : 'fell-back',
            path: pathOf(poses),
          },
        ];
      }
      case 'removed':
        return [{ kind: 'lost', who, fate: event.onTheRoad ? 'lost-on-the-road' : event.fate, at: unit.at }];
      default:
        return [];
    }
  };
}

export const chronicler: Chronicler<FrontierView, FrontierEvent, FrontierScenario> = {
  credit: 'Frontier follows Henry Lubbers’ platoon rules and his Firelock and Scalplock, both printed in MWAN 89.',
  measuredTo: 'the centre of its front edge',
  musterOf,
  readerOf,
};

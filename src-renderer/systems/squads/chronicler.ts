import type { SquadsEvent } from '@shared/systems/squads/events';
import type { SquadsScenario } from '@shared/systems/squads/scenario';
import { fullStrengthOf, RATED } from '@shared/systems/squads/tables';
import type { Squad } from '@shared/systems/squads/units';
import type { SquadsView } from '@shared/systems/squads/view';
import { joined, type Actor, type Chronicler, type Happening } from '../chronicler';
import { squadOf, TROOP_NAMES } from './names';

const actorOf = ({ id, name, side }: Squad): Actor => ({ id, name, side });

const hurt = (squad: Squad, men: number, names: readonly string[]): Happening => ({
  kind: 'hurt',
  who: actorOf(squad),
  men,
  fallen: names.map((name) => ({ name, seniority: 0 })),
});

function happeningsIn(event: SquadsEvent, view: SquadsView, scenario: SquadsScenario): Happening[] {
  if (!('squad' in event)) return [];
  const { squad } = event;
  const who = actorOf(squad);
  switch (event.type) {
    case 'arrived':
      return [{ kind: 'arrived', who, at: squad.at }];
    case 'moved': {
      const target = squadOf(view, event.charging);
      const moved: Happening = { kind: 'moved', who, path: event.track.points };
      return target ? [moved, { kind: 'charged', who, target: actorOf(target), result: 'contact' }] : [moved];
    }
    case 'fired': {
      const { target, at, range, effect, names } = event;
      return [
        { kind: 'fired', who, target: actorOf(target), from: squad.at, to: at, range, arms: 'musketry' },
        hurt(target, effect.killed, names),
      ];
    }
    case 'settled':
      return [hurt(squad, event.lost, event.names)];
    case 'melee': {
      const { target, at, duels } = event;
      const toll = (loser: Squad, role: 'attacker' | 'defender'): Happening => {
        const men = duels.filter((duel) => duel.killed && duel.loser === role).length;
        const { roll } =
          scenario.forces[loser.side].flatMap(({ squads }) => squads).find(({ id }) => id === loser.id) ?? {};
        const last = loser.fallen.slice(loser.fallen.length - men);
        return hurt(
          loser,
          men,
          last.flatMap((place) => roll?.[place] ?? []),
        );
      };
      return [{ kind: 'melee', who, target: actorOf(target), at }, toll(squad, 'attacker'), toll(target, 'defender')];
    }
    case 'fell-back':
      return [{ kind: 'gave-way', who, how: 'fell-back', path: event.points }];
    case 'removed':
      return [{ kind: 'lost', who, fate: event.fate, at: squad.at }];
    default:
      return [];
  }
}

export const chronicler: Chronicler<SquadsView, SquadsEvent, SquadsScenario> = {
  credit: 'Squads follows an unsigned club rule sheet.',
  measuredTo: 'its centre',
  musterOf: ({ forces }, side) =>
    forces[side].flatMap(({ name: command, squads, arrives }) =>
      squads.map(({ id, name, troops, men = fullStrengthOf(troops), ...squad }, n) => {
        // S1.3
        const rating = squad.rating ?? (troops === 'british' ? 'excellent' : undefined);
        const ratings = joined(TROOP_NAMES[troops], rating && `${rating}, ML ${RATED[rating].ml}`, `squad ${n + 1}`);
        return {
          id,
          command,
          name,
          leaders: '',
          troops: ratings,
          toRoll: rating ? undefined : 'rating (S1.3)',
          strength: men,
          arrives,
          entry: squad.at,
        };
      }),
    ),
  readerOf: (view, scenario) => (event) => happeningsIn(event, view, scenario),
};

// The scenario's forces that a sampled battle's units would have come from: as much as the view and T4.4 read of them.
import { nth } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import { entryOf } from '@shared/scenario/ids';
import type { Arrival } from '@shared/scenario/scenario';
import { UNIFORMS } from '@shared/scenario/uniforms';
import type { ForceEntry } from '@shared/systems/frontier/scenario';
import type { Roster } from '@shared/systems/frontier/view';
import type { State } from '../state';

const UNKNOWN = 'Unseen troops';

/** `guessed` is when an enemy who is not yet on the table is taken to arrive. */
export function forceOf({ units, commands }: State, roster: Roster, side: Side, guessed: Arrival): ForceEntry[] {
  return commands
    .filter((command) => command.side === side)
    .map(({ id, leaders }): ForceEntry => {
      const own = units.filter(({ command }) => command === id);
      const profile = entryOf(roster.commands, id);
      const arrives = profile?.arrives ?? (own.some(({ status }) => status === 'to-arrive') ? guessed : undefined);
      const entries = own.map((unit) => {
        const { name = UNKNOWN, uniform = nth(UNIFORMS, 0) } = entryOf(roster.units, unit.id) ?? {};
        return { id: unit.id, name, uniform, facing: unit.facing };
      });
      const name = profile?.name ?? UNKNOWN;
      const man = own[0]?.man;
      if (man) {
        const { party, weapon, officer, native } = man;
        const men = entries.map((entry) => ({ ...entry, weapon, officer, native }));
        return { kind: 'individuals', id: party, name, arrives, units: men };
      }
      const { commander = UNKNOWN, sergeant = UNKNOWN } = profile?.leaders ?? {};
      const command = { id, name, arrives, commander };
      const enlisted = (n: number): number => nth(own, n).enlisted;
      if (leaders.length < 2) {
        const parties = entries.map((entry, n) => ({ ...entry, warriors: enlisted(n), bows: nth(own, n).fullBows }));
        return { kind: 'war-band', ...command, units: parties };
      }
      const platoons = entries.map((entry, n) => ({ ...entry, men: enlisted(n), formation: 'line' as const }));
      return { kind: 'company', ...command, sergeant, units: platoons };
    });
}

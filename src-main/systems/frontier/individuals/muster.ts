// F8.1: a scenario's individuals, made into units.
import type { Side } from '@shared/protocol/side';
import type { PartyEntry } from '@shared/systems/frontier/scenario';
import { BASE } from '@shared/systems/frontier/tables';
import type { Command } from '@shared/systems/frontier/units';

export { musterIndividual } from '@shared/systems/frontier/muster';

/** F2.1: each has a card of his own. */
export const commandsOfParty = (side: Side, { units }: PartyEntry): Command[] =>
  units.map(({ id }) => ({ id, side, base: BASE.irregular, leaders: [] }));

// What a side may see, built by listing it.
import { areWithin } from '@shared/geometry/polygon';
import { nth } from '@shared/lists';
import type { BattleView } from '@shared/protocol/battle';
import type { Side } from '@shared/protocol/side';
import { baseOf, footprintOf } from '@shared/systems/frontier/formations';
import type { FrontierScenario, UnitEntry } from '@shared/systems/frontier/scenario';
import { COMMAND_RADIUS } from '@shared/systems/frontier/tables';
import type { Command, Unit } from '@shared/systems/frontier/units';
import type { Card, FrontierView, Roster } from '@shared/systems/frontier/view';
import { acquiredBy } from './board';
import { isInSight } from './concealment';
import { nextSet } from './individuals/dealing';
import { forceEntriesOf } from './muster';
import { cardOf, type State } from './state';
import { isCommandInSight, yetToAct } from './turn';

type Knows = (side: Side) => boolean;

function rosterOf(scenario: FrontierScenario, state: State, owns: Knows): Roster {
  const roster: Roster = { units: {}, commands: {} };
  for (const { side, entry } of forceEntriesOf(scenario)) {
    const arrives = owns(side) ? (entry.arrives ?? null) : null;
    const isKnown = ({ id }: { id: string }): boolean => owns(side) || state.seen.includes(id);
    if (entry.kind === 'individuals') {
      for (const { id, name, uniform } of entry.units.filter(isKnown)) {
        roster.units[id] = { name, leader: null, uniform };
        roster.commands[id] = { name, leaders: {}, uniform, arrives };
      }
      continue;
    }
    const known: UnitEntry[] = entry.units.filter(isKnown);
    if (known.length === 0) continue;
    for (const { id, name, leader, uniform, roll } of known)
      roster.units[id] = { name, leader: leader ?? null, uniform, ...(roll && { named: true }) };
    roster.commands[entry.id] = {
      name: entry.name,
      leaders:
        entry.kind === 'company'
          ? { commander: entry.commander, sergeant: entry.sergeant }
          : { commander: entry.commander },
      uniform: nth(known, 0).uniform,
      arrives,
    };
  }
  return roster;
}

/** An enemy's command figure is seen when he is within 6" of one of his units that is. */
function asSeen(command: Command, inSight: Unit[]): Command {
  const footprints = inSight
    .filter((unit) => unit.command === command.id && unit.status === 'on-table')
    .map(footprintOf);
  const leaders = command.leaders.map((leader) => {
    const base = baseOf(command, leader);
    if (base && footprints.some((footprint) => areWithin(base, footprint, COMMAND_RADIUS))) return leader;
    const unseen = leader.status === 'joined' && !inSight.some(({ id }) => id === leader.joined);
    return { ...leader, at: null, facing: 0, joined: null, status: unseen ? ('present' as const) : leader.status };
  });
  return { ...command, leaders };
}

function cardFor(state: State, units: Unit[], owns: Knows): Card | null {
  const card = cardOf(state);
  if (!card) return null;
  const { side, drawn, of } = card;
  if (!owns(side)) {
    return {
      side,
      drawn,
      of,
      command: isCommandInSight(state, card.command) ? card.command : null,
      allowances: {},
      flanks: [],
    };
  }
  const flanks = card.flanks.filter((pair) => pair.every((id) => units.some((unit) => unit.id === id)));
  return { side, drawn, of, command: card.command, allowances: card.allowances, flanks };
}

export function view(scenario: FrontierScenario, state: State, common: BattleView): FrontierView {
  const { viewer } = common;
  const owns: Knows = (side) => viewer === 'open' || side === viewer;
  const units = state.units.filter((unit) => owns(unit.side) || isInSight(state, unit));
  const roster = rosterOf(scenario, state, owns);
  const top = nth(state.stack, -1);
  const acquired = acquiredBy(state, owns) ?? [];
  const set = top.kind === 'deal' && owns(top.side) ? nextSet(top) : undefined;
  return {
    ...common,
    roster,
    units,
    commands: state.commands
      .filter(({ id }) => Object.hasOwn(roster.commands, id))
      .map((command) => (owns(command.side) ? command : asSeen(command, units))),
    card: cardFor(state, units, owns),
    yetToAct: viewer === 'open' ? [...yetToAct(state, 'a'), ...yetToAct(state, 'b')] : yetToAct(state, viewer),
    followUp: top.kind === 'follow-up' && owns(top.side) ? { unit: top.unit, ground: top.ground } : null,
    lastSeen: state.lastSeen.filter(({ side }) => !owns(side)),
    fallen: state.fallen,
    enemyHidden: state.units.some((unit) => !owns(unit.side) && state.hidden.includes(unit.id)),
    ...(acquired.length > 0 && { acquired }),
    ...(top.kind === 'evade' && owns(top.side) && { evasion: { unit: top.unit, from: top.from } }),
    ...(top.kind === 'deal' && set && { victims: { ...set, unit: top.unit, hands: top.hands } }),
  };
}

export const hasSecrets = (_: FrontierScenario, state: State): boolean =>
  state.turn === 0 ||
  state.hidden.length > 0 ||
  (state.acquired ?? []).length > 0 ||
  state.units.some(({ status }) => status === 'to-arrive');

// G1: a guess at the troops that a side cannot see. It is told the enemy's strength in figures, and counts the rest.
import { pickFrom, type Dice } from '@main/engine/dice';
import { distance } from '@shared/geometry/point';
import { nth, sum } from '@shared/lists';
import type { Side } from '@shared/protocol/side';
import { BASE, RANK_AND_FILE, USP_PER_ABILITY, type UnitKind } from '@shared/systems/frontier/tables';
import type { Command, LeaderRole, Unit } from '@shared/systems/frontier/units';
import type { FrontierView, LastSeen } from '@shared/systems/frontier/view';
import { untried } from '../muster';

/** F1.1 */
const FIGURES: Record<UnitKind, number> = {
  platoon: RANK_AND_FILE.platoon + 2,
  'war-party': RANK_AND_FILE['war-party'] + 1,
};
const LEADERS: Record<UnitKind, LeaderRole[]> = { platoon: ['commander', 'sergeant'], 'war-party': ['commander'] };
/** Fewer figures than this are taken for individuals. */
const FEWEST = 4;
const ABILITIES = [4, 5, 5, 6, 6, 7, 7, 8];

const kindLedBy = ({ leaders }: Command): UnitKind => (leaders.length > 1 ? 'platoon' : 'war-party');

/** Whether so many figures make whole commands, and perhaps one with a single unit. */
function divides(figures: number, kind: UnitKind): boolean {
  const lone = FIGURES[kind] + LEADERS[kind].length;
  return [0, lone].includes(figures % (lone + FIGURES[kind]));
}

function unitOf(id: string, { id: command, side }: Command, kind: Unit['kind'], figures: number, dice: Dice): Unit {
  const single = kind === 'individual';
  const ability = pickFrom(dice, ABILITIES);
  const usp = single ? 0 : ability * USP_PER_ABILITY;
  const [officer, sergeant] = [!single, kind === 'platoon' && figures > 1];
  return {
    id,
    side,
    command,
    kind,
    base: BASE.irregular,
    nation: 'other',
    status: 'on-table',
    usp,
    enlisted: figures - Number(officer) - Number(sergeant),
    sergeant,
    officer,
    fullUsp: usp,
    fullFigures: figures,
    fullBows: 0,
    at: [0, 0],
    facing: 0,
    formation: kind === 'platoon' ? 'line' : kind,
    ...untried(),
    ...(single && {
      man: { party: id, weapon: 'musket', bravery: ability, hits: 0, toLoad: 0, officer: false, native: false },
    }),
  };
}

const frontageOf = ({ footprint }: LastSeen): number => distance(nth(footprint, 0), nth(footprint, 1));

/** The units that make up his strength, those with markers first, and the commands that have never been seen. None is placed. */
export function unseenOf(view: FrontierView, side: Side, dice: Dice): { units: Unit[]; commands: Command[] } {
  const seen = view.units.filter((unit) => unit.side === side);
  const known = view.commands.filter((command) => command.side === side);
  const units: Unit[] = [];
  const commands: Command[] = [];
  let left =
    view.losses[side].of - sum(seen.map((unit) => unit.fullFigures)) - sum(known.map(({ leaders }) => leaders.length));
  const countIn = ({ id }: Command): number => [...seen, ...units].filter(({ command }) => command === id).length;
  // No id in a scenario begins with a question mark.
  const newId = (): string => `?${units.length}/${commands.length}`;
  const raise = (command: Command, id = newId(), kept = 0): void => {
    const kind = command.leaders.length === 0 ? 'individual' : kindLedBy(command);
    const figures = kind === 'individual' ? 1 : Math.max(1, Math.min(FIGURES[kind], left - kept));
    const unit = unitOf(id, command, kind, figures, dice);
    const like = seen.find((other) => other.kind === kind && !other.arm);
    units.push(like ? { ...unit, base: like.base, nation: like.nation } : unit);
    left -= figures;
  };

  const formed = known.filter(({ leaders }) => leaders.length > 0);
  view.lastSeen.forEach((marker, n) => {
    const room = formed.filter((command) => countIn(command) < 2).sort((a, b) => countIn(a) - countIn(b));
    const fits = (command: Command): boolean =>
      countIn(command) === 0 || kindLedBy(command) === 'platoon' || frontageOf(marker) < 3;
    const command = known.find(({ id }) => id === marker.unit) ?? room.find(fits) ?? room[0];
    if (command) raise(command, marker.unit, view.lastSeen.length - n - 1);
  });

  const kinds = (['platoon', 'war-party'] as const).filter((kind) => divides(left, kind));
  const kind = formed[0]
    ? kindLedBy(formed[0])
    : pickFrom(dice, kinds.length > 0 ? kinds : (['platoon', 'war-party'] as const));
  for (const command of formed) {
    if (countIn(command) < 2 && left >= FEWEST && !divides(left, kind)) raise(command);
  }
  while (left > 0) {
    const roles = left >= FEWEST + LEADERS[kind].length ? LEADERS[kind] : [];
    const leaders = roles.map((role) => ({ role, status: 'present' as const, joined: null, at: null, facing: 0 }));
    const command: Command = { id: newId(), side, base: BASE.irregular, leaders };
    commands.push(command);
    left -= leaders.length;
    raise(command, leaders.length > 0 ? newId() : command.id);
    if (leaders.length > 0 && left >= FEWEST) raise(command);
  }
  return { units, commands };
}

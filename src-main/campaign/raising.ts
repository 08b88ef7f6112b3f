// K1.1: new forces, commands, units and men.
import { BadInput } from '@main/bad-input';
import type { Luck } from '@main/scenarios/map/luck';
import type { Day } from '@shared/campaign/days';
import { commandKindOf, templateOf, unitKindOf, type Post } from '@shared/campaign/establishment';
import { hasSkill, RANK_TABLE } from '@shared/campaign/ranks';
import type { Command, Force, Man, Unit } from '@shared/campaign/roll';
import { nth, upTo } from '@shared/lists';
import type { Raising } from '@shared/protocol/campaign-requests';
import type { Sitting } from './sitting';

/** By the total of 2d6, from 2. */
const SKILLS = [0, 0, 0, 1, 1, 1, 1, 2, 3, 4, 5];
const FACES = upTo(6);

/** K1.1 */
export const rollSkill = (luck: Luck): number => nth(SKILLS, luck.pick(FACES) + luck.pick(FACES));

const nextPosition = (list: readonly { position: number }[]): number => (list.at(-1)?.position ?? 0) + 1;

/** Tries for a name that no one on the roll has. */
const NAME_TRIES = 8;

/** Puts men on a roll. Those given no name get a period one. `how` begins their service records. */
export function enrol(
  sitting: Sitting,
  force: Force,
  men: readonly (Partial<Man> & Pick<Man, 'rank'>)[],
  how = 'Mustered in',
): Man[] {
  const names = new Set(force.men.map(({ name }) => name));
  const uniforms = new Map(force.units.map(({ id, uniform }) => [id, uniform]));
  function newName(uniform: string): string {
    let name = sitting.system.nameMan(sitting.luck, uniform);
    for (let tries = 1; names.has(name) && tries < NAME_TRIES; tries++)
      name = sitting.system.nameMan(sitting.luck, uniform);
    names.add(name);
    return name;
  }
  return men.map((given) => {
    const man: Man = {
      id: given.id ?? sitting.newId('m'),
      name: given.name ?? newName(uniforms.get(given.unit ?? '') ?? force.uniform),
      skill: given.skill === undefined && hasSkill(given) ? rollSkill(sitting.luck) : null,
      status: 'present',
      since: force.date,
      returns: null,
      unit: null,
      command: null,
      seniority: (force.men.at(-1)?.seniority ?? 0) + 1,
      battles: [],
      remarks: '',
      extras: [],
      ...given,
    };
    force.men.push(man);
    sitting.note(force, `${how} as ${RANK_TABLE[man.rank].name.toLowerCase()}.`, { man: man.id });
    return man;
  });
}

const menFor = (
  posts: readonly Post[],
  place: Pick<Man, 'unit'> | Pick<Man, 'command'>,
): (Partial<Man> & Pick<Man, 'rank'>)[] =>
  posts.flatMap(({ count, ranks: [rank] }) => upTo(count).map(() => ({ rank, ...place })));

const isNamesake = ({ establishment }: Sitting, force: Force, kind: string): boolean =>
  force.commands.length === 0 && commandKindOf(establishment, { kind }).namedForForce === true;

export function addCommand(sitting: Sitting, force: Force, kind: string, name?: string): Command {
  const position = nextPosition(force.commands);
  const usual = isNamesake(sitting, force, kind)
    ? force.name
    : `${commandKindOf(sitting.establishment, { kind }).name} ${position}`;
  const command = {
    id: sitting.newId('c'),
    kind,
    position,
    name: name ?? usual,
  };
  force.commands.push(command);
  sitting.note(force, `${command.name} is formed.`);
  return command;
}

/** Empty, with the usual ratings for any that are not given. */
export function addUnit(sitting: Sitting, force: Force, given: Partial<Unit> & Pick<Unit, 'kind'>): Unit {
  const kind = unitKindOf(sitting.establishment, given);
  const likely = templateOf(sitting.establishment, force).ratings;
  const position = nextPosition(force.units);
  const unit: Unit = {
    id: given.id ?? sitting.newId('u'),
    name: `${kind.name} ${position}`,
    command: null,
    uniform: force.uniform,
    experience: 0,
    recruits: 0,
    honours: [],
    disbanded: false,
    position,
    ...given,
    ratings: {
      ...Object.fromEntries(kind.ratings.map(({ id, usual }) => [id, likely?.[id] ?? usual])),
      ...given.ratings,
    },
  };
  force.units.push(unit);
  sitting.note(force, 'Raised.', { unit: unit.id });
  return unit;
}

export const unitsIn = (force: Force, { id }: Pick<Command, 'id'>): Unit[] =>
  force.units.filter(({ command, disbanded }) => command === id && !disbanded);

export const hasRoom = ({ establishment }: Sitting, force: Force, command: Command): boolean =>
  unitsIn(force, command).length < commandKindOf(establishment, command).mostUnits;

function raiseCommand(sitting: Sitting, force: Force, kind: string): Command {
  const { posts } = commandKindOf(sitting.establishment, { kind });
  const id = sitting.newId('c');
  const [leader] = enrol(sitting, force, menFor(posts, { command: id }));
  const name = leader && sitting.system.nameCommand?.(kind, leader);
  const isTaken = isNamesake(sitting, force, kind) || force.commands.some((other) => other.name === name);
  return Object.assign(addCommand(sitting, force, kind, isTaken ? undefined : name), { id });
}

/** At full strength with rolled ratings, in a command that has room for it or else in a new one. */
export function raiseUnit(
  sitting: Sitting,
  force: Force,
  given: Partial<Pick<Unit, 'kind' | 'name' | 'command'>> = {},
): Unit {
  const { system, establishment, luck } = sitting;
  const rolled = system.rollUnit(luck, force, given.kind);
  const kind = unitKindOf(establishment, rolled);
  const command =
    force.commands.find((tried) =>
      given.command ? tried.id === given.command : tried.kind === kind.command && hasRoom(sitting, force, tried),
    ) ?? (kind.command === null ? undefined : raiseCommand(sitting, force, kind.command));
  const unit = addUnit(sitting, force, { ...rolled, command: command?.id ?? null });
  const [leader] = enrol(sitting, force, menFor(kind.posts, { unit: unit.id }));
  const commander = command && force.men.find((man) => man.command === command.id);
  const number = command ? unitsIn(force, command).length - 1 : 0;
  const byLeader = leader && system.nameUnit?.(unit, leader, commander, number);
  const isTaken = force.units.some((other) => other !== unit && other.name === byLeader);
  unit.name = given.name ?? (isTaken ? undefined : byLeader) ?? unit.name;
  return unit;
}

/** Adds a force to the sitting's book, dated as its template says unless a `date` is given. */
export function raiseForce(sitting: Sitting, { template: id, units, name }: Raising, date?: Day): Force {
  const { establishment } = sitting;
  const template = templateOf(establishment, { template: id });
  if (template.id !== id) throw new BadInput(`These rules have no template called "${id}".`);
  const force: Force = {
    id: sitting.newId('f'),
    name: name ?? template.forceName,
    system: establishment.system,
    template: id,
    uniform: template.uniform,
    flag: template.flag,
    date: date ?? template.date,
    commands: [],
    units: [],
    men: [],
  };
  sitting.book.forces.push(force);
  sitting.note(force, `${force.name} is raised.`);
  for (let n = 0; n < units; n++) raiseUnit(sitting, force);
  return force;
}

// K1.3: a player's force as he sees it before a battle.
import { shortDayText } from '@shared/campaign/days';
import { gradeOf, labelOf, sizeWith, unitKindOf, type Establishment, type Post } from '@shared/campaign/establishment';
import { marchersIn, type Places } from '@shared/campaign/line-up';
import { titled } from '@shared/campaign/ranks';
import { isMending, isPresent, type Man, type Unit } from '@shared/campaign/roll';
import type { Parade, Place, UnitOnParade } from '@shared/protocol/march-requests';
import type { Side } from '@shared/protocol/side';
import type { Plan } from './march';

function leadersIn(places: Places | undefined, posts?: readonly Post[]): string[] {
  const men = posts?.flatMap(({ id, leader }) => (leader ? (places?.holders[id] ?? []) : [])) ?? marchersIn(places);
  return men.map((man) => (places?.acting.includes(man) ? `${titled(man)} (acting)` : titled(man)));
}

const absenceOf = (man: Man): string =>
  `${titled(man)}, ${man.status}${man.returns ? ` until ${shortDayText(man.returns)}` : ''}`;

export function paradeOf(establishment: Establishment, plan: Plan, side: Side, places: Place[] | null): Parade {
  const [muster, column] = [plan.musters[side], plan.columns[side]];
  const { force, line, belligerent } = muster;
  const mending = Map.groupBy(force.men.filter(isMending), ({ unit }) => unit);
  function onParade(unit: Unit): UnitOnParade {
    const [kind, own] = [unitKindOf(establishment, unit), line.units[unit.id]];
    const grade = gradeOf(kind);
    const rating = grade && unit.ratings[grade.id];
    // A number means nothing without its label.
    const graded = grade && `${typeof rating === 'number' ? grade.label : ''} ${labelOf(grade, rating)}`;
    const isNamedForKind = unit.name.startsWith(`${kind.name} `);
    return {
      id: unit.id,
      name: unit.name,
      command: unit.command,
      detail: !graded ? kind.name : isNamedForKind ? graded.trim() : `${kind.name}, ${graded.trim().toLowerCase()}`,
      strength: marchersIn(own).length,
      full: sizeWith(kind, marchersIn(own).length),
      leaders: leadersIn(own, kind.posts),
      behind: [
        ...(mending.get(unit.id) ?? []).map(absenceOf),
        ...(own?.spare ?? []).map((man) => `${titled(man)}, a replacement`),
      ],
      hindrance: muster.hindranceOf(unit),
      place: column.units.find((posted) => posted.unit === unit)?.place ?? null,
    };
  }
  const marching = [...column.units, ...column.commands].flatMap(({ holders }) => Object.values(holders).flat()).length;
  return {
    force: force.id,
    name: force.name,
    side,
    places,
    commands: force.commands.map(({ id, name }) => ({ id, name, leaders: leadersIn(line.commands[id]) })),
    units: force.units.filter(({ disbanded }) => !disbanded).map(onParade),
    marching,
    inCamp: force.men.filter(isPresent).length - marching,
    recruitsDue: belligerent.recruitsDue,
  };
}

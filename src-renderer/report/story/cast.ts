// The units of a story: told apart where they share a name, and picked out in their sides' colours.
import type { Paragraph } from '@shared/protocol/report-requests';
import type { Side } from '@shared/protocol/side';
import type { Actor, Happening } from '../../systems/chronicler';

export const actorsIn = (happenings: readonly Happening[]): Actor[] =>
  happenings.flatMap((happening) => ('target' in happening ? [happening.who, happening.target] : [happening.who]));

/** Where both sides have a "1st Platoon", each takes its side's name. */
export function toldApart(all: readonly Happening[], names: Record<Side, string>): (happening: Happening) => Happening {
  const namesakes = Map.groupBy(actorsIn(all), ({ name }) => name);
  const shared = new Set(
    [...namesakes].flatMap(([name, actors]) => (new Set(actors.map(({ side }) => side)).size > 1 ? [name] : [])),
  );
  const named = (actor: Actor): Actor =>
    shared.has(actor.name) ? { ...actor, name: `${names[actor.side]} ${actor.name.replace(/^the /i, '')}` } : actor;
  return (happening) =>
    'target' in happening
      ? { ...happening, who: named(happening.who), target: named(happening.target) }
      : { ...happening, who: named(happening.who) };
}

export function colouring(actors: readonly Actor[], liveryOf: (side: Side) => Side): (text: string) => Paragraph {
  const sides = new Map(actors.map(({ name, side }) => [name.replace(/^the /i, ''), side]));
  if (sides.size === 0) return (text) => [{ text }];
  const names = [...sides.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const anyName = new RegExp(`(?<![\\p{L}\\d])(${names.join('|')})(?![\\p{L}\\d])`, 'u');
  return (paragraph) =>
    paragraph.split(anyName).flatMap((text, n) => {
      const side = n % 2 === 1 ? sides.get(text) : undefined;
      return text === '' ? [] : [side ? { text, livery: liveryOf(side) } : { text }];
    });
}

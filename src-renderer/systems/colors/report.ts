// What a turn cost each side, gathered from the log.
import { titled } from '@shared/campaign/ranks';
import { sum } from '@shared/lists';
import type { LogEntry } from '@shared/protocol/battle';
import { enemyOf, type Side } from '@shared/protocol/side';
import type { ColorsEvent, EventOf } from '@shared/systems/colors/events';
import type { Fate } from '@shared/systems/colors/units';
import type { ColorsView } from '@shared/systems/colors/view';
import { listed } from './lines';
import { companyOf, fullNameOf, nameOf, regimentOf } from './names';

export interface Toll {
  /** T4.3: of all ranks, whether hit, straggled, routed or taken. */
  lost: number;
  /** Sentences, the gravest first. */
  news: string[];
}

const OUTCOMES: Record<Fate | EventOf<'gave-way'>['result'], string> = {
  routed: 'routed',
  rout: 'routed',
  surrendered: 'surrendered',
  destroyed: 'fell to the last man',
  fled: 'fled the field',
  left: 'marched off',
  'lost-on-the-road': 'never arrived',
  retreat: 'retreated',
  retire: 'retired',
};

/** The turn in play once an impulse of it is over, and until then the last. */
export const reportedTurn = ({ turn, impulse }: ColorsView): number => (impulse > 1 ? turn : turn - 1);

export function tollOf(view: ColorsView, log: readonly LogEntry[], turn: number, side: Side): Toll {
  const events = log.filter((entry) => entry.turn === turn).map(({ event }) => event as ColorsEvent);
  const all = <Type extends ColorsEvent['type']>(type: Type): EventOf<Type>[] =>
    events.filter((event): event is EventOf<Type> => event.type === type);
  const isOwn = (id: string): boolean => (companyOf(view, id) ?? regimentOf(view, id))?.side === side;
  const several = view.regiments.filter((regiment) => regiment.side === side).length > 1;
  const called = (id: string): string => (several ? fullNameOf : nameOf)(view, id).replace(/^Company /, 'Co. ');

  const hit = [...all('fire').flatMap(({ volleys }) => volleys), ...all('melee').flatMap(({ blows }) => blows)]
    .filter(({ target }) => isOwn(target))
    .flatMap(({ target, casualties }) => casualties.map((man) => ({ ...man, target })));
  const straggled = all('stragglers').flatMap(({ rolls }) => rolls.filter(({ company }) => isOwn(company)));
  const gone = all('removed').filter(({ company }) => isOwn(company));
  const taken = all('captured').filter(({ officer }) => officer.side === side);

  // Of a company that gave way more than once, or a command that passed twice, only the last is told.
  const outcomes = new Map([
    ...all('gave-way').flatMap(({ company, result }) => (isOwn(company) ? [[company, OUTCOMES[result]] as const] : [])),
    ...gone.map(({ company, fate }) => [company, OUTCOMES[fate]] as const),
  ]);
  // Who now leads the enemy's companies is left to the log, since the rows need the room.
  const successors = new Map(
    all('succession')
      .filter(
        ({ unit }) => view.viewer !== enemyOf(side) && isOwn(unit) && !gone.some(({ company }) => company === unit),
      )
      .map(({ unit, successor }) => [unit, successor]),
  );
  const fallen = hit.flatMap(({ name, rank, commander, officer, target }) =>
    name !== null && (commander || officer !== null)
      ? [`${titled({ name, rank })}${officer === null ? ` (${companyOf(view, target)?.letter ?? '?'})` : ''}`]
      : [],
  );
  return {
    lost:
      hit.length +
      taken.length +
      sum(straggled.map(({ stragglers }) => stragglers)) +
      sum(gone.map(({ fate, figures }) => (fate === 'left' ? 0 : figures))),
    news: [
      ...all('colors-taken').flatMap(({ regiment }) =>
        isOwn(regiment) ? [`${nameOf(view, regiment)} lost its colors.`] : [],
      ),
      ...[...new Set(Object.values(OUTCOMES))].flatMap((outcome) => {
        const who = [...outcomes].filter(([, own]) => own === outcome).map(([id]) => called(id));
        return who.length > 0 ? [`${listed(who)} ${outcome}.`] : [];
      }),
      ...(fallen.length > 0 ? [`${listed(fallen)} fell.`] : []),
      ...taken.map(({ officer }) => `${titled(officer)} was taken.`),
      ...[...successors].map(([unit, next]) => `${next ? titled(next) : 'No one'} now commands ${called(unit)}.`),
    ],
  };
}

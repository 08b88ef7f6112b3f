// A view as a scene for the table.
import { entryOf } from '@shared/scenario/ids';
import type { Setup } from '@shared/scenario/scenario';
import { isOnField, type Squad } from '@shared/systems/squads/units';
import type { SquadsView } from '@shared/systems/squads/view';
import type { Marks as MarksOf } from '../../play/use-play';
import { seedOf } from '../../table/paint/chance';
import type { Scene, Stand } from '../../table/scene';
import { objectiveOverlays, zoneOverlays } from '../objectives';
import { menText, plateName, squadOf } from './names';
import { overlaysOf, unsettledOf } from './overlays';
import { casualtyFiguresOf, standOf } from './stands';
import { canFire, canMove, type SquadsTypes } from './tools/tool';

type Marks = MarksOf<SquadsTypes>;

/** While events play there are no marks, and those that the card names glow. */
function isReady(view: SquadsView, squad: Squad, marks?: Marks): boolean {
  if (!marks) return !view.verdict && entryOf(view.bound?.card?.deeds, squad.id) !== undefined;
  return view.turn > 0 && (canFire(marks, squad) || canMove(marks, squad));
}

/** Only what is out of the ordinary, or eighteen plates would hide the table. Any squad may react, so that is not. */
function badgeOf(view: SquadsView, squad: Squad, ready: boolean): NonNullable<Stand['label']>['badge'] {
  const { men, startingMen, casualtyFigures } = squad;
  const toAct = ready && Boolean(view.bound?.card);
  const text = [
    toAct && 'To act',
    men < startingMen && menText(men),
    casualtyFigures > 0 && `${casualtyFigures} at risk`,
  ]
    .filter(Boolean)
    .join(' · ');
  return text ? { text, tone: toAct ? 'ready' : casualtyFigures > 0 ? 'warning' : 'plain' } : undefined;
}

function plated(view: SquadsView, squad: Squad, marks?: Marks): Stand {
  const { id, ml, startingMl } = squad;
  const ready = isReady(view, squad, marks);
  return {
    ...standOf(squad),
    fired: entryOf(view.bound?.card?.deeds, id)?.fired,
    label: {
      name: plateName(squad),
      strength: { now: ml, full: startingMl, text: `ML ${ml}` },
      badge: badgeOf(view, squad, ready),
    },
    mark: marks?.selected.includes(id) ? 'selected' : ready ? 'ready' : undefined,
  };
}

export const shownOf = ({ squads }: SquadsView, [first]: readonly string[]): Squad | undefined =>
  squads.find((squad) => squad.id === first && isOnField(squad));

export function sceneOf(setup: Setup, view: SquadsView, marks?: Marks): Scene {
  const squads = view.squads.filter(isOnField);
  const unsettled = squads.flatMap((squad) => casualtyFiguresOf(squad, squads, setup.table));
  const dead = view.fallen.map(({ squad, at, facing }, n) => ({
    at,
    facing,
    uniform: squadOf(view, squad)?.uniform ?? 'militia',
    seed: seedOf(squad) + n,
  }));
  return {
    stands: squads.map((squad) => plated(view, squad, marks)),
    fallen: [...dead, ...unsettled],
    overlays: [
      ...(view.turn === 0 ? zoneOverlays(setup) : []),
      ...objectiveOverlays(setup, view),
      ...unsettled.map(unsettledOf),
      ...(marks ? overlaysOf(view, shownOf(view, marks.selected), marks) : []),
    ],
  };
}

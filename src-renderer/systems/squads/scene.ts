// A view as a scene for the table.
import { entryOf } from '@shared/scenario/ids';
import type { Setup } from '@shared/scenario/scenario';
import { isOnField, type Squad } from '@shared/systems/squads/units';
import type { SquadsView } from '@shared/systems/squads/view';
import type { Marks as MarksOf } from '../../play/use-play';
import { seedOf } from '../../table/paint/chance';
import type { Scene, Stand } from '../../table/scene';
import { objectiveOverlays, zoneOverlays } from '../objectives';
import { menText, squadOf } from './names';
import { overlaysOf, unsettledOf } from './overlays';
import { casualtyFiguresOf, standOf } from './stands';
import { canFire, canMove, type SquadsTypes } from './tools/tool';

type Marks = MarksOf<SquadsTypes>;

/** While events play there are no marks, and those that the card names glow. */
function isReady(view: SquadsView, squad: Squad, marks?: Marks): boolean {
  if (!marks) return !view.verdict && entryOf(view.bound?.card?.deeds, squad.id) !== undefined;
  return view.turn > 0 && (canFire(marks, squad) || canMove(marks, squad));
}

function plated(view: SquadsView, squad: Squad, marks?: Marks): Stand {
  const { id, number, name, men, ml, startingMl, casualtyFigures } = squad;
  const ready = isReady(view, squad, marks);
  const text = [`ML ${ml}`, menText(men), ...(casualtyFigures > 0 ? [`${casualtyFigures} at risk`] : [])].join(' · ');
  return {
    ...standOf(squad),
    fired: entryOf(view.bound?.card?.deeds, id)?.fired,
    label: {
      name: `${number} · ${name}`,
      strength: { now: ml, full: startingMl },
      badge: { text, tone: ready ? 'ready' : casualtyFigures > 0 ? 'warning' : 'plain' },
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

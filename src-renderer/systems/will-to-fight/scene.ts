// A view as a scene for the table.
import { entryOf } from '@shared/scenario/ids';
import type { Setup } from '@shared/scenario/scenario';
import { isUnit, type Unit } from '@shared/systems/will-to-fight/units';
import type { WillToFightView } from '@shared/systems/will-to-fight/view';
import type { Marks } from '../../play/use-play';
import type { Scene, Stand } from '../../table/scene';
import { objectiveOverlays, zoneOverlays } from '../objectives';
import { conditionsOf } from './names';
import { declaredOverlays, overlaysOf, piecesOf } from './overlays';
import { markerStand, standOf } from './stands';
import type { WillToFightTypes } from './tools/tool';

type Label = NonNullable<Stand['label']>;

/** W2.1: what it has done with its activation. */
function doneOf({ bound }: WillToFightView, { id }: Unit): string | null {
  const deeds = entryOf(bound?.deeds, id);
  if (bound?.arrived.includes(id)) return 'Arrived';
  if (!deeds || bound?.charges.some(({ unit }) => unit === id)) return null;
  return deeds.shot ? 'Has shot' : deeds.rallied || deeds.done ? 'Done' : 'Moved';
}

/** A face-down card and a floor are plain to see, and need no badge. */
function labelOf(view: WillToFightView, unit: Unit): Label {
  const trouble = conditionsOf(view, unit).find((condition) => condition.trouble);
  const done = doneOf(view, unit);
  const badge: Label['badge'] = trouble
    ? { text: trouble.brief, tone: 'warning' }
    : done
      ? { text: done, tone: 'plain' }
      : undefined;
  return {
    name: unit.name,
    strength: unit.dummy ? undefined : { now: unit.morale, full: unit.fullMorale, vital: true },
    badge,
  };
}

export function sceneOf(setup: Setup, view: WillToFightView, marks?: Marks<WillToFightTypes>): Scene {
  const pieces = piecesOf(view);
  const markOf = (id: string): Stand['mark'] => {
    if (marks?.selected.includes(id)) return 'selected';
    return view.turn > 0 && entryOf(marks?.options.units, id)?.ready ? 'ready' : undefined;
  };
  return {
    stands: pieces.map((piece) => ({
      ...(isUnit(piece)
        ? { ...standOf(piece, setup.sides[piece.side].flag, view.turn, pieces), label: labelOf(view, piece) }
        : markerStand(piece, pieces)),
      mark: markOf(piece.id),
    })),
    fallen: [],
    overlays: [
      ...(view.turn === 0 ? zoneOverlays(setup) : []),
      ...objectiveOverlays(setup, view),
      ...declaredOverlays(view),
      ...(marks ? overlaysOf(setup, view, marks) : []),
    ],
  };
}

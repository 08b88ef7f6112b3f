// A finished battle, cut into turns: what happened in each, and the table as it left it.
import type { Point } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { BattleView } from '@shared/protocol/battle';
import type { Chronicle } from '@shared/protocol/report-requests';
import { bySide } from '@shared/protocol/side';
import type { Chronicler, Happening } from '../systems/chronicler';
import type { Face } from '../systems/face';
import { namesOf } from '../systems/objectives';
import type { Scene, Stand } from '../table/scene';
import { standIdOf } from './marches';
import { toldApart } from './story/cast';
import { timed } from './story/ground';
import type { TurnFought } from './story/story';

export interface Turn extends TurnFought {
  turn: number;
  view: BattleView;
  scene: Scene;
  /** Where each stand began it. */
  stood: Map<string, Point>;
}

/** With nothing that is meant for the player whose move it is. */
export const atRest = (stand: Stand): Stand => ({
  ...stand,
  mark: undefined,
  fired: false,
  label: stand.label && { ...stand.label, badge: undefined },
});

/** A turn's map has no room for his tag among the arrows. */
const isLeader = ({ label }: Stand): boolean => !label?.strength && label?.style !== 'letter';

/** The first is the setting up. */
export function turnsOf({ scenario, log, turns }: Chronicle, face: Face, chronicler: Chronicler): Turn[] {
  const read = chronicler.readerOf(nth(turns, -1).view, scenario);
  const told = log.map(({ event }) => read(event));
  const named = toldApart(told.flat(), namesOf(scenario));
  const idsOf = (happenings: readonly Happening[], kind: Happening['kind']): Set<string> =>
    new Set(happenings.filter((happening) => happening.kind === kind).map(({ who }) => standIdOf(who)));
  let before: readonly Stand[] = [];
  return turns.map(({ turn, view, lines }) => {
    const entries = log.flatMap((entry, line) =>
      entry.turn === turn ? [{ ...entry, happenings: nth(told, line) }] : [],
    );
    const happenings = entries.flatMap((entry) => entry.happenings.map(named));
    // The view is from the next turn's first decision, by when its reinforcements may have come on.
    const early = idsOf(
      told
        .slice(0, lines)
        .filter((_, line) => nth(log, line).turn > turn)
        .flat(),
      'arrived',
    );
    const firers = idsOf(happenings, 'fired');
    const { stands, fallen, overlays } = face.sceneOf(scenario, view, log.slice(0, lines));
    const scene = {
      stands: stands
        .filter(({ id }) => !early.has(id))
        .map((stand) => ({
          ...atRest(stand),
          fired: firers.has(stand.id),
          ...(turn > 0 && isLeader(stand) && { label: undefined }),
        })),
      fallen,
      overlays: overlays.filter(({ kind }) => kind === 'objective'),
    };
    const began = before;
    before = scene.stands;
    return {
      turn,
      view,
      scene,
      happenings,
      events: timed(entries),
      stands: bySide((side) => began.filter((stand) => stand.side === side).map(({ pose }) => pose.at)),
      stood: new Map(began.map(({ id, pose }) => [id, pose.at])),
    };
  });
}

// A view as a scene for the table.
import type { LogEntry } from '@shared/protocol/battle';
import { entryOf } from '@shared/scenario/ids';
import type { Setup } from '@shared/scenario/scenario';
import { FATAL_HITS } from '@shared/systems/frontier/individuals';
import type { Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { remainderText } from '@shared/wording';
import type { Marks as MarksOf } from '../../play/use-play';
import { seedOf } from '../../table/paint/chance';
import type { Overlay, Scene, Stand } from '../../table/scene';
import { objectiveOverlays, zoneOverlays } from '../objectives';
import { perView } from '../per-view';
import { dealOverlays } from './individuals/deal';
import { hitsText } from './individuals/words';
import { troubleOf, unitName } from './names';
import { overlaysOf } from './overlays';
import { leaderStand, standOf } from './stands';
import type { FrontierTypes } from './tools/tool';

type Marks = MarksOf<FrontierTypes>;

type Badge = NonNullable<Stand['label']>['badge'];

function badgeOf(view: FrontierView, unit: Unit, marks?: Marks): Badge {
  const trouble = troubleOf(unit);
  if (trouble) return { text: trouble.brief, tone: 'warning' };
  const state = [
    marks?.options.hidden.includes(unit.id) && 'Hidden',
    !unit.revealed && view.acquired?.some((found) => found.unit === unit.id) && 'Found',
    unit.man && unit.man.toLoad > 0 && 'Unloaded',
  ]
    .filter(Boolean)
    .join(' · ');
  const allowance = marks && entryOf(view.card?.allowances, unit.id);
  if (!allowance) return state ? { text: state, tone: 'plain' } : undefined;
  if (allowance.limit)
    return { text: allowance.limit === 'about-face' ? 'About-face only' : 'No action', tone: 'warning' };
  const text = [`${remainderText(allowance.left)} IP`, state].filter(Boolean).join(' · ');
  return { text, tone: entryOf(marks.options.units, unit.id)?.ready ? 'ready' : 'plain' };
}

function markOf({ id }: Unit, marks?: Marks): Stand['mark'] {
  if (marks?.selected.includes(id)) return 'selected';
  return entryOf(marks?.options.units, id)?.ready ? 'ready' : undefined;
}

const steadyStandOf = perView(standOf);

export const shownOf = ({ units }: FrontierView, [first]: readonly string[]): Unit | undefined =>
  units.find(({ id, status }) => id === first && status === 'on-table');

export function sceneOf(setup: Setup, view: FrontierView, marks?: Marks, log: readonly LogEntry[] = []): Scene {
  const units = view.units
    .filter(({ status }) => status === 'on-table')
    .map((unit) => ({
      ...steadyStandOf(view, unit),
      label: {
        name: unitName(view, unit.id),
        strength: unit.man
          ? {
              now: FATAL_HITS - unit.man.hits,
              full: FATAL_HITS,
              text: unit.man.hits > 0 ? hitsText(unit.man.hits) : 'unhurt',
            }
          : { now: unit.usp, full: unit.fullUsp },
        badge: badgeOf(view, unit, marks),
      },
      mark: markOf(unit, marks),
    }));
  const leaders = view.commands.flatMap((command) =>
    command.leaders.flatMap((leader) => (leader.at ? [leaderStand(setup, view, command, leader, leader.at)] : [])),
  );
  const lastSeen = view.lastSeen.map(({ unit, side, footprint, turn }): Overlay => ({
    kind: 'last-seen',
    outline: footprint,
    side,
    label: `${unitName(view, unit)}, seen turn ${turn}`,
  }));
  return {
    stands: [...units, ...leaders],
    fallen: view.fallen.map(({ unit, at, facing }, n) => ({
      at,
      facing,
      uniform: view.roster.units[unit]?.uniform ?? 'militia',
      seed: seedOf(unit) + n,
    })),
    overlays: [
      ...(view.turn === 0 ? zoneOverlays(setup) : []),
      ...objectiveOverlays(setup, view),
      ...lastSeen,
      ...dealOverlays(view, log),
      ...(marks ? overlaysOf(view, shownOf(view, marks.selected), marks.preview) : []),
    ],
  };
}

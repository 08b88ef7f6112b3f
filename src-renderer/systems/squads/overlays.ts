// The rules drawn on the table: reach, range, ghosts and shots.
import { pathLength, step, type Point } from '@shared/geometry/point';
import { upTo } from '@shared/lists';
import type { ShotForecast } from '@shared/systems/squads/reckonings';
import { RANGE } from '@shared/systems/squads/tables';
import { footprintOf, type Squad } from '@shared/systems/squads/units';
import type { SquadsPreview, SquadsView } from '@shared/systems/squads/view';
import { counted, inchesText, lengthText, percent } from '@shared/wording';
import type { Marks } from '../../play/use-play';
import type { Overlay } from '../../table/scene';
import { squadOf } from './names';
import { standOf } from './stands';
import { optionsOf, type SquadsTypes } from './tools/tool';

type Move = NonNullable<SquadsPreview['move']>;

/** S4.3: a ring tells a casualty figure from the dead. */
export const unsettledOf = ({ at }: { at: Point }): Overlay => ({
  kind: 'station',
  outline: upTo(16).map((n) => step(at, n * 22.5, 0.75)),
});

export function deedOf({ track }: Move, charging: boolean): string {
  if (charging) return `Charge ${lengthText(pathLength(track.points))}`;
  if (track.enters) return 'Enter the building';
  return track.points.length > 1 ? `Move ${lengthText(pathLength(track.points))}` : 'Stand here';
}

export const coverText = ({ inCover }: Move): string => (inCover ? 'In cover' : 'In the open');

function ghostOf(move: Move, { refusal, melee }: SquadsPreview, reach: number): Overlay[] {
  const { squad, track } = move;
  const refused = refusal !== null;
  const lines = [
    deedOf(move, melee !== null),
    ...(track.cost > 0 ? [`Takes ${lengthText(track.cost)} of ${lengthText(reach)}`] : []),
    melee ? `${percent(melee.wins)} to win the melee` : coverText(move),
  ];
  return [
    { kind: 'ghost', stand: standOf(squad), refused },
    ...(track.points.length > 1 ? [{ kind: 'path' as const, points: track.points, refused }] : []),
    ...(refused ? [] : [{ kind: 'note' as const, at: squad.at, lines, tone: 'paper' as const }]),
  ];
}

function shotOf(view: SquadsView, { target, line, count }: ShotForecast): Overlay[] {
  const enemy = squadOf(view, target);
  const label = `${inchesText(line.inches)} · ${counted(count, 'die', 'dice')}`;
  return enemy ? [{ kind: 'shot', from: line.from, to: line.to, target: footprintOf(enemy), label }] : [];
}

/** The range is drawn from where the squad would end up. */
export function overlaysOf(view: SquadsView, shown: Squad | undefined, marks: Marks<SquadsTypes>): Overlay[] {
  if (!shown || view.pending[0]?.kind === 'reserve') return [];
  const { preview } = marks;
  const can = optionsOf(marks, shown);
  const reach = can?.move === null ? can.reach : 0;
  const charged = squadOf(view, preview?.melee?.target);
  const outline = footprintOf(preview?.move?.squad ?? shown);
  const ring = { outline: footprintOf(shown), inches: reach, side: shown.side, label: `Move ${lengthText(reach)}` };
  return [
    { kind: 'all-round', outline, bands: [{ inches: RANGE, label: `Muskets ${RANGE}″` }] },
    ...(reach > 0 ? [{ kind: 'ring' as const, ...ring }] : []),
    ...(preview?.move ? ghostOf(preview.move, preview, reach) : []),
    ...(preview?.shot ? shotOf(view, preview.shot) : []),
    ...(charged ? [{ kind: 'brackets' as const, outline: footprintOf(charged) }] : []),
  ];
}

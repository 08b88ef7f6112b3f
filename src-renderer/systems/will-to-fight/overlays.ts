// The rules drawn on the table: arcs, reach, ghosts, shots and charges.
import type { Gap } from '@shared/geometry/polygon';
import { sum } from '@shared/lists';
import { entryOf } from '@shared/scenario/ids';
import type { Setup } from '@shared/scenario/scenario';
import type { Action } from '@shared/systems/will-to-fight/actions';
import type { ChargeForecast, MoveForecast, Odds, ShotForecast } from '@shared/systems/will-to-fight/reckonings';
import { RANGES } from '@shared/systems/will-to-fight/tables';
import { footprintOf, isUnit, middleOf, sizeOf, type Piece, type Unit } from '@shared/systems/will-to-fight/units';
import type { WillToFightPreview, WillToFightView } from '@shared/systems/will-to-fight/view';
import { capitalised, inchesText, lengthText, percent } from '@shared/wording';
import type { Marks } from '../../play/use-play';
import type { Overlay } from '../../table/scene';
import { floorName } from './names';
import { standOf } from './stands';
import type { WillToFightTypes } from './tools/tool';

export const FAILURES = ['checked', 'driven-back', 'retreats', 'abandoned', 'routs', 'disabled'] as const;

export const failsOf = (odds: Odds): number => sum(FAILURES.map((result) => odds[result]));

export const piecesOf = ({ units, markers }: WillToFightView): Piece[] => [
  ...units.filter(({ status }) => status === 'on-table'),
  ...markers,
];

/** W5.2: skirmishers and garrisons shoot all round. */
export function arcOf(unit: Unit): Overlay[] {
  if (!unit.weapon || unit.limbered || unit.dummy || unit.status !== 'on-table') return [];
  const { close, extreme } = RANGES[unit.weapon];
  const bands =
    extreme > close
      ? [
          { inches: close, label: `${close}″ · close` },
          { inches: extreme, label: `${extreme}″ · extreme` },
        ]
      : [{ inches: close, label: `Range ${close}″` }];
  return unit.indoors || unit.type === 'skirmishers'
    ? [{ kind: 'all-round', outline: footprintOf(unit), bands }]
    : [{ kind: 'arc', pose: { at: unit.at, facing: unit.facing }, frontage: sizeOf(unit).frontage, bands }];
}

const arrowAt = (view: WillToFightView, target: string, { from, to }: Omit<Gap, 'inches'>, label: string): Overlay[] =>
  piecesOf(view)
    .filter(({ id }) => id === target)
    .map((piece) => ({ kind: 'shot', from, to, target: footprintOf(piece), label }));

const shotOf = (view: WillToFightView, { target, line, odds }: ShotForecast): Overlay[] =>
  arrowAt(view, target, line, `${inchesText(line.inches)} · ${percent(failsOf(odds))} to shake it`);

const DEEDS: Partial<Record<Action['type'], string>> = {
  deploy: 'Stand here',
  cross: 'Cross the obstacle',
  enter: 'Enter the building',
  leave: 'Leave the building',
  limber: 'Limber up',
  unlimber: 'Unlimber',
  'fall-back': 'Fall back',
  exit: 'Leave the table',
};

export function deedOf({ action }: WillToFightPreview, { unit: { indoors }, track }: MoveForecast): string {
  if (indoors && action?.type !== 'enter') return `Hold the ${floorName(indoors.floor)}`;
  return (action && DEEDS[action.type]) ?? (track.inches > 0 ? `Move ${lengthText(track.inches)}` : 'Turn');
}

export const coverWords = ({ cover, behindLine }: MoveForecast): string =>
  cover === 'none' ? 'In the open' : `${capitalised(cover)} cover${behindLine ? ' against fire from across it' : ''}`;

function noteOf(preview: WillToFightPreview, move: MoveForecast): Overlay {
  const { unit, track, left, wholeTurn, cover } = move;
  const [spent, leaves] = [lengthText(track.cost), lengthText(left)];
  const cost = spent === lengthText(track.inches) ? `${leaves} left` : `Costs ${spent}, and leaves ${leaves}`;
  const lines = [
    deedOf(preview, move),
    preview.action?.type !== 'deploy' && (wholeTurn ? 'Takes its whole turn' : cost),
    cover !== 'none' && coverWords(move),
    preview.final === true && 'Cannot be undone',
  ];
  return { kind: 'note', at: middleOf(unit), lines: lines.filter((line) => line !== false), tone: 'paper' };
}

const ghostOf = (setup: Setup, view: WillToFightView, unit: Unit, refused: boolean): Overlay => ({
  kind: 'ghost',
  stand: { ...standOf(unit, setup.sides[unit.side].flag, view.turn, piecesOf(view)), fired: false },
  refused,
});

function moveOf(setup: Setup, view: WillToFightView, preview: WillToFightPreview, move: MoveForecast): Overlay[] {
  const refused = preview.refusal !== null;
  return [
    ghostOf(setup, view, move.unit, refused),
    ...(move.track.inches > 0 ? [{ kind: 'path' as const, points: move.track.poses.map(({ at }) => at) }] : []),
    ...(refused ? [] : [noteOf(preview, move)]),
  ];
}

function chargeOf(setup: Setup, view: WillToFightView, unit: Unit, forecast: ChargeForecast): Overlay[] {
  const { target, charge, reaches, closes } = forecast;
  const label = `Charge · ${percent(reaches * closes)} to close`;
  return [
    ghostOf(setup, view, { ...unit, ...charge.contact, marker: null }, false),
    ...arrowAt(view, target, { from: unit.at, to: charge.contact.at }, label),
  ];
}

/** W4.2 */
export const declaredOverlays = ({ bound, units }: WillToFightView): Overlay[] =>
  (bound?.charges ?? []).flatMap(({ unit, contact }) =>
    units
      .filter(({ id }) => id === unit)
      .map(({ at, side }): Overlay => ({ kind: 'charge', from: at, to: contact.at, side, label: 'Charge declared' })),
  );

/** The arc is drawn from where the unit would end up. One that charges will not shoot, and has none. */
export function overlaysOf(setup: Setup, view: WillToFightView, marks: Marks<WillToFightTypes>): Overlay[] {
  const { options, selected, preview } = marks;
  const unit = [...view.units, ...view.markers].find(({ id }) => id === selected[0]);
  if (!unit || !isUnit(unit)) return [];
  const move = preview?.move;
  const shot = preview?.shot ?? move?.shot;
  const can = entryOf(options.units, unit.id);
  const reach = view.turn > 0 && can && !can.move && !unit.indoors && !preview?.charge ? can.reach : 0;
  const label = `Move ${lengthText(reach)}`;
  const charges = preview?.charge ?? view.bound?.charges.find((charge) => charge.unit === unit.id);
  return [
    ...(charges ? [] : arcOf(move?.unit ?? unit)),
    ...(reach > 0
      ? [{ kind: 'ring' as const, outline: footprintOf(unit), inches: reach, side: unit.side, label }]
      : []),
    ...(preview && move ? moveOf(setup, view, preview, move) : []),
    ...(preview?.charge ? chargeOf(setup, view, unit, preview.charge) : []),
    ...(shot ? shotOf(view, shot) : []),
  ];
}

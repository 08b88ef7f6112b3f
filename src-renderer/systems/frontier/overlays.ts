// The rules drawn on the table: arcs, the command radius, ghosts and shots.
import { entryOf } from '@shared/scenario/ids';
import { baseOf, footprintOf, middleOf, sizeOf } from '@shared/systems/frontier/formations';
import { POINTING_REACH, TO_HIT } from '@shared/systems/frontier/individuals';
import { COMMAND_RADIUS, FORMATION_NAMES, GUN, GUN_BANDS, HORSE, RANGE_BANDS } from '@shared/systems/frontier/tables';
import { leaderOf, type Unit } from '@shared/systems/frontier/units';
import type { ShotForecast, VolleyForecast } from '@shared/systems/frontier/reckonings';
import type { FrontierPreview, FrontierView, MoveForecast } from '@shared/systems/frontier/view';
import { costText, counted, inchesText, lengthText, percent, remainderText } from '@shared/wording';
import type { Overlay, OverlayOf } from '../../table/scene';
import { promiseOf } from './individuals/words';
import { standOf } from './stands';

type Band = OverlayOf<'arc'>['bands'][number];

const band = (inches: number, effect: string): Band => ({ inches, label: `${inches}″ · ${effect}` });

function bandsOf({ man, arm, mounted, enlisted }: Unit): Band[] {
  if (man) return TO_HIT[man.weapon].map(({ inches, needs }) => band(inches, `hits on ${needs} or less`));
  if (mounted) return [band(HORSE.range, 'half its shots')];
  if (arm !== 'gun') return RANGE_BANDS.map(({ inches, name }) => band(inches, name));
  return GUN_BANDS.map(({ inches, dice }) => band(inches, `${dice} dice${enlisted < GUN.fewest ? ', halved' : ''}`));
}

export const arcOf = (unit: Unit): Overlay =>
  unit.indoors || unit.man
    ? { kind: 'all-round', outline: footprintOf(unit), bands: bandsOf(unit) }
    : {
        kind: 'arc',
        pose: { at: unit.at, facing: unit.facing },
        frontage: sizeOf(unit).frontage,
        bands: bandsOf(unit),
      };

function ringOf(view: FrontierView, unit: Unit): Overlay[] {
  if (unit.man && view.acquired?.some(({ by }) => by === unit.id))
    return [
      {
        kind: 'ring',
        outline: footprintOf(unit),
        inches: POINTING_REACH,
        side: unit.side,
        label: 'Points out targets 6″',
      },
    ];
  const command = view.commands.find(({ id }) => id === unit.command);
  const outline = command && baseOf(command, leaderOf(command, 'commander'));
  return outline ? [{ kind: 'ring', outline, inches: COMMAND_RADIUS, side: unit.side, label: 'Command 6″' }] : [];
}

function shotOf(view: FrontierView, firer: Unit, { target, line, order, dealt = [] }: VolleyForecast): Overlay[] {
  const from = firer.indoors ? line.from : firer.at;
  const label = `${inchesText(line.inches)} · ${counted(order.dice, 'die', 'dice')}`;
  return view.units.flatMap((unit): Overlay[] => {
    if (unit.id === target) return [{ kind: 'shot', from, to: line.to, target: footprintOf(unit), label }];
    return dealt.some(({ man }) => man === unit.id) ? [{ kind: 'brackets', outline: footprintOf(unit) }] : [];
  });
}

function aimOf(view: FrontierView, shot: ShotForecast): Overlay[] {
  const { line, leader } = shot;
  const unit = view.units.find(({ id }) => id === shot.target);
  const command = view.commands.find(({ id }) => id === unit?.command);
  const role = leader === 'commander' ? leader : leader === 'company-sergeant' && 'sergeant';
  const target = command && role ? baseOf(command, leaderOf(command, role)) : unit && footprintOf(unit);
  const label = `${inchesText(line.inches)} · ${promiseOf(shot)}`;
  return target ? [{ kind: 'shot', from: line.from, to: line.to, target, label }] : [];
}

export function deedOf(was: Unit | undefined, { unit, track, melees }: MoveForecast): string {
  if (unit.status === 'left') return 'Leave the table';
  if (unit.indoors) return 'Enter the building';
  const forms = was && was.formation !== unit.formation ? FORMATION_NAMES[unit.formation] : null;
  if (track.inches === 0) return forms ? `Form ${forms}` : (track.costs[0]?.label ?? 'Stand here');
  return `${melees.length > 0 ? 'Charge' : 'Move'} ${lengthText(track.inches)}${forms ? `, then form ${forms}` : ''}`;
}

export function coverWords({ cover, behindLine }: MoveForecast): string {
  if (behindLine)
    return `${cover === 'works' ? 'Works' : 'Cover'} against fire from across the ${cover === 'works' ? 'wall' : 'fence'}`;
  return { none: 'In the open', cover: 'In cover', works: 'In works' }[cover];
}

function noteOf(view: FrontierView, move: MoveForecast, final: boolean): Overlay {
  const { unit, track, streamChance, cover, melees } = move;
  const had = entryOf(view.card?.allowances, unit.id)?.left;
  const stream = streamChance === null ? '' : ' or more';
  const lines = [
    deedOf(
      view.units.find(({ id }) => id === unit.id),
      move,
    ),
    had !== undefined && track.costs.length > 0 && `${costText(track.ips)} IP${stream}, of ${remainderText(had)}`,
    streamChance !== null && `${percent(streamChance)} to cross the stream`,
    cover !== 'none' && melees.length === 0 && coverWords(move),
    ...melees.map(({ odds }) => `${percent(odds.win)} to win the melee`),
    final && 'Cannot be undone',
  ];
  return { kind: 'note', at: middleOf(unit), lines: lines.filter((line) => line !== false), tone: 'paper' };
}

function ghostOf(view: FrontierView, move: MoveForecast, { refusal, final = false }: FrontierPreview): Overlay[] {
  const refused = refusal !== null;
  const points = move.track.poses.map(({ at }) => at);
  return [
    { kind: 'ghost', stand: { ...standOf(view, move.unit), fired: false }, refused },
    ...(move.track.inches > 0 ? [{ kind: 'path' as const, points }] : []),
    ...view.units
      .filter(({ id }) => move.melees.some(({ target }) => target === id))
      .map((enemy): Overlay => ({ kind: 'brackets', outline: footprintOf(enemy) })),
    ...(refused ? [] : [noteOf(view, move, final)]),
  ];
}

/** The arc is drawn from where the unit would end up. */
export function overlaysOf(view: FrontierView, shown: Unit | undefined, preview: FrontierPreview | null): Overlay[] {
  const moves = preview?.moves ?? [];
  const lead = moves.find(({ unit }) => unit.id === shown?.id);
  const volley = preview?.volley ?? lead?.volley;
  const shot = preview?.shot ?? lead?.shot;
  // A look draws rings of its own.
  const looking = preview?.action?.type === 'look';
  return [
    ...(shown && !looking ? [arcOf(lead?.unit ?? shown), ...ringOf(view, shown)] : []),
    ...moves.flatMap((move) => (preview ? ghostOf(view, move, preview) : [])),
    ...(volley && shown ? shotOf(view, lead?.unit ?? shown, volley) : []),
    ...(shot ? aimOf(view, shot) : []),
  ];
}

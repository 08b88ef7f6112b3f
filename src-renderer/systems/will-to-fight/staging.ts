// How each event is played out on the table.
import type { Pose } from '@shared/geometry/point';
import { sum } from '@shared/lists';
import { bySide } from '@shared/protocol/side';
import type { EventOf, WillToFightEvent } from '@shared/systems/will-to-fight/events';
import type { BlowResult, TestOutcome } from '@shared/systems/will-to-fight/reckonings';
import { footprintOf, isUnit, middleOf, type Piece, type Unit } from '@shared/systems/will-to-fight/units';
import type { Bound, WillToFightView } from '@shared/systems/will-to-fight/view';
import { BEAT, calloutAt, clashAt, glideOf, stillOf, VOLLEY_MILLISECONDS, withChanged } from '../../play/staging';
import type { Sounded } from '../../sound/sounds';
import type { NoteTone } from '../../table/scene';
import type { Staging, TimedCue } from '../face';
import { CHARGE_RESULTS, upshotOf } from './combat-lines';
import { worthOf } from './morale';
import { FATES } from './names';
import { soundsOf } from './sounds';
import { missileOf } from './stands';

type Staged = Partial<Staging<WillToFightView>>;

/** The morale track follows each unit that was already known. */
function withPieces(view: WillToFightView, ...changed: Piece[]): WillToFightView {
  const units = changed.filter(isUnit);
  const markers = changed.filter((piece) => !isUnit(piece));
  const fall = (unit: Unit): number => worthOf(view.units.find(({ id }) => id === unit.id) ?? unit) - worthOf(unit);
  const losses = bySide((side) => ({
    ...view.losses[side],
    lost: view.losses[side].lost + sum(units.filter((unit) => unit.side === side).map(fall)),
  }));
  return { ...view, losses, units: withChanged(view.units, units), markers: withChanged(view.markers, markers) };
}

const withBound = (view: WillToFightView, changes: Partial<Bound>): WillToFightView => ({
  ...view,
  bound: view.bound && { ...view.bound, ...changes },
});

function glide(view: WillToFightView, piece: Piece, poses: Pose[]): Staged {
  const [start] = poses;
  const shown = [...view.units, ...view.markers].find(({ id }) => id === piece.id);
  const glides = start && poses.length > 1 && !shown?.indoors;
  return {
    before: view,
    focus: [start?.at ?? piece.at, ...footprintOf(piece)],
    cues: glides ? [glideOf(piece.id, poses)] : [],
    after: withPieces(view, piece),
    pause: glides ? BEAT.brief : BEAT.read,
  };
}

const saying = (view: WillToFightView, piece: Piece, text: string, tone?: NoteTone): Staged => ({
  focus: [...footprintOf(piece)],
  after: withPieces(view, piece),
  callouts: [calloutAt(middleOf(piece), text, tone)],
  pause: BEAT.long,
});

const testing = (view: WillToFightView, unit: Unit, result: BlowResult, test: TestOutcome | null): Staged =>
  saying(view, unit, upshotOf(result, test), result === 'none' || result === 'passed' ? 'paper' : 'refused');

const blow = (view: WillToFightView, { unit, target, outcome }: EventOf<'shot' | 'strike'>, cue: TimedCue): Staged => ({
  ...testing(withPieces(view, unit), target, outcome.result, outcome.test),
  before: view,
  focus: [...footprintOf(unit), ...footprintOf(target)],
  cues: [cue],
});

function stageUnit(event: Extract<WillToFightEvent, { unit: object }>, view: WillToFightView): Staged {
  const { unit } = event;
  const declared = view.bound?.charges ?? [];
  switch (event.type) {
    case 'moved':
      return glide(withBound(view, { phase: 'movement' }), unit, event.track.poses);
    case 'compelled':
      return glide(view, unit, event.poses);
    case 'revealed': {
      const turned = { ...view, markers: view.markers.filter(({ id }) => id !== event.marker) };
      return { ...saying(turned, unit, unit.dummy ? 'A dummy' : 'Revealed'), pause: BEAT.read };
    }
    case 'charge-declared': {
      const { target } = event;
      const charge = { unit: unit.id, target: target.id, contact: { at: middleOf(target), facing: unit.facing } };
      return {
        focus: [...footprintOf(unit), ...footprintOf(target)],
        after: withBound(withPieces(view, unit, target), { charges: [...declared, charge] }),
        pause: BEAT.read,
      };
    }
    case 'charged': {
      const going = withBound(view, { charges: declared.filter((charge) => charge.unit !== unit.id) });
      const tone = event.result === 'contact' ? 'brass' : 'refused';
      const { after, callouts } = saying(withPieces(going, event.target), unit, CHARGE_RESULTS[event.result], tone);
      return { ...glide(going, unit, event.poses), after, callouts, pause: BEAT.long };
    }
    case 'rallied':
      return saying(view, unit, event.passed ? 'Rallies, +1 morale' : 'Fails to rally');
    case 'shot': {
      const cue = { kind: 'volley', stand: unit.id, at: event.at, missile: missileOf(event.shot.weapon) } as const;
      return blow(withBound(view, { phase: 'shooting' }), event, { cue, milliseconds: VOLLEY_MILLISECONDS });
    }
    case 'strike':
      return blow(view, event, clashAt(event.at));
    case 'tested':
      return testing(view, unit, event.outcome.result, event.outcome);
    case 'removed': {
      const seen = view.units.some(({ id, status }) => id === unit.id && status === 'on-table');
      return seen ? saying(view, unit, FATES[event.fate][0], 'dark') : { after: withPieces(view, unit) };
    }
  }
}

function stageEvent(event: WillToFightEvent, view: WillToFightView, final: WillToFightView): Staged {
  if ('unit' in event) return stageUnit(event, view);
  switch (event.type) {
    case 'turn':
      return { after: { ...view, turn: event.turn }, pause: BEAT.brief };
    case 'deployed':
      return { after: withPieces(view, ...final.units, ...final.markers) };
    case 'activation': {
      const { side, activations } = event;
      const bound: Bound = { side, phase: 'charges', activations, deeds: {}, arrived: [], charges: [] };
      const effects = { ...view.effects, [side]: null };
      return { after: { ...view, bound, effects, pending: [{ id: 0, side, kind: 'orders' }] }, pause: BEAT.long };
    }
    case 'random-event': {
      const effects = { ...view.effects, [event.side]: { event: event.event, units: [] } };
      return { after: { ...withPieces(view, ...event.units), effects }, pause: BEAT.notice };
    }
    case 'arrived':
      return { ...saying(view, event.piece, 'Arrives'), pause: BEAT.read };
    case 'marker-moved':
      return glide(withBound(view, { phase: 'movement' }), event.marker, event.poses);
    default:
      return {};
  }
}

export const stage = (
  event: WillToFightEvent,
  view: WillToFightView,
  final: WillToFightView,
): Sounded<WillToFightView> => ({
  ...stillOf(event, view),
  ...stageEvent(event, view, final),
  sounds: soundsOf(event),
});

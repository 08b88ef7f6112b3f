// How each event is played out on the table.
import type { Point, Pose } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { EventOf, FrontierEvent } from '@shared/systems/frontier/events';
import { footprintOf, middleOf } from '@shared/systems/frontier/formations';
import { MORALE_RESULTS } from '@shared/systems/frontier/tables';
import type { Unit } from '@shared/systems/frontier/units';
import type { FrontierView } from '@shared/systems/frontier/view';
import { BEAT, calloutAt, clashAt, glideOf, stillOf, VOLLEY_MILLISECONDS, withChanged } from '../../play/staging';
import type { Sounded } from '../../sound/sounds';
import type { NoteTone } from '../../table/scene';
import type { Staging, TimedCue } from '../face';
import { shotOutcome } from './individuals/lines';
import { hitsText } from './individuals/words';
import { soundsOf } from './sounds';
import { leaderId, leaderPose } from './stands';

const withUnits = (view: FrontierView, ...changed: Unit[]): FrontierView => ({
  ...view,
  units: withChanged(view.units, changed),
  lastSeen: view.lastSeen.filter(({ unit }) => !changed.some(({ id }) => id === unit)),
});

const callout = (unit: Unit, text: string, tone?: NoteTone): TimedCue => calloutAt(middleOf(unit), text, tone);

const tollText = (killed: number, usp: number): string =>
  [killed > 0 && `${killed} killed`, usp > 0 && `−${usp} USP`].filter(Boolean).join(' · ') || 'No effect';

/** The casualties of these units, as far as the action's end shows them. */
const withFallen = (view: FrontierView, final: FrontierView, unit: Unit, count: number): FrontierView => ({
  ...view,
  fallen: final.fallen.slice(0, view.fallen.length + (unit.indoors ? 0 : count)),
});

/** The command's figures keep pace (F2.3), to where the action leaves them. */
function glide(view: FrontierView, final: FrontierView, unit: Unit, poses: Pose[]): Partial<Staging<FrontierView>> {
  const lead = glideOf(unit.id, poses);
  const was = view.commands.find(({ id }) => id === unit.command);
  const is = final.commands.find(({ id }) => id === unit.command);
  const leaders = (was?.leaders ?? []).flatMap(({ role, at, facing }): TimedCue[] => {
    const later = is?.leaders.find((leader) => leader.role === role);
    if (!was || !at || !later?.at) return [];
    const way = [leaderPose(was, at, facing), leaderPose(was, later.at, later.facing)];
    return [{ ...glideOf(leaderId(was.id, role), way), milliseconds: lead.milliseconds }];
  });
  const shown = view.units.find(({ id }) => id === unit.id);
  const setOut = shown && !shown.indoors ? shown : { ...unit, ...nth(poses, 0) };
  return {
    before: withUnits(view, setOut),
    focus: [nth(poses, 0).at, ...footprintOf(unit)],
    cues: [lead, ...leaders],
    after: {
      ...withUnits(view, unit),
      commands: view.commands.map((command) => (command === was ? (is ?? was) : command)),
    },
    pause: BEAT.brief,
  };
}

const firing = (unit: Unit, at: Point): TimedCue => ({
  cue: { kind: 'volley', stand: unit.id, at },
  milliseconds: VOLLEY_MILLISECONDS,
});

function moraleText({ outcome }: EventOf<'morale'>): string {
  if (outcome.result === 0) return outcome.passed ? 'Steady' : 'Wavers, but holds';
  return MORALE_RESULTS[outcome.result]?.name ?? `Wavers: −${outcome.result} IP`;
}

const remark = (view: FrontierView, unit: Unit, text: string): Partial<Staging<FrontierView>> => ({
  focus: [...footprintOf(unit)],
  after: withUnits(view, unit),
  callouts: [callout(unit, text)],
  pause: BEAT.read,
});

const FATES = { destroyed: 'Destroyed', fled: 'Fled', surrendered: 'Surrenders', left: 'Marches off' };

function stageEvent(event: FrontierEvent, view: FrontierView, final: FrontierView): Partial<Staging<FrontierView>> {
  switch (event.type) {
    case 'turn':
      return {
        after: { ...(view.turn === 0 ? withUnits(view, ...final.units) : view), turn: event.turn },
        pause: BEAT.brief,
      };
    case 'card': {
      const { side, command, drawn, of } = event;
      const card = { side, command, drawn, of, allowances: {}, flanks: [] };
      return { after: { ...view, card, pending: [{ id: 0, side, kind: 'orders' }] }, pause: BEAT.read };
    }
    case 'moved':
      return glide(view, final, event.unit, event.track.poses);
    case 'compelled':
    case 'glimpsed':
      return glide(view, final, event.unit, event.poses);
    case 'volley': {
      const { unit, target, at, result } = event;
      const killed = result.worn.length + result.sets.filter(({ victim }) => victim).length;
      return {
        focus: [...footprintOf(unit), ...footprintOf(target)],
        // F5.8: if some of its dice were dealt first, it has been seen to fire.
        cues: event.dice.length < event.order.dice ? [] : [firing(unit, at)],
        after: withFallen(withUnits(view, unit, target), final, target, killed),
        callouts: [callout(target, tollText(killed, result.uspLost), 'brass')],
        pause: BEAT.long,
      };
    }
    case 'dealt':
      return {
        focus: [...footprintOf(event.unit), ...footprintOf(event.target)],
        cues: [firing(event.unit, event.at)],
        after: withUnits(view, event.unit),
        pause: event.target.man ? BEAT.notice : BEAT.long,
      };
    case 'shot': {
      const { unit, target, shot, hits, fallen } = event;
      return {
        before: withUnits(view, unit),
        focus: [...footprintOf(unit), shot.line.to],
        cues: [firing(unit, shot.line.to)],
        after: withFallen(withUnits(view, unit, target), final, target, fallen.length),
        callouts: target.man && hits > 0 ? [] : [calloutAt(shot.line.to, shotOutcome(event), 'brass')],
        pause: target.man && hits > 0 ? 0 : BEAT.long,
      };
    }
    case 'wounded': {
      const { unit, hits, killed } = event;
      const text = killed ? 'Killed' : hits > 0 ? hitsText(hits) : 'Unharmed';
      return {
        after: withUnits(view, unit),
        callouts: [callout(unit, text, killed ? 'dark' : 'brass')],
        pause: BEAT.long,
      };
    }
    case 'looked': {
      const found = event.found.map(({ unit }) => unit);
      return {
        focus: [event.unit, ...found].flatMap((unit) => footprintOf(unit)),
        after: { ...withUnits(view, event.unit, ...found), acquired: final.acquired },
        callouts:
          found.length > 0
            ? found.map((unit) => callout(unit, 'Found', 'brass'))
            : [callout(event.unit, 'Finds no one')],
        pause: BEAT.long,
      };
    }
    case 'loaded':
      return remark(view, event.unit, event.unit.man?.toLoad ? 'Loading' : 'Loaded');
    case 'handed-over':
      return remark(view, event.unit, `Hands on ${event.ips} IP`);
    case 'evaded':
      return remark(view, event.unit, 'Evades');
    case 'gun-lost':
      return remark(view, event.unit, 'The gun is lost');
    case 'melee': {
      const { unit, target, at, losses } = event;
      const hurt = losses.map((loss) => ({ ...loss, loser: loss.unit === unit.id ? unit : target }));
      return {
        focus: [...footprintOf(unit), ...footprintOf(target)],
        cues: [clashAt(at)],
        after: hurt.reduce(
          (next, { loser, fallen }) => withFallen(next, final, loser, fallen.length),
          withUnits(view, unit, target),
        ),
        callouts: hurt.map(({ loser, fallen, usp }) => callout(loser, tollText(fallen.length, usp), 'brass')),
        pause: BEAT.long,
      };
    }
    case 'morale':
      return {
        focus: [...footprintOf(event.unit)],
        after: withFallen(withUnits(view, event.unit), final, event.unit, event.worn.length),
        callouts: [callout(event.unit, moraleText(event), event.outcome.result > 0 ? 'refused' : 'paper')],
        pause: BEAT.long,
      };
    case 'removed':
      if (event.onTheRoad) return { after: withUnits(view, event.unit) };
      if (event.unit.man && event.fate === 'destroyed')
        return { after: withFallen(withUnits(view, event.unit), final, event.unit, 1) };
      return {
        after: withUnits(view, event.unit),
        callouts: [callout(event.unit, FATES[event.fate], 'dark')],
        pause: BEAT.long,
      };
    case 'revealed':
    case 'arrived':
    case 'disintegrated':
    case 'took-over': {
      const text = { revealed: 'Revealed', arrived: 'Arrives', disintegrated: 'Leaderless', 'took-over': 'Rallied' }[
        event.type
      ];
      const found = event.type === 'revealed' && event.by === 'scout';
      return found ? { after: withUnits(view, event.unit) } : remark(view, event.unit, text);
    }
    default:
      return {};
  }
}

export function stage(event: FrontierEvent, shown: FrontierView, final: FrontierView): Sounded<FrontierView> {
  const view = { ...shown, roster: final.roster };
  return { ...stillOf(event, view), ...stageEvent(event, view, final), sounds: soundsOf(event) };
}

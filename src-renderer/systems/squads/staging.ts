// How each event is played out on the table. A turn is short, so the pauses are too.
import type { Point } from '@shared/geometry/point';
import { nth, sum } from '@shared/lists';
import type { EventOf, SquadsEvent } from '@shared/systems/squads/events';
import { FAILURE, MOVE } from '@shared/systems/squads/tables';
import { footprintOf, type Command, type Squad } from '@shared/systems/squads/units';
import type { SquadsView } from '@shared/systems/squads/view';
import { BEAT, calloutAt, clashAt, glideOf, stillOf, VOLLEY_MILLISECONDS, withChanged } from '../../play/staging';
import type { Sounded } from '../../sound/sounds';
import type { NoteTone } from '../../table/scene';
import type { Staging } from '../face';
import { effectText, settledText } from './combat-lines';
import { FATES, squadOf } from './names';
import { soundsOf } from './sounds';
import { poseAt } from './stands';

type Staged = Partial<Staging<SquadsView>>;

/** Any men whom they have lost now lie on the table, where `final` has them. */
function withSquads(view: SquadsView, final: SquadsView, ...changed: Squad[]): SquadsView {
  const lost = sum(changed.map(({ id, men }) => (squadOf(view, id)?.men ?? men) - men));
  return {
    ...view,
    squads: withChanged(view.squads, changed),
    fallen: final.fallen.slice(0, view.fallen.length + lost),
  };
}

const withCommand = (view: SquadsView, command: Command): SquadsView => ({
  ...view,
  commands: withChanged(view.commands, [command]),
});

const glide = (view: SquadsView, final: SquadsView, squad: Squad, points: readonly Point[]): Staged => ({
  before: withSquads(view, final, { ...squad, at: nth(points, 0), indoors: null }),
  focus: [nth(points, 0), ...footprintOf(squad)],
  cues: [
    glideOf(
      squad.id,
      points.map((at) => poseAt(at, squad.facing)),
    ),
  ],
  after: withSquads(view, final, squad),
  pause: BEAT.brief,
});

function drawn(view: SquadsView, { command, card, named }: EventOf<'card'>): SquadsView {
  const { id, side } = command;
  const deeds = Object.fromEntries(named.map((squad) => [squad, { left: MOVE.card, fired: false }]));
  return {
    ...withCommand(view, command),
    bound: { side, toDraw: [], card: { command: id, number: card, deeds }, reactions: null },
    pending: [{ id: 0, side, kind: 'orders' }],
  };
}

function stageEvent(event: SquadsEvent, view: SquadsView, final: SquadsView): Staged {
  const telling = (squad: Squad, text: string, tone: NoteTone = 'paper', from = view): Staged => ({
    focus: [...footprintOf(squad)],
    after: withSquads(from, final, squad),
    callouts: [calloutAt(squad.at, text, tone)],
    pause: BEAT.read,
  });
  switch (event.type) {
    case 'turn': {
      // The enemy is first seen as the battle opens.
      const unseen = final.squads.filter(({ id }) => view.turn === 0 && !squadOf(view, id));
      const commands = withChanged(view.turn === 0 ? final.commands : [], view.commands);
      return { after: { ...view, squads: [...view.squads, ...unseen], commands, turn: event.turn } };
    }
    case 'bound':
      return { after: { ...view, bound: { side: event.side, toDraw: [], card: null, reactions: null } } };
    case 'card':
      return { after: drawn(view, event), pause: BEAT.read };
    case 'new-pile':
      return { after: withCommand(view, event.command), pause: BEAT.brief };
    case 'reason':
      // The prompt goes on showing it while the order is played.
      return { pause: 0 };
    case 'rated':
      return { after: withSquads(view, final, event.squad) };
    case 'arrived':
      return telling(event.squad, 'Arrives');
    case 'settled':
      return telling(event.squad, settledText(event), event.lost > 0 ? 'refused' : 'paper');
    case 'heartened': {
      const reserve = { ...view.reserve, [event.squad.side]: event.reserve };
      return telling(event.squad, `+${event.ml} ML`, 'brass', { ...view, reserve });
    }
    case 'reaction': {
      const { squad, command, arrived } = event;
      const reacting: SquadsView = {
        ...withCommand(view, command),
        bound: view.bound && { ...view.bound, card: null, reactions: {} },
        pending: [{ id: 0, side: squad.side, kind: 'react' }],
      };
      return arrived
        ? { ...telling(squad, 'Reacts', 'paper', reacting), pause: BEAT.brief }
        : telling(squad, 'The order goes astray', 'refused', reacting);
    }
    case 'moved':
      return glide(view, final, event.squad, event.track.points);
    case 'fell-back':
      return glide(view, final, event.squad, event.points);
    case 'fired': {
      const { squad, target, at, effect, hits } = event;
      return {
        before: withSquads(view, final, squad),
        focus: [...footprintOf(squad), ...footprintOf(target)],
        cues: [{ cue: { kind: 'volley', stand: squad.id, at }, milliseconds: VOLLEY_MILLISECONDS }],
        after: withSquads(view, final, squad, target),
        callouts: [calloutAt(target.at, effectText(effect), hits > 0 ? 'brass' : 'paper')],
        pause: effect.test ? BEAT.read : BEAT.brief,
      };
    }
    case 'tested':
      return event.passed
        ? telling(event.squad, 'Test passed')
        : telling(event.squad, `Fails: −${FAILURE.ml} ML`, 'refused');
    case 'melee':
      return {
        focus: [...footprintOf(event.squad), ...footprintOf(event.target)],
        cues: [clashAt(event.at)],
        after: withSquads(view, final, event.squad, event.target),
        pause: BEAT.notice,
      };
    case 'removed':
      if (event.fate === 'lost-on-the-road') return { after: withSquads(view, final, event.squad) };
      return telling(event.squad, FATES[event.fate].state, 'dark');
    default:
      return {};
  }
}

export const stage = (event: SquadsEvent, view: SquadsView, final: SquadsView): Sounded<SquadsView> => ({
  ...stillOf(event, view),
  ...stageEvent(event, view, final),
  sounds: soundsOf(event),
});

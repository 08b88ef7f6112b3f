// How each event is played out on the table. The camera moves only for a crisis, and then once for all who are in it.
import { compass, step, turnBetween, type Point, type Pose } from '@shared/geometry/point';
import { sum } from '@shared/lists';
import type { Change, ColorsEvent, EventOf, Loss } from '@shared/systems/colors/events';
import { depthOf, middleOf } from '@shared/systems/colors/shapes';
import type { ColorsView } from '@shared/systems/colors/view';
import { BEAT, calloutAt, clashAt, stillOf, withChanged } from '../../play/staging';
import type { Sounded } from '../../sound/sounds';
import type { Cue, NoteTone } from '../../table/scene';
import type { Staging, TimedCue } from '../face';
import { companyOf, FATES, regimentOf, RESULTS } from './names';
import { soundsOf } from './sounds';
import { outOfMelee, staffHitIn, underWay, withChanges } from './staging-views';
import { officerPoseOf } from './stands';

type Staged = Partial<Staging<ColorsView>>;

/** A turn has five impulses, and each may have all of these. */
const MILLISECONDS = { impulse: 40, march: 550, volley: 550, losses: 120, flight: 300, callout: 1100 };

const timed = (cue: Cue, milliseconds: number): TimedCue => ({ cue, milliseconds });

const placesOf = (view: ColorsView, ids: readonly string[]): Point[] =>
  view.companies.filter(({ id }) => ids.includes(id)).map(middleOf);

const calling = (view: ColorsView, id: string, text: string, tone?: NoteTone): TimedCue[] =>
  placesOf(view, [id]).map((at) => ({ ...calloutAt(at, text, tone), milliseconds: MILLISECONDS.callout }));

/** Men face about where they stand. A line must not be seen to spin, so it sets off already facing its last way. */
function withoutSpins(poses: readonly Pose[], depth: number): Pose[] {
  const kept: Pose[] = [];
  for (const { at, facing } of poses.toReversed()) {
    const spins = kept[0] && Math.abs(turnBetween(facing, kept[0].facing)) > 135;
    kept.unshift(spins ? { at: step(at, facing, -depth), facing: compass(facing + 180) } : { at, facing });
  }
  return kept;
}

interface March {
  company: string;
  poses: readonly Pose[];
}

/** A garrison comes out of doors before it moves. */
function marching(view: ColorsView, marches: readonly March[], changes: readonly Change[], milliseconds: number) {
  const ends = marches.flatMap(({ company, poses }) => poses.slice(-1).map((pose) => ({ id: company, ...pose })));
  const after = withChanges(view, [...ends, ...changes]);
  const gliding = marches.flatMap(({ company: id, poses }) => {
    const [from, to] = [companyOf(view, id), companyOf(after, id)];
    return from && to && poses.length > 1 && !(from.indoors && to.indoors) ? [{ from, to, poses }] : [];
  });
  const leaving = gliding.filter(({ from }) => from.indoors).map(({ to }) => to);
  return {
    before: leaving.length > 0 ? { ...view, companies: withChanged(view.companies, leaving) } : view,
    cues: gliding.map(({ from, poses }) =>
      timed({ kind: 'glide', stand: from.id, poses: withoutSpins(poses, depthOf(from)) }, milliseconds),
    ),
    after,
  };
}

function movement(view: ColorsView, { phase, moves, changes, officers, reached }: EventOf<'movement'>): Staged {
  const milliseconds = phase === 'closing' ? BEAT.brief : MILLISECONDS.march;
  const { before, cues, after } = marching(view, moves, changes, milliseconds);
  const rides = officers.flatMap((officer) => {
    const from = view.officers.find(({ id }) => id === officer.id);
    const poses = from ? [from, officer].map(officerPoseOf) : [];
    return [timed({ kind: 'glide', stand: officer.id, poses }, cues.length > 0 ? milliseconds : BEAT.brief)];
  });
  const arrived = phase === 'closing' ? [] : reached;
  return {
    before,
    cues: [...cues, ...rides],
    after: withChanges(after, [], officers),
    callouts: arrived.flatMap(({ charger }) => calling(after, charger, 'Charge', 'brass')),
    pause: arrived.length > 0 || (cues.length === 0 && moves.length > 0) ? BEAT.brief : 0,
  };
}

function losing(view: ColorsView, losses: readonly (Loss & { target: string })[], changes: Change[]): Staged {
  const callouts = [...Map.groupBy(losses, ({ target }) => target)].flatMap(([target, taken]) => {
    const fallen = sum(taken.map(({ casualties }) => casualties.length));
    return fallen > 0 ? calling(view, target, `−${fallen}`, 'refused') : [];
  });
  return {
    after: withChanges(view, changes, staffHitIn(view, losses)),
    callouts,
    pause: callouts.length > 0 ? MILLISECONDS.losses : 0,
  };
}

function fire(view: ColorsView, { volleys, changes }: EventOf<'fire'>): Staged {
  const cues = volleys.map(({ firer, target, to, weapon }) => {
    const [at = to] = placesOf(view, [target]);
    const missile = weapon === 'canister' || weapon === 'shot' ? 'shell' : 'ball';
    return timed({ kind: 'volley', stand: firer, at, missile }, MILLISECONDS.volley);
  });
  return { ...losing(view, volleys, changes), cues };
}

function melee(view: ColorsView, { blows, changes }: EventOf<'melee'>): Staged {
  const melees = blows.map(({ striker, target }) => ({
    between: [striker, target] as [string, string],
    chargers: [],
    rounds: 0,
  }));
  const before = { ...view, melees };
  const spots = [...new Map(blows.map(({ striker, target, at }) => [[striker, target].sort().join(), at])).values()];
  return { ...losing(before, blows, changes), before, focus: spots, cues: spots.map(clashAt), pause: BEAT.read };
}

function gaveWay(view: ColorsView, event: EventOf<'gave-way'>): Staged {
  const staged = marching(outOfMelee(view, event.company), [event], [event.change], MILLISECONDS.flight);
  // Those who rout are told of as they are taken off.
  return event.result === 'rout'
    ? staged
    : { ...staged, callouts: calling(staged.after, event.company, RESULTS[event.result]) };
}

function stageEvent(event: ColorsEvent, view: ColorsView, final: ColorsView): Staged {
  switch (event.type) {
    case 'turn':
      return { after: { ...view, turn: event.turn, impulse: 1 } };
    case 'deployed':
    case 'arrived': {
      const come = event.type === 'arrived' ? { ...event, regiments: [event.regiment] } : final;
      const after = {
        ...view,
        regiments: withChanged(view.regiments, come.regiments),
        companies: withChanged(view.companies, come.companies),
        officers: withChanged(view.officers, come.officers),
      };
      if (event.type === 'deployed') return { after };
      const callouts = event.companies.slice(0, 1).flatMap(({ id }) => calling(after, id, 'Arrives'));
      return { after, focus: event.companies.map(middleOf), callouts, pause: BEAT.read };
    }
    case 'impulse':
      return { after: { ...underWay(view), impulse: event.impulse }, pause: MILLISECONDS.impulse };
    case 'reason':
      // He gives them all at once, and they can be read in the log.
      return { pause: 0 };
    case 'woods': {
      const callouts = event.rolls.flatMap(({ company, hand }) => (hand ? calling(view, company, 'Astray') : []));
      return { callouts, pause: callouts.length > 0 ? BEAT.read : 0 };
    }
    case 'movement':
      return movement(view, event);
    case 'fire':
      return fire(view, event);
    case 'melee':
      return melee(view, event);
    case 'morale': {
      const failing = event.checks.filter(({ result }) => result !== 'holds').map(({ company }) => company);
      return { focus: placesOf(view, failing), pause: failing.length > 0 ? MILLISECONDS.losses : 0 };
    }
    case 'gave-way':
      return gaveWay(view, event);
    case 'removed':
      return {
        after: withChanges(outOfMelee(view, event.company), [{ id: event.company, status: event.fate }]),
        callouts: calling(view, event.company, FATES[event.fate][0], 'dark'),
        pause: MILLISECONDS.losses,
      };
    case 'colors-taken': {
      const regiment = regimentOf(view, event.regiment);
      return {
        after: {
          ...view,
          regiments: withChanged(view.regiments, regiment ? [{ ...regiment, colorsTaken: true }] : []),
        },
        callouts: calling(view, regiment?.colorCompany ?? '', 'Colors taken', 'brass'),
        pause: BEAT.long,
      };
    }
    case 'captured':
      return {
        after: withChanges(view, [], [event.officer]),
        callouts: [calloutAt(event.officer.at, 'Taken', 'dark')],
      };
    case 'disordered':
    case 'duty':
      return { after: withChanges(view, [event.change]) };
    case 'stragglers':
      return { after: withChanges(view, event.changes) };
    default:
      return {};
  }
}

export const stage = (event: ColorsEvent, view: ColorsView, final: ColorsView): Sounded<ColorsView> => ({
  ...stillOf(event, view),
  ...stageEvent(event, view, final),
  sounds: soundsOf(event, view),
});

// C5.5: the men who were hit lie where their company stood. The view has forgotten that, but the log has not.
import { step, type Pose } from '@shared/geometry/point';
import type { LogEntry } from '@shared/protocol/battle';
import type { ColorsEvent } from '@shared/systems/colors/events';
import { frontageOf } from '@shared/systems/colors/shapes';
import type { ColorsView } from '@shared/systems/colors/view';
import { seeded } from '../../table/paint/chance';
import type { Body } from '../../table/scene';
import { companyOf } from './names';
import { kitOf } from './stands';

/** Inches from the front edge. */
const [FORWARD, BACK] = [0.5, -1.5];

/** An entry never changes, and a scene is made afresh whenever the pointer moves. */
const laid = new WeakMap<LogEntry, Body[]>();

function bodiesOf(view: ColorsView, event: ColorsEvent, line: number, stood: ReadonlyMap<string, Pose>): Body[] {
  const chance = seeded(line);
  const losses = event.type === 'fire' ? event.volleys : event.type === 'melee' ? event.blows : [];
  return losses.flatMap(({ target, casualties }) => {
    const company = companyOf(view, target);
    if (!company) return [];
    const { at, facing } = stood.get(target) ?? company;
    const { uniform, corps } = kitOf(view, company);
    // As it was mustered, so that no later change shifts a body.
    const mustered = { men: company.startingMen, mounted: false, support: null, abandoned: null };
    const reach = frontageOf({ ...company, ...mustered, formation: 'line' }) / 2;
    return casualties.map(() => ({
      at: step(at, facing, chance.range(BACK, FORWARD), chance.spread(reach)),
      facing: chance() * 360,
      uniform,
      corps,
      seed: Math.floor(chance() * 60),
    }));
  });
}

/** It reads the log backwards from the view, taking back each move. */
export function fallenIn(view: ColorsView, log: readonly LogEntry[]): Body[] {
  const stood = new Map<string, Pose>();
  for (const entry of log.toReversed()) {
    if (laid.has(entry)) break;
    const event = entry.event as ColorsEvent;
    laid.set(entry, bodiesOf(view, event, entry.line, stood));
    const moves = event.type === 'movement' ? event.moves : event.type === 'gave-way' ? [event] : [];
    for (const { company, poses } of moves) if (poses[0]) stood.set(company, poses[0]);
  }
  return log.flatMap((entry) => laid.get(entry) ?? []);
}

// C5.5: the men who were hit lie where the log says that the fire or the blow struck.
import { bearing, step, type Point } from '@shared/geometry/point';
import type { LogEntry } from '@shared/protocol/battle';
import type { ColorsEvent, Loss } from '@shared/systems/colors/events';
import type { ColorsView } from '@shared/systems/colors/view';
import { seeded } from '../../table/paint/chance';
import type { Body } from '../../table/scene';
import { companyOf } from './names';
import { kitOf } from './stands';

/** Inches to either side of the spot. */
const SCATTER = 2;

/** An entry never changes, and a scene is made afresh whenever the pointer moves. */
const laid = new WeakMap<LogEntry, Body[]>();

function bodiesOf(view: ColorsView, { line, event }: LogEntry<ColorsEvent>): Body[] {
  const chance = seeded(line);
  const lay = ({ target, casualties }: Loss & { target: string }, place: () => Point): Body[] => {
    const company = companyOf(view, target);
    if (!company) return [];
    const { uniform, corps } = kitOf(view, company);
    return casualties.map(() => ({
      at: place(),
      facing: chance() * 360,
      uniform,
      corps,
      seed: Math.floor(chance() * 99),
    }));
  };
  if (event.type === 'melee')
    return event.blows.flatMap((blow) => lay(blow, () => step(blow.at, chance() * 360, chance() * SCATTER)));
  if (event.type !== 'fire') return [];
  return event.volleys.flatMap((volley) =>
    lay(volley, () =>
      step(volley.to, bearing(volley.from, volley.to), chance.range(-0.5, 1.6), chance.spread(SCATTER)),
    ),
  );
}

export const fallenIn = (view: ColorsView, log: readonly LogEntry[]): Body[] =>
  log.flatMap((entry) => {
    const bodies = laid.get(entry) ?? bodiesOf(view, entry as LogEntry<ColorsEvent>);
    laid.set(entry, bodies);
    return bodies;
  });

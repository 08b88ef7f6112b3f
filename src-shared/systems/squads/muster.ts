// S1: a scenario's entries as squads.
import { buildingAt, type Ground } from '../../geometry/ground';
import { compass, roundPoint, type Point } from '../../geometry/point';
import type { Side } from '../../protocol/side';
import type { CommandEntry } from './scenario';
import { fullStrengthOf, RATED } from './tables';
import type { Squad } from './units';

export const outdoorsAt = (squad: Squad, at: Point): Squad => ({ ...squad, at: roundPoint(at), indoors: null });

/** A point in a building garrisons it. */
export function setDown(ground: Ground, squad: Squad, at: Point): Squad {
  const building = buildingAt(ground, at);
  return building
    ? { ...squad, at: building.centre, indoors: { id: building.id, outline: building.outline } }
    : outdoorsAt(squad, at);
}

/** A rating that is to be rolled is average until it is. */
export const musterSquads = (ground: Ground, side: Side, { id: command, arrives, squads }: CommandEntry): Squad[] =>
  squads.map(({ id, name, troops, uniform, at, facing, ...entry }, n) => {
    const rating = entry.rating ?? (troops === 'british' ? 'excellent' : 'average');
    const men = entry.men ?? fullStrengthOf(troops);
    const { ml } = RATED[rating];
    const squad: Squad = {
      ...{
        id,
        side,
        command,
        number: n + 1,
        name,
        troops,
        uniform,
        rating,
        at: [0, 0],
        facing: compass(facing),
        indoors: null,
      },
      ...{
        status: arrives ? 'to-arrive' : 'on-table',
        men,
        startingMen: men,
        fallen: [],
        ml,
        startingMl: ml,
        casualtyFigures: 0,
      },
    };
    return at ? setDown(ground, squad, at) : squad;
  });

// G2, C8.1: the colonel takes the line as the scenario draws it up, and holds back a reserve.
import { explain, type Mind } from '@main/opponent/mind';
import { traitsOf } from '@main/opponent/temperament';
import { step } from '@shared/geometry/point';
import { nth } from '@shared/lists';
import type { Action, ActionOf } from '@shared/systems/colors/actions';
import { RESERVE } from '@shared/systems/colors/tables';
import { companiesOf } from '../board';
import { checkDeploy, checkDeployed } from '../deployment';
import type { Desk } from '../sheet/desk';
import { commandsOf, regimentNameOf } from './outlook';

const END: Action = { type: 'end' };

/** For each battalion that may have another: its right company, set down behind that wing. */
export function reservePlacings(desk: Desk): ActionOf<'deploy'>[] {
  const { board, side } = desk;
  return commandsOf(desk).flatMap(({ companies, front }) => {
    const { id: unit, formation } = nth(companies, 0);
    const placings = [0.3, 0.15, 0, -0.15].map((share) => {
      const at = step(front.at, front.facing, -RESERVE.nearest - 0.5, share * front.width);
      return { type: 'deploy', unit, at, facing: front.facing, reserve: true } as const;
    });
    return (formation === 'line' ? placings.find((action) => !checkDeploy(board, side, action)) : undefined) ?? [];
  });
}

/** A reserve that the line has left too near goes back to ordinary duty, so that the deployment can end. */
export function closeDeployment({ board, side }: Desk): Action {
  const stray = checkDeployed(board, side) && companiesOf(board, side).find(({ reserve }) => reserve);
  return stray ? { type: 'deploy', unit: stray.id, at: stray.at, facing: stray.facing, reserve: false } : END;
}

export function setUp(desk: Desk, mind: Mind): Action {
  const { board, side } = desk;
  const own = companiesOf(board, side);
  const placing = reservePlacings(desk).find(({ unit }) => {
    const regiment = own.filter((company) => company.regiment === own.find(({ id }) => id === unit)?.regiment);
    // The skirmishers, once they are in, make up the rest of the share.
    return (
      regiment.filter(({ reserve }) => reserve).length < Math.floor(regiment.length * traitsOf(mind).reserve * 0.6)
    );
  });
  const company = own.find(({ id }) => id === placing?.unit);
  if (!placing || !company) return closeDeployment(desk);
  explain(mind, { text: `${company.name}, ${regimentNameOf(board, company)}, is held in reserve` });
  return placing;
}

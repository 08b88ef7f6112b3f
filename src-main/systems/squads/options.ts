// What the player can do now, and why not the rest.
import { distance } from '@shared/geometry/point';
import type { Setup } from '@shared/scenario/scenario';
import type { MeleeForecast } from '@shared/systems/squads/reckonings';
import type { Squad } from '@shared/systems/squads/units';
import type { SquadOptions, SquadsOptions, SquadsView } from '@shared/systems/squads/view';
import { boardOf, enemiesOf, refused, squadsOf, type Board } from './board';
import { checkCharger, checkExit, checkFirer, checkMover, reachOf } from './check';
import { shotsOf } from './fire';
import { testFor } from './losses';
import { forecastMelee } from './melee';
import { chargeAt } from './movement';
import { radiusOf } from './placing';
import { handingOut } from './reserve';

/** The best first. */
export function chargesOf(board: Board, squad: Squad): MeleeForecast[] {
  const inches = reachOf(board, squad);
  const near = enemiesOf(board, squad).filter(
    (enemy) => distance(enemy.at, squad.at) <= inches + radiusOf(squad) + radiusOf(enemy) + 0.5,
  );
  return (checkCharger(board, squad) ? [] : near)
    .flatMap((enemy) => {
      const charge = chargeAt(board, squad, enemy, inches);
      return charge.contact ? [forecastMelee(board.ground, charge.squad, enemy)] : [];
    })
    .sort((a, b) => b.wins - a.wins);
}

function optionsOf(board: Board, squad: Squad, deploying: boolean): SquadOptions {
  const [targets, charges] = [shotsOf(board, squad), chargesOf(board, squad)];
  return {
    move: deploying ? null : checkMover(board, squad),
    fire:
      checkFirer(board, squad) ??
      (targets.length > 0
        ? null
        : refused('no-target', 'S4.1', `${squad.name} has no enemy to fire at, in sight and within 20″.`)),
    charge:
      checkCharger(board, squad) ??
      (charges.length > 0 ? null : refused('no-target', 'S6.1', `${squad.name} can reach no enemy.`)),
    exit: checkExit(board, squad),
    reach: reachOf(board, squad),
    targets,
    charges,
    steadiness: testFor(board.setup.switches, squad).chance,
  };
}

export function options(setup: Setup, view: SquadsView): SquadsOptions {
  const [decision] = view.pending;
  if (!decision || (view.viewer !== 'open' && view.viewer !== decision.side)) return { squads: {}, suggested: [] };
  const board = boardOf(setup, view);
  return {
    squads: Object.fromEntries(
      squadsOf(board, decision.side).map((squad) => [squad.id, optionsOf(board, squad, decision.kind === 'deploy')]),
    ),
    suggested: decision.kind === 'reserve' ? handingOut(board, decision.side) : [],
  };
}

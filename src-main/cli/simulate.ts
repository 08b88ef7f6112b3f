// muster simulate
import { Option, type Command } from 'commander';
import { findScenario } from '@main/scenarios/library';
import { simulate, type Simulation } from '@main/simulation/simulate';
import type { Summary } from '@main/simulation/summary';
import { COMPUTERS, type Computer } from '@shared/protocol/players';
import { SIDES, type Side } from '@shared/protocol/side';
import type { Scenario } from '@shared/scenario/scenario';
import { printResult, wholeNumber } from './output';

interface Options extends Record<Side, Computer> {
  games: number;
  seed: number;
  jobs: number;
  json?: boolean;
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function readable(scenario: Scenario, options: Options, summary: Summary): string {
  const { games, wins, meanLosses, decisionMs } = summary;
  const won = (count: number): string => `${count} (${percent(count / games)})`;
  const rows = [
    ['Side', 'Player', 'Wins', 'Mean losses'],
    ...SIDES.map((side) => [
      `${side}: ${scenario.sides[side].name}`,
      options[side],
      won(wins[side]),
      percent(meanLosses[side]),
    ]),
    ['Drawn', '', won(wins.draw), ''],
  ];
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const facts: [string, string | number][] = [
    ['Mean turns', summary.meanTurns.toFixed(1)],
    ['Actions', summary.actions],
    ['Refused', summary.refused],
    ['Stalled', summary.stalled],
    ['Bloodless', summary.bloodless],
    ['Seconds', summary.seconds],
    ['Decision ms', `median ${decisionMs.median}, p95 ${decisionMs.p95}, max ${decisionMs.max}`],
    ['Digest', summary.digest],
  ];
  return [
    `${scenario.title}: ${games} ${games === 1 ? 'game' : 'games'} from seed ${options.seed}`,
    '',
    ...rows.map((row) =>
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd(),
    ),
    '',
    ...facts.map(([name, value]) => `${name.padEnd(13)}${value}`),
  ].join('\n');
}

/** A terminal gets one line that counts up; a file or a pipe gets a line for each tenth. */
const reportProgress =
  (games: number): Simulation['onGame'] =>
  ({ stall }, { game, done }) => {
    const { stderr } = process;
    const restart = stderr.isTTY ? '\r\x1b[K' : '';
    const tenths = (count: number): number => Math.floor((count * 10) / games);
    if (stall !== null) stderr.write(`${restart}Game ${game} stalled: ${stall}\n`);
    if (stderr.isTTY) stderr.write(done < games ? `${restart}Played ${done} of ${games}` : restart);
    else if (tenths(done) > tenths(done - 1)) stderr.write(`Played ${done} of ${games}\n`);
  };

const playerOption = (side: Side): Option =>
  new Option(`--${side} <player>`, `who plays side ${side}`).choices(COMPUTERS).default('doctrine');

export function addSimulate(program: Command, paths: { resourcesDir: string; workerFile: string }): void {
  program
    .command('simulate')
    .description('play a scenario many times between computer players')
    .argument('<scenario>', 'a built-in id, or a scenario file')
    .addOption(playerOption('a'))
    .addOption(playerOption('b'))
    .option('--games <n>', 'how many games', wholeNumber(1, 100_000), 100)
    .option('--seed <n>', 'the same seed gives the same games', wholeNumber(0, Number.MAX_SAFE_INTEGER), 1)
    .option('--jobs <n>', 'how many games to play at once', wholeNumber(1, 64), 1)
    .option('--json', 'print the result as JSON')
    .action(async (idOrFile: string, _: unknown, command: Command) => {
      const options = command.optsWithGlobals<Options>();
      const { a, b, games, seed, jobs } = options;
      const scenario = findScenario(paths.resourcesDir, idOrFile);
      const summary = await simulate({
        scenario,
        players: { a, b },
        seed,
        games,
        workers: { file: paths.workerFile, jobs },
        onGame: reportProgress(games),
      });
      printResult(options.json ?? false, summary, readable(scenario, options, summary));
    });
}

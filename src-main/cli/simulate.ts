// muster simulate
import { InvalidArgumentError, Option, type Command } from 'commander';
import { findScenario } from '@main/scenarios/library';
import { WorkerFault } from '@main/simulation/pool';
import { simulate, type Simulation } from '@main/simulation/simulate';
import type { Summary } from '@main/simulation/summary';
import { COMPUTERS, isComputer, MOST_EFFORT, TEMPERAMENTS, type Computer } from '@shared/protocol/players';
import { SIDES, type Side } from '@shared/protocol/side';
import type { Scenario } from '@shared/scenario/scenario';
import { capitalised, counted } from '@shared/wording';
import { printable, printResult, wholeNumber } from './output';

interface Options extends Record<Side, Computer> {
  games: number;
  seed: number;
  jobs: number;
  json?: boolean;
}

/** Exit codes. 130 is the shell's for Ctrl+C. */
const FAILED = 1;
const INTERRUPTED = 130;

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

const complain = (text: string): void => {
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${printable(text)}\n`);
};

/** A terminal gets one line that counts up; a file or a pipe gets a line for each tenth. */
const reportProgress =
  (games: number): Simulation['onGame'] =>
  ({ stall }, { game, done }) => {
    const { stderr } = process;
    const restart = stderr.isTTY ? '\r\x1b[K' : '';
    const tenths = (count: number): number => Math.floor((count * 10) / games);
    if (stall !== null) complain(`Game ${game} stalled: ${stall}`);
    if (stderr.isTTY) stderr.write(done < games ? `${restart}Played ${done} of ${games}` : restart);
    else if (tenths(done) > tenths(done - 1)) stderr.write(`Played ${done} of ${games}\n`);
  };

const PLAYERS = `${COMPUTERS.filter((player) => !player.includes(':')).join(', ')} or search:N`;

const RANKS = { ensign: 'novice', captain: 'doctrine', general: 'search' };

/** The likely slip behind a name that is no player's. */
function slipIn(text: string): string | null {
  const [name = '', second] = text.split(':');
  const rank = Object.entries(RANKS).find(([title]) => title === name.toLowerCase());
  if (rank) return `The ${capitalised(rank[0])} is called "${rank[1]}" here.`;
  if (second === undefined || !isComputer(`${name}:bold`)) return null;
  const scaled = name === 'search' && /^[-.\d]/.test(second);
  if (scaled && !isComputer(`search:${second}`))
    return `In search:N, N must be a number above 0 and at most ${MOST_EFFORT}.`;
  const example = name === 'search' ? 'search:bold or search:2:bold' : `${name}:bold`;
  return `A temperament (${TEMPERAMENTS.join(', ')}) comes last, as in ${example}.`;
}

function computer(text: string): Computer {
  if (isComputer(text)) return text;
  throw new InvalidArgumentError([slipIn(text) ?? [], `Allowed choices are ${PLAYERS}.`].flat().join(' '));
}

/** Ctrl+C aborts the signal. It may come more than once, since npm and the launcher each pass it on. */
async function interruptibly<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  process.on('SIGINT', interrupt);
  try {
    return await work(stop.signal);
  } finally {
    if (!stop.signal.aborted) process.off('SIGINT', interrupt);
  }
}

const playerOption = (side: Side): Option =>
  new Option(`--${side} <player>`, `who plays side ${side}: ${PLAYERS}`).argParser(computer).default('doctrine');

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
      const workers = { file: paths.workerFile, jobs };
      try {
        const summary = await interruptibly((signal) =>
          simulate({ scenario, players: { a, b }, seed, games, workers, signal, onGame: reportProgress(games) }),
        );
        if (summary.interrupted) {
          complain(`Interrupted: ${summary.games} of ${counted(games, 'game')} finished.`);
          process.exitCode = INTERRUPTED;
        }
        if (options.json || summary.games > 0) {
          printResult(options.json ?? false, summary, readable(scenario, options, summary));
        }
      } catch (error) {
        if (!(error instanceof WorkerFault)) throw error;
        complain(`muster: ${error.message}`);
        process.exitCode = FAILED;
      }
    });
}

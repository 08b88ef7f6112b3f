// The `muster` command.
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { BadInput } from '@main/bad-input';
import { addBackup } from './backup';
import { addGenerate } from './generate';
import { BAD_INPUT, printable } from './output';
import { addRecover } from './recover';
import { addRoster } from './roster';
import { addCheck, addScenarios, addSchema } from './scenarios';
import { addSimulate } from './simulate';
import { addUmpire } from './umpire';

const resourcesDir = join(import.meta.dirname, '..', '..', 'resources');
const workerFile = join(import.meta.dirname, 'worker.js');

// A reader such as `head` may close the pipe once it has seen enough.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
}

const program = new Command('muster')
  .description('Muster & Volley with no window: for scenario designers, umpires and scripts.')
  .option('--data-dir <dir>', 'where battles and forces are saved (or set MUSTER_DATA_DIR)')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text, write) => write(printable(text.replace(/^error: /, 'muster: '))) })
  .exitOverride();

program
  .command('play')
  .description('open the desktop game')
  .action(() => {
    throw new BadInput('only the launcher can open the game: run `npm start`');
  });
addScenarios(program, resourcesDir);
addGenerate(program);
addCheck(program);
addSchema(program);
addSimulate(program, { resourcesDir, workerFile });
addUmpire(program);
addRoster(program, resourcesDir);
addBackup(program);
addRecover(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (error instanceof BadInput) {
    process.stderr.write(`${printable(error.message)}\n`);
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
}

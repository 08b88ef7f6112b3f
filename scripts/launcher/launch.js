import { ensurePrivateNode, isSupportedNode } from './node.js';
import { Failure, say } from './report.js';
import { run } from './run.js';
import { TASKS } from './tasks.js';

/** Runs one task on a Node that is new enough, and sets the exit code. */
export async function launch(task, args, callerDir) {
  try {
    if (!Object.hasOwn(TASKS, task)) throw new Failure(`Name a task: ${Object.keys(TASKS).join(', ')}.`);
    process.exitCode = isSupportedNode(process.versions)
      ? await TASKS[task](args, callerDir)
      : await run(await ensurePrivateNode(), process.argv.slice(1), { cwd: process.cwd() });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}

import { launch } from './launcher/launch.js';

const [task, ...args] = process.argv.slice(2);

// npm runs a script from the package's folder, and leaves the caller's in INIT_CWD.
const runByNpm = process.env.npm_lifecycle_event === task;
await launch(task, args, (runByNpm && process.env.INIT_CWD) || process.cwd());

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './places.js';

/** The script behind a package's command. Run with Node, it needs no shell on Windows. */
export function toolScript(packageName, command = packageName) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

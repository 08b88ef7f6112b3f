import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { once } from './lock.js';
import { CACHE, findProgram } from './places.js';
import { Failure, say } from './report.js';
import { prepare } from './run.js';

const PREFIX = join(CACHE, 'node-24');
const PRIVATE_NODE = process.platform === 'win32' ? join(PREFIX, 'node.exe') : join(PREFIX, 'bin', 'node');

/** better-sqlite3 crashes the process below Node-API 10, and the tools ask for 22.18 or 24. */
export function isSupportedNode({ node, napi }) {
  const [major, minor] = node.split('.').map(Number);
  return Number(napi) >= 10 && (major >= 24 || (major === 22 && minor >= 18));
}

/** Gives the path of a Node 24 kept in the user's cache, fetching it on first use. */
export async function ensurePrivateNode() {
  await once(join(CACHE, 'locks', 'node'), isFetched, fetchNode);
  return PRIVATE_NODE;
}

// micromamba writes a package's record only once its files are all in place.
function isFetched() {
  const records = join(PREFIX, 'conda-meta');
  return existsSync(PRIVATE_NODE) && readdirSync(records).some((name) => name.startsWith('nodejs-24.'));
}

async function fetchNode() {
  const advice = `Node ${process.versions.node} is too old. Install Node 24, then run this again.`;
  const micromamba = findProgram('micromamba');
  if (!micromamba) throw new Failure(advice);
  say(`Node ${process.versions.node} is too old, so fetching Node 24 from conda-forge into ${PREFIX}.`);
  rmSync(PREFIX, { recursive: true, force: true });
  await prepare(advice, micromamba, ['create', '-y', '-q', '-p', PREFIX, '-c', 'conda-forge', 'nodejs=24']);
}

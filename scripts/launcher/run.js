import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { delimiter, dirname } from 'node:path';
import { ROOT } from './places.js';
import { Failure } from './report.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** For a preparing step, which must neither eat the command's input nor write to its output. */
export const ASIDE = ['ignore', 2, 2];

/** Runs a program to its end and gives its exit code. */
export function run(program, args, { env, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env }, ...options });
    const forward = (signal) => child.kill(signal);
    for (const signal of SIGNALS) process.on(signal, forward);
    child.on('error', (error) => reject(new Failure(`Could not run ${program}: ${error.message}`)));
    child.on('close', (code, signal) => {
      for (const each of SIGNALS) process.off(each, forward);
      resolve(code ?? 128 + constants.signals[signal]);
    });
  });
}

/** Runs a preparing step, and stops the launcher with `failure` if it fails. */
export async function prepare(failure, program, args, options) {
  if ((await run(program, args, { stdio: ASIDE, ...options })) !== 0) throw new Failure(failure);
}

/** The environment in which `node` means the Node that is running now, which may be the private one. */
export function thisNodeFirst() {
  if (process.platform === 'win32') return {};
  return { PATH: `${dirname(process.execPath)}${delimiter}${process.env.PATH}` };
}

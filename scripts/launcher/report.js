/** A problem that the user can put right. It is printed without a stack. */
export class Failure extends Error {}

/** Standard output belongs to the command, so the launcher talks on standard error. */
export function say(message) {
  process.stderr.write(`muster: ${message}\n`);
}

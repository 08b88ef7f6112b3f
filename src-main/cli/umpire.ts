import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { answerOf, type Answer } from '@main/engine/umpire';
import { UMPIRE_RULES } from '@main/systems/registry';

function answerLine(line: string): Answer {
  let request: unknown;
  try {
    request = JSON.parse(line);
  } catch (error) {
    return { error: `the line is not JSON: ${(error as SyntaxError).message}` };
  }
  return answerOf(UMPIRE_RULES, request);
}

async function umpire(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    // trim() also removes a byte order mark.
    const request = line.trim();
    if (request === '') continue;
    if (!process.stdout.write(`${JSON.stringify(answerLine(request))}\n`)) await once(process.stdout, 'drain');
  }
}

export function addUmpire(program: Command): void {
  program
    .command('umpire')
    .description('Settle single rolls: one JSON request a line in, one answer a line out')
    .option('--json', 'no effect: the answers are always JSON')
    .addHelpText(
      'after',
      `\nLeave out "dice" for the odds. For example:\n  {"rule":"frontier.morale","ability":5,"ips":9,"dice":[8,7,3]}`,
    )
    .action(umpire);
}

import { PassThrough } from 'node:stream';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addUmpire } from '@main/cli/umpire';

test('each line is answered as it arrives, and a bad one does not stop the rest', async () => {
  const input = new PassThrough();
  const answers = [];
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(input);
  vi.spyOn(process.stdout, 'write').mockImplementation((line) => answers.push(JSON.parse(line)) > 0);
  onTestFinished(() => vi.restoreAllMocks());
  const program = new Command();
  addUmpire(program);
  const running = program.parseAsync(['umpire', '--json'], { from: 'user' });

  input.write('\uFEFF{"rule":"frontier.ips","ability":5,"die":"d10","dice":[4]}\r\n');
  await vi.waitFor(() => expect(answers).toEqual([{ ips: 9 }]));
  input.end('\r\n  \n{oops\n{"rule":"frontier.move","formation":"line","ground":"open","ips":4}');
  await running;
  expect(answers.slice(1)).toEqual([{ error: expect.stringContaining('not JSON') }, { inches: 2 }]);
});

// The commands that list, make and check scenarios.
import { Option, type Command } from 'commander';
import { BadInput } from '@main/bad-input';
import { formatJson } from '@main/scenarios/json';
import { builtInScenarios, describeProblems, readScenarioFile } from '@main/scenarios/library';
import { systemOf, SYSTEMS } from '@main/systems/registry';
import { nth } from '@shared/lists';
import { print, printResult, wholeNumber } from './output';

const MOST_UNITS = 60;

interface Output {
  json?: boolean;
}

function columns(rows: string[][]): string {
  const widths = nth(rows, 0).map((_, column) => Math.max(...rows.map((row) => nth(row, column).length)));
  const padded = rows.map((row) => row.map((cell, column) => cell.padEnd(nth(widths, column))));
  return padded.map((row) => row.join('  ').trimEnd()).join('\n');
}

export function addScenarios(program: Command, resourcesDir: string): void {
  program
    .command('scenarios')
    .description('list the built-in scenarios')
    .option('--json', 'print JSON')
    .action(({ json = false }: Output) => {
      const scenarios = builtInScenarios(resourcesDir);
      printResult(
        json,
        scenarios.map(({ id, system, title, guided }) => ({ id, system, title, guided })),
        columns([
          ['Id', 'System', 'Title', 'Date', 'Turns'],
          ...scenarios.map(({ id, system, title, date = '', turns }) => [id, system, title, date, `${turns}`]),
        ]),
      );
    });
}

export function addGenerate(program: Command): void {
  const systems = SYSTEMS.map(({ rules }) => rules.id);
  program
    .command('generate')
    .description('make a battle from a seed, and print its scenario file')
    .addOption(new Option('--system <id>', 'the rule system').choices(systems).makeOptionMandatory())
    .requiredOption('--seed <n>', 'the same seed makes the same battle', wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .option('--units <n>', `about how many units a side, 1 to ${MOST_UNITS}`, wholeNumber(1, MOST_UNITS))
    .option('--json', 'changes nothing: the file is JSON')
    .action(({ system, seed, units }: { system: string; seed: number; units?: number }) => {
      print(formatJson(systemOf(system).generate(seed, units)));
    });
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('find what is wrong with a scenario file')
    .argument('<file>', 'a scenario file')
    .option('--json', 'print JSON')
    .action((file: string, { json = false }: Output) => {
      const { scenario, problems } = readScenarioFile(file);
      if (json) print(JSON.stringify({ ok: scenario !== null, problems }));
      if (!scenario) throw new BadInput(describeProblems(file, problems));
      if (!json) print(`${file}: no problems in “${scenario.title}”`);
    });
}

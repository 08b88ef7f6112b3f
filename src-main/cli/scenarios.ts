// The commands that list and check scenarios.
import type { Command } from 'commander';
import { BadInput } from '@main/bad-input';
import { formatJson } from '@main/scenarios/json';
import { scenarioJsonSchema } from '@main/scenarios/json-schema';
import { builtInScenarios, describeProblems, readScenarioFile } from '@main/scenarios/library';
import { warningsOf } from '@main/scenarios/warnings';
import { columns, print, printable, printResult } from './output';

interface Output {
  json?: boolean;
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

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('find what is wrong with a scenario file')
    .argument('<file>', 'a scenario file')
    .option('--json', 'print JSON')
    .action((file: string, { json = false }: Output) => {
      const { scenario, problems } = readScenarioFile(file);
      const warnings = scenario ? warningsOf(scenario) : [];
      if (json) print(JSON.stringify({ ok: scenario !== null, problems, ...(warnings.length > 0 && { warnings }) }));
      if (!scenario) throw new BadInput(describeProblems(file, problems));
      if (json) return;
      if (warnings.length > 0) process.stderr.write(`${printable(describeProblems(`${file}: warning`, warnings))}\n`);
      print(`${file}: no problems in “${scenario.title}”`);
    });
}

export function addSchema(program: Command): void {
  program
    .command('schema')
    .description('print the JSON Schema of a scenario file')
    .option('--json', 'it is always JSON')
    .action(() => print(formatJson(scenarioJsonSchema())));
}

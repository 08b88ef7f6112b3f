import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, test, vi } from 'vitest';
import { BadInput } from '@main/bad-input';
import { addRoster } from '@main/cli/roster';
import { scratch } from '../launcher/scratch';
import { RESOURCES } from '../support/campaign';

async function roster(folder, line) {
  const program = new Command().option('--data-dir <dir>').exitOverride();
  addRoster(program, RESOURCES);
  const words = line.split(' ').map((word) => (word.includes('.') ? join(folder, word) : word));
  const out = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await program.parseAsync(['roster', ...words, '--json', '--data-dir', folder], { from: 'user' });
    return JSON.parse(out.mock.calls[0][0]);
  } finally {
    out.mockRestore();
  }
}

const ROLL = 'Name,Rank,Unit,Skill,Status\nAmos Thorne,Capt.,Co. A,3,WIA\nWąż,Pvt,,,';
const MEN = [
  { name: 'Amos Thorne', rank: 'captain', unit: 'A', status: 'wounded', skill: 3 },
  { name: 'Wąż', rank: 'private', unit: null, status: 'present', skill: null },
];

test.each(['frontier', 'will-to-fight', 'colors', 'squads'])(
  'a roll checks the same before %s stores it and after',
  async (system) => {
    const folder = scratch({ 'roll.csv': ROLL });
    expect(await roster(folder, 'check roll.csv')).toEqual({ men: MEN, warnings: [] });
    expect(await roster(folder, `import roll.csv --system ${system} --force Mine`)).toMatchObject({
      force: 'Mine',
      men: 2,
    });
    await roster(folder, 'export --force mine --out out.xlsx');
    expect(await roster(folder, 'check out.xlsx')).toEqual({ men: MEN, warnings: [] });
    expect(await roster(folder, 'import out.xlsx --force Mine --update')).toMatchObject({ added: 0, changed: 0 });
  },
);

test('bad input names its cause, and changes nothing', async () => {
  const folder = scratch({ 'roll.csv': ROLL, 'bad.csv': `${ROLL}\nJesse,Pvt,A,9` });
  await roster(folder, 'import roll.csv --system frontier --force Mine');
  await roster(folder, 'export --force Mine --out before.csv');
  for (const [line, cause] of [
    ['import roll.csv --system frontier --force MINE', 'add --update'],
    ['import bad.csv --force Mine --update', 'bad.csv: row 4: the skill “9”'],
    ['import roll.csv --force Mine --update --system will-to-fight', 'is a force for frontier'],
    ['export --force Yours --out out.csv', 'no force called “Yours”. The forces are: Mine'],
    ['export --force Mine --out out.pdf', 'must end in .csv or .xlsx'],
    ['export --force Mine --out nowhere/out.csv', 'it cannot be written'],
    ['check none.csv', 'none.csv: it cannot be read'],
  ]) {
    const error = await roster(folder, line).catch((thrown) => thrown);
    expect([error instanceof BadInput, error.message]).toEqual([true, expect.stringContaining(cause)]);
  }
  await roster(folder, 'export --force Mine --out after.csv');
  expect(readFileSync(join(folder, 'after.csv'))).toEqual(readFileSync(join(folder, 'before.csv')));
});

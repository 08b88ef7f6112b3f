// `muster generate`: a quick battle, with every choice that the window offers.
import { Option, type Command } from 'commander';
import { BadInput } from '@main/bad-input';
import { offerOf, quickBattle } from '@main/quick-battle/battle';
import { readCode } from '@main/quick-battle/code';
import { formatJson } from '@main/scenarios/json';
import { QUICK_RULES, systemOf } from '@main/systems/registry';
import { nth } from '@shared/lists';
import {
  forceProblem,
  idsOf,
  LARGEST_SIZE,
  MOST_UNITS,
  priceOf,
  QUICK_POSTURES,
  recruitOf,
  spentOn,
  type Choices,
  type Offer,
} from '@shared/protocol/quick-battle';
import { SIDES, type Side } from '@shared/protocol/side';
import { columns, print, printResult, wholeNumber } from './output';
import { withSwaps, type Swaps } from './swaps';

interface Flags extends Partial<Omit<Choices, 'forces'>>, Swaps {
  code?: string;
  forces?: boolean;
  json?: boolean;
}

const gather = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function choicesFrom({ code, system, seed, units, list, army, posture }: Flags): Choices {
  if (code !== undefined) {
    const coded = readCode(QUICK_RULES, code);
    return { ...coded, seed: seed ?? coded.seed };
  }
  if (system === undefined) throw new BadInput("required option '--system <id>' not specified, and no --code");
  if (seed === undefined) throw new BadInput("required option '--seed <n>' not specified, and no --code");
  const { largest = MOST_UNITS } = systemOf(system).quick;
  if (units !== undefined && units > largest)
    throw new BadInput(`--units must be a whole number from 1 to ${largest} in ${system}.`);
  return { system, seed, units, list, army, posture };
}

function describeSide({ levies, forces }: Offer, side: Side): string[] {
  const { army, troops, budget } = levies[side];
  const traits = nth(troops, 0).traits.map(({ name }) => name);
  return [
    `Side ${side}, ${army}: ${spentOn(troops, forces[side])} of ${budget} points. ${forceProblem(levies[side], forces[side]) ?? ''}`.trim(),
    columns([
      ['Unit', 'Troop', ...traits, 'Points'],
      ...forces[side].map((unit, i) => [`${side}${i + 1}`, unit.troop, ...unit.traits, `${priceOf(troops, unit)}`]),
    ]),
    columns([
      ['On offer', 'Points', ...traits],
      ...troops.map((troop) => [
        troop.id,
        `${priceOf(troops, recruitOf(troop))}`,
        ...troop.traits.map(({ options }) => idsOf(options)),
      ]),
    ]),
  ];
}

function printOffer(offer: Offer, json: boolean): void {
  const sides = SIDES.flatMap((side) => describeSide(offer, side));
  printResult(json, offer, [`Battle code ${offer.code}`, ...sides].join('\n\n'));
}

export function addGenerate(program: Command): void {
  const lists = QUICK_RULES.map(({ system, lists }) => `${idsOf(lists)} (${system})`).join('; ');
  program
    .command('generate')
    .description('make a battle from a seed, and print its scenario file')
    .addOption(new Option('--system <id>', 'the rule system').choices(QUICK_RULES.map(({ system }) => system)))
    .option('--seed <n>', 'the same seed makes the same battle', wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .option(
      '--units <n>',
      `about how many units a side, 1 to ${MOST_UNITS}, or ${LARGEST_SIZE} in Colors`,
      wholeNumber(1, LARGEST_SIZE),
    )
    .addOption(new Option('--posture <id>', 'what side a does; it attacks if this is left out').choices(QUICK_POSTURES))
    .option('--list <id>', `the army list: ${lists}`)
    .option('--army <id>', 'side a’s army, of the two in the list')
    .addOption(
      new Option('--code <code>', 'a battle code, in place of all the above; --seed changes its map').conflicts([
        'system',
        'units',
        'posture',
        'list',
        'army',
      ]),
    )
    .option('--swap <unit=troop>', 'change a unit, as in a3=hussars:veteran:inspiring', gather)
    .option('--add <side=troop>', 'add a unit, as in a=hussars', gather)
    .option('--drop <unit>', 'drop a unit, as in a3', gather)
    .option('--forces', 'print the battle code, the forces and the troops on offer, in place of the file')
    .option('--json', 'with --forces, print JSON; the file is always JSON')
    .action((flags: Flags) => {
      const wanted = choicesFrom(flags);
      const { quick } = systemOf(wanted.system);
      const choices = withSwaps(offerOf(quick, wanted), flags);
      if (flags.forces) printOffer(offerOf(quick, choices), flags.json ?? false);
      else print(formatJson(quickBattle(quick, choices)));
    });
}

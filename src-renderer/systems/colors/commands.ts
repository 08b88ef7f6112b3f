// C3.1: a row of the sheet as a colonel would say it: "advance 16″ bearing right, then wheel left 90°".
import { chargeIn, type Order, type Row } from '@shared/systems/colors/orders';
import type { ColorsView } from '@shared/systems/colors/view';
import { counted } from '@shared/wording';
import { cellText } from './names';

/** Less than this only dresses the line, and goes unsaid. */
const SLIVER = { '″': 1, '°': 5 };

interface Command {
  words: string;
  unit: keyof typeof SLIVER | 'impulse' | null;
  amount: number;
  /** What follows the amount. */
  manner: string;
}

function commandOf(view: ColorsView, order: Order): Command {
  const measured = (words: string, amount?: number, unit: Command['unit'] = '″', manner = ''): Command =>
    amount === undefined ? { words, unit: 'impulse', amount: 1, manner } : { words, unit, amount, manner };
  switch (order.type) {
    case 'forward':
    case 'double-quick': {
      const { type, inches, veer = 0 } = order;
      const bearing = Math.abs(veer) < SLIVER['°'] ? '' : ` bearing ${veer < 0 ? 'left' : 'right'}`;
      return measured(type === 'forward' ? 'advance' : 'double quick', inches, '″', bearing);
    }
    case 'oblique':
      return measured(`${order.hand} oblique`, order.inches);
    case 'flank':
      return measured(`by the ${order.hand} flank`, order.inches);
    case 'backward':
      return measured('step back', order.inches);
    case 'wheel':
      return measured(`wheel ${order.back ? 'back to the ' : ''}${order.hand}`, order.degrees, '°');
    case 'halt':
      return measured('stand fast');
    default:
      return {
        words: cellText(view, [order]).replace(/^./, (c) => c.toLowerCase()),
        unit: null,
        amount: 1,
        manner: '',
      };
  }
}

/** The same order given twice running is one, of their joint length. Two about faces are still two. */
function joined<T extends Command>(commands: readonly T[]): T[] {
  const runs: T[] = [];
  for (const command of commands) {
    const last = runs.at(-1);
    const same = last?.words === command.words && last.unit === command.unit && last.manner === command.manner;
    if (same && command.words !== 'about face') last.amount += command.amount;
    else runs.push({ ...command });
  }
  return runs;
}

const isSliver = ({ unit, amount }: Command): boolean => (unit === '″' || unit === '°') && amount < SLIVER[unit];

function said({ words, unit, amount, manner }: Command): string {
  if (unit === null) return words;
  return `${words} ${unit === 'impulse' ? `for ${counted(amount, unit)}` : `${Math.round(amount)}${unit}`}${manner}`;
}

export function rowText(view: ColorsView, row: Row): string {
  // A charge runs on, and needs no more said.
  const cells = row.slice(0, row.findIndex(chargeIn) + 1 || undefined);
  const given = cells.flatMap((cell) => cell ?? []).map((order) => commandOf(view, order));
  const commands = joined(joined(given).filter((command) => !isSliver(command)));
  const dresses = given.some(isSliver);
  // C3.2: it halts anyway when its orders are done.
  if ((commands.length > 1 || dresses) && commands.at(-1)?.words === 'stand fast') commands.pop();
  if (commands.length === 0) return dresses ? 'dress the line' : '';
  const first = cells.findIndex(Boolean) + 1;
  return `${first > 1 ? `from impulse ${first}, ` : ''}${commands.map(said).join(', then ')}`;
}

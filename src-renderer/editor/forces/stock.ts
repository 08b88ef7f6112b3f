// Men's names are kept in hand, because a twin must be named at once, and the lists are the main process's.
import type { Stock } from './names';

const stocks = new Map<string, Stock>();

export const keepStock = (system: string, stock: Stock): void => void stocks.set(system, stock);

export const stockOf = ({ system }: { system: string }): Stock => stocks.get(system) ?? {};

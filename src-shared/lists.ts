/** The item at an index that the caller knows to exist. Negative indexes count from the end. */
export function nth<T>(list: readonly T[], index: number): T {
  const item = list[index < 0 ? list.length + index : index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return item;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** 0, 1, … count − 1. */
export function upTo(count: number): number[] {
  const numbers: number[] = [];
  for (let next = 0; next + 1 <= count; next++) numbers.push(next);
  return numbers;
}

/** The first item with the lowest measure, or undefined for an empty list. */
export function least<T>(list: readonly T[], measure: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of list) {
    const value = measure(item);
    if (best === undefined || value < lowest) {
      best = item;
      lowest = value;
    }
  }
  return best;
}

/** Each item with the one after it. */
export const neighbours = <T>(list: readonly T[]): [T, T][] => list.slice(1).map((item, i) => [nth(list, i), item]);

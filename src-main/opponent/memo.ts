/** A cache for each owner, of its `most` latest entries. What it holds never changes an answer, only the time. */
export function memo<Owner extends object, Value>(
  most: number,
): (owner: Owner, key: string, make: () => Value) => Value {
  const caches = new WeakMap<Owner, Map<string, Value>>();
  return (owner, key, make) => {
    const cache = caches.get(owner) ?? new Map<string, Value>();
    caches.set(owner, cache);
    const value = cache.get(key) ?? make();
    cache.delete(key);
    cache.set(key, value);
    const [oldest] = cache.keys();
    if (cache.size > most && oldest !== undefined) cache.delete(oldest);
    return value;
  };
}

/**
 * A cache for each owner, of at least its `most` latest entries and at most twice as many. What it holds never changes
 * an answer, only the time.
 */
export function memo<Value>(most: number): (owner: object, key: string, make: () => Value) => Value {
  const caches = new WeakMap<object, { newer: Map<string, Value>; older: Map<string, Value> }>();
  return (owner, key, make) => {
    let cache = caches.get(owner);
    if (!cache) caches.set(owner, (cache = { newer: new Map(), older: new Map() }));
    const known = cache.newer.get(key);
    if (known !== undefined) return known;
    const kept = cache.older.get(key);
    const value = kept === undefined ? make() : kept;
    if (cache.newer.size >= most) {
      cache.older = cache.newer;
      cache.newer = new Map();
    }
    cache.newer.set(key, value);
    return value;
  };
}

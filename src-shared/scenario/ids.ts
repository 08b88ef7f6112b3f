/** What a record keyed by id holds for one. "constructor" is a valid id, and every object inherits a value for it. */
export const entryOf = <T>(record: Readonly<Record<string, T>> | undefined, id: string): T | undefined =>
  record && Object.hasOwn(record, id) ? record[id] : undefined;

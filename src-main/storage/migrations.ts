/** Migration n takes the schema from version n to n + 1. One that has been released is never edited. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
  ) STRICT;

  CREATE TABLE battles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    version INTEGER NOT NULL,
    scenario TEXT NOT NULL,
    terms TEXT NOT NULL,
    seed INTEGER NOT NULL
  ) STRICT;

  -- Apart from the battle's row, so that each action does not write the scenario again.
  CREATE TABLE snapshots (
    battle INTEGER PRIMARY KEY REFERENCES battles ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    verdict TEXT,
    saved_at TEXT NOT NULL,
    state TEXT NOT NULL,
    minds TEXT NOT NULL
  ) STRICT;

  -- Step 0 is the opening of the battle, and has no side, action or patch.
  CREATE TABLE steps (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    number INTEGER NOT NULL,
    side TEXT,
    action TEXT,
    reports TEXT NOT NULL,
    patch TEXT,
    checkpoint BLOB,
    PRIMARY KEY (battle, number)
  ) STRICT;
  `,
];

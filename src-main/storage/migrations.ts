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
  `
  -- A deleted force or campaign keeps its rows, so that it can be brought back.
  CREATE TABLE forces (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    system TEXT NOT NULL,
    template TEXT NOT NULL,
    uniform TEXT NOT NULL,
    flag TEXT,
    date TEXT NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE commands (
    id TEXT PRIMARY KEY,
    force TEXT NOT NULL REFERENCES forces ON DELETE CASCADE,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    position INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX commands_of_force ON commands (force);

  CREATE TABLE units (
    id TEXT PRIMARY KEY,
    force TEXT NOT NULL REFERENCES forces ON DELETE CASCADE,
    command TEXT REFERENCES commands DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    uniform TEXT NOT NULL,
    experience INTEGER NOT NULL,
    recruits INTEGER NOT NULL,
    disbanded INTEGER NOT NULL,
    position INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX units_of_force ON units (force);
  CREATE INDEX units_of_command ON units (command);

  -- Each system has its own ratings. A value is JSON.
  CREATE TABLE ratings (
    unit TEXT NOT NULL REFERENCES units ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (unit, position)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE honours (
    unit TEXT NOT NULL REFERENCES units ON DELETE CASCADE,
    position INTEGER NOT NULL,
    title TEXT NOT NULL,
    PRIMARY KEY (unit, position)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE men (
    id TEXT PRIMARY KEY,
    force TEXT NOT NULL REFERENCES forces ON DELETE CASCADE,
    unit TEXT REFERENCES units DEFERRABLE INITIALLY DEFERRED,
    command TEXT REFERENCES commands DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL,
    rank TEXT NOT NULL,
    skill INTEGER CHECK (skill BETWEEN 0 AND 5),
    status TEXT NOT NULL,
    since TEXT NOT NULL,
    returns TEXT,
    seniority INTEGER NOT NULL,
    remarks TEXT NOT NULL
  ) STRICT;
  CREATE INDEX men_of_force ON men (force, seniority);
  CREATE INDEX men_of_unit ON men (unit);
  CREATE INDEX men_of_command ON men (command);

  -- The engagement is not a foreign key: a man keeps his battles when their campaign is gone.
  CREATE TABLE service (
    man TEXT NOT NULL REFERENCES men ON DELETE CASCADE,
    position INTEGER NOT NULL,
    engagement TEXT NOT NULL,
    PRIMARY KEY (man, position)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE extras (
    man TEXT NOT NULL REFERENCES men ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (man, position)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE campaigns (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    system TEXT NOT NULL,
    date TEXT NOT NULL,
    seed INTEGER NOT NULL,
    days_between INTEGER NOT NULL,
    recruits REAL NOT NULL,
    every_casualty_killed INTEGER NOT NULL,
    linked TEXT,
    stage TEXT,
    ended INTEGER NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE belligerents (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    side TEXT NOT NULL,
    force TEXT NOT NULL REFERENCES forces ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    player TEXT NOT NULL,
    recruits_due INTEGER NOT NULL,
    PRIMARY KEY (campaign, side)
  ) STRICT;

  -- The papers are JSON: who marched, what was reported and corrected, the return as accepted, and its amendments.
  CREATE TABLE engagements (
    id TEXT PRIMARY KEY,
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number INTEGER NOT NULL,
    date TEXT NOT NULL,
    title TEXT NOT NULL,
    status TEXT NOT NULL,
    battle INTEGER UNIQUE REFERENCES battles ON DELETE SET NULL,
    stage TEXT,
    papers TEXT NOT NULL
  ) STRICT;
  CREATE INDEX engagements_of_campaign ON engagements (campaign, number);

  -- Each change to a book, with its records as they were before and after, so that it can be undone.
  CREATE TABLE changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    label TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    records BLOB NOT NULL
  ) STRICT;

  -- A subject is a force or a campaign.
  CREATE TABLE subjects (
    subject TEXT NOT NULL,
    change INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE,
    PRIMARY KEY (subject, change)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX subjects_of_change ON subjects (change);

  -- An entry outlives the man or unit that it is about, since striking him off can be undone.
  CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    change INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE,
    force TEXT NOT NULL REFERENCES forces ON DELETE CASCADE,
    date TEXT NOT NULL,
    man TEXT,
    unit TEXT,
    text TEXT NOT NULL,
    grave INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX journal_of_force ON journal (force, man);
  CREATE INDEX journal_of_change ON journal (change);

  CREATE TABLE strengths (
    change INTEGER NOT NULL REFERENCES changes ON DELETE CASCADE,
    force TEXT NOT NULL REFERENCES forces ON DELETE CASCADE,
    date TEXT NOT NULL,
    present INTEGER NOT NULL,
    engagement TEXT,
    PRIMARY KEY (change, force)
  ) STRICT;
  `,
  `
  CREATE TABLE drafts (
    id TEXT PRIMARY KEY,
    saved_at TEXT NOT NULL,
    scenario TEXT NOT NULL,
    tracing TEXT
  ) STRICT;

  -- A data: URL. Apart from the draft's row, so that each edit does not write it again.
  CREATE TABLE draft_images (
    draft TEXT PRIMARY KEY REFERENCES drafts ON DELETE CASCADE,
    image TEXT NOT NULL
  ) STRICT;

  -- An action that is waiting for a player's own dice.
  CREATE TABLE unsettled (
    battle INTEGER PRIMARY KEY REFERENCES battles ON DELETE CASCADE,
    action TEXT NOT NULL
  ) STRICT;
  `,
];

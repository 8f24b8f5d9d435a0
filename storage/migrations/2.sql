-- to_2.py fills the new table from the old one, and then drops that.
DROP INDEX sessions_open;
DROP INDEX sessions_behind;
DROP INDEX sessions_due;
ALTER TABLE sessions RENAME TO old_sessions;

CREATE TABLE sessions (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    chat INTEGER NOT NULL,
    thread INTEGER NOT NULL,
    root INTEGER NOT NULL DEFAULT 0,
    open INTEGER NOT NULL DEFAULT 1,
    version INTEGER NOT NULL DEFAULT 0,
    timer TEXT,
    timer_seconds REAL,
    timer_on_show INTEGER,
    timer_remind INTEGER,
    due_at REAL,
    reminded_at REAL,
    unreachable_since REAL,
    reposts INTEGER NOT NULL DEFAULT 0,
    notice TEXT,
    shown INTEGER NOT NULL DEFAULT 0,
    delivery TEXT NOT NULL DEFAULT '{}',
    state TEXT NOT NULL
);
CREATE UNIQUE INDEX sessions_open ON sessions (chat, thread, kind) WHERE open;
CREATE INDEX sessions_behind ON sessions (chat) WHERE shown < version;
CREATE INDEX sessions_due ON sessions (due_at) WHERE due_at IS NOT NULL;

-- Top-ups are an allowance for the hour. One taken before this counts as all of it.
ALTER TABLE claims ADD COLUMN topped_up INTEGER NOT NULL DEFAULT 100;

-- An empty name marks someone who asked to be forgotten.
INSERT OR IGNORE INTO names SELECT DISTINCT person, '' FROM standings;

-- The language of the last Telegram app heard from in a chat, or from a person.
CREATE TABLE languages (
    chat INTEGER PRIMARY KEY,
    language TEXT NOT NULL
);

-- Sessions whose screens say that a person is short of chips.
CREATE TABLE shortages (
    person INTEGER NOT NULL,
    session INTEGER NOT NULL,
    PRIMARY KEY (person, session)
) WITHOUT ROWID;

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value
) WITHOUT ROWID;

-- House rules. 0 circles is no limit.
ALTER TABLE preferences ADD COLUMN circles INTEGER;
ALTER TABLE preferences ADD COLUMN max_ante INTEGER;

CREATE TABLE ratings (
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    points INTEGER NOT NULL,
    titles INTEGER NOT NULL,
    PRIMARY KEY (chat, person)
) WITHOUT ROWID;

CREATE TABLE champions (
    id INTEGER PRIMARY KEY,
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    at INTEGER NOT NULL,
    among INTEGER NOT NULL
);
CREATE INDEX champions_chat ON champions (chat);

-- Places in tournaments played to their end. `hand` is the tournament's record.
CREATE TABLE finishes (
    person INTEGER NOT NULL,
    solo INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    among INTEGER NOT NULL,
    PRIMARY KEY (person, solo, hand)
) WITHOUT ROWID;

-- Who has asked for a mention at a group's next game, and when such a message last went out.
CREATE TABLE invitees (
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    PRIMARY KEY (chat, person)
) WITHOUT ROWID;

CREATE TABLE invitations (
    chat INTEGER PRIMARY KEY,
    sent_at REAL NOT NULL
);

-- Days are counted from the epoch, UTC.
CREATE TABLE challenges (
    day INTEGER PRIMARY KEY,
    hands TEXT NOT NULL
);

CREATE TABLE challenge_scores (
    person INTEGER NOT NULL,
    day INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    cost REAL NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (person, day)
) WITHOUT ROWID;
CREATE INDEX challenge_scores_day ON challenge_scores (day, correct, cost);

CREATE TABLE challenge_posts (
    chat INTEGER NOT NULL,
    day INTEGER NOT NULL,
    person INTEGER NOT NULL,
    PRIMARY KEY (chat, day, person)
) WITHOUT ROWID;

-- How often each person has been dealt each rare hand.
CREATE TABLE rare_hands (
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (person, name)
) WITHOUT ROWID;

-- A person is banned by their own id.
CREATE TABLE bans (chat INTEGER PRIMARY KEY);

-- Groups that have become supergroups.
CREATE TABLE upgrades (
    new INTEGER PRIMARY KEY,
    old INTEGER NOT NULL UNIQUE
);

CREATE INDEX hands_ended ON hands (ended_at, number);

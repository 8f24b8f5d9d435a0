-- Accounts: a person's is their Telegram id, the house's is 0, a session's is minus its id.
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    balance INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT only_the_house_owes CHECK (balance >= 0 OR id = 0)
);
INSERT INTO accounts (id) VALUES (0);

CREATE TABLE transactions (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    reason TEXT NOT NULL
);

CREATE TABLE entries (
    txn INTEGER NOT NULL,
    account INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (txn, account)
) WITHOUT ROWID;

-- Each person's chips in play.
CREATE TABLE holdings (
    person INTEGER NOT NULL,
    session INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (person, session)
) WITHOUT ROWID;

CREATE TABLE claims (
    person INTEGER PRIMARY KEY,
    daily_at REAL NOT NULL,
    top_up_at REAL NOT NULL
);

-- The only place that holds a name.
CREATE TABLE names (
    person INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);

-- A person's own preferences are those of their private chat, whose id is theirs.
CREATE TABLE preferences (
    chat INTEGER PRIMARY KEY,
    language TEXT,
    pictures INTEGER,
    ante INTEGER,
    turn_seconds INTEGER
);

CREATE TABLE sessions (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    chat INTEGER NOT NULL,
    thread INTEGER NOT NULL,
    open INTEGER NOT NULL DEFAULT 1,
    version INTEGER NOT NULL DEFAULT 0,
    clock_from REAL,
    due_at REAL,
    stuck_since REAL,
    shown INTEGER NOT NULL DEFAULT 0,
    told INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER,
    copy INTEGER NOT NULL DEFAULT 0,
    picture TEXT,
    keep TEXT,
    state TEXT NOT NULL
);
CREATE UNIQUE INDEX sessions_open ON sessions (chat, thread, game) WHERE open;
CREATE INDEX sessions_behind ON sessions (chat) WHERE shown < version;
CREATE INDEX sessions_due ON sessions (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    session INTEGER NOT NULL,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (session, number)
);

CREATE TABLE plays (
    person INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (person, hand)
) WITHOUT ROWID;

CREATE TABLE stats (
    person INTEGER NOT NULL,
    game TEXT NOT NULL,
    hands INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    net INTEGER NOT NULL,
    best_net INTEGER NOT NULL,
    best_hand INTEGER NOT NULL,
    mistakes REAL NOT NULL,
    PRIMARY KEY (person, game)
) WITHOUT ROWID;

-- Chat 0 is every chat, and week 0 is all time.
CREATE TABLE standings (
    chat INTEGER NOT NULL,
    week INTEGER NOT NULL,
    person INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (chat, week, person)
) WITHOUT ROWID;

-- What a person's next deal is drawn from.
CREATE TABLE seeds (
    person INTEGER PRIMARY KEY,
    secret TEXT,
    promised INTEGER NOT NULL DEFAULT 0,
    own TEXT
);

-- Updates already acted on.
CREATE TABLE seen (
    key TEXT PRIMARY KEY,
    at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX seen_at ON seen (at);

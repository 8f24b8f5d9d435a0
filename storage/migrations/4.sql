-- Messages that a game has left behind, and what is to become of each.
CREATE TABLE old_messages (
    chat INTEGER NOT NULL,
    id INTEGER NOT NULL,
    session INTEGER NOT NULL,
    fate TEXT NOT NULL,
    earliest REAL NOT NULL,
    latest REAL NOT NULL,
    PRIMARY KEY (chat, id)
) WITHOUT ROWID;

-- Messages that a game has left behind, and what is to become of each.
CREATE TABLE old_messages (
    chat INTEGER NOT NULL,
    id INTEGER NOT NULL,
    fate TEXT NOT NULL,
    earliest REAL NOT NULL,
    latest REAL NOT NULL,
    session INTEGER NOT NULL,
    is_photo INTEGER NOT NULL,
    hands TEXT NOT NULL,
    PRIMARY KEY (chat, id)
) WITHOUT ROWID;

-- That list now posts again a result that nobody deals from, so the table only waits to go idle.
UPDATE sessions SET timer = 'idle', timer_seconds = 1800, due_at = due_at + 1800
WHERE kind = 'yurdon' AND timer LIKE 'result %';

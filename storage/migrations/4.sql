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

-- What each priced hand's mistake cost, or 0. Yurdon's hands from before this are not priced.
CREATE TABLE costs (
    person INTEGER NOT NULL,
    game TEXT NOT NULL,
    hand INTEGER NOT NULL,
    chips REAL NOT NULL,
    PRIMARY KEY (person, game, hand)
) WITHOUT ROWID;
ALTER TABLE stats ADD COLUMN priced INTEGER NOT NULL DEFAULT 0;

-- Bura's records already hold their cost, in antes. /stats looks at a person's last 200.
WITH latest AS (
    SELECT person, hand, row_number() OVER (PARTITION BY person ORDER BY hand DESC) AS age
    FROM plays JOIN hands ON id = hand WHERE game = 'bura'
), own AS (
    SELECT person, hand, coalesce(json_extract(record, '$.hands."' || person || '"'), record) AS part
    FROM latest JOIN hands ON id = hand WHERE age <= 200 AND json_valid(record)
)
INSERT OR IGNORE INTO costs
SELECT person, 'bura', hand, json_extract(part, '$.cost') * json_extract(part, '$.wager.ante')
FROM own;

-- The version that a chat has refused. Those that were out of reach are each tried once more.
ALTER TABLE displays ADD COLUMN refused INTEGER NOT NULL DEFAULT 0;

-- A private chat may show several tables.
DROP INDEX displays_open;
CREATE INDEX displays_open ON displays (chat, thread, kind) WHERE open;
CREATE UNIQUE INDEX displays_in_groups ON displays (chat, thread, kind) WHERE open AND chat < 0;
UPDATE sessions SET state = replace(state, '"closing":"moved"', '"closing":"asked"')
WHERE kind = 'yurdon' AND chat > 0 AND instr(state, '"closing":"moved"');

-- A table of friends lasts three days without a hand, and so do its tournament's entries.
UPDATE sessions SET timer_seconds = 259200, due_at = due_at - timer_seconds + 259200
WHERE open AND chat = 0 AND (timer LIKE 'idle%' OR timer = 'wait 0');

-- What each private chat has rung for since its person last did anything.
CREATE TABLE rung (chat INTEGER PRIMARY KEY, reason INTEGER NOT NULL);

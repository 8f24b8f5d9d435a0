-- Replies that have yet to be sent.
CREATE TABLE outbox (
    chat INTEGER NOT NULL,
    thread INTEGER NOT NULL,
    root INTEGER NOT NULL,
    person INTEGER NOT NULL,
    text TEXT NOT NULL,
    markup TEXT,
    rings INTEGER NOT NULL,
    name TEXT NOT NULL,
    quoting INTEGER,
    at REAL NOT NULL
);
CREATE INDEX outbox_chat ON outbox (chat);
CREATE INDEX outbox_at ON outbox (at);

INSERT INTO outbox SELECT
    json_extract(reply.value, '$.place.chat'), json_extract(reply.value, '$.place.thread'),
    json_extract(reply.value, '$.place.root'), json_extract(reply.value, '$.person'),
    json_extract(reply.value, '$.text'), json_extract(reply.value, '$.keyboard'),
    json_extract(reply.value, '$.rings'), json_extract(reply.value, '$.name'),
    json_extract(reply.value, '$.quoting'), json_extract(facts.value, '$.at')
FROM facts, json_each(facts.value, '$.replies') AS reply WHERE facts.name = 'unsent_replies';

-- The command that a person's next answer is for. `turn` is set if it holds for that turn alone.
CREATE TABLE questions (
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    command TEXT NOT NULL,
    turn TEXT,
    at REAL NOT NULL,
    PRIMARY KEY (chat, person)
) WITHOUT ROWID;

INSERT INTO questions SELECT
    substr(name, 16), substr(name, 16), json_extract(value, '$.command'), NULL,
    json_extract(value, '$.at')
FROM facts WHERE name GLOB 'refused_amount:*' AND json_array_length(value, '$.updates') = 1;

-- Emptying the table leaves no name of a waiting reply in its pages' unused space.
CREATE TEMP TABLE kept_facts AS SELECT * FROM facts
    WHERE name != 'unsent_replies' AND name NOT GLOB 'refused_amount:*' AND name NOT GLOB 'tap:*';
DELETE FROM facts;
INSERT INTO facts SELECT * FROM kept_facts;
DROP TABLE kept_facts;

-- A chat's last shown turn becomes a list, and questions are tidied away with the old copies.
UPDATE sessions SET delivery = json_set(
    json_remove(delivery, '$.turn', '$.prompts'),
    '$.turns', json_array(json(json_remove(
        json_extract(delivery, '$.turn'), '$.started_at', '$.follows'))),
    '$.copies', json((SELECT json_group_array(value) FROM (
        SELECT value FROM json_each(delivery, '$.copies')
        UNION SELECT value FROM json_each(delivery, '$.prompts'))))
) WHERE json_valid(delivery) AND json_type(delivery, '$.turn') = 'object';

-- A game is parted from its messages: a display is one session as it is shown in one chat.
CREATE TABLE displays (
    session INTEGER NOT NULL,
    chat INTEGER NOT NULL,
    thread INTEGER NOT NULL,
    root INTEGER NOT NULL,
    kind TEXT NOT NULL,
    open INTEGER NOT NULL,
    language TEXT,
    version INTEGER NOT NULL,
    shown INTEGER NOT NULL,
    reposts INTEGER NOT NULL,
    notice TEXT,
    unreachable INTEGER NOT NULL,
    active_at REAL NOT NULL,
    delivery TEXT NOT NULL,
    PRIMARY KEY (session, chat)
) WITHOUT ROWID;
INSERT INTO displays SELECT id, chat, thread, root, kind, open, NULL,
    version, shown, reposts, notice, unreachable_since IS NOT NULL, 0, delivery FROM sessions;
CREATE UNIQUE INDEX displays_open ON displays (chat, thread, kind) WHERE open;
CREATE INDEX displays_behind ON displays (chat) WHERE shown < version;

ALTER TABLE sessions RENAME TO old_sessions;
CREATE TABLE sessions (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    chat INTEGER NOT NULL,
    open INTEGER NOT NULL DEFAULT 1,
    timer TEXT,
    timer_seconds REAL,
    timer_on_show INTEGER,
    timer_remind INTEGER,
    timer_chat INTEGER,
    due_at REAL,
    unseen INTEGER NOT NULL DEFAULT 0,
    reminded_at REAL,
    unreachable_since REAL,
    state TEXT NOT NULL
);
INSERT INTO sessions SELECT id, kind, chat, open, timer, timer_seconds, timer_on_show, timer_remind,
    NULL, due_at, 0, reminded_at, unreachable_since,
    CASE WHEN kind = 'yurdon' AND chat > 0 AND json_valid(state)
        THEN json_set(state, '$.solo', json('true')) ELSE state END
FROM old_sessions;
DROP TABLE old_sessions;
CREATE INDEX sessions_open ON sessions (chat, kind) WHERE open;
CREATE INDEX sessions_due ON sessions (due_at) WHERE due_at IS NOT NULL;

-- Each group's booked night, as JSON, and when it next needs attention.
CREATE TABLE nights (
    chat INTEGER PRIMARY KEY,
    due_at REAL,
    booking TEXT NOT NULL
);
CREATE INDEX nights_due ON nights (due_at) WHERE due_at IS NOT NULL;

-- Who is mentioned before each of them.
CREATE TABLE night_reminders (
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    PRIMARY KEY (chat, person)
) WITHOUT ROWID;

-- Running counts, so that /status and a rank among all players cost the same at any size.
-- Triggers keep them, so no write can leave one behind.

-- Days are counted from the epoch, UTC. `last_players` have not played since that day.
CREATE TABLE days (
    day INTEGER PRIMARY KEY,
    hands INTEGER NOT NULL DEFAULT 0,
    last_players INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE last_played (person INTEGER PRIMARY KEY, day INTEGER NOT NULL);

-- What the house has won at each game, which is whatever people have lost.
CREATE TABLE house (game TEXT PRIMARY KEY, net INTEGER NOT NULL) WITHOUT ROWID;

-- A tournament's own record, which is number 0, is no hand.
INSERT INTO days (day, hands) SELECT ended_at / 86400, sum(number > 0) FROM hands GROUP BY 1;
INSERT INTO house SELECT game, -sum(net) FROM stats GROUP BY game;

CREATE TRIGGER hand_ended AFTER INSERT ON hands BEGIN
    INSERT INTO days (day, hands) VALUES (new.ended_at / 86400, new.number > 0)
    ON CONFLICT (day) DO UPDATE SET hands = hands + excluded.hands;
END;
CREATE TRIGGER hand_played AFTER INSERT ON plays BEGIN
    INSERT INTO house SELECT game, -new.net FROM hands WHERE id = new.hand
    ON CONFLICT (game) DO UPDATE SET net = net + excluded.net;
    INSERT INTO last_played SELECT new.person, ended_at / 86400 FROM hands WHERE id = new.hand
    ON CONFLICT (person) DO UPDATE SET day = excluded.day WHERE excluded.day > day;
END;
CREATE TRIGGER first_played AFTER INSERT ON last_played BEGIN
    UPDATE days SET last_players = last_players + 1 WHERE day = new.day;
END;
CREATE TRIGGER played_again AFTER UPDATE ON last_played BEGIN
    UPDATE days SET last_players = last_players - 1 WHERE day = old.day;
    UPDATE days SET last_players = last_players + 1 WHERE day = new.day;
END;

INSERT INTO last_played
SELECT person, max(ended_at) / 86400 FROM plays JOIN hands ON hands.id = hand GROUP BY person;
DROP INDEX hands_ended;

-- A private game stays open for ever between hands. These are the ones with chips in play.
CREATE TABLE private_stakes (session INTEGER PRIMARY KEY);
INSERT INTO private_stakes
SELECT session FROM holdings JOIN sessions ON id = session AND chat = person;

CREATE TRIGGER staked AFTER INSERT ON holdings BEGIN
    INSERT OR IGNORE INTO private_stakes
    SELECT id FROM sessions WHERE id = new.session AND chat = new.person;
END;
CREATE TRIGGER paid_out AFTER DELETE ON holdings BEGIN
    DELETE FROM private_stakes WHERE session = old.session;
END;

-- A table is a tournament from its opening, or never.
CREATE TABLE open_tournaments (session INTEGER PRIMARY KEY);
INSERT INTO open_tournaments SELECT id FROM sessions
WHERE open AND CASE WHEN json_valid(state) THEN json_type(state, '$.tournament') = 'object' END;

CREATE TRIGGER tournament_opened AFTER INSERT ON sessions
WHEN CASE WHEN json_valid(new.state) THEN json_type(new.state, '$.tournament') = 'object' END BEGIN
    INSERT INTO open_tournaments VALUES (new.id);
END;
CREATE TRIGGER session_closed AFTER UPDATE OF open ON sessions WHEN NOT new.open BEGIN
    DELETE FROM open_tournaments WHERE session = new.id;
    UPDATE displays SET open = 0 WHERE session = new.id;
END;

-- How many people share each net result in the standings of every chat.
CREATE TABLE net_counts (
    week INTEGER NOT NULL,
    net INTEGER NOT NULL,
    people INTEGER NOT NULL,
    PRIMARY KEY (week, net)
) WITHOUT ROWID;
INSERT INTO net_counts SELECT week, net, count(*) FROM standings WHERE chat = 0 GROUP BY week, net;

CREATE TRIGGER standing_added AFTER INSERT ON standings WHEN new.chat = 0 BEGIN
    INSERT INTO net_counts VALUES (new.week, new.net, 1)
    ON CONFLICT (week, net) DO UPDATE SET people = people + 1;
END;
CREATE TRIGGER standing_changed AFTER UPDATE ON standings WHEN new.chat = 0 BEGIN
    INSERT INTO net_counts VALUES (new.week, new.net, 1), (old.week, old.net, -1)
    ON CONFLICT (week, net) DO UPDATE SET people = people + excluded.people;
    DELETE FROM net_counts WHERE week = old.week AND net = old.net AND people = 0;
END;

ALTER TABLE preferences ADD COLUMN autopass INTEGER;

-- Points in tournaments. A season is four times the year, plus its quarter counted from 0.
CREATE TABLE league (
    chat INTEGER NOT NULL,
    season INTEGER NOT NULL,
    person INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    points INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (chat, season, person, hand)
) WITHOUT ROWID;
CREATE INDEX league_person ON league (person, season);

CREATE TEMP TABLE places AS SELECT person, hand, rank,
    1 + count(*) OVER (
        PARTITION BY hand ORDER BY rank RANGE BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING
    ) AS points
FROM finishes WHERE NOT solo AND among >= 3;
INSERT INTO league SELECT
    coalesce(upgrades.new, sessions.chat),
    4 * strftime('%Y', ended_at, 'unixepoch') + (strftime('%m', ended_at, 'unixepoch') - 1) / 3,
    person, hand, points * (1 + (rank = 1)), rank = 1
FROM places JOIN hands ON hands.id = hand JOIN sessions ON sessions.id = hands.session
    LEFT JOIN upgrades ON upgrades.old = sessions.chat;
DROP TABLE places;
DROP TABLE ratings;

-- The seasons whose podium a group has been shown.
CREATE TABLE podiums (
    chat INTEGER NOT NULL,
    season INTEGER NOT NULL,
    PRIMARY KEY (chat, season)
) WITHOUT ROWID;

-- So that a person can tell their leagues apart.
CREATE TABLE group_names (
    chat INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);

-- A mention that was asked for is always sent, so the time of the last is not kept.
DROP TABLE invitations;

-- Hands won and lost against each rival, at tables of friends.
CREATE TABLE rivals (
    person INTEGER NOT NULL,
    rival INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (person, rival)
) WITHOUT ROWID;

-- The name of someone who was forgotten, for the one table of friends that they then joined.
CREATE TABLE table_names (
    link TEXT NOT NULL,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (link, person)
) WITHOUT ROWID;
CREATE INDEX table_names_person ON table_names (person);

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

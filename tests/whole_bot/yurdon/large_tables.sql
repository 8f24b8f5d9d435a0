-- Made by the bot of schema 1. Club: Ann, Bob and seven computers, with Ann to act on a stake
-- of 10. Porch: Cat and eight computers, before the first deal.
PRAGMA application_id = 1498563662;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    balance INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT only_the_house_owes CHECK (balance >= 0 OR id = 0)
);
INSERT INTO "accounts" VALUES(-2,0);
INSERT INTO "accounts" VALUES(-1,4500);
INSERT INTO "accounts" VALUES(0,-6500);
INSERT INTO "accounts" VALUES(101,500);
INSERT INTO "accounts" VALUES(102,500);
INSERT INTO "accounts" VALUES(103,1000);
CREATE TABLE claims (
    person INTEGER PRIMARY KEY,
    daily_at REAL NOT NULL,
    top_up_at REAL NOT NULL
);
CREATE TABLE entries (
    txn INTEGER NOT NULL,
    account INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (txn, account)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,0,-1000);
INSERT INTO "entries" VALUES(1,101,1000);
INSERT INTO "entries" VALUES(2,0,-1000);
INSERT INTO "entries" VALUES(2,102,1000);
INSERT INTO "entries" VALUES(3,-1,4500);
INSERT INTO "entries" VALUES(3,0,-3500);
INSERT INTO "entries" VALUES(3,101,-500);
INSERT INTO "entries" VALUES(3,102,-500);
INSERT INTO "entries" VALUES(4,0,-1000);
INSERT INTO "entries" VALUES(4,103,1000);
CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    session INTEGER NOT NULL,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (session, number)
);
CREATE TABLE holdings (
    person INTEGER NOT NULL,
    session INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (person, session)
) WITHOUT ROWID;
INSERT INTO "holdings" VALUES(101,1,500);
INSERT INTO "holdings" VALUES(102,1,500);
CREATE TABLE names (
    person INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);
INSERT INTO "names" VALUES(101,'Ann');
INSERT INTO "names" VALUES(102,'Bob');
INSERT INTO "names" VALUES(103,'Cat');
CREATE TABLE plays (
    person INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (person, hand)
) WITHOUT ROWID;
CREATE TABLE preferences (
    chat INTEGER PRIMARY KEY,
    language TEXT,
    pictures INTEGER,
    ante INTEGER,
    turn_seconds INTEGER
);
CREATE TABLE seeds (
    person INTEGER PRIMARY KEY,
    secret TEXT,
    promised INTEGER NOT NULL DEFAULT 0,
    own TEXT
);
CREATE TABLE seen (
    key TEXT PRIMARY KEY,
    at INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('-201:1',1894190400);
INSERT INTO "seen" VALUES('-202:1',1894190400);
INSERT INTO "seen" VALUES('1',1894190400);
INSERT INTO "seen" VALUES('12',1894190400);
INSERT INTO "seen" VALUES('13',1894190400);
INSERT INTO "seen" VALUES('14',1894190400);
INSERT INTO "seen" VALUES('15',1894190400);
INSERT INTO "seen" VALUES('16',1894190400);
INSERT INTO "seen" VALUES('17',1894190400);
INSERT INTO "seen" VALUES('18',1894190400);
INSERT INTO "seen" VALUES('19',1894190400);
INSERT INTO "seen" VALUES('2',1894190400);
INSERT INTO "seen" VALUES('3',1894190400);
INSERT INTO "seen" VALUES('4',1894190400);
INSERT INTO "seen" VALUES('5',1894190400);
INSERT INTO "seen" VALUES('6',1894190400);
INSERT INTO "seen" VALUES('7',1894190400);
INSERT INTO "seen" VALUES('8',1894190400);
INSERT INTO "seen" VALUES('9',1894190400);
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
INSERT INTO "sessions" VALUES(1,'yurdon',-201,0,1,12,1894190400.0,1894190420.0,NULL,12,0,2,0,NULL,NULL,'{"ante":10,"opener":101,"opener_language":"en","style":["en",true,60],"sitters":[[0,101,0],[1,102,0],[2,-1,0],[3,-2,0],[4,-3,0],[5,-4,0],[6,-5,0],[7,-6,0],[8,-7,0]],"places":9,"dealer_place":8,"played":0,"dealt":{"number":1,"sitters":[[0,101,0],[1,102,0],[2,-1,0],[3,-2,0],[4,-3,0],[5,-4,0],[6,-5,0],[7,-6,0],[8,-7,0]],"hand":{"ante":10,"seats":[{"cards":[["8","♦"],["2","♥"],["5","♠"]],"stack":500,"paid":20,"passed":false},{"cards":[["10","♦"],["8","♥"],["10","♠"]],"stack":500,"paid":20,"passed":false},{"cards":[["4","♠"],["4","♥"],["7","♦"]],"stack":500,"paid":20,"passed":false},{"cards":[["9","♥"],["2","♦"],["3","♣"]],"stack":500,"paid":20,"passed":false},{"cards":[["6","♣"],["8","♠"],["3","♠"]],"stack":500,"paid":20,"passed":false},{"cards":[["5","♥"],["7","♣"],["10","♣"]],"stack":500,"paid":20,"passed":false},{"cards":[["4","♣"],["6","♠"],["6","♥"]],"stack":500,"paid":20,"passed":false},{"cards":[["9","♦"],["2","♣"],["3","♥"]],"stack":500,"paid":20,"passed":false},{"cards":[["9","♣"],["4","♦"],["7","♠"]],"stack":500,"paid":20,"passed":false}],"turn":0,"stake":10,"log":[[0,"bet",10],[1,"match",10],[2,"match",10],[3,"match",10],[4,"match",10],[5,"match",10],[6,"match",10],[7,"match",10],[8,"match",10]],"cut_short":false},"left":[],"timed_out":[],"unseated":[]},"reminded":false,"armed":null,"closing":null,"copy":0,"on_result":false,"notice":null}');
INSERT INTO "sessions" VALUES(2,'yurdon',-202,0,1,9,NULL,1894191000.0,NULL,9,0,2,0,NULL,NULL,'{"ante":10,"opener":103,"opener_language":"en","style":["en",true,60],"sitters":[[0,103,0],[1,-1,0],[2,-2,0],[3,-3,0],[4,-4,0],[5,-5,0],[6,-6,0],[7,-7,0],[8,-8,0]],"places":9,"dealer_place":null,"played":0,"dealt":null,"reminded":false,"armed":null,"closing":null,"copy":0,"on_result":false,"notice":null}');
CREATE TABLE standings (
    chat INTEGER NOT NULL,
    week INTEGER NOT NULL,
    person INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (chat, week, person)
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
CREATE TABLE transactions (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    reason TEXT NOT NULL
);
INSERT INTO "transactions" VALUES(1,1894190400,'welcome');
INSERT INTO "transactions" VALUES(2,1894190400,'welcome');
INSERT INTO "transactions" VALUES(3,1894190400,'deal');
INSERT INTO "transactions" VALUES(4,1894190400,'welcome');
CREATE UNIQUE INDEX sessions_open ON sessions (chat, thread, game) WHERE open;
CREATE INDEX sessions_behind ON sessions (chat) WHERE shown < version;
CREATE INDEX sessions_due ON sessions (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX seen_at ON seen (at);
COMMIT;

PRAGMA application_id = 1498563662;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    balance INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT only_the_house_owes CHECK (balance >= 0 OR id = 0)
);
INSERT INTO "accounts" VALUES(-5,65);
INSERT INTO "accounts" VALUES(-4,1500);
INSERT INTO "accounts" VALUES(-3,0);
INSERT INTO "accounts" VALUES(-2,1100);
INSERT INTO "accounts" VALUES(-1,0);
INSERT INTO "accounts" VALUES(0,-6800);
INSERT INTO "accounts" VALUES(101,700);
INSERT INTO "accounts" VALUES(102,0);
INSERT INTO "accounts" VALUES(103,1050);
INSERT INTO "accounts" VALUES(104,950);
INSERT INTO "accounts" VALUES(105,500);
INSERT INTO "accounts" VALUES(106,935);
CREATE TABLE claims (
    person INTEGER PRIMARY KEY,
    daily_at REAL NOT NULL,
    top_up_at REAL NOT NULL
);
INSERT INTO "claims" VALUES(101,1894190400.0,0.0);
CREATE TABLE entries (
    txn INTEGER NOT NULL,
    account INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (txn, account)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,0,-1000);
INSERT INTO "entries" VALUES(1,102,1000);
INSERT INTO "entries" VALUES(2,-1,900);
INSERT INTO "entries" VALUES(2,102,-900);
INSERT INTO "entries" VALUES(3,-1,-900);
INSERT INTO "entries" VALUES(3,0,900);
INSERT INTO "entries" VALUES(4,0,-1000);
INSERT INTO "entries" VALUES(4,101,1000);
INSERT INTO "entries" VALUES(5,0,-200);
INSERT INTO "entries" VALUES(5,101,200);
INSERT INTO "entries" VALUES(6,-2,1100);
INSERT INTO "entries" VALUES(6,0,-500);
INSERT INTO "entries" VALUES(6,101,-500);
INSERT INTO "entries" VALUES(6,102,-100);
INSERT INTO "entries" VALUES(7,0,-1000);
INSERT INTO "entries" VALUES(7,103,1000);
INSERT INTO "entries" VALUES(8,0,-1000);
INSERT INTO "entries" VALUES(8,104,1000);
INSERT INTO "entries" VALUES(9,-3,2000);
INSERT INTO "entries" VALUES(9,103,-1000);
INSERT INTO "entries" VALUES(9,104,-1000);
INSERT INTO "entries" VALUES(10,-3,-2000);
INSERT INTO "entries" VALUES(10,103,1050);
INSERT INTO "entries" VALUES(10,104,950);
INSERT INTO "entries" VALUES(11,0,-1000);
INSERT INTO "entries" VALUES(11,105,1000);
INSERT INTO "entries" VALUES(12,-4,1500);
INSERT INTO "entries" VALUES(12,0,-1000);
INSERT INTO "entries" VALUES(12,105,-500);
INSERT INTO "entries" VALUES(13,0,-1000);
INSERT INTO "entries" VALUES(13,106,1000);
INSERT INTO "entries" VALUES(14,-5,65);
INSERT INTO "entries" VALUES(14,106,-65);
CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    session INTEGER NOT NULL,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (session, number)
);
INSERT INTO "hands" VALUES(1,1,1,'bura',1894190400,'{"wager":{"number":1,"ante":300,"bonus":0,"deal":{"trump":"♥","player":[["6","♠"],["8","♣"],["7","♦"]],"dealer":[["A","♥"],["9","♠"],["2","♦"]]},"secret":"cd072cd8be6f9f62ac4c09c28206e7e3","seed":"102","promised":false},"choice":[["6","♠"]],"best":[],"cost":0.9448545375597047}');
INSERT INTO "hands" VALUES(2,3,1,'yurdon',1894190400,'{"number":1,"sitters":[[0,103,0],[1,104,0]],"hand":{"ante":25,"seats":[{"cards":[["5","♥"],["4","♥"],["3","♠"]],"stack":1000,"paid":50,"passed":false},{"cards":[["5","♠"],["4","♦"],["3","♣"]],"stack":1000,"paid":50,"passed":false}],"turn":null,"stake":25,"log":[[0,"bet",25],[1,"show",25]],"cut_short":false},"left":[],"timed_out":[],"unseated":[]}');
CREATE TABLE holdings (
    person INTEGER NOT NULL,
    session INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (person, session)
) WITHOUT ROWID;
INSERT INTO "holdings" VALUES(101,2,500);
INSERT INTO "holdings" VALUES(102,2,100);
INSERT INTO "holdings" VALUES(105,4,500);
INSERT INTO "holdings" VALUES(106,5,65);
CREATE TABLE names (
    person INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);
INSERT INTO "names" VALUES(101,'Ann');
INSERT INTO "names" VALUES(102,'Bob');
INSERT INTO "names" VALUES(103,'Cat');
INSERT INTO "names" VALUES(104,'Dan');
INSERT INTO "names" VALUES(105,'Eve');
CREATE TABLE plays (
    person INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (person, hand)
) WITHOUT ROWID;
INSERT INTO "plays" VALUES(102,1,-900);
INSERT INTO "plays" VALUES(103,2,50);
INSERT INTO "plays" VALUES(104,2,-50);
CREATE TABLE preferences (
    chat INTEGER PRIMARY KEY,
    language TEXT,
    pictures INTEGER,
    ante INTEGER,
    turn_seconds INTEGER
);
INSERT INTO "preferences" VALUES(-202,NULL,NULL,25,120);
INSERT INTO "preferences" VALUES(106,NULL,0,NULL,NULL);
CREATE TABLE seeds (
    person INTEGER PRIMARY KEY,
    secret TEXT,
    promised INTEGER NOT NULL DEFAULT 0,
    own TEXT
);
INSERT INTO "seeds" VALUES(102,'5594aa6b342f5d0a3a5e4842fab428f7',1,NULL);
INSERT INTO "seeds" VALUES(106,NULL,0,'lucky seven');
CREATE TABLE seen (
    key TEXT PRIMARY KEY,
    at INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('-201:1',1894190400);
INSERT INTO "seen" VALUES('-201:3',1894190400);
INSERT INTO "seen" VALUES('-202:3',1894190400);
INSERT INTO "seen" VALUES('10',1894190400);
INSERT INTO "seen" VALUES('101:1',1894190400);
INSERT INTO "seen" VALUES('102:1',1894190400);
INSERT INTO "seen" VALUES('105:1',1894190400);
INSERT INTO "seen" VALUES('106:3',1894190400);
INSERT INTO "seen" VALUES('106:5',1894190400);
INSERT INTO "seen" VALUES('13',1894190400);
INSERT INTO "seen" VALUES('14',1894190400);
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
INSERT INTO "sessions" VALUES(1,'bura',102,0,1,2,NULL,NULL,NULL,2,1,3,2,'704d5f276b4ef60c4580af18','result 1','{"style":["en",true,60],"ante":300,"bonus":0,"played":1,"wager":null,"copy":2,"on_result":true}');
INSERT INTO "sessions" VALUES(2,'yurdon',-201,0,1,6,1894190400.0,1894190420.0,NULL,6,0,2,0,NULL,NULL,'{"ante":10,"opener":101,"opener_language":"en","style":["en",true,60],"sitters":[[0,101,0],[1,102,0],[2,-1,0]],"places":3,"dealer_place":2,"played":0,"dealt":{"number":1,"sitters":[[0,101,0],[1,102,0],[2,-1,0]],"hand":{"ante":10,"seats":[{"cards":[["5","♥"],["4","♥"],["3","♠"]],"stack":500,"paid":110,"passed":false},{"cards":[["5","♠"],["5","♦"],["5","♣"]],"stack":100,"paid":100,"passed":false},{"cards":[["4","♠"],["4","♦"],["3","♦"]],"stack":500,"paid":110,"passed":false}],"turn":0,"stake":100,"log":[[0,"bet",100],[1,"short",90],[2,"match",100]],"cut_short":false},"left":[],"timed_out":[],"unseated":[]},"reminded":false,"armed":null,"closing":null,"copy":0,"on_result":false,"notice":null}');
INSERT INTO "sessions" VALUES(3,'yurdon',-202,0,1,5,NULL,1894191000.0,NULL,5,1,5,1,'dbaeef0595807f834e000431','result 1','{"ante":25,"opener":103,"opener_language":"en","style":["en",true,120],"sitters":[[0,103,0],[1,104,0]],"places":2,"dealer_place":1,"played":1,"dealt":null,"reminded":false,"armed":null,"closing":null,"copy":1,"on_result":true,"notice":null}');
INSERT INTO "sessions" VALUES(4,'yurdon',105,0,1,2,NULL,NULL,NULL,2,0,2,0,NULL,NULL,'{"ante":10,"opener":105,"opener_language":"en","style":["en",true,60],"sitters":[[0,105,0],[1,-1,0],[2,-2,0]],"places":3,"dealer_place":2,"played":0,"dealt":{"number":1,"sitters":[[0,105,0],[1,-1,0],[2,-2,0]],"hand":{"ante":10,"seats":[{"cards":[["5","♥"],["4","♠"],["3","♦"]],"stack":500,"paid":10,"passed":false},{"cards":[["5","♠"],["4","♥"],["3","♥"]],"stack":500,"paid":10,"passed":false},{"cards":[["5","♦"],["4","♦"],["3","♣"]],"stack":500,"paid":10,"passed":false}],"turn":0,"stake":0,"log":[],"cut_short":false},"left":[],"timed_out":[],"unseated":[]},"reminded":false,"armed":null,"closing":null,"copy":0,"on_result":false,"notice":null}');
INSERT INTO "sessions" VALUES(5,'bura',106,0,1,1,NULL,NULL,NULL,1,0,6,1,NULL,'hand 1','{"style":["en",false,60],"ante":20,"bonus":5,"played":0,"wager":{"number":1,"ante":20,"bonus":5,"deal":{"trump":"♥","player":[["10","♥"],["Q","♥"],["J","♠"]],"dealer":[["7","♥"],["A","♠"],["J","♣"]]},"secret":"62e6e282e5c1657c78c3a967b36711eb","seed":"lucky seven","promised":false},"copy":1,"on_result":false}');
CREATE TABLE standings (
    chat INTEGER NOT NULL,
    week INTEGER NOT NULL,
    person INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (chat, week, person)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(-202,0,103,50);
INSERT INTO "standings" VALUES(-202,0,104,-50);
INSERT INTO "standings" VALUES(-202,3132,103,50);
INSERT INTO "standings" VALUES(-202,3132,104,-50);
INSERT INTO "standings" VALUES(0,0,103,50);
INSERT INTO "standings" VALUES(0,0,104,-50);
INSERT INTO "standings" VALUES(0,3132,103,50);
INSERT INTO "standings" VALUES(0,3132,104,-50);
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
INSERT INTO "stats" VALUES(102,'bura',1,0,-900,-900,1,2.83456361267911404414e+02);
INSERT INTO "stats" VALUES(103,'yurdon',1,1,50,50,2,0.0);
INSERT INTO "stats" VALUES(104,'yurdon',1,0,-50,-50,2,0.0);
CREATE TABLE transactions (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    reason TEXT NOT NULL
);
INSERT INTO "transactions" VALUES(1,1894190400,'welcome');
INSERT INTO "transactions" VALUES(2,1894190400,'deal');
INSERT INTO "transactions" VALUES(3,1894190400,'result');
INSERT INTO "transactions" VALUES(4,1894190400,'welcome');
INSERT INTO "transactions" VALUES(5,1894190400,'daily');
INSERT INTO "transactions" VALUES(6,1894190400,'deal');
INSERT INTO "transactions" VALUES(7,1894190400,'welcome');
INSERT INTO "transactions" VALUES(8,1894190400,'welcome');
INSERT INTO "transactions" VALUES(9,1894190400,'deal');
INSERT INTO "transactions" VALUES(10,1894190400,'result');
INSERT INTO "transactions" VALUES(11,1894190400,'welcome');
INSERT INTO "transactions" VALUES(12,1894190400,'deal');
INSERT INTO "transactions" VALUES(13,1894190400,'welcome');
INSERT INTO "transactions" VALUES(14,1894190400,'deal');
CREATE UNIQUE INDEX sessions_open ON sessions (chat, thread, game) WHERE open;
CREATE INDEX sessions_behind ON sessions (chat) WHERE shown < version;
CREATE INDEX sessions_due ON sessions (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX seen_at ON seen (at);
COMMIT;

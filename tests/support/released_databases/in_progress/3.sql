PRAGMA application_id = 1498563662;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    balance INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT only_the_house_owes CHECK (balance >= 0 OR id = 0)
);
INSERT INTO "accounts" VALUES(-12,60);
INSERT INTO "accounts" VALUES(-11,1000);
INSERT INTO "accounts" VALUES(-10,1500);
INSERT INTO "accounts" VALUES(-9,0);
INSERT INTO "accounts" VALUES(-8,100);
INSERT INTO "accounts" VALUES(-7,0);
INSERT INTO "accounts" VALUES(-6,1000);
INSERT INTO "accounts" VALUES(-5,1000);
INSERT INTO "accounts" VALUES(-4,250);
INSERT INTO "accounts" VALUES(-3,0);
INSERT INTO "accounts" VALUES(-2,0);
INSERT INTO "accounts" VALUES(-1,0);
INSERT INTO "accounts" VALUES(0,-20000);
INSERT INTO "accounts" VALUES(101,950);
INSERT INTO "accounts" VALUES(102,450);
INSERT INTO "accounts" VALUES(103,450);
INSERT INTO "accounts" VALUES(104,950);
INSERT INTO "accounts" VALUES(105,950);
INSERT INTO "accounts" VALUES(106,500);
INSERT INTO "accounts" VALUES(107,500);
INSERT INTO "accounts" VALUES(108,950);
INSERT INTO "accounts" VALUES(109,950);
INSERT INTO "accounts" VALUES(111,1000);
INSERT INTO "accounts" VALUES(112,500);
INSERT INTO "accounts" VALUES(114,1000);
INSERT INTO "accounts" VALUES(115,1000);
INSERT INTO "accounts" VALUES(116,970);
INSERT INTO "accounts" VALUES(117,970);
INSERT INTO "accounts" VALUES(118,500);
INSERT INTO "accounts" VALUES(119,500);
INSERT INTO "accounts" VALUES(120,1000);
INSERT INTO "accounts" VALUES(121,1000);
CREATE TABLE bans (chat INTEGER PRIMARY KEY);
CREATE TABLE challenge_posts (
    chat INTEGER NOT NULL,
    day INTEGER NOT NULL,
    person INTEGER NOT NULL,
    PRIMARY KEY (chat, day, person)
) WITHOUT ROWID;
CREATE TABLE challenge_scores (
    person INTEGER NOT NULL,
    day INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    cost REAL NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (person, day)
) WITHOUT ROWID;
CREATE TABLE challenges (
    day INTEGER PRIMARY KEY,
    hands TEXT NOT NULL
);
CREATE TABLE champions (
    id INTEGER PRIMARY KEY,
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    at INTEGER NOT NULL,
    among INTEGER NOT NULL
);
CREATE TABLE claims (
    person INTEGER PRIMARY KEY,
    daily_at REAL NOT NULL,
    top_up_at REAL NOT NULL
, topped_up INTEGER NOT NULL DEFAULT 100);
CREATE TABLE days (
    day INTEGER PRIMARY KEY,
    hands INTEGER NOT NULL DEFAULT 0,
    last_players INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "days" VALUES(21924,1,5);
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
INSERT INTO "displays" VALUES(1,-202,0,0,'yurdon',1,NULL,4,4,0,NULL,0,1894305001.0,'{"results":0,"left_after":null,"reposts":0,"message_id":3,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894305000.0,"shown_at":1894305001.0,"on_result":false,"buried":false,"turns":[],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(2,120,0,0,'yurdon',0,'en',3,3,2,NULL,0,1894305001.0,'{"results":0,"left_after":null,"reposts":2,"message_id":4,"picture":null,"keep":"closed","has_buttons":true,"posted_at":1894305001.0,"shown_at":1894305001.0,"on_result":false,"buried":false,"turns":[],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(2,121,0,0,'yurdon',0,'en',2,2,1,NULL,0,1894305001.0,'{"results":0,"left_after":null,"reposts":1,"message_id":3,"picture":null,"keep":"closed","has_buttons":true,"posted_at":1894305001.0,"shown_at":1894305001.0,"on_result":false,"buried":false,"turns":[],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(3,120,0,0,'yurdon',1,'en',1,1,1,NULL,0,1894305001.0,'{"results":0,"left_after":null,"reposts":1,"message_id":5,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894305001.0,"shown_at":1894305001.0,"on_result":false,"buried":false,"turns":[],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(4,-201,0,0,'yurdon',1,NULL,13,13,0,NULL,0,1894305008.0,'{"results":1,"left_after":null,"reposts":0,"message_id":3,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894305008.0,"shown_at":1894305008.0,"on_result":false,"buried":false,"turns":[{"name":"turn 2.0","date":1894305008}],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(5,102,0,0,'yurdon',1,'en',4,4,1,NULL,0,1894305008.0,'{"results":0,"left_after":null,"reposts":1,"message_id":2,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894305008.0,"shown_at":1894305008.0,"on_result":false,"buried":false,"turns":[{"name":"turn 1.0","date":1894305008},{"name":"turn 1.1","date":1894305008}],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(5,103,0,0,'yurdon',1,'en',3,3,1,NULL,0,1894305008.0,'{"results":0,"left_after":null,"reposts":1,"message_id":3,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894305008.0,"shown_at":1894305008.0,"on_result":false,"buried":false,"turns":[{"name":"turn 1.0","date":1894305008},{"name":"turn 1.1","date":1894305008}],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(6,106,0,0,'yurdon',1,'en',4,4,1,NULL,0,1894305008.0,'{"results":0,"left_after":null,"reposts":1,"message_id":2,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894305008.0,"shown_at":1894305008.0,"on_result":false,"buried":false,"turns":[{"name":"turn 1.0","date":1894305008},{"name":"turn 1.1","date":1894305008}],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(6,107,0,0,'yurdon',1,'en',3,3,1,NULL,0,1894305008.0,'{"results":0,"left_after":null,"reposts":1,"message_id":5,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894305008.0,"shown_at":1894305008.0,"on_result":false,"buried":false,"turns":[{"name":"turn 1.0","date":1894305008},{"name":"turn 1.1","date":1894305008}],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(7,108,0,0,'yurdon',0,'en',3,3,1,NULL,0,1894305008.0,'{"results":0,"left_after":null,"reposts":1,"message_id":2,"picture":null,"keep":"closed","has_buttons":false,"posted_at":1894305008.0,"shown_at":1894305008.0,"on_result":false,"buried":false,"turns":[],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(7,109,0,0,'yurdon',0,'en',2,2,1,NULL,0,1894305008.0,'{"results":0,"left_after":null,"reposts":1,"message_id":3,"picture":null,"keep":"closed","has_buttons":false,"posted_at":1894305008.0,"shown_at":1894305008.0,"on_result":false,"buried":false,"turns":[],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(8,108,0,0,'yurdon',1,'en',3,3,1,NULL,0,1894305008.0,'{"results":0,"left_after":null,"reposts":1,"message_id":4,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894305008.0,"shown_at":1894305008.0,"on_result":false,"buried":false,"turns":[{"name":"turn 1.0","date":1894305008}],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(8,109,0,0,'yurdon',1,'en',3,3,1,NULL,0,1894305008.0,'{"results":0,"left_after":null,"reposts":1,"message_id":4,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894305008.0,"shown_at":1894305008.0,"on_result":false,"buried":false,"turns":[{"name":"turn 1.0","date":1894305008}],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(9,111,0,0,'yurdon',1,NULL,2,2,0,NULL,0,1894305008.0,'{"results":0,"left_after":null,"reposts":0,"message_id":2,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894305008.0,"shown_at":1894305008.0,"on_result":false,"buried":false,"turns":[{"name":"turn 1.0","date":1894305008}],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(10,112,0,0,'yurdon',1,NULL,2,2,0,NULL,0,1894305008.0,'{"results":0,"left_after":null,"reposts":0,"message_id":2,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894305008.0,"shown_at":1894305008.0,"on_result":false,"buried":false,"turns":[{"name":"turn 1.0","date":1894305008}],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(11,-204,0,0,'yurdon',1,NULL,4,4,0,NULL,0,1894305008.0,'{"results":0,"left_after":null,"reposts":0,"message_id":2,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894305008.0,"shown_at":1894305008.0,"on_result":false,"buried":false,"turns":[{"name":"turn 1.0","date":1894305008},{"name":"turn 1.1","date":1894305008}],"copies":[],"blocked_by":[],"lost_for":0.0}');
INSERT INTO "displays" VALUES(12,-203,0,0,'round',1,NULL,3,3,1,NULL,0,1894305008.0,'{"results":0,"left_after":null,"reposts":1,"message_id":2,"picture":null,"keep":"round 1","has_buttons":true,"posted_at":1894305008.0,"shown_at":1894305018.00004,"on_result":false,"buried":false,"turns":[{"name":"round 1","date":1894305018}],"copies":[],"blocked_by":[],"lost_for":0.0}');
CREATE TABLE entries (
    txn INTEGER NOT NULL,
    account INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (txn, account)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,0,-1000);
INSERT INTO "entries" VALUES(1,114,1000);
INSERT INTO "entries" VALUES(2,0,-1000);
INSERT INTO "entries" VALUES(2,115,1000);
INSERT INTO "entries" VALUES(3,0,-1000);
INSERT INTO "entries" VALUES(3,120,1000);
INSERT INTO "entries" VALUES(4,0,-1000);
INSERT INTO "entries" VALUES(4,121,1000);
INSERT INTO "entries" VALUES(5,0,-1000);
INSERT INTO "entries" VALUES(5,101,1000);
INSERT INTO "entries" VALUES(6,-4,50);
INSERT INTO "entries" VALUES(6,101,-50);
INSERT INTO "entries" VALUES(7,0,-1000);
INSERT INTO "entries" VALUES(7,102,1000);
INSERT INTO "entries" VALUES(8,-4,50);
INSERT INTO "entries" VALUES(8,102,-50);
INSERT INTO "entries" VALUES(9,0,-1000);
INSERT INTO "entries" VALUES(9,103,1000);
INSERT INTO "entries" VALUES(10,-4,50);
INSERT INTO "entries" VALUES(10,103,-50);
INSERT INTO "entries" VALUES(11,0,-1000);
INSERT INTO "entries" VALUES(11,104,1000);
INSERT INTO "entries" VALUES(12,-4,50);
INSERT INTO "entries" VALUES(12,104,-50);
INSERT INTO "entries" VALUES(13,0,-1000);
INSERT INTO "entries" VALUES(13,105,1000);
INSERT INTO "entries" VALUES(14,-4,50);
INSERT INTO "entries" VALUES(14,105,-50);
INSERT INTO "entries" VALUES(15,-5,1000);
INSERT INTO "entries" VALUES(15,102,-500);
INSERT INTO "entries" VALUES(15,103,-500);
INSERT INTO "entries" VALUES(16,0,-1000);
INSERT INTO "entries" VALUES(16,106,1000);
INSERT INTO "entries" VALUES(17,0,-1000);
INSERT INTO "entries" VALUES(17,107,1000);
INSERT INTO "entries" VALUES(18,-6,1000);
INSERT INTO "entries" VALUES(18,106,-500);
INSERT INTO "entries" VALUES(18,107,-500);
INSERT INTO "entries" VALUES(19,0,-1000);
INSERT INTO "entries" VALUES(19,108,1000);
INSERT INTO "entries" VALUES(20,0,-1000);
INSERT INTO "entries" VALUES(20,109,1000);
INSERT INTO "entries" VALUES(21,-8,50);
INSERT INTO "entries" VALUES(21,108,-50);
INSERT INTO "entries" VALUES(22,-8,50);
INSERT INTO "entries" VALUES(22,109,-50);
INSERT INTO "entries" VALUES(23,0,-1000);
INSERT INTO "entries" VALUES(23,111,1000);
INSERT INTO "entries" VALUES(24,0,-1000);
INSERT INTO "entries" VALUES(24,112,1000);
INSERT INTO "entries" VALUES(25,-10,1500);
INSERT INTO "entries" VALUES(25,0,-1000);
INSERT INTO "entries" VALUES(25,112,-500);
INSERT INTO "entries" VALUES(26,0,-1000);
INSERT INTO "entries" VALUES(26,118,1000);
INSERT INTO "entries" VALUES(27,0,-1000);
INSERT INTO "entries" VALUES(27,119,1000);
INSERT INTO "entries" VALUES(28,-11,1000);
INSERT INTO "entries" VALUES(28,118,-500);
INSERT INTO "entries" VALUES(28,119,-500);
INSERT INTO "entries" VALUES(29,0,-1000);
INSERT INTO "entries" VALUES(29,116,1000);
INSERT INTO "entries" VALUES(30,-12,30);
INSERT INTO "entries" VALUES(30,116,-30);
INSERT INTO "entries" VALUES(31,0,-1000);
INSERT INTO "entries" VALUES(31,117,1000);
INSERT INTO "entries" VALUES(32,-12,30);
INSERT INTO "entries" VALUES(32,117,-30);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('bot_id',4242424242);
INSERT INTO "facts" VALUES('heartbeat','{"version":"3.0.0","started_at":1894190400.0,"at":1894305018.000002,"hearing":true,"budget_used":null}');
INSERT INTO "facts" VALUES('last_backup',1894304992.0);
INSERT INTO "facts" VALUES('owners','');
CREATE TABLE finishes (
    person INTEGER NOT NULL,
    solo INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    among INTEGER NOT NULL,
    PRIMARY KEY (person, solo, hand)
) WITHOUT ROWID;
CREATE TABLE group_names (
    chat INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);
INSERT INTO "group_names" VALUES(-202,'Night');
INSERT INTO "group_names" VALUES(-201,'League');
CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    session INTEGER NOT NULL,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (session, number)
);
INSERT INTO "hands" VALUES(1,4,1,'yurdon',1894305001,'{"played":{"number":1,"players":[{"order":0,"id":101,"timeouts":0},{"order":1,"id":102,"timeouts":0},{"order":2,"id":103,"timeouts":0},{"order":3,"id":104,"timeouts":0},{"order":4,"id":105,"timeouts":0}],"hand":{"ante":10,"seats":[{"cards":["3♠","6♠","4♠"],"stack":500,"paid":500,"passed":false},{"cards":["5♦","6♣","5♠"],"stack":500,"paid":500,"passed":false},{"cards":["2♣","2♥","4♣"],"stack":500,"paid":500,"passed":false},{"cards":["4♦","3♥","6♥"],"stack":500,"paid":10,"passed":true},{"cards":["5♥","4♥","3♦"],"stack":500,"paid":10,"passed":true}],"turn":null,"stake":490,"log":[{"seat":0,"action":"bet","chips":490},{"seat":1,"action":"match","chips":490},{"seat":2,"action":"match","chips":490},{"seat":3,"action":"pass","chips":0},{"seat":4,"action":"pass","chips":0}],"cut_short":false,"rules":{"circles":10}},"left":[],"timed_out":[],"unseated":[],"kicked":[],"passing":[],"draw":null},"pots":[{"chips":1520,"contenders":[0,1,2],"shares":{"0":1520}}],"nets":[1020,-500,-500,-10,-10],"scores":[{"cards":["6♠","4♠","3♠"],"points":[16,14,13]},{"cards":[],"points":[]},{"cards":["4♣","2♣"],"points":[14,12]},{"cards":["6♥","3♥"],"points":[16,13]},{"cards":["5♥","4♥"],"points":[15,14]}],"totals":{},"tournament":true,"knocked_out":{"102":0,"103":0}}');
CREATE TABLE holdings (
    person INTEGER NOT NULL,
    session INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (person, session)
) WITHOUT ROWID;
INSERT INTO "holdings" VALUES(101,4,50);
INSERT INTO "holdings" VALUES(102,4,50);
INSERT INTO "holdings" VALUES(102,5,500);
INSERT INTO "holdings" VALUES(103,4,50);
INSERT INTO "holdings" VALUES(103,5,500);
INSERT INTO "holdings" VALUES(104,4,50);
INSERT INTO "holdings" VALUES(105,4,50);
INSERT INTO "holdings" VALUES(106,6,500);
INSERT INTO "holdings" VALUES(107,6,500);
INSERT INTO "holdings" VALUES(108,8,50);
INSERT INTO "holdings" VALUES(109,8,50);
INSERT INTO "holdings" VALUES(112,10,500);
INSERT INTO "holdings" VALUES(116,12,30);
INSERT INTO "holdings" VALUES(117,12,30);
INSERT INTO "holdings" VALUES(118,11,500);
INSERT INTO "holdings" VALUES(119,11,500);
CREATE TABLE house (game TEXT PRIMARY KEY, net INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "house" VALUES('yurdon',0);
CREATE TABLE invitees (
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    PRIMARY KEY (chat, person)
) WITHOUT ROWID;
CREATE TABLE languages (
    chat INTEGER PRIMARY KEY,
    language TEXT NOT NULL
);
INSERT INTO "languages" VALUES(-204,'en');
INSERT INTO "languages" VALUES(-203,'en');
INSERT INTO "languages" VALUES(-202,'en');
INSERT INTO "languages" VALUES(-201,'en');
INSERT INTO "languages" VALUES(101,'en');
INSERT INTO "languages" VALUES(102,'en');
INSERT INTO "languages" VALUES(103,'en');
INSERT INTO "languages" VALUES(104,'en');
INSERT INTO "languages" VALUES(105,'en');
INSERT INTO "languages" VALUES(106,'en');
INSERT INTO "languages" VALUES(107,'en');
INSERT INTO "languages" VALUES(108,'en');
INSERT INTO "languages" VALUES(109,'en');
INSERT INTO "languages" VALUES(111,'en');
INSERT INTO "languages" VALUES(112,'en');
INSERT INTO "languages" VALUES(114,'en');
INSERT INTO "languages" VALUES(115,'en');
INSERT INTO "languages" VALUES(116,'en');
INSERT INTO "languages" VALUES(117,'en');
INSERT INTO "languages" VALUES(118,'en');
INSERT INTO "languages" VALUES(119,'en');
INSERT INTO "languages" VALUES(120,'en');
INSERT INTO "languages" VALUES(121,'en');
CREATE TABLE last_played (person INTEGER PRIMARY KEY, day INTEGER NOT NULL);
INSERT INTO "last_played" VALUES(101,21924);
INSERT INTO "last_played" VALUES(102,21924);
INSERT INTO "last_played" VALUES(103,21924);
INSERT INTO "last_played" VALUES(104,21924);
INSERT INTO "last_played" VALUES(105,21924);
CREATE TABLE league (
    chat INTEGER NOT NULL,
    season INTEGER NOT NULL,
    person INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    points INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (chat, season, person, hand)
) WITHOUT ROWID;
CREATE TABLE names (
    person INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);
INSERT INTO "names" VALUES(101,'Ann');
INSERT INTO "names" VALUES(102,'Bob');
INSERT INTO "names" VALUES(103,'Cat');
INSERT INTO "names" VALUES(104,'Dan');
INSERT INTO "names" VALUES(105,'Eve');
INSERT INTO "names" VALUES(106,'Fay');
INSERT INTO "names" VALUES(107,'Gus');
INSERT INTO "names" VALUES(108,'Hal');
INSERT INTO "names" VALUES(109,'Ivy');
INSERT INTO "names" VALUES(111,'Kim');
INSERT INTO "names" VALUES(112,'Lev');
INSERT INTO "names" VALUES(114,'Ned');
INSERT INTO "names" VALUES(115,'Oli');
INSERT INTO "names" VALUES(116,'Pam');
INSERT INTO "names" VALUES(117,'Quin');
INSERT INTO "names" VALUES(118,'Rob');
INSERT INTO "names" VALUES(119,'Sue');
INSERT INTO "names" VALUES(120,'Tom');
INSERT INTO "names" VALUES(121,'Uma');
CREATE TABLE net_counts (
    week INTEGER NOT NULL,
    net INTEGER NOT NULL,
    people INTEGER NOT NULL,
    PRIMARY KEY (week, net)
) WITHOUT ROWID;
CREATE TABLE night_reminders (
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    PRIMARY KEY (chat, person)
) WITHOUT ROWID;
CREATE TABLE nights (
    chat INTEGER PRIMARY KEY,
    due_at REAL,
    booking TEXT NOT NULL
);
INSERT INTO "nights" VALUES(-202,1894305600.0,'{"zone":"UTC","language":"en","thread":0,"root":0,"plan":{"day":"2030-01-17","minute":1200,"zone":"UTC","length":"normal","buy_in":0,"weekly":true},"tonight":{"plan":{"day":"2030-01-10","minute":1200,"zone":"UTC","length":"normal","buy_in":0,"weekly":true},"session":1},"empty":0}');
CREATE TABLE open_tournaments (session INTEGER PRIMARY KEY);
INSERT INTO "open_tournaments" VALUES(1);
INSERT INTO "open_tournaments" VALUES(4);
INSERT INTO "open_tournaments" VALUES(8);
INSERT INTO "open_tournaments" VALUES(9);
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
CREATE TABLE plays (
    person INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (person, hand)
) WITHOUT ROWID;
INSERT INTO "plays" VALUES(101,1,0);
INSERT INTO "plays" VALUES(102,1,0);
INSERT INTO "plays" VALUES(103,1,0);
INSERT INTO "plays" VALUES(104,1,0);
INSERT INTO "plays" VALUES(105,1,0);
CREATE TABLE podiums (
    chat INTEGER NOT NULL,
    season INTEGER NOT NULL,
    PRIMARY KEY (chat, season)
) WITHOUT ROWID;
CREATE TABLE preferences (
    chat INTEGER PRIMARY KEY,
    language TEXT,
    pictures INTEGER,
    ante INTEGER,
    turn_seconds INTEGER
, circles INTEGER, max_ante INTEGER, autopass INTEGER);
CREATE TABLE private_stakes (session INTEGER PRIMARY KEY);
INSERT INTO "private_stakes" VALUES(10);
CREATE TABLE questions (
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    command TEXT NOT NULL,
    turn TEXT,
    at REAL NOT NULL,
    PRIMARY KEY (chat, person)
) WITHOUT ROWID;
CREATE TABLE rare_hands (
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (person, name)
) WITHOUT ROWID;
CREATE TABLE rivals (
    person INTEGER NOT NULL,
    rival INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (person, rival)
) WITHOUT ROWID;
CREATE TABLE seeds (
    person INTEGER PRIMARY KEY,
    secret TEXT,
    promised INTEGER NOT NULL DEFAULT 0,
    own TEXT
);
INSERT INTO "seeds" VALUES(-10,NULL,0,NULL);
INSERT INTO "seeds" VALUES(-9,NULL,0,NULL);
CREATE TABLE seen (
    key TEXT PRIMARY KEY,
    at INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('-202:1',1894190400);
INSERT INTO "seen" VALUES('-201:1',1894305001);
INSERT INTO "seen" VALUES('1',1894305001);
INSERT INTO "seen" VALUES('10',1894305001);
INSERT INTO "seen" VALUES('11',1894305001);
INSERT INTO "seen" VALUES('12',1894305001);
INSERT INTO "seen" VALUES('120:1',1894305001);
INSERT INTO "seen" VALUES('120:3',1894305001);
INSERT INTO "seen" VALUES('121:1',1894305001);
INSERT INTO "seen" VALUES('13',1894305001);
INSERT INTO "seen" VALUES('14',1894305001);
INSERT INTO "seen" VALUES('15',1894305001);
INSERT INTO "seen" VALUES('16',1894305001);
INSERT INTO "seen" VALUES('17',1894305001);
INSERT INTO "seen" VALUES('2',1894305001);
INSERT INTO "seen" VALUES('3',1894305001);
INSERT INTO "seen" VALUES('4',1894305001);
INSERT INTO "seen" VALUES('5',1894305001);
INSERT INTO "seen" VALUES('6',1894305001);
INSERT INTO "seen" VALUES('7',1894305001);
INSERT INTO "seen" VALUES('8',1894305001);
INSERT INTO "seen" VALUES('9',1894305001);
INSERT INTO "seen" VALUES('-201:4',1894305008);
INSERT INTO "seen" VALUES('-203:1',1894305008);
INSERT INTO "seen" VALUES('-204:1',1894305008);
INSERT INTO "seen" VALUES('102:1',1894305008);
INSERT INTO "seen" VALUES('103:1',1894305008);
INSERT INTO "seen" VALUES('106:1',1894305008);
INSERT INTO "seen" VALUES('107:1',1894305008);
INSERT INTO "seen" VALUES('107:3',1894305008);
INSERT INTO "seen" VALUES('108:1',1894305008);
INSERT INTO "seen" VALUES('108:3',1894305008);
INSERT INTO "seen" VALUES('109:1',1894305008);
INSERT INTO "seen" VALUES('111:1',1894305008);
INSERT INTO "seen" VALUES('112:1',1894305008);
INSERT INTO "seen" VALUES('18',1894305008);
INSERT INTO "seen" VALUES('19',1894305008);
INSERT INTO "seen" VALUES('20',1894305008);
INSERT INTO "seen" VALUES('21',1894305008);
INSERT INTO "seen" VALUES('23',1894305008);
INSERT INTO "seen" VALUES('24',1894305008);
INSERT INTO "seen" VALUES('26',1894305008);
INSERT INTO "seen" VALUES('27',1894305008);
INSERT INTO "seen" VALUES('28',1894305008);
INSERT INTO "seen" VALUES('29',1894305008);
INSERT INTO "seen" VALUES('30',1894305008);
INSERT INTO "seen" VALUES('31',1894305008);
INSERT INTO "seen" VALUES('32',1894305008);
INSERT INTO "seen" VALUES('34',1894305008);
INSERT INTO "seen" VALUES('35',1894305008);
INSERT INTO "seen" VALUES('36',1894305018);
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
INSERT INTO "sessions" VALUES(1,'yurdon',-202,1,'wait 0',3600.0,0,0,NULL,1894308600.0,0,NULL,NULL,'{"ante":10,"opener":-202,"opener_language":"en","style":{"language":"en","pictures":false,"turn_seconds":60},"solo":false,"link":null,"next":null,"side_tables":[],"players":[{"order":0,"id":114,"timeouts":0},{"order":1,"id":115,"timeouts":0}],"joins":2,"dealer_order":null,"played":0,"current":null,"confirmations":[],"closing":null,"ante_changed":false,"rules_changed":false,"brought_down":0,"totals":{},"kicked":[],"night":{"at":1894305600.0,"zone":"UTC","passed":false},"tournament":{"buy_in":0,"length":"normal","hands_per_ante":19,"entrants":[{"id":114,"chips":500,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0},{"id":115,"chips":500,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0}],"started":false,"paused":false,"forfeited":0},"away":[],"asked_to_end":{},"deserted_for":0.0}');
INSERT INTO "sessions" VALUES(2,'yurdon',0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,'{"ante":10,"opener":120,"opener_language":"en","style":{"language":"en","pictures":false,"turn_seconds":60},"solo":false,"link":"table2_vtkgnkuhmpxnhtqgxzvx","next":3,"side_tables":[],"players":[{"order":0,"id":120,"timeouts":0},{"order":1,"id":121,"timeouts":0}],"joins":2,"dealer_order":null,"played":0,"current":null,"confirmations":[],"closing":"asked","ante_changed":false,"rules_changed":false,"brought_down":0,"totals":{},"kicked":[],"night":null,"tournament":null,"away":[],"asked_to_end":{},"deserted_for":0.0}');
INSERT INTO "sessions" VALUES(3,'yurdon',0,1,'idle 1894305001.0 True',1800.0,0,0,NULL,1894306801.0,0,NULL,NULL,'{"ante":10,"opener":120,"opener_language":"en","style":{"language":"en","pictures":false,"turn_seconds":60},"solo":false,"link":"table3_isxrmclpxzmwguoaskvr","next":null,"side_tables":[],"players":[{"order":0,"id":120,"timeouts":0}],"joins":1,"dealer_order":null,"played":0,"current":null,"confirmations":[],"closing":null,"ante_changed":false,"rules_changed":false,"brought_down":0,"totals":{},"kicked":[],"night":null,"tournament":null,"away":[],"asked_to_end":{},"deserted_for":0.0}');
INSERT INTO "sessions" VALUES(4,'yurdon',-201,1,'turn 2.0',60.0,1,1,NULL,1894305028.0,0,NULL,NULL,'{"ante":10,"opener":101,"opener_language":"en","style":{"language":"en","pictures":false,"turn_seconds":60},"solo":false,"link":null,"next":null,"side_tables":[5],"players":[{"order":0,"id":101,"timeouts":0},{"order":3,"id":104,"timeouts":0},{"order":4,"id":105,"timeouts":0}],"joins":5,"dealer_order":0,"played":1,"current":{"number":2,"players":[{"order":3,"id":104,"timeouts":0},{"order":4,"id":105,"timeouts":0},{"order":0,"id":101,"timeouts":0}],"hand":{"ante":10,"seats":[{"cards":["3♦","4♥","5♠"],"stack":490,"paid":10,"passed":false},{"cards":["3♠","3♥","5♥"],"stack":490,"paid":10,"passed":false},{"cards":["5♣","4♦","4♣"],"stack":500,"paid":10,"passed":false}],"turn":0,"stake":0,"log":[],"cut_short":false,"rules":{"circles":10}},"left":[105],"timed_out":[],"unseated":[],"kicked":[],"passing":[],"draw":null},"confirmations":[],"closing":null,"ante_changed":false,"rules_changed":false,"brought_down":0,"totals":{},"kicked":[],"night":null,"tournament":{"buy_in":50,"length":"normal","hands_per_ante":8,"entrants":[{"id":101,"chips":1520,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0},{"id":102,"chips":0,"entries":1,"out":{"hand":1,"chips":500},"away":null,"free_entries":0,"pauses":0},{"id":103,"chips":0,"entries":1,"out":{"hand":1,"chips":500},"away":null,"free_entries":0,"pauses":0},{"id":104,"chips":490,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0},{"id":105,"chips":490,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0}],"started":true,"paused":false,"forfeited":0},"away":[105],"asked_to_end":{"104":1894305008.0},"deserted_for":0.0}');
INSERT INTO "sessions" VALUES(5,'yurdon',0,1,'turn 1.1',60.0,1,1,103,1894305028.0,0,NULL,NULL,'{"ante":10,"opener":102,"opener_language":"en","style":{"language":"en","pictures":false,"turn_seconds":60},"solo":false,"link":"table5_amwgiweogzulcinycoso","next":null,"side_tables":[],"players":[{"order":0,"id":102,"timeouts":0},{"order":1,"id":103,"timeouts":0}],"joins":2,"dealer_order":1,"played":0,"current":{"number":1,"players":[{"order":0,"id":102,"timeouts":0},{"order":1,"id":103,"timeouts":0}],"hand":{"ante":10,"seats":[{"cards":["5♥","4♥","3♥"],"stack":500,"paid":20,"passed":false},{"cards":["5♠","4♠","3♦"],"stack":500,"paid":10,"passed":false}],"turn":1,"stake":10,"log":[{"seat":0,"action":"bet","chips":10}],"cut_short":false,"rules":{"circles":10}},"left":[],"timed_out":[],"unseated":[],"kicked":[],"passing":[],"draw":null},"confirmations":[],"closing":null,"ante_changed":false,"rules_changed":false,"brought_down":0,"totals":{},"kicked":[],"night":null,"tournament":null,"away":[],"asked_to_end":{},"deserted_for":0.0}');
INSERT INTO "sessions" VALUES(6,'yurdon',0,1,'turn 1.1',60.0,1,1,107,1894305028.0,0,NULL,NULL,'{"ante":10,"opener":106,"opener_language":"en","style":{"language":"en","pictures":false,"turn_seconds":60},"solo":false,"link":"table6_vozpplpkoheeprmctwyv","next":null,"side_tables":[],"players":[{"order":0,"id":106,"timeouts":0},{"order":1,"id":107,"timeouts":0}],"joins":2,"dealer_order":1,"played":0,"current":{"number":1,"players":[{"order":0,"id":106,"timeouts":0},{"order":1,"id":107,"timeouts":0}],"hand":{"ante":10,"seats":[{"cards":["5♥","4♥","3♥"],"stack":500,"paid":30,"passed":false},{"cards":["5♠","4♠","3♦"],"stack":500,"paid":10,"passed":false}],"turn":1,"stake":20,"log":[{"seat":0,"action":"bet","chips":20}],"cut_short":false,"rules":{"circles":10}},"left":[],"timed_out":[],"unseated":[],"kicked":[],"passing":[],"draw":null},"confirmations":[],"closing":null,"ante_changed":false,"rules_changed":false,"brought_down":0,"totals":{},"kicked":[],"night":null,"tournament":null,"away":[],"asked_to_end":{},"deserted_for":0.0}');
INSERT INTO "sessions" VALUES(7,'yurdon',0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,'{"ante":10,"opener":108,"opener_language":"en","style":{"language":"en","pictures":false,"turn_seconds":60},"solo":false,"link":"table7_xyokshvwxpyplrzxucpm","next":8,"side_tables":[],"players":[{"order":0,"id":108,"timeouts":0},{"order":1,"id":109,"timeouts":0}],"joins":2,"dealer_order":null,"played":0,"current":null,"confirmations":[],"closing":"replaced","ante_changed":false,"rules_changed":false,"brought_down":0,"totals":{},"kicked":[],"night":null,"tournament":null,"away":[],"asked_to_end":{},"deserted_for":0.0}');
INSERT INTO "sessions" VALUES(8,'yurdon',0,1,'turn 1.0',60.0,1,1,108,1894305028.0,0,NULL,NULL,'{"ante":10,"opener":108,"opener_language":"en","style":{"language":"en","pictures":false,"turn_seconds":60},"solo":false,"link":"table7_xyokshvwxpyplrzxucpm","next":null,"side_tables":[],"players":[{"order":0,"id":108,"timeouts":0},{"order":1,"id":109,"timeouts":0}],"joins":2,"dealer_order":1,"played":0,"current":{"number":1,"players":[{"order":0,"id":108,"timeouts":0},{"order":1,"id":109,"timeouts":0}],"hand":{"ante":10,"seats":[{"cards":["4♥","4♠","4♣"],"stack":500,"paid":10,"passed":false},{"cards":["5♠","5♣","4♦"],"stack":500,"paid":10,"passed":false}],"turn":0,"stake":0,"log":[],"cut_short":false,"rules":{"circles":10}},"left":[],"timed_out":[],"unseated":[],"kicked":[],"passing":[],"draw":null},"confirmations":[],"closing":null,"ante_changed":false,"rules_changed":false,"brought_down":0,"totals":{},"kicked":[],"night":null,"tournament":{"buy_in":50,"length":"normal","hands_per_ante":19,"entrants":[{"id":108,"chips":500,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0},{"id":109,"chips":500,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0}],"started":true,"paused":false,"forfeited":0},"away":[],"asked_to_end":{},"deserted_for":0.0}');
INSERT INTO "sessions" VALUES(9,'yurdon',111,1,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,'{"ante":10,"opener":111,"opener_language":"en","style":{"language":"en","pictures":false,"turn_seconds":60},"solo":true,"link":null,"next":null,"side_tables":[],"players":[{"order":0,"id":111,"timeouts":0},{"order":1,"id":-1,"timeouts":0},{"order":2,"id":-2,"timeouts":0},{"order":3,"id":-3,"timeouts":0},{"order":4,"id":-4,"timeouts":0},{"order":5,"id":-5,"timeouts":0}],"joins":6,"dealer_order":5,"played":0,"current":{"number":1,"players":[{"order":0,"id":111,"timeouts":0},{"order":1,"id":-1,"timeouts":0},{"order":2,"id":-2,"timeouts":0},{"order":3,"id":-3,"timeouts":0},{"order":4,"id":-4,"timeouts":0},{"order":5,"id":-5,"timeouts":0}],"hand":{"ante":10,"seats":[{"cards":["5♥","3♥","7♥"],"stack":500,"paid":10,"passed":false},{"cards":["4♣","4♥","7♦"],"stack":500,"paid":10,"passed":false},{"cards":["4♠","7♠","5♦"],"stack":500,"paid":10,"passed":false},{"cards":["6♦","2♣","5♣"],"stack":500,"paid":10,"passed":false},{"cards":["6♠","5♠","3♦"],"stack":500,"paid":10,"passed":false},{"cards":["3♠","6♣","7♣"],"stack":500,"paid":10,"passed":false}],"turn":0,"stake":0,"log":[],"cut_short":false,"rules":{"circles":10}},"left":[],"timed_out":[],"unseated":[],"kicked":[],"passing":[],"draw":{"secret":"075651a13649d455020157d80eabbc30","seed":"111","promised":true}},"confirmations":[],"closing":null,"ante_changed":false,"rules_changed":false,"brought_down":0,"totals":{},"kicked":[],"night":null,"tournament":{"buy_in":0,"length":"normal","hands_per_ante":6,"entrants":[{"id":111,"chips":500,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0},{"id":-1,"chips":500,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0},{"id":-2,"chips":500,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0},{"id":-3,"chips":500,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0},{"id":-4,"chips":500,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0},{"id":-5,"chips":500,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0}],"started":true,"paused":false,"forfeited":0},"away":[],"asked_to_end":{},"deserted_for":0.0}');
INSERT INTO "sessions" VALUES(10,'yurdon',112,1,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,'{"ante":10,"opener":112,"opener_language":"en","style":{"language":"en","pictures":false,"turn_seconds":60},"solo":true,"link":null,"next":null,"side_tables":[],"players":[{"order":0,"id":112,"timeouts":0},{"order":1,"id":-1,"timeouts":0},{"order":2,"id":-2,"timeouts":0}],"joins":3,"dealer_order":2,"played":0,"current":{"number":1,"players":[{"order":0,"id":112,"timeouts":0},{"order":1,"id":-1,"timeouts":0},{"order":2,"id":-2,"timeouts":0}],"hand":{"ante":10,"seats":[{"cards":["4♠","4♦","3♠"],"stack":500,"paid":10,"passed":false},{"cards":["5♠","3♦","5♦"],"stack":500,"paid":10,"passed":false},{"cards":["5♥","3♥","3♣"],"stack":500,"paid":10,"passed":false}],"turn":0,"stake":0,"log":[],"cut_short":false,"rules":{"circles":10}},"left":[],"timed_out":[],"unseated":[],"kicked":[],"passing":[],"draw":{"secret":"2d95373e5e462604b2e042bb7fbe6245","seed":"112","promised":true}},"confirmations":[],"closing":null,"ante_changed":false,"rules_changed":false,"brought_down":0,"totals":{},"kicked":[],"night":null,"tournament":null,"away":[],"asked_to_end":{},"deserted_for":0.0}');
INSERT INTO "sessions" VALUES(11,'yurdon',-204,1,'turn 1.1',60.0,1,1,NULL,1894305028.0,0,NULL,NULL,'{"ante":10,"opener":118,"opener_language":"en","style":{"language":"en","pictures":false,"turn_seconds":60},"solo":false,"link":null,"next":null,"side_tables":[],"players":[{"order":0,"id":118,"timeouts":0},{"order":1,"id":119,"timeouts":0}],"joins":2,"dealer_order":1,"played":0,"current":{"number":1,"players":[{"order":0,"id":118,"timeouts":0},{"order":1,"id":119,"timeouts":0}],"hand":{"ante":10,"seats":[{"cards":["5♥","4♥","3♥"],"stack":500,"paid":20,"passed":false},{"cards":["5♠","4♠","3♦"],"stack":500,"paid":10,"passed":false}],"turn":1,"stake":10,"log":[{"seat":0,"action":"bet","chips":10}],"cut_short":false,"rules":{"circles":10}},"left":[],"timed_out":[],"unseated":[],"kicked":[],"passing":[],"draw":null},"confirmations":[],"closing":null,"ante_changed":false,"rules_changed":false,"brought_down":0,"totals":{},"kicked":[],"night":null,"tournament":null,"away":[],"asked_to_end":{},"deserted_for":0.0}');
INSERT INTO "sessions" VALUES(12,'round',-203,1,'choose 0',60.0,1,1,NULL,1894305038.00004,0,NULL,NULL,'{"style":{"language":"en","pictures":false,"turn_seconds":60},"spoken":"en","ante":10,"bonus":1,"played":0,"expected":[],"called_by":null,"stakes":{},"dealt":{"wagers":{"116":{"number":1,"ante":10,"bonus":0,"deal":{"trump":"♥","player":["10♥","Q♥","J♠"],"dealer":["7♥","A♠","J♣"]},"secret":"559e06caa1b74c1159c2d9649756b6de","seed":"116","promised":true},"117":{"number":1,"ante":10,"bonus":0,"deal":{"trump":"♥","player":["7♠","2♣","4♦"],"dealer":["7♥","A♠","J♣"]},"secret":"559e06caa1b74c1159c2d9649756b6de","seed":"117","promised":true}},"root":"5283fc1d08b690b4141a703838563f5f","chosen":{"117":[]}},"closing":false,"brought_down":0}');
CREATE TABLE shortages (
    person INTEGER NOT NULL,
    session INTEGER NOT NULL,
    PRIMARY KEY (person, session)
) WITHOUT ROWID;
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
CREATE TABLE table_names (
    link TEXT NOT NULL,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (link, person)
) WITHOUT ROWID;
CREATE TABLE transactions (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    reason TEXT NOT NULL
);
INSERT INTO "transactions" VALUES(1,1894305001,'welcome');
INSERT INTO "transactions" VALUES(2,1894305001,'welcome');
INSERT INTO "transactions" VALUES(3,1894305001,'welcome');
INSERT INTO "transactions" VALUES(4,1894305001,'welcome');
INSERT INTO "transactions" VALUES(5,1894305001,'welcome');
INSERT INTO "transactions" VALUES(6,1894305001,'buy-in');
INSERT INTO "transactions" VALUES(7,1894305001,'welcome');
INSERT INTO "transactions" VALUES(8,1894305001,'buy-in');
INSERT INTO "transactions" VALUES(9,1894305001,'welcome');
INSERT INTO "transactions" VALUES(10,1894305001,'buy-in');
INSERT INTO "transactions" VALUES(11,1894305001,'welcome');
INSERT INTO "transactions" VALUES(12,1894305001,'buy-in');
INSERT INTO "transactions" VALUES(13,1894305001,'welcome');
INSERT INTO "transactions" VALUES(14,1894305001,'buy-in');
INSERT INTO "transactions" VALUES(15,1894305008,'deal');
INSERT INTO "transactions" VALUES(16,1894305008,'welcome');
INSERT INTO "transactions" VALUES(17,1894305008,'welcome');
INSERT INTO "transactions" VALUES(18,1894305008,'deal');
INSERT INTO "transactions" VALUES(19,1894305008,'welcome');
INSERT INTO "transactions" VALUES(20,1894305008,'welcome');
INSERT INTO "transactions" VALUES(21,1894305008,'buy-in');
INSERT INTO "transactions" VALUES(22,1894305008,'buy-in');
INSERT INTO "transactions" VALUES(23,1894305008,'welcome');
INSERT INTO "transactions" VALUES(24,1894305008,'welcome');
INSERT INTO "transactions" VALUES(25,1894305008,'deal');
INSERT INTO "transactions" VALUES(26,1894305008,'welcome');
INSERT INTO "transactions" VALUES(27,1894305008,'welcome');
INSERT INTO "transactions" VALUES(28,1894305008,'deal');
INSERT INTO "transactions" VALUES(29,1894305008,'welcome');
INSERT INTO "transactions" VALUES(30,1894305008,'deal');
INSERT INTO "transactions" VALUES(31,1894305008,'welcome');
INSERT INTO "transactions" VALUES(32,1894305008,'deal');
CREATE TABLE upgrades (
    new INTEGER PRIMARY KEY,
    old INTEGER NOT NULL UNIQUE
);
CREATE INDEX seen_at ON seen (at);
CREATE INDEX champions_chat ON champions (chat);
CREATE INDEX challenge_scores_day ON challenge_scores (day, correct, cost);
CREATE INDEX outbox_chat ON outbox (chat);
CREATE INDEX outbox_at ON outbox (at);
CREATE UNIQUE INDEX displays_open ON displays (chat, thread, kind) WHERE open;
CREATE INDEX displays_behind ON displays (chat) WHERE shown < version;
CREATE INDEX sessions_open ON sessions (chat, kind) WHERE open;
CREATE INDEX sessions_due ON sessions (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX nights_due ON nights (due_at) WHERE due_at IS NOT NULL;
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
CREATE TRIGGER staked AFTER INSERT ON holdings BEGIN
    INSERT OR IGNORE INTO private_stakes
    SELECT id FROM sessions WHERE id = new.session AND chat = new.person;
END;
CREATE TRIGGER paid_out AFTER DELETE ON holdings BEGIN
    DELETE FROM private_stakes WHERE session = old.session;
END;
CREATE TRIGGER tournament_opened AFTER INSERT ON sessions
WHEN CASE WHEN json_valid(new.state) THEN json_type(new.state, '$.tournament') = 'object' END BEGIN
    INSERT INTO open_tournaments VALUES (new.id);
END;
CREATE TRIGGER session_closed AFTER UPDATE OF open ON sessions WHEN NOT new.open BEGIN
    DELETE FROM open_tournaments WHERE session = new.id;
    UPDATE displays SET open = 0 WHERE session = new.id;
END;
CREATE TRIGGER standing_added AFTER INSERT ON standings WHEN new.chat = 0 BEGIN
    INSERT INTO net_counts VALUES (new.week, new.net, 1)
    ON CONFLICT (week, net) DO UPDATE SET people = people + 1;
END;
CREATE TRIGGER standing_changed AFTER UPDATE ON standings WHEN new.chat = 0 BEGIN
    INSERT INTO net_counts VALUES (new.week, new.net, 1), (old.week, old.net, -1)
    ON CONFLICT (week, net) DO UPDATE SET people = people + excluded.people;
    DELETE FROM net_counts WHERE week = old.week AND net = old.net AND people = 0;
END;
CREATE INDEX league_person ON league (person, season);
CREATE INDEX table_names_person ON table_names (person);
COMMIT;

PRAGMA application_id = 1498563662;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    balance INTEGER NOT NULL DEFAULT 0,
    CONSTRAINT only_the_house_owes CHECK (balance >= 0 OR id = 0)
);
INSERT INTO "accounts" VALUES(-9,0);
INSERT INTO "accounts" VALUES(-8,0);
INSERT INTO "accounts" VALUES(-7,150);
INSERT INTO "accounts" VALUES(-6,0);
INSERT INTO "accounts" VALUES(-5,65);
INSERT INTO "accounts" VALUES(-4,1500);
INSERT INTO "accounts" VALUES(-3,0);
INSERT INTO "accounts" VALUES(-2,1100);
INSERT INTO "accounts" VALUES(-1,0);
INSERT INTO "accounts" VALUES(0,-9800);
INSERT INTO "accounts" VALUES(101,700);
INSERT INTO "accounts" VALUES(102,0);
INSERT INTO "accounts" VALUES(103,1050);
INSERT INTO "accounts" VALUES(104,950);
INSERT INTO "accounts" VALUES(105,500);
INSERT INTO "accounts" VALUES(106,935);
INSERT INTO "accounts" VALUES(107,950);
INSERT INTO "accounts" VALUES(108,950);
INSERT INTO "accounts" VALUES(109,950);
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
INSERT INTO "challenge_scores" VALUES(107,21923,7,0.34,1);
CREATE TABLE challenges (
    day INTEGER PRIMARY KEY,
    hands TEXT NOT NULL
);
INSERT INTO "challenges" VALUES(21923,'[{"trump":"♣","cards":["9♥","4♥","Q♦"]},{"trump":"♥","cards":["9♥","9♣","8♣"]},{"trump":"♦","cards":["6♦","7♠","6♠"]},{"trump":"♥","cards":["8♥","8♠","9♣"]},{"trump":"♥","cards":["J♠","A♣","10♦"]},{"trump":"♠","cards":["A♣","2♣","5♥"]},{"trump":"♣","cards":["J♥","2♥","K♦"]},{"trump":"♥","cards":["7♥","10♠","J♣"]},{"trump":"♥","cards":["2♥","6♣","K♦"]},{"trump":"♣","cards":["8♣","6♥","9♦"]}]');
CREATE TABLE champions (
    id INTEGER PRIMARY KEY,
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    at INTEGER NOT NULL,
    among INTEGER NOT NULL
);
INSERT INTO "champions" VALUES(1,-203,107,1894190407,3);
CREATE TABLE claims (
    person INTEGER PRIMARY KEY,
    daily_at REAL NOT NULL,
    top_up_at REAL NOT NULL
, topped_up INTEGER NOT NULL DEFAULT 100);
INSERT INTO "claims" VALUES(101,1894190400.0,0.0,0);
CREATE TABLE costs (
    person INTEGER NOT NULL,
    game TEXT NOT NULL,
    hand INTEGER NOT NULL,
    chips REAL NOT NULL,
    PRIMARY KEY (person, game, hand)
) WITHOUT ROWID;
INSERT INTO "costs" VALUES(102,'bura',1,2.83456361267911404414e+02);
CREATE TABLE days (
    day INTEGER PRIMARY KEY,
    hands INTEGER NOT NULL DEFAULT 0,
    last_players INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "days" VALUES(21923,4,6);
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
    delivery TEXT NOT NULL, refused INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (session, chat)
) WITHOUT ROWID;
INSERT INTO "displays" VALUES(1,102,0,0,'bura',1,NULL,3,3,0,NULL,0,1894190400.0,'{"results":1,"left_after":null,"reposts":0,"message_id":3,"picture":"704d5f276b4ef60c4580af18","keep":"result 1","has_buttons":true,"posted_at":1894190400.0,"shown_at":1894190400.0,"on_result":true,"buried":false,"turns":[],"copies":[],"last_result":null,"traces":null,"cannot_draw":false,"blocked_by":[],"lost_for":0.0}',0);
INSERT INTO "displays" VALUES(2,-201,0,0,'yurdon',1,NULL,6,6,0,NULL,0,1894190400.0,'{"results":0,"left_after":null,"reposts":0,"message_id":4,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894190400.0,"shown_at":1894190400.0,"on_result":false,"buried":false,"turns":[{"name":"turn 1.0","date":1894190400},{"name":"turn 1.1","date":1894190400},{"name":"turn 1.3","date":1894190400}],"copies":[2],"last_result":null,"traces":null,"cannot_draw":false,"blocked_by":[],"lost_for":0.0}',0);
INSERT INTO "displays" VALUES(3,-202,0,0,'yurdon',1,NULL,5,5,0,NULL,0,1894190400.0,'{"results":1,"left_after":null,"reposts":0,"message_id":4,"picture":"dbaeef0595807f834e000431","keep":"result 1","has_buttons":true,"posted_at":1894190400.0,"shown_at":1894190400.0,"on_result":true,"buried":false,"turns":[],"copies":[],"last_result":{"hand":1,"message_id":4,"at":1894190400.0,"is_photo":true,"trace":0},"traces":null,"cannot_draw":false,"blocked_by":[],"lost_for":0.0}',0);
INSERT INTO "displays" VALUES(4,105,0,0,'yurdon',1,NULL,2,2,0,NULL,0,1894190400.0,'{"results":0,"left_after":null,"reposts":0,"message_id":2,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894190400.0,"shown_at":1894190400.0,"on_result":false,"buried":false,"turns":[{"name":"turn 1.0","date":1894190400}],"copies":[],"last_result":null,"traces":null,"cannot_draw":false,"blocked_by":[],"lost_for":0.0}',0);
INSERT INTO "displays" VALUES(5,106,0,0,'bura',1,NULL,1,1,0,NULL,0,1894190400.0,'{"results":0,"left_after":null,"reposts":0,"message_id":6,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894190400.0,"shown_at":1894190400.0,"on_result":false,"buried":false,"turns":[{"name":"hand 1","date":1894190400}],"copies":[],"last_result":null,"traces":null,"cannot_draw":false,"blocked_by":[],"lost_for":0.0}',0);
INSERT INTO "displays" VALUES(6,-203,0,0,'yurdon',0,NULL,10,10,0,NULL,0,1894190407.0,'{"results":2,"left_after":null,"reposts":0,"message_id":5,"picture":"0c5711b73021d1ed4e9874a0","keep":"closed","has_buttons":true,"posted_at":1894190407.0,"shown_at":1894190407.0,"on_result":false,"buried":false,"turns":[],"copies":[],"last_result":null,"traces":{"message_id":2,"hands":[1],"length":64},"cannot_draw":false,"blocked_by":[],"lost_for":0.0}',0);
INSERT INTO "displays" VALUES(7,-203,0,0,'yurdon',1,NULL,5,5,0,NULL,0,1894190407.0,'{"results":0,"left_after":null,"reposts":0,"message_id":9,"picture":null,"keep":null,"has_buttons":true,"posted_at":1894190407.0,"shown_at":1894190407.0,"on_result":false,"buried":false,"turns":[{"name":"turn 1.0","date":1894190407},{"name":"turn 1.1","date":1894190407}],"copies":[],"last_result":null,"traces":null,"cannot_draw":false,"blocked_by":[],"lost_for":0.0}',0);
INSERT INTO "displays" VALUES(8,107,0,0,'challenge',1,NULL,21,21,1,NULL,0,1894190407.0,'{"results":0,"left_after":null,"reposts":1,"message_id":2,"picture":"7acbe36e77eb2d9e847cbb0b","keep":"day 21923","has_buttons":true,"posted_at":1894190407.0,"shown_at":1894190407.0,"on_result":false,"buried":false,"turns":[],"copies":[],"last_result":null,"traces":null,"cannot_draw":false,"blocked_by":[],"lost_for":0.0}',0);
INSERT INTO "displays" VALUES(9,108,0,0,'challenge',1,NULL,7,7,1,NULL,0,1894190407.0,'{"results":0,"left_after":null,"reposts":1,"message_id":2,"picture":"f71b29a5bd4a1267d92fd2ae","keep":"day 21923","has_buttons":true,"posted_at":1894190407.0,"shown_at":1894190407.0,"on_result":false,"buried":false,"turns":[],"copies":[],"last_result":null,"traces":null,"cannot_draw":false,"blocked_by":[],"lost_for":0.0}',0);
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
INSERT INTO "entries" VALUES(15,0,-1000);
INSERT INTO "entries" VALUES(15,107,1000);
INSERT INTO "entries" VALUES(16,0,-1000);
INSERT INTO "entries" VALUES(16,108,1000);
INSERT INTO "entries" VALUES(17,0,-1000);
INSERT INTO "entries" VALUES(17,109,1000);
INSERT INTO "entries" VALUES(18,-7,50);
INSERT INTO "entries" VALUES(18,107,-50);
INSERT INTO "entries" VALUES(19,-7,50);
INSERT INTO "entries" VALUES(19,108,-50);
INSERT INTO "entries" VALUES(20,-7,50);
INSERT INTO "entries" VALUES(20,109,-50);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('bot_id',4242424242);
INSERT INTO "facts" VALUES('heartbeat','{"version":"4.0.0","started_at":1894190400.0,"at":1894190407.0,"hearing":true,"budget_used":null}');
INSERT INTO "facts" VALUES('last_backup',1894190407.0);
INSERT INTO "facts" VALUES('owners','');
CREATE TABLE finishes (
    person INTEGER NOT NULL,
    solo INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    among INTEGER NOT NULL,
    PRIMARY KEY (person, solo, hand)
) WITHOUT ROWID;
INSERT INTO "finishes" VALUES(107,0,5,1,3);
INSERT INTO "finishes" VALUES(108,0,5,2,3);
INSERT INTO "finishes" VALUES(109,0,5,3,3);
CREATE TABLE group_names (
    chat INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);
INSERT INTO "group_names" VALUES(-203,'League');
CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    session INTEGER NOT NULL,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (session, number)
);
INSERT INTO "hands" VALUES(1,1,1,'bura',1894190400,'{"wager":{"number":1,"ante":300,"bonus":0,"deal":{"trump":"♥","player":["6♠","8♣","7♦"],"dealer":["A♥","9♠","2♦"]},"secret":"cd072cd8be6f9f62ac4c09c28206e7e3","seed":"102","promised":false},"choice":["6♠"],"best":[],"cost":0.9448545375597047,"result":{"outcome":"dealer_beats","ante_odds":"-1","bet_odds":"-1","lead":["6♠"],"answer":["A♥"],"card_points":[],"lead_kept":false},"combination":null,"bonus_odds":-1,"bet":600,"on_ante":-300,"on_bet":-600,"on_bonus":0}');
INSERT INTO "hands" VALUES(2,3,1,'yurdon',1894190400,'{"played":{"number":1,"players":[{"order":0,"id":103,"timeouts":0},{"order":1,"id":104,"timeouts":0}],"hand":{"ante":25,"seats":[{"cards":["5♥","4♥","3♠"],"stack":1000,"paid":50,"passed":false},{"cards":["5♠","4♦","3♣"],"stack":1000,"paid":50,"passed":false}],"turn":null,"stake":25,"log":[{"seat":0,"action":"bet","chips":25},{"seat":1,"action":"show","chips":25}],"cut_short":false,"rules":{"circles":10}},"left":[],"timed_out":[],"unseated":[],"kicked":[],"passing":[],"autopassed":[],"draw":null,"late_step":null},"pots":[{"chips":100,"contenders":[0,1],"shares":{"0":100}}],"nets":[50,-50],"scores":[{"cards":["5♥","4♥"],"points":[15,14]},{"cards":[],"points":[]}],"totals":{"103":50,"104":-50},"tournament":false,"knocked_out":{}}');
INSERT INTO "hands" VALUES(3,6,1,'yurdon',1894190400,'{"played":{"number":1,"players":[{"order":0,"id":107,"timeouts":0},{"order":1,"id":108,"timeouts":0},{"order":2,"id":109,"timeouts":0}],"hand":{"ante":10,"seats":[{"cards":["5♣","4♦","4♣"],"stack":500,"paid":500,"passed":false},{"cards":["3♦","4♥","5♠"],"stack":500,"paid":10,"passed":true},{"cards":["3♠","3♥","5♥"],"stack":500,"paid":500,"passed":false}],"turn":null,"stake":490,"log":[{"seat":0,"action":"bet","chips":490},{"seat":1,"action":"pass","chips":0},{"seat":2,"action":"show","chips":490}],"cut_short":false,"rules":{"circles":10}},"left":[],"timed_out":[],"unseated":[],"kicked":[],"passing":[],"autopassed":[],"draw":null,"late_step":null},"pots":[{"chips":1010,"contenders":[0,2],"shares":{"0":1010}}],"nets":[510,-10,-500],"scores":[{"cards":["5♣","4♣"],"points":[15,14]},{"cards":[],"points":[]},{"cards":["5♥","3♥"],"points":[15,13]}],"totals":{},"tournament":true,"knocked_out":{"109":0}}');
INSERT INTO "hands" VALUES(4,6,2,'yurdon',1894190407,'{"played":{"number":2,"players":[{"order":1,"id":108,"timeouts":0},{"order":0,"id":107,"timeouts":0}],"hand":{"ante":10,"seats":[{"cards":["5♠","5♣","4♦"],"stack":490,"paid":490,"passed":false},{"cards":["4♥","4♠","4♣"],"stack":500,"paid":490,"passed":false}],"turn":null,"stake":480,"log":[{"seat":0,"action":"bet","chips":480},{"seat":1,"action":"show","chips":480}],"cut_short":false,"rules":{"circles":10}},"left":[],"timed_out":[],"unseated":[],"kicked":[],"passing":[],"autopassed":[],"draw":null,"late_step":null},"pots":[{"chips":980,"contenders":[0,1],"shares":{"1":980}}],"nets":[-490,490],"scores":[{"cards":[],"points":[]},{"cards":["4♥","4♠","4♣"],"points":[14,14,14]}],"totals":{},"tournament":true,"knocked_out":{"108":2}}');
INSERT INTO "hands" VALUES(5,6,0,'tournament',1894190407,'{"finishers":[{"id":107,"rank":1,"chips":1500,"paid":0,"prize":0,"points":6},{"id":108,"rank":2,"chips":0,"paid":0,"prize":0,"points":2},{"id":109,"rank":3,"chips":0,"paid":0,"prize":0,"points":1}],"joined":[107,108,109],"hands":2,"finished":true}');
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
INSERT INTO "holdings" VALUES(107,7,50);
INSERT INTO "holdings" VALUES(108,7,50);
INSERT INTO "holdings" VALUES(109,7,50);
CREATE TABLE house (game TEXT PRIMARY KEY, net INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "house" VALUES('bura',900);
INSERT INTO "house" VALUES('tournament',0);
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
CREATE TABLE last_played (person INTEGER PRIMARY KEY, day INTEGER NOT NULL);
INSERT INTO "last_played" VALUES(102,21923);
INSERT INTO "last_played" VALUES(103,21923);
INSERT INTO "last_played" VALUES(104,21923);
INSERT INTO "last_played" VALUES(107,21923);
INSERT INTO "last_played" VALUES(108,21923);
INSERT INTO "last_played" VALUES(109,21923);
CREATE TABLE league (
    chat INTEGER NOT NULL,
    season INTEGER NOT NULL,
    person INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    points INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (chat, season, person, hand)
) WITHOUT ROWID;
INSERT INTO "league" VALUES(-203,8120,107,5,6,1);
INSERT INTO "league" VALUES(-203,8120,108,5,2,0);
INSERT INTO "league" VALUES(-203,8120,109,5,1,0);
CREATE TABLE names (
    person INTEGER PRIMARY KEY,
    name TEXT NOT NULL
);
INSERT INTO "names" VALUES(101,'Ann');
INSERT INTO "names" VALUES(102,'Bob');
INSERT INTO "names" VALUES(103,'Cat');
INSERT INTO "names" VALUES(104,'Dan');
INSERT INTO "names" VALUES(105,'Eve');
INSERT INTO "names" VALUES(107,'Gus');
INSERT INTO "names" VALUES(108,'Hal');
INSERT INTO "names" VALUES(109,'Ivy');
CREATE TABLE net_counts (
    week INTEGER NOT NULL,
    net INTEGER NOT NULL,
    people INTEGER NOT NULL,
    PRIMARY KEY (week, net)
) WITHOUT ROWID;
INSERT INTO "net_counts" VALUES(0,-50,1);
INSERT INTO "net_counts" VALUES(0,50,1);
INSERT INTO "net_counts" VALUES(3132,-50,1);
INSERT INTO "net_counts" VALUES(3132,50,1);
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
INSERT INTO "old_messages" VALUES(-203,2,'one_line',1894190408.0,1894190408.0,6,1,'[1]');
INSERT INTO "old_messages" VALUES(-202,4,'posted_again',1894190420.0,1894190420.0,3,0,'[]');
CREATE TABLE open_tournaments (session INTEGER PRIMARY KEY);
INSERT INTO "open_tournaments" VALUES(7);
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
INSERT INTO "plays" VALUES(102,1,-900);
INSERT INTO "plays" VALUES(103,2,50);
INSERT INTO "plays" VALUES(104,2,-50);
INSERT INTO "plays" VALUES(107,3,0);
INSERT INTO "plays" VALUES(107,4,0);
INSERT INTO "plays" VALUES(107,5,0);
INSERT INTO "plays" VALUES(108,3,0);
INSERT INTO "plays" VALUES(108,4,0);
INSERT INTO "plays" VALUES(108,5,0);
INSERT INTO "plays" VALUES(109,3,0);
INSERT INTO "plays" VALUES(109,5,0);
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
INSERT INTO "preferences" VALUES(-203,NULL,NULL,NULL,NULL,3,NULL,NULL);
INSERT INTO "preferences" VALUES(-202,NULL,NULL,25,120,NULL,NULL,NULL);
INSERT INTO "preferences" VALUES(106,NULL,0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE private_stakes (session INTEGER PRIMARY KEY);
INSERT INTO "private_stakes" VALUES(4);
INSERT INTO "private_stakes" VALUES(5);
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
INSERT INTO "rare_hands" VALUES(107,'yurdon',1);
CREATE TABLE rivals (
    person INTEGER NOT NULL,
    rival INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (person, rival)
) WITHOUT ROWID;
CREATE TABLE rung (chat INTEGER PRIMARY KEY, reason INTEGER NOT NULL);
CREATE TABLE seeds (
    person INTEGER PRIMARY KEY,
    secret TEXT,
    promised INTEGER NOT NULL DEFAULT 0,
    own TEXT
);
INSERT INTO "seeds" VALUES(-4,NULL,0,NULL);
INSERT INTO "seeds" VALUES(102,'5594aa6b342f5d0a3a5e4842fab428f7',1,NULL);
INSERT INTO "seeds" VALUES(106,NULL,0,'lucky seven');
CREATE TABLE seen (
    key TEXT PRIMARY KEY,
    at INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('-201:1',1894190400);
INSERT INTO "seen" VALUES('-201:3',1894190400);
INSERT INTO "seen" VALUES('-202:1',1894190400);
INSERT INTO "seen" VALUES('-202:3',1894190400);
INSERT INTO "seen" VALUES('-203:1',1894190400);
INSERT INTO "seen" VALUES('101:1',1894190400);
INSERT INTO "seen" VALUES('102:1',1894190400);
INSERT INTO "seen" VALUES('105:1',1894190400);
INSERT INTO "seen" VALUES('106:1',1894190400);
INSERT INTO "seen" VALUES('106:3',1894190400);
INSERT INTO "seen" VALUES('106:5',1894190400);
INSERT INTO "seen" VALUES('11',1894190400);
INSERT INTO "seen" VALUES('12',1894190400);
INSERT INTO "seen" VALUES('13',1894190400);
INSERT INTO "seen" VALUES('16',1894190400);
INSERT INTO "seen" VALUES('17',1894190400);
INSERT INTO "seen" VALUES('18',1894190400);
INSERT INTO "seen" VALUES('19',1894190400);
INSERT INTO "seen" VALUES('2',1894190400);
INSERT INTO "seen" VALUES('20',1894190400);
INSERT INTO "seen" VALUES('21',1894190400);
INSERT INTO "seen" VALUES('22',1894190400);
INSERT INTO "seen" VALUES('23',1894190400);
INSERT INTO "seen" VALUES('24',1894190400);
INSERT INTO "seen" VALUES('25',1894190400);
INSERT INTO "seen" VALUES('3',1894190400);
INSERT INTO "seen" VALUES('4',1894190400);
INSERT INTO "seen" VALUES('5',1894190400);
INSERT INTO "seen" VALUES('6',1894190400);
INSERT INTO "seen" VALUES('8',1894190400);
INSERT INTO "seen" VALUES('-203:6',1894190407);
INSERT INTO "seen" VALUES('-203:8',1894190407);
INSERT INTO "seen" VALUES('107:1',1894190407);
INSERT INTO "seen" VALUES('108:1',1894190407);
INSERT INTO "seen" VALUES('26',1894190407);
INSERT INTO "seen" VALUES('27',1894190407);
INSERT INTO "seen" VALUES('30',1894190407);
INSERT INTO "seen" VALUES('31',1894190407);
INSERT INTO "seen" VALUES('32',1894190407);
INSERT INTO "seen" VALUES('33',1894190407);
INSERT INTO "seen" VALUES('35',1894190407);
INSERT INTO "seen" VALUES('36',1894190407);
INSERT INTO "seen" VALUES('37',1894190407);
INSERT INTO "seen" VALUES('38',1894190407);
INSERT INTO "seen" VALUES('39',1894190407);
INSERT INTO "seen" VALUES('40',1894190407);
INSERT INTO "seen" VALUES('41',1894190407);
INSERT INTO "seen" VALUES('42',1894190407);
INSERT INTO "seen" VALUES('43',1894190407);
INSERT INTO "seen" VALUES('44',1894190407);
INSERT INTO "seen" VALUES('45',1894190407);
INSERT INTO "seen" VALUES('46',1894190407);
INSERT INTO "seen" VALUES('47',1894190407);
INSERT INTO "seen" VALUES('48',1894190407);
INSERT INTO "seen" VALUES('49',1894190407);
INSERT INTO "seen" VALUES('50',1894190407);
INSERT INTO "seen" VALUES('51',1894190407);
INSERT INTO "seen" VALUES('52',1894190407);
INSERT INTO "seen" VALUES('53',1894190407);
INSERT INTO "seen" VALUES('54',1894190407);
INSERT INTO "seen" VALUES('55',1894190407);
INSERT INTO "seen" VALUES('56',1894190407);
INSERT INTO "seen" VALUES('57',1894190407);
INSERT INTO "seen" VALUES('58',1894190407);
INSERT INTO "seen" VALUES('59',1894190407);
INSERT INTO "seen" VALUES('60',1894190407);
INSERT INTO "seen" VALUES('61',1894190407);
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
INSERT INTO "sessions" VALUES(1,'bura',102,1,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,'{"style":{"language":"en","pictures":true,"turn_seconds":60},"ante":300,"bonus":0,"played":1,"wager":null,"offered":false}');
INSERT INTO "sessions" VALUES(2,'yurdon',-201,1,'turn 1.3',60.0,1,1,NULL,1894190420.0,0,NULL,NULL,'{"ante":10,"opener":101,"opener_language":"en","style":{"language":"en","pictures":true,"turn_seconds":60},"venue":{"sort":"group"},"tournament":null,"players":[{"order":0,"id":101,"timeouts":0},{"order":1,"id":102,"timeouts":0},{"order":2,"id":-1,"timeouts":0}],"joins":3,"dealer_order":2,"played":0,"current":{"number":1,"players":[{"order":0,"id":101,"timeouts":0},{"order":1,"id":102,"timeouts":0},{"order":2,"id":-1,"timeouts":0}],"hand":{"ante":10,"seats":[{"cards":["5♥","4♥","3♠"],"stack":500,"paid":110,"passed":false},{"cards":["5♠","5♦","5♣"],"stack":100,"paid":100,"passed":false},{"cards":["4♠","4♦","3♦"],"stack":500,"paid":110,"passed":false}],"turn":0,"stake":100,"log":[{"seat":0,"action":"bet","chips":100},{"seat":1,"action":"short","chips":90},{"seat":2,"action":"match","chips":100}],"cut_short":false,"rules":{"circles":10}},"left":[],"timed_out":[],"unseated":[],"kicked":[],"passing":[],"autopassed":[],"draw":null,"late_step":null},"confirmations":[{"person":102,"what":"all-in at turn 1.1","at":1894190400.0}],"closing":null,"ante_changed":false,"rules_changed":false,"totals":{},"kicked":[],"unseated":[],"last_hand":null}');
INSERT INTO "sessions" VALUES(3,'yurdon',-202,1,'idle 1894190400.0 True',1800.0,0,0,NULL,1894192200.0,0,NULL,NULL,'{"ante":25,"opener":103,"opener_language":"en","style":{"language":"en","pictures":true,"turn_seconds":120},"venue":{"sort":"group"},"tournament":null,"players":[{"order":0,"id":103,"timeouts":0},{"order":1,"id":104,"timeouts":0}],"joins":2,"dealer_order":1,"played":1,"current":null,"confirmations":[],"closing":null,"ante_changed":false,"rules_changed":false,"totals":{"103":50,"104":-50},"kicked":[],"unseated":[],"last_hand":{"winners":{"103":50},"seats":2}}');
INSERT INTO "sessions" VALUES(4,'yurdon',105,1,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,'{"ante":10,"opener":105,"opener_language":"en","style":{"language":"en","pictures":true,"turn_seconds":60},"venue":{"sort":"solo"},"tournament":null,"players":[{"order":0,"id":105,"timeouts":0},{"order":1,"id":-1,"timeouts":0},{"order":2,"id":-2,"timeouts":0}],"joins":3,"dealer_order":2,"played":0,"current":{"number":1,"players":[{"order":0,"id":105,"timeouts":0},{"order":1,"id":-1,"timeouts":0},{"order":2,"id":-2,"timeouts":0}],"hand":{"ante":10,"seats":[{"cards":["5♥","4♠","3♦"],"stack":500,"paid":10,"passed":false},{"cards":["5♠","4♥","3♥"],"stack":500,"paid":10,"passed":false},{"cards":["5♦","4♦","3♣"],"stack":500,"paid":10,"passed":false}],"turn":0,"stake":0,"log":[],"cut_short":false,"rules":{"circles":10}},"left":[],"timed_out":[],"unseated":[],"kicked":[],"passing":[],"autopassed":[],"draw":{"secret":"62e6e282e5c1657c78c3a967b36711eb","seed":"105","promised":true},"late_step":null},"confirmations":[],"closing":null,"ante_changed":false,"rules_changed":false,"totals":{},"kicked":[],"unseated":[],"last_hand":null}');
INSERT INTO "sessions" VALUES(5,'bura',106,1,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,'{"style":{"language":"en","pictures":false,"turn_seconds":60},"ante":20,"bonus":5,"played":0,"wager":{"number":1,"ante":20,"bonus":5,"deal":{"trump":"♥","player":["10♥","Q♥","J♠"],"dealer":["7♥","A♠","J♣"]},"secret":"3906a7c8603d71d409e7a54d87bdc1f7","seed":"lucky seven","promised":true},"offered":false}');
INSERT INTO "sessions" VALUES(6,'yurdon',-203,0,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,'{"ante":10,"opener":107,"opener_language":"en","style":{"language":"en","pictures":true,"turn_seconds":60},"venue":{"sort":"group"},"tournament":{"buy_in":0,"length":"normal","entrants":[{"id":107,"chips":1500,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0},{"id":108,"chips":0,"entries":1,"out":{"hand":2,"chips":490},"away":null,"free_entries":0,"pauses":0},{"id":109,"chips":0,"entries":1,"out":{"hand":1,"chips":500},"away":null,"free_entries":0,"pauses":0}],"started":true,"paused":false,"forfeited":0,"night":null,"away":[],"asked_to_end":{},"deserted_for":0.0,"clock":7.0,"since_deal":-6.0,"clock_at":1894190407.0},"players":[{"order":0,"id":107,"timeouts":0}],"joins":3,"dealer_order":0,"played":2,"current":null,"confirmations":[{"person":108,"what":"all-in at turn 2.0","at":1894190407.0}],"closing":"finished","ante_changed":false,"rules_changed":false,"totals":{},"kicked":[],"unseated":[],"last_hand":{"winners":{"107":490},"seats":2}}');
INSERT INTO "sessions" VALUES(7,'yurdon',-203,1,'turn 1.1',60.0,1,1,NULL,1894190427.0,0,NULL,NULL,'{"ante":10,"opener":107,"opener_language":"en","style":{"language":"en","pictures":true,"turn_seconds":60},"venue":{"sort":"group"},"tournament":{"buy_in":50,"length":"normal","entrants":[{"id":107,"chips":500,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0},{"id":108,"chips":500,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0},{"id":109,"chips":500,"entries":1,"out":null,"away":null,"free_entries":0,"pauses":0}],"started":true,"paused":false,"forfeited":0,"night":null,"away":[],"asked_to_end":{},"deserted_for":0.0,"clock":0.0,"since_deal":0.0,"clock_at":1894190407.0},"players":[{"order":0,"id":107,"timeouts":0},{"order":1,"id":108,"timeouts":0},{"order":2,"id":109,"timeouts":0}],"joins":3,"dealer_order":2,"played":0,"current":{"number":1,"players":[{"order":0,"id":107,"timeouts":0},{"order":1,"id":108,"timeouts":0},{"order":2,"id":109,"timeouts":0}],"hand":{"ante":10,"seats":[{"cards":["5♣","4♦","4♣"],"stack":500,"paid":20,"passed":false},{"cards":["3♦","4♥","5♠"],"stack":500,"paid":10,"passed":false},{"cards":["3♠","3♥","5♥"],"stack":500,"paid":10,"passed":false}],"turn":1,"stake":10,"log":[{"seat":0,"action":"bet","chips":10}],"cut_short":false,"rules":{"circles":3}},"left":[],"timed_out":[],"unseated":[],"kicked":[],"passing":[109],"autopassed":[],"draw":null,"late_step":null},"confirmations":[],"closing":null,"ante_changed":false,"rules_changed":false,"totals":{},"kicked":[],"unseated":[],"last_hand":null}');
INSERT INTO "sessions" VALUES(8,'challenge',107,1,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,'{"style":{"language":"en","pictures":true,"turn_seconds":60},"day":21923,"puzzles":[{"trump":"♣","cards":["9♥","4♥","Q♦"]},{"trump":"♥","cards":["9♥","9♣","8♣"]},{"trump":"♦","cards":["6♦","7♠","6♠"]},{"trump":"♥","cards":["8♥","8♠","9♣"]},{"trump":"♥","cards":["J♠","A♣","10♦"]},{"trump":"♠","cards":["A♣","2♣","5♥"]},{"trump":"♣","cards":["J♥","2♥","K♦"]},{"trump":"♥","cards":["7♥","10♠","J♣"]},{"trump":"♥","cards":["2♥","6♣","K♦"]},{"trump":"♣","cards":["8♣","6♥","9♦"]}],"answers":[{"index":0,"cost":0.0},{"index":4,"cost":0.0},{"index":4,"cost":0.0},{"index":1,"cost":0.0},{"index":0,"cost":0.0},{"index":4,"cost":0.0},{"index":4,"cost":0.0},{"index":2,"cost":0.15},{"index":3,"cost":0.08},{"index":0,"cost":0.11}],"number":10}');
INSERT INTO "sessions" VALUES(9,'challenge',108,1,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,'{"style":{"language":"en","pictures":true,"turn_seconds":60},"day":21923,"puzzles":[{"trump":"♣","cards":["9♥","4♥","Q♦"]},{"trump":"♥","cards":["9♥","9♣","8♣"]},{"trump":"♦","cards":["6♦","7♠","6♠"]},{"trump":"♥","cards":["8♥","8♠","9♣"]},{"trump":"♥","cards":["J♠","A♣","10♦"]},{"trump":"♠","cards":["A♣","2♣","5♥"]},{"trump":"♣","cards":["J♥","2♥","K♦"]},{"trump":"♥","cards":["7♥","10♠","J♣"]},{"trump":"♥","cards":["2♥","6♣","K♦"]},{"trump":"♣","cards":["8♣","6♥","9♦"]}],"answers":[{"index":0,"cost":0.0},{"index":4,"cost":0.0},{"index":0,"cost":0.09}],"number":3}');
CREATE TABLE shortages (
    person INTEGER NOT NULL,
    session INTEGER NOT NULL,
    PRIMARY KEY (person, session)
) WITHOUT ROWID;
INSERT INTO "shortages" VALUES(102,1);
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
    mistakes REAL NOT NULL, priced INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (person, game)
) WITHOUT ROWID;
INSERT INTO "stats" VALUES(102,'bura',1,0,-900,-900,1,2.83456361267911404414e+02,0);
INSERT INTO "stats" VALUES(103,'yurdon',1,1,50,50,2,0.0,0);
INSERT INTO "stats" VALUES(104,'yurdon',1,0,-50,-50,2,0.0,0);
INSERT INTO "stats" VALUES(107,'tournament',1,0,0,0,5,0.0,0);
INSERT INTO "stats" VALUES(108,'tournament',1,0,0,0,5,0.0,0);
INSERT INTO "stats" VALUES(109,'tournament',1,0,0,0,5,0.0,0);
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
INSERT INTO "transactions" VALUES(15,1894190400,'welcome');
INSERT INTO "transactions" VALUES(16,1894190400,'welcome');
INSERT INTO "transactions" VALUES(17,1894190400,'welcome');
INSERT INTO "transactions" VALUES(18,1894190407,'buy-in');
INSERT INTO "transactions" VALUES(19,1894190407,'buy-in');
INSERT INTO "transactions" VALUES(20,1894190407,'buy-in');
CREATE TABLE upgrades (
    new INTEGER PRIMARY KEY,
    old INTEGER NOT NULL UNIQUE
);
CREATE INDEX seen_at ON seen (at);
CREATE INDEX champions_chat ON champions (chat);
CREATE INDEX challenge_scores_day ON challenge_scores (day, correct, cost);
CREATE INDEX outbox_chat ON outbox (chat);
CREATE INDEX outbox_at ON outbox (at);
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
CREATE INDEX displays_open ON displays (chat, thread, kind) WHERE open;
CREATE UNIQUE INDEX displays_in_groups ON displays (chat, thread, kind) WHERE open AND chat < 0;
COMMIT;

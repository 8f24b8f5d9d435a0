"""The counts that triggers keep, against counting afresh."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from storage import figures, history, ledger, schema, sessions, standings

DAY = 86400
PEOPLE = range(1, 31)
STATES = [
    "{}",
    '{"tournament":{},"current":null}',
    '{"tournament":{},"current":{}}',
]


def add_session(db, chat, state):
    if db.execute("PRAGMA user_version").fetchone() != (2,):
        return sessions.create(db, "yurdon", chat, state).id
    query = "INSERT INTO sessions (kind, chat, thread, state) VALUES ('yurdon', ?, random(), ?)"
    return db.execute(query, (chat, state)).lastrowid


def play(db, rng, days):
    """Random results, with a clock that sometimes goes back."""
    for day in days:
        for _ in range(12):
            at = (day - (rng.random() < 0.1)) * DAY + rng.randrange(DAY)
            people = rng.sample(PEOPLE, rng.randrange(4))
            chat = people[0] if len(people) == 1 else -rng.randint(1, 3)
            session = add_session(db, chat, rng.choice(STATES))
            nets = {person: rng.randint(-2, 2) * 10 for person in people}
            game = rng.choice(["yurdon", "bura", "tournament"])
            history.add(db, game, session, int(game != "tournament"), at, "{}", nets)
            standings.add(db, chat, at, nets)
            held = {}
            for chips in rng.choices([0, 10, 20], k=3):
                before, held = held, dict.fromkeys(people, chips) if chips else {}
                ledger.hold(db, session, before, held)
            if not (held or rng.random() < 0.7):
                db.execute("UPDATE sessions SET open = 0 WHERE id = ?", (session,))


@pytest.fixture(params=[2, schema.VERSION], ids=["migrated part way", "new"])
def db(request, monkeypatch):
    rng = Random(0)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        with monkeypatch.context() as patch:
            patch.setattr(schema, "VERSION", request.param)
            schema.migrate(db)
        play(db, rng, range(100, 110))
        schema.migrate(db)
        play(db, rng, range(110, 114))
        standings.move(db, -1, -2)
        yield db


def column(db, query, *values):
    return [value for (value,) in db.execute(query, values)]


def test_players_and_hands_since_each_day(db):
    for since in range(98 * DAY, 116 * DAY, DAY):
        query = "SELECT DISTINCT person FROM plays JOIN hands ON id = hand WHERE ended_at >= ?"
        players = column(db, query, since)
        hands = column(db, "SELECT id FROM hands WHERE number AND ended_at >= ?", since)
        assert figures.players_and_hands(db, since) == (len(players), len(hands))
        assert {person for person in PEOPLE if figures.has_played(db, person, since)} == {*players}


def test_the_house_has_won_what_people_have_lost(db):
    lost = dict(db.execute("SELECT game, -sum(net) FROM stats GROUP BY game"))
    assert figures.house_results(db) == lost


def test_open_games(db):
    query = """SELECT id FROM sessions WHERE open AND (chat < 0
        OR id IN (SELECT session FROM holdings) OR json_type(state, '$.tournament') = 'object')"""
    assert figures.open_games(db) == len(column(db, query))


def test_open_tournaments(db):
    states = column(db, "SELECT state FROM sessions WHERE open AND state LIKE '%tournament%'")
    assert sorted(figures.tournaments_played_since(db, 0)) == sorted(states)


def test_everyones_place_among_all_players(db):
    for week in column(db, "SELECT DISTINCT week FROM standings"):
        board = standings.leaders(db, standings.EVERY_CHAT, week, len(PEOPLE))
        assert board
        for place in board:
            assert standings.standing(db, standings.EVERY_CHAT, week, place.person) == place


def test_a_result_that_nobody_has_any_more_is_not_kept(db):
    assert min(column(db, "SELECT people FROM net_counts")) > 0

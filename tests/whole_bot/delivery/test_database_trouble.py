import re
import sqlite3
from contextlib import closing, contextmanager

import pytest

from storage import database
from tests.support.delivery import deal_bura, has_a_whole_turn, results, to_act
from tests.support.logs import tracebacks
from tests.support.text import says

pytestmark = pytest.mark.breaks_things


@pytest.fixture
async def writer(casino, monkeypatch):
    """The bot's own writing connection, which gives up on a lock at once."""
    made, connect = [], sqlite3.connect

    def shared(*args, **options):
        made.append(connect(*args, **options | {"check_same_thread": False}))
        return made[-1]

    with monkeypatch.context() as patch:
        patch.setattr(database, "BUSY_SECONDS", 0)
        patch.setattr(sqlite3, "connect", shared)
        await casino.restart()
    yield made[-3]  # the two readers are opened after it
    assert casino.faults() == []


@contextmanager
def locked(casino, _writer=None):
    with closing(sqlite3.connect(casino.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(_casino, writer):
    """The file cannot grow, and any change to a game needs another page."""
    writer.executescript(
        """CREATE TABLE ballast (weight);
        CREATE TRIGGER heavy AFTER UPDATE ON sessions
        BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END;
        PRAGMA max_page_count = 1;"""
    )
    try:
        yield
    finally:
        writer.executescript("PRAGMA max_page_count = 1000000; DROP TRIGGER heavy;")


@contextmanager
def commits_refused(_casino, writer):
    """Neither the disk nor a lock is at fault."""

    def authorize(action, name, *_):
        refused = (action, name) == (sqlite3.SQLITE_TRANSACTION, "COMMIT")
        return sqlite3.SQLITE_DENY if refused else sqlite3.SQLITE_OK

    writer.set_authorizer(authorize)
    try:
        yield
    finally:
        writer.set_authorizer(None)


either_way = pytest.mark.parametrize("trouble", [locked, full])


@either_way
async def test_a_tapped_move_fails_whole_and_can_be_tried_again(
    casino, writer, club, ann, bob, trouble
):
    table = await casino.deal(club, ann, bob)
    held = casino.chips(ann), casino.chips(bob)
    with trouble(casino, writer):
        assert says(await casino.tap(ann, table, "Pass"), "refused.try_again")
    assert (casino.chips(ann), casino.chips(bob)) == held
    assert results(club) == []
    await casino.tap(ann, table, "Pass")
    assert (casino.chips(ann), casino.chips(bob)) == ((990, 0), (1010, 0))


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [(locked, "database is locked"), (full, "disk is full"), (commits_refused, "not authorized")],
)
async def test_a_failed_commit_is_logged_with_its_traceback(
    casino, writer, club, ann, bob, caplog, trouble, cause
):
    table = await casino.deal(club, ann, bob)
    with trouble(casino, writer):
        assert says(await casino.tap(ann, table, "Pass"), "refused.try_again")
    assert casino.chips(bob) == (500, 500)
    assert any(re.search(f"sqlite3.*{cause}", logged) for logged in tracebacks(caplog))


@either_way
async def test_a_typed_stake_fails_whole_and_can_be_tried_again(casino, writer, ann, trouble):
    await casino.ask(ann, "/bura")
    with trouble(casino, writer):
        assert says(await casino.ask(ann, "/bura 10"), "refused.try_again")
    assert casino.chips(ann) == (1000, 0)
    await deal_bura(casino, ann)
    assert casino.chips(ann) == (970, 30)


@either_way
@pytest.mark.parametrize("tried", [True, False], ids=["a move was tried", "nobody tried"])
async def test_nobody_is_timed_out_for_it(casino, writer, club, ann, bob, trouble, tried):
    await casino.deal(club, ann, bob)
    await casino.skip(50)
    with trouble(casino, writer):
        if tried:
            await casino.play(ann, club, "Bet 10")
        await casino.wait(200)
    assert await has_a_whole_turn(casino, club, ann)


@either_way
async def test_one_failed_move_at_the_last_second_earns_a_new_turn(
    casino, writer, club, ann, bob, trouble
):
    await casino.deal(club, ann, bob)
    await casino.skip(59.5)
    with trouble(casino, writer):
        await casino.play(ann, club, "Bet 10")
    assert await has_a_whole_turn(casino, club, ann)


@either_way
async def test_players_can_still_see_their_cards(casino, writer, club, ann, bob, trouble):
    table = await casino.deal(club, ann, bob)
    with trouble(casino, writer):
        assert says(await casino.tap(bob, table, "My cards"), "score.popup")


async def test_a_message_that_could_not_be_recorded_is_not_posted_again(
    casino, writer, club, ann, bob
):
    table = await casino.deal(club, ann, bob)
    slow = casino.box.faults.hang(after=True, chat=club)
    await casino.tap(ann, table, "Pass")
    with locked(casino):
        slow.release()
        await casino.wait(10)
    await casino.skip(31)
    assert len(results(club)) == 1
    await casino.play(ann, club, "Deal")
    assert to_act(club) is bob


async def test_try_again_is_said_even_while_a_redraw_waits_to_be_recorded(
    casino, writer, club, ann, bob
):
    table = await casino.deal(club, ann, bob)
    slow = casino.box.faults.hang(after=True, chat=club)
    await casino.tap(ann, table, "Bet 10")
    with locked(casino):
        slow.release()
        await casino.say(bob, club, "/bet 20")
        await casino.skip(30)
        told = club.bot_messages[-1].text
    await casino.skip(31)
    assert says(told, "refused.try_again")


async def test_an_unmuting_heard_during_a_lock_is_not_lost(casino, writer, club, ann, bob):
    await casino.deal(club, ann, bob)
    casino.box.mute_bot(club)
    await casino.settle()
    with locked(casino):
        casino.box.unmute_bot(club)
        await casino.wait(3)
    assert await has_a_whole_turn(casino, club, ann)


async def test_a_migration_heard_during_a_lock_is_not_lost(casino, writer, club, ann, bob):
    await casino.tap(ann, await casino.deal(club, ann, bob), "Pass")
    await casino.say(ann, club, "/close")
    with locked(casino):
        moved = casino.box.migrate(club)
        await casino.wait(3)
    await casino.skip(60)
    [ranking] = await casino.say(ann, moved, "/top")
    assert says(ranking, "top.row", name="Bob", net="+10")

"""The statements that the running bot makes, and how SQLite means to answer them."""

import re
from contextlib import closing

import pytest

from storage import schema
from tests.support.play import check_payload
from tests.support.query_plans import HARMLESS, traced
from tests.support.text import label


@pytest.fixture
async def statements(casino, club, ann, bob, monkeypatch):
    """What the bot runs from now on, with a few finished hands of each game behind it."""
    run = await traced(casino, monkeypatch)
    await casino.tap(ann, await casino.deal(club, ann, bob), "Pass")
    for _ in range(7):
        await casino.tap(ann, await casino.ask(ann, "/bura 10"), "Fold")
    run.clear()
    return run


def plans(casino, statements):
    """Each step of each plan, with a statement that takes it."""
    queries = [s for s in statements if re.match("SELECT|INSERT|UPDATE|DELETE|REPLACE", s)]
    # An empty list is planned as a scan, but reads no row.
    queries = [query for query in queries if not query.endswith("IN ()")]
    with closing(schema.read_only(casino.path)) as db:
        return {
            step: query
            for query in queries
            for *_, step in db.execute(f"EXPLAIN QUERY PLAN {query}")
        }


def scans(steps):
    return {
        step: query
        for step, query in steps.items()
        if re.match("SCAN|.*AUTOMATIC", step) and not HARMLESS.match(step)
    }


def searches(steps, table):
    return any(step.startswith(f"SEARCH {table} ") for step in steps)


@pytest.mark.parametrize(
    ("command", "table"), [("/top", "standings"), ("/stats", "stats"), ("/stats", "costs")]
)
async def test_rankings_and_totals_scan_no_table(casino, statements, club, ann, command, table):
    await casino.say(ann, club, command)
    await casino.ask(ann, command)
    steps = plans(casino, statements)
    assert searches(steps, table)
    assert scans(steps) == {}
    assert not searches(steps, "entries")
    assert [query for step, query in steps.items() if "TEMP" in step and "costs" in query] == []


async def test_history_scans_and_sorts_nothing(casino, statements, ann):
    page = await casino.ask(ann, "/history")
    await casino.tap(ann, page, label("button.older"))
    await casino.tap(ann, page, page.labels[0])
    steps = plans(casino, statements)
    assert searches(steps, "plays")
    assert scans(steps) == {}
    assert [step for step in steps if "TEMP B-TREE" in step] == []


async def test_the_link_to_a_check_finds_its_hand_by_an_index(casino, statements, ann):
    payload = check_payload(casino.live(casino.box.private(ann)))
    await casino.ask(ann, f"/start {payload}")
    steps = plans(casino, statements)
    assert any(re.match(r"SEARCH hands .*\(session=\? AND number=\?\)", step) for step in steps)
    assert "SEARCH plays USING PRIMARY KEY (person=? AND hand=?)" in steps
    await casino.ask(ann, f"/start {payload[:32]}")
    assert scans(plans(casino, statements)) == {}


async def test_a_hand_of_yurdon_scans_no_table(casino, statements, club, ann, bob, cat):
    for player, button in ((cat, "Join"), (cat, "Leave"), (ann, "Deal"), (bob, "My cards")):
        await casino.play(player, club, button)
    await casino.say(bob, club, "/bet 10")
    await casino.wait(21)
    await casino.play(ann, club, "Show 10")
    steps = plans(casino, statements)
    assert searches(steps, "holdings")
    assert scans(steps) == {}


async def test_a_hand_of_bura_and_the_wallet_scan_no_table(casino, statements, ann):
    for button in ("Again", "Hint", "Fold"):
        await casino.play(ann, casino.box.private(ann), button)
    for command in ("/balance", "/daily", "/verify"):
        await casino.ask(ann, command)
    steps = plans(casino, statements)
    assert searches(steps, "accounts")
    assert scans(steps) == {}


async def test_changes_to_a_chat_and_outages_scan_no_table(casino, statements, club, bob):
    casino.box.leave(bob, club)
    casino.box.mute_bot(club)
    casino.box.unmute_bot(club)
    casino.box.migrate(club)
    await casino.settle()
    casino.clock.jump(60)
    await casino.settle()
    steps = plans(casino, statements)
    assert searches(steps, "standings")
    assert scans(steps) == {}


async def test_the_regular_tidying_scans_no_table_while_moves_wait(casino, statements):
    casino.clock.jump(3601)
    await casino.wait(1)
    assert any(statement.startswith("DELETE FROM seen") for statement in statements)
    assert scans(plans(casino, statements)) == {}

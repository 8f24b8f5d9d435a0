import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from storage import database, people, schema
from storage.database import LARGEST_BATCH, Unavailable


def name(person, length=3):
    def job(db):
        people.set_name(db, person, "x" * length)
        return person

    return job


def on_disk(path):
    with closing(schema.read_only(path)) as db:
        return [person for (person,) in db.execute("SELECT person FROM names ORDER BY 1")]


async def together(store, *jobs):
    async with asyncio.timeout(3):
        return await asyncio.gather(*map(store.write, jobs), return_exceptions=True)


FAILURES = {
    "an exception": lambda db: 1 / 0,
    "a constraint": lambda db: db.execute("INSERT INTO accounts VALUES (5, -1)"),
    "a number too large": lambda db: db.execute("SELECT ?", (10**30,)),
    "a faulty statement": lambda db: db.execute("SELECT * FROM nowhere"),
    "an empty iterator": lambda db: next(iter(())),
}


@pytest.mark.parametrize("failure", FAILURES)
async def test_a_failing_job_is_undone_and_its_neighbours_are_not(path, failure):
    def failing(db):
        name(2)(db)
        FAILURES[failure](db)

    async with database.opened(path) as store:
        first, failed, last = await together(store, name(1), failing, name(3))
    assert (first, last) == (1, 3)
    assert isinstance(failed, Exception)
    assert on_disk(path) == [1, 3]


async def test_jobs_that_arrive_together_share_a_commit(store):
    statements = []
    await store.write(lambda db: db.set_trace_callback(statements.append))
    statements.clear()
    await together(store, *map(name, range(50)))
    assert statements.count("COMMIT") == 1


async def test_jobs_run_in_order_across_batches(store):
    def count(db):
        before = db.execute("SELECT count(*) FROM names").fetchone()[0]
        return name(before)(db)

    many = 2 * LARGEST_BATCH + 1
    assert await together(store, *[count] * many) == list(range(many))


async def test_a_write_is_synced_and_visible_when_it_returns(store, path):
    await store.write(name(1))
    assert on_disk(path) == [1]
    pragmas = "SELECT * FROM pragma_journal_mode, pragma_synchronous"
    assert await store.write(lambda db: db.execute(pragmas).fetchone()) == ("wal", 2)


async def test_a_caller_who_gives_up_does_not_harm_the_batch(store):
    writes = [asyncio.create_task(store.write(name(person))) for person in (1, 2)]
    await asyncio.sleep(0)
    writes[0].cancel()
    assert await writes[1] == 2
    assert await store.write(name(3)) == 3


async def test_on_a_full_disk_exactly_the_jobs_reported_done_are_kept(store, path):
    await store.write(lambda db: db.execute("PRAGMA max_page_count = 1").fetchone())
    outcomes = await together(store, name(1), name(2, length=10**6), name(3))
    assert isinstance(outcomes[1], Unavailable)
    assert on_disk(path) == [done for done in outcomes if not isinstance(done, Unavailable)]
    assert await store.write(name(4)) == 4


async def test_a_lock_fails_writes_but_not_reads_and_leaves_no_trace(path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    async with database.opened(path) as store:
        await store.write(name(1))
        with closing(sqlite3.connect(path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            outcomes = await together(store, name(2), name(3))
            assert await store.read(lambda db: people.names(db, [1])) == {1: "xxx"}
        await store.write(name(4))
    assert [type(outcome) for outcome in outcomes] == [Unavailable] * 2
    assert on_disk(path) == [1, 4]


async def test_a_read_neither_waits_for_a_write_nor_sees_half_of_it(store):
    begun, finish = threading.Event(), threading.Event()

    def slow(db):
        name(1)(db)
        begun.set()
        finish.wait(10)

    writing = asyncio.create_task(store.write(slow))
    await asyncio.to_thread(begun.wait, 10)
    seen = await store.read(lambda db: people.names(db, [1]))
    finish.set()
    await writing
    assert seen == {}


async def test_a_read_cannot_write(store, path):
    with pytest.raises(Exception, match="readonly"):
        await store.read(name(1))
    assert on_disk(path) == []


async def test_closing_waits_for_the_writes_in_hand(path):
    async with database.opened(path) as store:
        writing = asyncio.create_task(store.write(name(1)))
        await asyncio.sleep(0)
    assert await writing == 1
    assert on_disk(path) == [1]

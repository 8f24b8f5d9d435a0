"""The statements that the running bot makes, and how SQLite means to answer them."""

import re
import sqlite3
from contextlib import closing

from storage import schema

# A subquery's rows, or the few that a partial index holds.
HARMLESS = re.compile(r"SCAN (\(subquery|CONSTANT|displays USING INDEX displays_behind)")


async def traced(casino, monkeypatch):
    """A list that gathers what the bot runs from now on."""
    run, connect = [], sqlite3.connect

    def tracing(*args, **options):
        db = connect(*args, **options)
        db.set_trace_callback(run.append)
        return db

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", tracing)
        await casino.restart(pictures=False)
    await casino.wait(1)  # past the tidying that follows a start
    run.clear()
    return run


def searched_and_scanned(casino, statements):
    """The tables that are searched by an index, and the statements that scan one."""
    # An empty list is planned as a scan, but reads no row.
    queries = {s for s in statements if re.match("SELECT|UPDATE|DELETE", s) and "IN ()" not in s}
    with closing(schema.read_only(casino.path)) as db:
        steps = [(q, step) for q in queries for *_, step in db.execute(f"EXPLAIN QUERY PLAN {q}")]
    searched = {step.split()[1] for _, step in steps if step.startswith("SEARCH")}
    scans = [q for q, s in steps if re.match("SCAN|.*AUTOMATIC", s) and not HARMLESS.match(s)]
    return searched, scans

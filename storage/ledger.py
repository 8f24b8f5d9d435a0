"""The double-entry ledger, and who holds what in play."""

from collections.abc import Iterator, Mapping
from sqlite3 import Connection

HOUSE = 0


def session_account(session: int) -> int:
    return -session


def balance(db: Connection, account: int) -> int | None:
    row = db.execute("SELECT balance FROM accounts WHERE id = ?", (account,)).fetchone()
    return int(row[0]) if row else None


def open_account(db: Connection, account: int) -> None:
    db.execute("INSERT INTO accounts (id) VALUES (?)", (account,))


def post(db: Connection, at: float, reason: str, source: int, paid: Mapping[int, int]) -> None:
    """Pay each account its chips out of `source`. Negative chips go the other way."""
    entries = [(chips, account) for account, chips in paid.items() if chips]
    if not entries:
        return
    entries.append((-sum(paid.values()), source))
    txn = db.execute(
        "INSERT INTO transactions (at, reason) VALUES (?, ?)", (int(at), reason)
    ).lastrowid
    db.executemany(
        "INSERT INTO entries (txn, chips, account) VALUES (?, ?, ?)",
        [(txn, *entry) for entry in entries],
    )
    moved = db.executemany("UPDATE accounts SET balance = balance + ? WHERE id = ?", entries)
    if moved.rowcount != len(entries):
        raise LookupError("an entry names an account that was never opened")


def hold(db: Connection, session: int, before: Mapping[int, int], after: Mapping[int, int]) -> None:
    """Record a change in what people have in play in a session."""
    for person in before.keys() - after.keys():
        db.execute("DELETE FROM holdings WHERE person = ? AND session = ?", (person, session))
    for person, chips in after.items() - before.items():
        db.execute("REPLACE INTO holdings VALUES (?, ?, ?)", (person, session, chips))


def in_play(db: Connection, person: int) -> int:
    query = "SELECT coalesce(sum(chips), 0) FROM holdings WHERE person = ?"
    return int(db.execute(query, (person,)).fetchone()[0])


def held_by(db: Connection, person: int) -> list[tuple[int, int]]:
    """Each session that holds chips of theirs, and how many. The most come first."""
    query = "SELECT session, chips FROM holdings WHERE person = ? ORDER BY chips DESC"
    return db.execute(query, (person,)).fetchall()


def holdings(db: Connection) -> dict[int, dict[int, int]]:
    """Chips in play, by session and person."""
    held: dict[int, dict[int, int]] = {}
    for person, session, chips in db.execute("SELECT person, session, chips FROM holdings"):
        held.setdefault(session, {})[person] = chips
    return held


def session_balances(db: Connection) -> dict[int, int]:
    return dict(db.execute("SELECT -id, balance FROM accounts WHERE id < 0 AND balance != 0"))


def faults(db: Connection) -> Iterator[str]:
    for txn, chips in db.execute(
        "SELECT txn, sum(chips) FROM entries GROUP BY txn HAVING sum(chips) != 0"
    ):
        yield f"transaction {txn} sums to {chips}, not to zero"
    for (txn,) in db.execute("SELECT txn FROM entries EXCEPT SELECT id FROM transactions"):
        yield f"transaction {txn} has entries but does not exist"
    entered = dict(db.execute("SELECT account, sum(chips) FROM entries GROUP BY account"))
    for account, held in db.execute("SELECT id, balance FROM accounts"):
        if held != (chips := entered.pop(account, 0)):
            yield f"account {account} has a balance of {held}, but its entries sum to {chips}"
        if held < 0 and account != HOUSE:
            yield f"account {account} is below zero"
    for account in entered:
        yield f"account {account} has entries but does not exist"

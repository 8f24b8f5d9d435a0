"""Tells one database from another by its ledger's first transaction.

Nothing is ever removed from the ledger, so every copy has that too, whichever release made it.
"""

from sqlite3 import Connection

_FIRST = (
    "SELECT at, reason, account, chips FROM transactions JOIN entries ON txn = id"
    " WHERE id = (SELECT min(id) FROM transactions) ORDER BY account"
)


def is_copy_of(copy: Connection, database: Connection) -> bool:
    """A copy from before anyone had chips could be any database's."""
    return copy.execute(_FIRST).fetchall() in ([], database.execute(_FIRST).fetchall())

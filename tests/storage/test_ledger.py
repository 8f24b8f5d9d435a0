import sqlite3
from contextlib import closing

import pytest

from storage import ledger

ANN, BOB, TABLE = 1, 2, ledger.session_account(1)


@pytest.fixture(autouse=True)
async def _accounts(store):
    def fund(db):
        for account in (ANN, BOB, TABLE):
            ledger.open_account(db, account)
        ledger.post(db, 0, "start", ledger.HOUSE, {ANN: 100, BOB: 100})

    await store.write(fund)


def books(db):
    balances = [ledger.balance(db, account) for account in (ledger.HOUSE, ANN, BOB, TABLE)]
    return balances, list(ledger.faults(db))


@pytest.mark.parametrize("account", [ANN, TABLE])
def test_the_file_itself_refuses_a_negative_balance(path, account):
    with closing(sqlite3.connect(path)) as db, pytest.raises(sqlite3.IntegrityError):
        db.execute("UPDATE accounts SET balance = -1 WHERE id = ?", (account,))


async def test_a_balance_can_be_spent_to_the_last_chip(store):
    await store.write(lambda db: ledger.post(db, 0, "deal", TABLE, {ANN: -100, BOB: -40}))
    assert await store.read(books) == ([-200, 0, 60, 140], [])


@pytest.mark.parametrize(
    ("paid", "error"),
    [
        ({ANN: -50, BOB: -101}, sqlite3.IntegrityError),
        ({ANN: 1}, sqlite3.IntegrityError),
        ({ANN: -50, 99: 50}, LookupError),
    ],
    ids=["a player overdrawn", "a table overdrawn", "an unknown account"],
)
async def test_a_transaction_that_cannot_be_paid_moves_nothing(store, paid, error):
    with pytest.raises(error):
        await store.write(lambda db: ledger.post(db, 0, "deal", TABLE, paid))
    assert await store.read(books) == ([-200, 100, 100, 0], [])

import sqlite3
from contextlib import closing

import pytest

from bot.cli import main
from storage import schema
from tests.support.released_databases.databases import ANN, BOB, CLUB, EVE
from tests.support.shell import rows, sql

AT_CLUB = f"(SELECT id FROM sessions WHERE chat = {CLUB})"


async def test_the_audit_passes_while_games_run_and_fails_once_chips_are_forged(
    owner, people, club, ann, bob
):
    await owner.start()
    await people.deal(club, ann, bob)
    await people.bura(ann)
    sound = await owner.command("audit", BOT_TOKEN=None)
    assert (sound.status, sound.out) == (0, "The books in yurdon.db balance.\n")
    sql(owner.database, f"UPDATE accounts SET balance = balance + 1 WHERE id = {bob.id}")
    forged = await owner.command("audit", BOT_TOKEN=None)
    assert forged.status == 1
    assert f"account {bob.id} has a balance of 501, but its entries sum to 500" in forged.out


async def test_a_missing_database_is_not_made_by_auditing_it(owner):
    assert "no database" in (await owner.command("audit")).complaint
    assert owner.files() == {}


@pytest.mark.parametrize(
    ("tampering", "fault"),
    [
        pytest.param(
            f"""UPDATE entries SET chips = chips + 5 WHERE txn = 1 AND account > 0;
            UPDATE accounts SET balance = balance + 5 WHERE id = {BOB}""",
            "transaction 1 sums to 5",
            id="one side of a transaction",
        ),
        pytest.param(
            "DELETE FROM entries WHERE txn = 1",
            f"account {BOB} has a balance of 0, but its entries sum to -1000",
            id="a lost transaction",
        ),
        pytest.param(
            f"DELETE FROM accounts WHERE id = {ANN}",
            f"account {ANN} has entries but does not exist",
            id="a lost account",
        ),
        pytest.param(
            f"""PRAGMA ignore_check_constraints = ON;
            INSERT INTO entries VALUES (999, {BOB}, -5), (999, 0, 5);
            UPDATE accounts SET balance = balance + iif(id, -5, 5) WHERE id IN (0, {BOB})""",
            f"account {BOB} is below zero",
            id="an overdraft",
        ),
        pytest.param(
            f"""INSERT INTO entries VALUES (999, {ANN}, 5), (999, -{AT_CLUB}, -5);
            UPDATE accounts SET balance = balance + 5 * sign(id) WHERE id IN ({ANN}, -{AT_CLUB})""",
            "holds 1095 chips, but its state says 1100",
            id="a balanced theft from a pot",
        ),
        pytest.param(
            """UPDATE sessions SET state = replace(state, '"stack":100,', '"stack":200,')""",
            "holds 1100 chips, but its state says 1200",
            id="a Yurdon stack",
        ),
        pytest.param(
            """UPDATE sessions SET state = replace(state, '"ante":20,', '"ante":40,')""",
            "holds 65 chips, but its state says 125",
            id="a Bura ante",
        ),
        pytest.param(
            f"DELETE FROM holdings WHERE person = {EVE}",
            "has chips in play that differ from its state",
            id="chips in play",
        ),
        pytest.param(
            f"UPDATE sessions SET open = 0 WHERE chat = {CLUB}",
            "is closed with 1100 chips in it",
            id="a table closed in mid-hand",
        ),
        pytest.param(
            f"DELETE FROM sessions WHERE chat = {CLUB}",
            "holds chips but does not exist",
            id="a lost table",
        ),
        pytest.param(
            f"UPDATE sessions SET state = substr(state, 1, 500) WHERE chat = {CLUB}",
            "has a state that cannot be read",
            id="a state cut short",
        ),
    ],
)
@pytest.mark.parametrize("migrated", [True, False], ids=["migrated", "as released"])
def test_the_audit_names_what_was_tampered_with(database, capsys, tampering, fault, migrated):
    if migrated:
        with closing(sqlite3.connect(database, isolation_level=None)) as db:
            schema.migrate(db)
    assert main(["audit"]) == 0
    sql(database, tampering)
    assert main(["audit"]) == 1
    report = capsys.readouterr().out
    assert fault in report
    assert not set(report) & set("♠♥♦♣")


def test_the_audit_says_so_when_a_page_of_the_file_is_damaged(database, capsys):
    [(size,)] = rows(database, "PRAGMA page_size")
    [(page,)] = rows(database, "SELECT rootpage FROM sqlite_master WHERE name = 'hands'")
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    assert main(["audit"]) == 1
    said = "".join(capsys.readouterr())
    assert "damaged" in said or "malformed" in said

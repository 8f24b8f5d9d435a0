import sqlite3
from contextlib import closing
from random import Random

import pytest

from storage import people
from tests.play.helpers import free, moves, reply, results, text_only

pytestmark = text_only()

NAME = "Zebedee"


@pytest.fixture
def zeb(casino):
    return casino.box.user(NAME)


def on_disk(casino):
    return b"".join(path.read_bytes() for path in casino.path.parent.glob(f"{casino.path.name}*"))


async def forget(casino, user):
    question = await casino.ask(user, "/forget")
    await casino.tap(user, question, "Forget my name")
    return question


async def test_forget_waits_for_a_confirmation(casino, club, zeb):
    await casino.seat(club, zeb)
    question = await casino.ask(zeb, "/forget")
    await casino.tap(zeb, question, "Cancel")
    assert (question.text, question.labels) == ("Nothing was removed.", [])
    assert NAME in (await reply(casino, zeb, club, "/yurdon")).text


@pytest.mark.parametrize("others", [0, 4000])
async def test_a_forgotten_name_is_in_no_byte_of_the_database_or_its_log(
    casino, club, zeb, bob, others
):
    await casino.deal(club, zeb, bob)
    await casino.play(zeb, club, "Pass")
    strangers = Random(1).sample([*range(1, 900), *range(2000, 9000)], others)
    with closing(sqlite3.connect(casino.path)) as db, db:
        db.execute("PRAGMA secure_delete = ON")
        for person in strangers:
            people.set_name(db, person, f"Stranger {person}")
    assert NAME.encode() in on_disk(casino)
    await forget(casino, zeb)
    assert NAME.encode() not in on_disk(casino)
    with closing(sqlite3.connect(casino.path)) as db:
        assert len(people.names(db, [bob.id, *strangers])) == others + 1


async def test_a_former_name_is_forgotten_too(casino, club, zeb, bob):
    await casino.seat(club, zeb, bob)
    zeb.first_name = "Zed"
    await casino.play(zeb, club, "Deal")
    await forget(casino, zeb)
    assert NAME.encode() not in on_disk(casino)


async def test_forget_says_what_remains_and_gives_no_fresh_chips(casino, club, zeb, bob):
    await casino.deal(club, zeb, bob)
    await moves(casino, club, (zeb, "Pass"), (zeb, "/daily"))
    done = await forget(casino, zeb)
    for part in ("name is gone", "id", "balance", "claimed", "backups"):
        assert part in done.text
    await moves(casino, done.chat, (zeb, "/start"), (zeb, "/daily"))
    assert free(casino, zeb) == [1190]
    assert "Player −10" in (await reply(casino, bob, club, "/top")).text


async def test_someone_forgotten_in_mid_hand_plays_on_without_a_name(casino, club, zeb, bob):
    await casino.deal(club, zeb, bob)
    await forget(casino, zeb)
    await moves(casino, club, (zeb, "Bet 10"), (bob, "Pass"), (zeb, "Deal"))
    assert "Player takes 30 chips" in results(club)[0].text
    assert NAME.encode() not in on_disk(casino)


async def test_a_name_is_wiped_from_the_log_once_an_audit_lets_go_of_it(casino, club, zeb):
    await casino.seat(club, zeb)
    with closing(sqlite3.connect(casino.path, isolation_level=None)) as audit:
        audit.execute("BEGIN")
        audit.execute("SELECT * FROM names").fetchall()
        assert "will be wiped shortly" in (await forget(casino, zeb)).text
    await casino.wait(6)
    assert NAME.encode() not in on_disk(casino)

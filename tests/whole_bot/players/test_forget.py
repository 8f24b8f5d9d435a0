import sqlite3
from contextlib import closing
from random import Random

import pytest

from storage import people
from tests.support.play import (
    free,
    moves,
    reply,
    results,
    text_only,
)
from tests.support.text import label, says

pytestmark = text_only()

NAME = "Zebedee"


@pytest.fixture
def zeb(casino):
    return casino.box.user(NAME)


def on_disk(casino):
    return b"".join(path.read_bytes() for path in casino.path.parent.glob(f"{casino.path.name}*"))


async def forget(casino, user):
    question = await casino.ask(user, "/forget")
    await casino.tap(user, question, label("button.forget"))
    return question


async def test_forget_waits_for_a_confirmation(casino, club, zeb):
    await casino.seat(club, zeb)
    question = await casino.ask(zeb, "/forget")
    await casino.tap(zeb, question, label("button.cancel"))
    assert (question.text, question.labels) == (label("forget.cancelled"), [])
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


async def test_a_name_in_a_waiting_reply_is_wiped_once_that_is_sent(casino, club, zeb, bob):
    await casino.deal(club, zeb, bob)
    await casino.play(zeb, club, "Pass")
    casino.box.faults.flood(10, chat=club)
    await casino.say(zeb, club, "/top")
    await casino.wait(1)
    assert says(await forget(casino, zeb), "forget.soon")
    await casino.wait(100)
    assert any(says(message, "top.title") for message in club.bot_messages)
    assert NAME.encode() not in on_disk(casino)


async def test_being_forgotten_costs_nobody_else_their_answer(casino, zeb, bob):
    chat = casino.box.private(bob)
    casino.box.faults.flood(30, chat=chat)
    await casino.say(bob, chat, "/daily")
    await forget(casino, zeb)
    await casino.restart(down_for=30)
    assert says(chat.bot_messages[-1], "chips.daily")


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
    assert says(done, "forget.done", remains=label("forget.remains"))
    await moves(casino, done.chat, (zeb, "/start"), (zeb, "/daily"))
    assert free(casino, zeb) == [1190]
    assert says(
        await reply(casino, bob, club, "/top"), "top.row", name=label("names.nameless"), net="−10"
    )


async def test_someone_forgotten_in_mid_hand_plays_on_without_a_name(casino, club, zeb, bob):
    await casino.deal(club, zeb, bob)
    await forget(casino, zeb)
    await moves(casino, club, (zeb, "Bet 10"), (bob, "Pass"), (zeb, "Deal"))
    assert says(results(club)[0], "result.winner", name=label("names.nameless"), chips=30)
    assert NAME.encode() not in on_disk(casino)


async def test_a_name_is_wiped_from_the_log_once_an_audit_lets_go_of_it(casino, club, zeb):
    await casino.seat(club, zeb)
    with closing(sqlite3.connect(casino.path, isolation_level=None)) as audit:
        audit.execute("BEGIN")
        audit.execute("SELECT * FROM names").fetchall()
        assert says(await forget(casino, zeb), "forget.soon")
    await casino.wait(6)
    assert NAME.encode() not in on_disk(casino)


async def test_only_taking_a_seat_in_a_group_brings_a_forgotten_name_back(casino, club, zeb, bob):
    await casino.deal(club, zeb, bob)
    await moves(casino, club, (zeb, "Pass"), (zeb, "/close"))
    chat = (await forget(casino, zeb)).chat
    await moves(casino, chat, (zeb, "/yurdon"), (zeb, "Deal"), (zeb, "Pass"), (zeb, "/bura 2"))
    await moves(casino, club, (zeb, "/daily"), (bob, "/yurdon"))
    assert NAME not in (await reply(casino, zeb, club, "/top")).text
    assert NAME.encode() not in on_disk(casino)
    await casino.play(zeb, club, "Join")
    assert NAME in (await reply(casino, bob, club, "/top")).text

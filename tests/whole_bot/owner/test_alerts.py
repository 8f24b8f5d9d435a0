import sqlite3
from contextlib import closing

import pytest

from games.sessions.players import wallet
from storage import backup, database
from tests.support.owner import BOSS, OWNED, later, owned, told
from tests.support.text import says

pytestmark = [owned(), pytest.mark.breaks_things]


@pytest.fixture(autouse=True)
def _log_level(caplog):
    """The quietest that an owner can choose."""
    caplog.set_level("ERROR")


@pytest.fixture
async def inbox(casino, boss):
    await casino.ask(boss, "/id")
    return casino.box.private(boss)


def break_wallets(monkeypatch, error):
    def broken(*_):
        raise error

    monkeypatch.setattr(wallet, "wallet", broken)


async def test_an_error_that_repeats_is_told_once_an_hour(casino, inbox, ann, monkeypatch):
    break_wallets(monkeypatch, ZeroDivisionError("Ann holds A♥"))
    await casino.ask(ann, "/balance")
    assert not told(inbox, "alert.error")
    for _ in range(3):
        await casino.ask(ann, "/balance")
    [alert] = told(inbox, "alert.error")
    assert "ZeroDivisionError" in alert.text
    assert "A♥" not in alert.text
    assert not alert.silent
    await later(casino, 3590)
    break_wallets(monkeypatch, KeyError())
    for _ in range(2):
        await casino.ask(ann, "/balance")
    assert len(told(inbox, "alert.error")) == 1
    await later(casino, 11)
    await casino.ask(ann, "/balance")
    assert len(told(inbox, "alert.error")) == 2
    assert not told(casino.box.private(ann), "alert.error")


async def test_errors_an_hour_apart_do_not_count_as_repeating(casino, inbox, ann, monkeypatch):
    break_wallets(monkeypatch, KeyError())
    await casino.ask(ann, "/balance")
    await later(casino, 3601)
    await casino.ask(ann, "/balance")
    assert not told(inbox, "alert.error")


async def test_a_failed_write_is_told_once_an_hour_and_as_nothing_else(
    casino, inbox, ann, monkeypatch
):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    await casino.restart(**OWNED)
    with closing(sqlite3.connect(casino.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        for _ in range(3):
            assert says(await casino.ask(ann, "/daily"), "refused.try_again")
        await casino.wait(6)
        assert inbox.bot_messages[1:] == told(inbox, "alert.write")
        assert len(inbox.bot_messages[1:]) == 1
        await later(casino, 3600)  # with nobody playing
        assert len(told(inbox, "alert.write")) == 2


async def test_a_failed_backup_is_told_and_tried_again_in_an_hour(casino, inbox, boss, ann):
    folder = backup.folder_for(casino.path)
    folder.write_text("In the way.")
    await casino.skip(130)
    assert len(told(inbox, "alert.backup")) == 1
    assert says(await casino.ask(boss, "/status"), "status.no_backup")
    assert says(await casino.ask(ann, "/balance"), "chips.balance")
    await later(casino, 3600)
    assert len(told(inbox, "alert.backup")) == 2
    folder.unlink()
    await later(casino, 3601)
    assert len(told(inbox, "alert.backup")) == 2
    assert says(await casino.ask(boss, "/status"), "status.backup")


@owned(pacing=True, double_tap_ms=500, messages_per_second=1)
async def test_saturation_is_told_once_an_hour(casino, inbox):
    async def rush():
        for number in range(14):
            casino.box.say(user := casino.box.user(f"P{number}"), casino.box.private(user), "/bura")
        await casino.wait(18)
        await later(casino, 60)

    await rush()
    assert len(told(inbox, "alert.saturated")) == 1
    await rush()
    assert len(told(inbox, "alert.saturated")) == 1
    await later(casino, 3600)
    await rush()
    assert len(told(inbox, "alert.saturated")) == 2


@owned(owner_ids=[BOSS, 901, 902, 903])
async def test_each_owner_who_can_be_reached_is_told_in_their_language(casino, inbox):
    box = casino.box
    russian, blocker = box.user("Ира", "ru", id=901), box.user("Bo", id=902)
    for user in (russian, blocker):
        await casino.ask(user, "/start")
    box.block(blocker)
    backup.folder_for(casino.path).write_text("In the way.")
    await casino.wait(6)
    assert told(inbox, "alert.backup")
    assert told(box.private(russian), "alert.backup", "ru")
    assert not told(inbox, "alert.error")

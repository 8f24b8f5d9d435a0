import json
import re
import signal
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot import VERSION
from bot.cli import status as subcommand
from tests.support.owner import deal_bura, later, owned
from tests.support.people import People
from tests.support.released_databases.databases import restore
from tests.support.shell import SECRET, free_port, rows
from tests.support.text import says

pytestmark = owned()


@pytest.fixture
def status(casino, command, monkeypatch):
    monkeypatch.setattr(subcommand, "time", SimpleNamespace(time=casino.clock.now))
    return lambda: command("status")


async def test_it_prints_the_same_figures_as_the_chat(casino, status, boss, ann):
    await casino.tap(ann, await deal_bura(casino, ann), "Fold")
    await casino.wait(11)
    in_chat, ended = await casino.ask(boss, "/status"), status()
    assert ended.status == 0
    assert in_chat.text in ended.out
    assert says(ended.out, "status.today", players=1, hands=1)


async def test_an_idle_bot_is_well_and_a_stopped_one_is_not(casino, status):
    await casino.skip(100)
    assert status().status == 0
    await casino.stop()
    ended = status()
    assert ended.status == 1
    assert VERSION in ended.out
    assert says(ended.out, "status.today")
    assert not says(ended.out, "status.uptime")


def test_with_no_database_it_fails_and_makes_none(command, tmp_path):
    assert "chips.db" in command("status").complaint
    assert list(tmp_path.iterdir()) == []


def test_it_leaves_an_older_releases_database_alone(command, tmp_path):
    restore(path := tmp_path / "chips.db")
    before = path.read_bytes()
    ended = command("status")
    assert ended.status == 1
    assert says(ended.out, "status.open_games", games=4)
    assert path.read_bytes() == before


@pytest.mark.parametrize("fault", ["drop", "server_error", "hang", "rival"])
async def test_it_fails_while_telegram_is_not_heard(casino, status, fault):
    faults, polls = casino.box.faults, {"method": "getUpdates", "rate": 1}
    if fault == "rival":
        faults.error(409, "Conflict: terminated by other getUpdates request", **polls)
    else:
        getattr(faults, fault)(**polls)
    await casino.skip(50)
    assert status().status == 1
    faults.clear()
    await casino.skip(50)
    assert status().status == 0


async def test_it_fails_for_a_bot_that_is_stuck(casino, status):
    casino.clock.error = 60  # and it has had no turn to run since
    assert status().status == 1
    await later(casino, 6)
    assert status().status == 0


@pytest.mark.parametrize("fault", ["unreachable", "not delivered"])
async def test_on_a_webhook_it_fails_while_updates_cannot_arrive(casino, status, ann, fault):
    box, port = casino.box, free_port()
    await casino.restart(
        webhook_url=f"http://127.0.0.1:{port}/hook", webhook_port=port, webhook_secret=SECRET
    )
    await casino.skip(70)
    assert status().status == 0
    if fault == "unreachable":
        box.faults.drop(rate=1)
    else:
        box.fail_deliveries(ann, times=7)
        box.say(ann, box.private(ann), "/id")
    await casino.skip(75)
    assert status().status == 1
    box.faults.clear()
    await casino.skip(120)
    await box.until(lambda: not box.updates.pending)
    await casino.skip(10)
    assert status().status == 0


async def test_the_health_check_follows_the_real_process(owner, box, command, monkeypatch):
    dockerfile = (Path(__file__).parents[3] / "Dockerfile").read_text()
    program, *arguments = json.loads(re.search(r"HEALTHCHECK .* CMD (.*)", dockerfile)[1])
    assert program == "yurdon-bot"
    monkeypatch.setenv("DATABASE_PATH", str(owner.database))
    bot = await owner.start()
    await People(box).chips(box.user("Ann"))
    ended = await owner.command(*arguments, BOT_TOKEN=None, PYTHONIOENCODING="ascii")
    assert (ended.status, ended.err) == (0, "")
    await bot.stop(signal.SIGKILL)
    [(heartbeat,)] = rows(owner.database, "SELECT value FROM facts WHERE name = 'heartbeat'")
    assert json.loads(heartbeat)["hearing"]
    assert command("status").status == 1

    box.faults.drop(rate=1)
    bot = await owner.launch("run")
    await bot.prints("Cannot reach")
    assert command("status").status == 1

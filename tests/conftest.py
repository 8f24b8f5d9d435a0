import logging
import os

import pytest

from bot.sandbox import Sandbox
from bot.settings import Settings
from tests.support.casino import Casino
from tests.support.randomness import RiggedRandomness
from tests.support.shell import Owner
from tests.support.simulation import FakeClock
from tests.support.text import label


def describe(box):
    """As for a bot that has run before, which saves each test some thirty calls."""
    box.descriptions[""] = label("description.long")
    box.short_descriptions[""] = label("description.short")


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
async def casino(request, tmp_path, caplog):
    """A running bot. Its books must balance at the end, and it must have met no bug.

    `@pytest.mark.settings(...)` sets its settings; `pacing=True` also turns on flood limits.
    """
    settings = getattr(request.node.get_closest_marker("settings"), "kwargs", {})
    clock = FakeClock()
    limited = settings.get("pacing", False)
    async with Sandbox(now=clock.true_time, sleep=clock.sleep, flood_limits=limited) as box:
        describe(box)
        casino = Casino(box, clock, RiggedRandomness(), tmp_path / "chips.db")
        await casino.start(**settings)
        yield casino
        box.faults.clear()
        await casino.stop()
    if not request.node.get_closest_marker("breaks_things"):
        assert casino.faults() == []
        errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert [record.getMessage() for record in errors] == []


@pytest.fixture
def ann(casino):
    return casino.box.user("Ann")


@pytest.fixture
def bob(casino):
    return casino.box.user("Bob")


@pytest.fixture
def cat(casino):
    return casino.box.user("Cat")


@pytest.fixture
def club(casino, ann, bob, cat):
    """A group whose admin is Cat."""
    return casino.box.group("Club", ann, bob, admins=[cat])


@pytest.fixture
async def owner(box, tmp_path):
    """The owner, at a shell."""
    owner = Owner(box, tmp_path)
    yield owner
    await owner.kill_all()


@pytest.fixture
def bare(monkeypatch, tmp_path):
    """This process in an empty folder, with no setting."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.lower() in Settings.model_fields:
            monkeypatch.delenv(name)

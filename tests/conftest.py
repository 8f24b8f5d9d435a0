import logging
import os

import pytest

from bot.sandbox import Sandbox
from tests.rig.casino import Casino
from tests.rig.chance import RiggedChance
from tests.rig.clock import FakeClock


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
async def casino(request, tmp_path, monkeypatch, caplog):
    """A running bot. Its books must balance at the end, and it must have met no bug.

    `@pytest.mark.settings(...)` sets its settings; `pacing=True` also turns on flood limits.
    """
    settings = getattr(request.node.get_closest_marker("settings"), "kwargs", {})
    clock = FakeClock()
    async with Sandbox(now=clock.now, flood_limits=settings.get("pacing", False)) as box:
        casino = Casino(box, clock, RiggedChance(), tmp_path / "chips.db", monkeypatch)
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

import os
import signal

import pytest

from bot.cli import main
from bot.sandbox import Sandbox
from bot.settings import Settings
from tests.owner.helpers import BOSS
from tests.process.owner import Ended, Owner


@pytest.fixture
def boss(casino):
    """The owner, in Telegram."""
    return casino.box.user("Boss", id=BOSS)


@pytest.fixture
async def box():
    """A sandbox on real time."""
    async with Sandbox() as box:
        yield box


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


@pytest.fixture
def command(bare, monkeypatch, tmp_path, capsys):
    """Runs a subcommand in this process, on the casino's database."""
    monkeypatch.setenv("DATABASE_PATH", str(tmp_path / "chips.db"))

    def run(*arguments):
        capsys.readouterr()
        return Ended(main([*map(str, arguments)]), *capsys.readouterr())

    handler = signal.getsignal(signal.SIGTERM)
    yield run
    signal.signal(signal.SIGTERM, handler)

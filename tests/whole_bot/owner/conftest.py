import signal

import pytest

from bot.cli import main
from bot.sandbox import Sandbox
from tests.support.owner import BOSS
from tests.support.shell import Ended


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
def command(bare, monkeypatch, tmp_path, capsys):
    """Runs a subcommand in this process, on the casino's database."""
    monkeypatch.setenv("DATABASE_PATH", str(tmp_path / "chips.db"))

    def run(*arguments):
        capsys.readouterr()
        return Ended(main([*map(str, arguments)]), *capsys.readouterr())

    handler = signal.getsignal(signal.SIGTERM)
    yield run
    signal.signal(signal.SIGTERM, handler)

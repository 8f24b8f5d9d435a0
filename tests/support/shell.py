"""The installed `yurdon-bot` command, run as its owner would, in a folder of its own."""

import asyncio
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

PROGRAM = Path(sys.executable).with_name("yurdon-bot")
PATIENCE = 60
SECRET = "only-Telegram_knows"


class Ended(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def complaint(self):
        """The one line with which it failed, after any log lines that are only news."""
        assert self.status > 0, self
        said = [line for line in self.err.splitlines() if " INFO " not in line]
        assert len(said) == 1, self.err
        assert said[0].startswith("yurdon-bot: "), self.err
        return said[0]


class Running:
    def __init__(self, process):
        self.process = process
        self.out, self.err = "", ""
        self._printed = asyncio.Condition()
        self._ending = asyncio.create_task(self._watch())

    async def prints(self, words):
        async with asyncio.timeout(PATIENCE), self._printed:
            await self._printed.wait_for(lambda: words in self.out + self.err or not self.alive)
        assert words in self.out + self.err, self.err

    @property
    def alive(self):
        return self.process.returncode is None

    async def ended(self):
        await asyncio.wait_for(asyncio.shield(self._ending), PATIENCE)
        return Ended(self.process.returncode, self.out, self.err)

    async def stop(self, how=signal.SIGTERM):
        if self.alive:
            self.process.send_signal(how)
        return await self.ended()

    async def _watch(self):
        await asyncio.gather(
            self._read("out", self.process.stdout), self._read("err", self.process.stderr)
        )
        await self.process.wait()
        async with self._printed:
            self._printed.notify_all()

    async def _read(self, name, stream):
        async for line in stream:
            async with self._printed:
                setattr(self, name, getattr(self, name) + line.decode())
                self._printed.notify_all()


class Owner:
    """Settings are given as the environment's names. None leaves one unset."""

    def __init__(self, box, folder):
        self.box, self.folder = box, folder
        self.database = folder / "yurdon.db"
        self._launched = []

    async def launch(self, *arguments, **settings):
        usual = {"BOT_TOKEN": self.box.token, "BOT_API_URL": self.box.url, "PACING": "off"}
        chosen = usual | {"DOUBLE_TAP_MS": 0, "HOME": self.folder, "PYTHONUTF8": 1} | settings
        assert chosen["BOT_API_URL"], "the default is the real Telegram"
        process = await asyncio.create_subprocess_exec(
            PROGRAM,
            *arguments,
            cwd=self.folder,
            env={name: str(value) for name, value in chosen.items() if value is not None},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            umask=0,  # so that a private file is the program's own doing
        )
        self._launched.append(Running(process))
        return self._launched[-1]

    async def command(self, *arguments, **settings):
        return await (await self.launch(*arguments, **settings)).ended()

    async def start(self, **settings):
        bot = await self.launch("run", **settings)
        await bot.prints("is dealing")
        return bot

    async def kill_all(self):
        for running in self._launched:
            await running.stop(signal.SIGKILL)

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def rows(path, query):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as db:
        return db.execute(query).fetchall()


def taken_port():
    return socket.create_server(("127.0.0.1", 0))


def free_port():
    with taken_port() as listener:
        return listener.getsockname()[1]


def webhook(port):
    url = f"http://127.0.0.1:{port}/telegram"
    return {"WEBHOOK_URL": url, "WEBHOOK_PORT": port, "WEBHOOK_SECRET": SECRET}

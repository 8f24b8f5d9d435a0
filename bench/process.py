"""A child process: starting it, reading what it costs, and making sure that it ends."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

BOT = [str(Path(sys.executable).with_name("yurdon-bot"))]
BASELINE = [sys.executable, "-P", str(Path(__file__).with_name("baseline.py"))]

# The shell notes its pid and becomes the program, so the pid is right even under a profiler.
_NOTING_PID = ["/bin/sh", "-c", 'echo $$ > pid; exec "$@"', "sh"]


class BenchmarkError(Exception):
    """The benchmark cannot go on. The message says why."""


class Child:
    def __init__(self, process: subprocess.Popen[bytes], folder: Path, launched: float) -> None:
        self._process, self._folder, self.launched = process, folder, launched

    @property
    def pid(self) -> int:
        return int((self._folder / "pid").read_text())

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    @property
    def log(self) -> list[str]:
        return (self._folder / "log").read_text(errors="replace").splitlines()

    def cpu_seconds(self) -> float:
        user, system = self._read("stat").rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        return int(self._read("status").partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    def terminate(self) -> None:
        with suppress(OSError, ValueError):
            if self.running:
                os.kill(self.pid, signal.SIGTERM)

    def failure(self, what: str) -> BenchmarkError:
        return BenchmarkError("\n".join([f"{what} Its log ends:", *self.log[-20:]]))

    def _read(self, name: str) -> str:
        if not self.running:
            raise self.failure("The bot has stopped.")
        return Path(f"/proc/{self.pid}/{name}").read_text()


@contextmanager
def started(
    command: Sequence[str], folder: Path, settings: Mapping[str, str], wrap: Sequence[str]
) -> Iterator[Child]:
    folder.mkdir(exist_ok=True)
    (folder / "pid").unlink(missing_ok=True)
    launched = time.monotonic()
    with (folder / "log").open("wb") as log:
        try:
            process = subprocess.Popen(
                [*wrap, *_NOTING_PID, *command],
                cwd=folder,
                env=_environment(settings),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        except OSError as error:
            raise BenchmarkError(f"Cannot start the bot: {error}") from None
    try:
        yield Child(process, folder, launched)
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def command_line(database: Path, *arguments: str) -> None:
    done = subprocess.run(
        [*BOT, *arguments],
        cwd=database.parent,
        env=_environment({"DATABASE_PATH": str(database)}),
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise BenchmarkError(f"yurdon-bot {arguments[0]} failed.\n{done.stdout}{done.stderr}")


def audit(database: Path) -> None:
    command_line(database, "audit")


def _environment(settings: Mapping[str, str]) -> dict[str, str]:
    """Nothing is inherited that could name a real token, database or proxy."""
    return {"PATH": os.environ.get("PATH", os.defpath), **settings}

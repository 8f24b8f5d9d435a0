"""What the figures were taken on."""

import os
import platform
import re
import sqlite3
from importlib.metadata import version
from pathlib import Path

_LIBRARIES = ("python-telegram-bot", "aiohttp", "aiosqlite", "pillow")


def describe(folder: Path) -> str:
    model = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    libraries = ", ".join(f"{name} {version(name)}" for name in _LIBRARIES)
    return (
        "CPU is in shares of one core, and the driver's includes the sandbox.\n"
        f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}, "
        f"{memory:.0f} GiB, database on {_file_system(folder.resolve())}, "
        f"Linux {platform.release()}.\n"
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {libraries}."
    )


def _file_system(folder: Path) -> str:
    mounts = (line.split() for line in Path("/proc/mounts").read_text().splitlines())
    kinds = {Path(point): kind for _, point, kind, *_ in mounts}
    return next((kinds[path] for path in (folder, *folder.parents) if path in kinds), "unknown")

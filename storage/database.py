"""One SQLite file with one writer and one reader.

A job is a plain function of a connection. It runs whole on the connection's thread, so no
other coroutine can slip into its transaction and no network call can be made inside it.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

import aiosqlite
from filelock import FileLock, Timeout

from storage import schema

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

OWNER_ONLY = 0o600
BUSY_SECONDS = 2.0
LARGEST_BATCH = 200


class Unavailable(Exception):
    """The disk is full or the database is locked. Nothing was written."""


class _Connection(aiosqlite.Connection):
    def __init__(self, path: Path, pragmas: str) -> None:
        def connect() -> sqlite3.Connection:
            db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
            db.executescript(pragmas)
            return db

        super().__init__(connect, iter_chunk_size=64)

    async def run(self, job: Job[T]) -> T:
        try:
            return cast(T, await self._execute(job, self._conn))  # type: ignore[no-untyped-call]
        except sqlite3.OperationalError as error:
            raise Unavailable(str(error)) from None


class Database:
    def __init__(self, writer: _Connection, reader: _Connection) -> None:
        self._writer, self._reader = writer, reader
        self._waiting: list[tuple[Job[Any], asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def write(self, job: Job[T]) -> T:
        """Run a job all or nothing, and return once it is on disk."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await done

    async def read(self, job: Job[T]) -> T:
        return await self._reader.run(partial(_in_snapshot, job))

    async def empty_log(self) -> None:
        """Leave no old page in the write-ahead log."""
        busy, *_ = await self._writer.run(
            lambda db: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        )
        if busy:
            raise Unavailable("another process is reading the log")

    async def drain(self) -> None:
        if self._flushing:
            await self._flushing

    async def _flush(self) -> None:
        # Jobs that arrive during one commit share the next, and so its wait for the disk.
        while batch := self._waiting[:LARGEST_BATCH]:
            del self._waiting[:LARGEST_BATCH]
            try:
                outcomes = await self._writer.run(partial(_commit, [job for job, _ in batch]))
            except (Unavailable, sqlite3.Error) as error:
                outcomes = [(None, Unavailable(str(error))) for _ in batch]
            for (_, done), (value, failure) in zip(batch, outcomes, strict=True):
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(value)
        self._flushing = None


@asynccontextmanager
async def opened(path: Path) -> AsyncIterator[Database]:
    """Create or upgrade the database, and hold it against a second copy of the bot."""
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(_claimed(path))
            writer = _Connection(
                path,
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
                "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16000;",
            )
            await stack.enter_async_context(writer)
            await writer.run(schema.migrate)
            reader = _Connection(path, "PRAGMA query_only = ON;")
            await stack.enter_async_context(reader)
        except Timeout:
            raise schema.Unusable(f"Another copy of the bot is already using {path}.") from None
        except (OSError, sqlite3.Error, Unavailable) as error:
            raise schema.Unusable(f"Cannot open the database {path}: {error}.") from None
        database = Database(writer, reader)
        stack.push_async_callback(database.drain)
        yield database


@contextmanager
def savepoint(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("SAVEPOINT job")
    try:
        yield
    except Exception:
        if db.in_transaction:  # a full disk may have ended it
            db.execute("ROLLBACK TO job")
            db.execute("RELEASE job")
        raise
    db.execute("RELEASE job")


@contextmanager
def _claimed(path: Path) -> Iterator[None]:
    if path.exists():
        schema.check(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{path.resolve()}.lock", timeout=0, mode=OWNER_ONLY):
        path.touch(OWNER_ONLY)
        path.chmod(OWNER_ONLY)  # SQLite gives its side files the same mode
        yield


def _commit(jobs: list[Job[Any]], db: sqlite3.Connection) -> list[tuple[Any, Exception | None]]:
    outcomes: list[tuple[Any, Exception | None]] = []
    db.execute("BEGIN IMMEDIATE")
    with db:
        for job in jobs:
            try:
                with savepoint(db):
                    value = job(db)
            except sqlite3.OperationalError:
                raise
            except Exception as failure:
                outcomes.append((None, failure))
            else:
                outcomes.append((value, None))
    return outcomes


def _in_snapshot(job: Job[T], db: sqlite3.Connection) -> T:
    db.execute("BEGIN")
    with db:
        return job(db)

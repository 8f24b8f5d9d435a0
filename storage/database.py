"""One SQLite file with one writer and two readers.

A job is a plain function of a connection. It runs whole, so no other coroutine can slip into
its transaction and no network call can be made inside it.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from storage import schema

log = logging.getLogger(__name__)

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

OWNER_ONLY = 0o600
BUSY_SECONDS = 2.0
READ_BUSY_SECONDS = 0.05  # the whole bot waits while a short read does
LOCK_SECONDS = 0.5  # `is_in_use` holds the lock for a moment
LARGEST_BATCH = 200

_READ_ONLY = "PRAGMA query_only = ON;"


class Unavailable(Exception):
    """The disk is full or the database is locked. Nothing was written."""


class _Connection(aiosqlite.Connection):
    def __init__(self, path: Path, pragmas: str) -> None:
        super().__init__(partial(_connect, path, pragmas, BUSY_SECONDS), iter_chunk_size=64)
        self.jobs = 0  # under way

    async def run(self, job: Job[T]) -> T:
        self.jobs += 1
        try:
            with _trouble_as_unavailable():
                return cast(T, await self._execute(job, self._conn))  # type: ignore[no-untyped-call]
        finally:
            self.jobs -= 1


class Database:
    def __init__(self, writer: _Connection, reader: sqlite3.Connection, spare: _Connection) -> None:
        self._writer, self._reader, self._spare = writer, reader, spare
        self._waiting: list[tuple[Job[Any], asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._aside: set[asyncio.Future[Any]] = set()
        self.log_needs_emptying = True  # the last run may have stopped before it could

    async def write(self, job: Job[T]) -> T:
        """Run a job all or nothing, and return once it is on disk."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await done

    async def read(self, job: Job[T]) -> T:
        """For a few rows. No writer holds it up, so a thread would cost more than it does."""
        with _trouble_as_unavailable():
            return _in_snapshot(job, self._reader)

    async def run_aside(self, work: Callable[[], T]) -> T:
        """Long work on the file, such as a backup, in a thread of its own."""
        done = asyncio.get_running_loop().run_in_executor(None, work)
        self._aside.add(done)
        done.add_done_callback(self._aside.discard)
        return await asyncio.shield(done)

    async def read_aside(self, job: Job[T]) -> T:
        """For a longer read, which has a thread so that play does not wait for it."""
        return await self._spare.run(partial(_in_snapshot, job))

    async def empty_log(self) -> None:
        """Leave no old page in the write-ahead log, unless someone is reading it just now."""
        self.log_needs_emptying = True
        try:
            self.log_needs_emptying = not await self._writer.run(_truncate_log)
        except Unavailable as error:
            log.debug("The write-ahead log cannot be emptied yet: %s", error)

    @property
    def busy(self) -> bool:
        return bool(self._flushing or self._aside or self._writer.jobs or self._spare.jobs)

    async def drain(self) -> None:
        """Wait for the jobs asked for so far, however they end."""
        if waiting := [*self._aside, *filter(None, [self._flushing])]:
            await asyncio.wait(waiting)
        for connection in (self._writer, self._spare):
            if connection.jobs:
                await connection.run(lambda db: None)

    async def _flush(self) -> None:
        # Jobs that arrive during one commit share the next, and so its wait for the disk.
        while batch := self._waiting[:LARGEST_BATCH]:
            del self._waiting[:LARGEST_BATCH]
            try:
                outcomes = await self._writer.run(partial(_commit, [job for job, _ in batch]))
            except Exception as error:
                outcomes = [(None, _failed(error)) for _ in batch]
                if not isinstance(error, Unavailable):
                    log.exception("A commit of %d writes failed", len(batch))
            for (_, done), (value, failure) in zip(batch, outcomes, strict=True):
                if done.cancelled():
                    if failure:
                        log.warning("A write failed after its caller had gone", exc_info=failure)
                elif failure:
                    done.set_exception(failure)
                else:
                    done.set_result(value)
        self._flushing = None


@asynccontextmanager
async def opened(
    path: Path, before_upgrade: Callable[[], object] = lambda: None
) -> AsyncIterator[Database]:
    """Create or upgrade the database, and hold it against a second copy of the bot."""
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(_claimed(path, before_upgrade))
            writer = _Connection(
                path,
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
                "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16000;",
            )
            await stack.enter_async_context(writer)
            await writer.run(schema.migrate)
            reader = stack.enter_context(closing(_connect(path, _READ_ONLY, READ_BUSY_SECONDS)))
            spare = _Connection(path, _READ_ONLY)
            await stack.enter_async_context(spare)
        except (OSError, sqlite3.Error, Unavailable) as error:
            raise schema.Unusable(f"Cannot open the database {path}: {error}.") from None
        database = Database(writer, reader, spare)
        stack.push_async_callback(database.drain)
        yield database


def files_of(path: Path) -> list[Path]:
    return [Path(f"{path.resolve()}{ending}") for ending in ("", "-wal", "-shm", ".lock")]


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
def locked(path: Path) -> Iterator[None]:
    """Hold the database against any other bot."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(_lock_for(path, LOCK_SECONDS))
        except Timeout:
            raise schema.Unusable(
                f"Another copy of the bot is already using {path}. Stop that first."
            ) from None
        yield


def is_in_use(path: Path) -> bool:
    if not files_of(path)[-1].exists():  # making one could leave it owned by the wrong user
        return False
    try:
        with _lock_for(path, 0):
            return False
    except Timeout:
        return True


def _lock_for(path: Path, seconds: float) -> BaseFileLock:
    return FileLock(files_of(path)[-1], timeout=seconds, mode=OWNER_ONLY)


@contextmanager
def _claimed(path: Path, before_upgrade: Callable[[], object]) -> Iterator[None]:
    version = schema.version_of(path) if path.exists() else 0
    with locked(path):
        path.touch(OWNER_ONLY)
        for file in filter(Path.exists, files_of(path)):
            file.chmod(OWNER_ONLY)  # SQLite gives new side files the same mode
        if 0 < version < schema.VERSION:
            before_upgrade()
        yield


def _connect(path: Path, pragmas: str, busy_seconds: float) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=busy_seconds, isolation_level=None)
    db.executescript(pragmas)
    return db


@contextmanager
def _trouble_as_unavailable() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if _is_trouble(error):
            raise Unavailable(str(error)) from error
        raise


def _failed(cause: Exception) -> Unavailable:
    """One for each caller, as raising an exception adds to its traceback."""
    failure = Unavailable(str(cause))
    failure.__cause__ = cause
    return failure


def _commit(jobs: list[Job[Any]], db: sqlite3.Connection) -> list[tuple[Any, Exception | None]]:
    outcomes: list[tuple[Any, Exception | None]] = []
    db.execute("BEGIN IMMEDIATE")
    with db:
        for job in jobs:
            try:
                with savepoint(db):
                    value = _run(job, db)
            except Exception as failure:
                if _is_trouble(failure) or not db.in_transaction:
                    raise
                outcomes.append((None, failure))
            else:
                outcomes.append((value, None))
    return outcomes


def _truncate_log(db: sqlite3.Connection) -> bool:
    (usual,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute("PRAGMA busy_timeout = 50")  # moves wait while this does
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        db.execute(f"PRAGMA busy_timeout = {usual}")


def _in_snapshot(job: Job[T], db: sqlite3.Connection) -> T:
    db.execute("BEGIN")
    with db:
        return _run(job, db)


def _run(job: Job[T], db: sqlite3.Connection) -> T:
    try:
        return job(db)
    except StopIteration as error:  # no future can carry one, so its caller would wait for ever
        raise RuntimeError("a job ran out of something") from error


def _is_trouble(error: Exception) -> bool:
    """Whether the fault lies with the disk or a lock, rather than with the job."""
    return (
        isinstance(error, sqlite3.OperationalError)
        and error.sqlite_errorcode != sqlite3.SQLITE_ERROR
    )

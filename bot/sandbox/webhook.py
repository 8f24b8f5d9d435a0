"""Delivery of updates to a webhook on this machine."""

import asyncio
import re
from collections import Counter, deque
from collections.abc import Callable

import aiohttp

from bot.sandbox.changes import Changes
from bot.sandbox.errors import Json, bad_request
from bot.sandbox.timer import Sleep
from bot.sandbox.updates import Update, Updates

MAX_DELAY = 120
_LOOPBACK_URL = re.compile(r"https?://(?:127\.0\.0\.1|localhost|\[::1\])(?::\d{1,5})?(?:/\S*)?")
_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")

_QueueKey = tuple[str, int | None]


class Webhook:
    def __init__(
        self, updates: Updates, now: Callable[[], float], sleep: Sleep, changes: Changes
    ) -> None:
        self._updates = updates
        self._now = now
        self._sleep = sleep
        self._changes = changes
        self._session: aiohttp.ClientSession | None = None
        self._queues: dict[_QueueKey, deque[Update]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._backing_off = 0
        self.url = ""
        self.connections = 0
        self.last_error: str | None = None
        self.last_error_date = 0
        # How many more tries are to fail, by the id of the person an update is from.
        self.failures: Counter[int | None] = Counter()
        # Seconds before the second retry. It doubles from there; the first is at once.
        self.retry_delay = 2.0

    @property
    def busy(self) -> bool:
        return len(self._queues) > self._backing_off

    @staticmethod
    def check(url: str, secret: str) -> None:
        if not _LOOPBACK_URL.fullmatch(url):
            raise bad_request("bad webhook: the sandbox delivers to loopback addresses only")
        if not _SECRET.fullmatch(secret):
            raise bad_request("secret token contains unallowed characters")

    def start(self, url: str, secret: str, connections: int) -> None:
        self.url, self.connections = url, connections
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=connections),
            headers={"X-Telegram-Bot-Api-Secret-Token": secret} if secret else None,
            timeout=aiohttp.ClientTimeout(sock_read=60),
        )
        for update in self._updates.pending.values():
            self.offer(update)

    async def stop(self) -> None:
        session, self._session, self._queues, self.url = self._session, None, {}, ""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.last_error = None
        if session:
            await session.close()

    def offer(self, update: Update) -> None:
        if not self._session:
            return
        key = _queue_key(update.body)
        if key not in self._queues:
            self._queues[key] = deque()
            task = asyncio.create_task(self._drain(self._session, key))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._queues[key].append(update)

    async def _drain(self, session: aiohttp.ClientSession, key: _QueueKey) -> None:
        queue = self._queues[key]
        while queue:
            update, delay = queue.popleft(), 0.0
            while update.expires >= self._now() and (error := await self._post(session, update)):
                self.last_error, self.last_error_date = error, int(self._now())
                self._changes.notify()
                if delay:
                    await self._back_off(delay)
                delay = min(delay * 2 or self.retry_delay, MAX_DELAY)
            self._updates.pending.pop(update.id, None)
            self._changes.notify()
        del self._queues[key]

    async def _back_off(self, seconds: float) -> None:
        self._backing_off += 1
        try:
            await self._sleep(seconds)
        finally:
            self._backing_off -= 1

    async def _post(self, session: aiohttp.ClientSession, update: Update) -> str | None:
        """Returns what went wrong, if anything."""
        if self.failures[sender := _id_of(update.body, "from")] > 0:
            self.failures[sender] -= 1
            return "Connection timed out"
        try:
            # A redirect could lead off this machine.
            async with session.post(self.url, json=update.body, allow_redirects=False) as response:
                await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            return f"Connection failed: {type(error).__name__}"
        if 200 <= response.status < 300:
            return None
        return f"Wrong response from the webhook: {response.status} {response.reason}"


def _queue_key(body: Json) -> _QueueKey:
    """Order holds per user for taps, and per chat for the rest."""
    if "callback_query" in body:
        return "user", _id_of(body, "from")
    return "chat", _id_of(body, "chat")


def _id_of(body: Json, field: str) -> int | None:
    event = next((value for value in body.values() if isinstance(value, dict)), {})
    id: int | None = event.get(field, {}).get("id")
    return id

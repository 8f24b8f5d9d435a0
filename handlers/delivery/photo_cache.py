"""Turns a picture into something to send: a file id if Telegram has it, else fresh bytes."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from hashlib import blake2b

from pydantic_core import to_json

from handlers.pictures.draw import draw, paint
from handlers.pictures.specs import BuraHand, BuraResult, Picture
from handlers.services.recent import Recent

log = logging.getLogger(__name__)


@lru_cache(maxsize=256)  # it is asked for more than once as a picture is sent
def digest(picture: Picture) -> str:
    return blake2b(to_json(picture), digest_size=12).hexdigest()


class PhotoCache:
    def __init__(self) -> None:
        self._file_ids: Recent[str, str] = Recent()
        self._thread = ThreadPoolExecutor(1, "drawing")
        self.drawing: set[asyncio.Future[bytes]] = set()

    async def fetch(self, picture: Picture, key: str) -> str | bytes | None:
        """None if it cannot be drawn."""
        if key in self._file_ids:
            return self._file_ids[key]
        try:
            return await self._draw(picture)
        except Exception:
            log.exception("A picture could not be drawn")
            return None

    def remember(self, key: str, file_id: str) -> None:
        self._file_ids.put(key, file_id)

    def forget(self, key: str) -> None:
        self._file_ids.pop(key, None)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    async def _draw(self, picture: Picture) -> bytes:
        # Bura's are a few copies from a cache. In the thread, each would wait for Python's lock.
        is_quick = isinstance(picture, BuraHand | BuraResult)
        job = paint(picture).jpeg if is_quick else partial(draw, picture)
        drawn = asyncio.get_running_loop().run_in_executor(self._thread, job)
        self.drawing.add(drawn)
        try:
            return await drawn
        finally:
            self.drawing.discard(drawn)

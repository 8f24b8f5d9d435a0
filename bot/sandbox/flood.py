"""Telegram's published send budgets, enforced to the letter."""

import math
from collections import defaultdict, deque
from collections.abc import Callable

from bot.sandbox.errors import too_many_requests

GROUP_CALLS, GROUP_SECONDS = 20, 60
OVERALL_CALLS, OVERALL_SECONDS = 30, 1
PRIVATE_BURST = 5
# A bot that waits exactly as long as it must is not refused over a rounding error.
_SLACK = 1e-6


class FloodLimits:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._overall: deque[float] = deque(maxlen=OVERALL_CALLS)
        self._groups: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=GROUP_CALLS))
        # When each private chat's bucket, refilled by one a second, is full again.
        self._full_at: dict[int, float] = {}

    def spend(self, chat_id: int) -> None:
        """Count one call, or raise a 429. A refused call costs nothing."""
        now = self._now()
        if chat_id < 0:
            wait = _wait(self._groups[chat_id], GROUP_SECONDS, now)
        else:
            wait = self._full_at.get(chat_id, now) - now - (PRIVATE_BURST - 1)
        wait = max(wait, _wait(self._overall, OVERALL_SECONDS, now)) - _SLACK
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        self._overall.append(now)
        if chat_id < 0:
            self._groups[chat_id].append(now)
        else:
            self._full_at[chat_id] = max(self._full_at.get(chat_id, now), now) + 1


def _wait(window: deque[float], seconds: float, now: float) -> float:
    return window[0] + seconds - now if len(window) == window.maxlen else 0

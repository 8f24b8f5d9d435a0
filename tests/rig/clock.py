import asyncio
import heapq
from datetime import UTC, datetime
from itertools import count

from games.sessions.clock import Clock

START = datetime(2030, 1, 9, 12, tzinfo=UTC).timestamp()  # a Wednesday


class FakeClock(Clock):
    """Stands still until it is told to move."""

    def __init__(self):
        self._elapsed = 1000.0
        self._alarms = []
        self._order = count()

    def now(self):
        return START + self._elapsed - 1000

    def ticks(self):
        return self._elapsed

    def call_later(self, seconds, callback):
        alarm = asyncio.get_running_loop().create_future()  # only its cancel() is used
        # A little late, as a real timer is; exactly on time, rounding could stop the clock.
        heapq.heappush(
            self._alarms, (self._elapsed + seconds + 1e-6, next(self._order), alarm, callback)
        )
        return alarm

    def until_next_alarm(self):
        return self._alarms[0][0] - self._elapsed if self._alarms else float("inf")

    def jump(self, seconds):
        self._elapsed += seconds
        while self._alarms and self._alarms[0][0] <= self._elapsed + 1e-9:
            *_, alarm, callback = heapq.heappop(self._alarms)
            if not alarm.cancelled():
                callback()

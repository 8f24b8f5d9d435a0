"""Whether anyone ran out of time on something that their chat had not shown for long enough.

A chat can hear of a timeout long after it fell, so its moment is taken from the database.
A table of friends is left out: there, a chat that cannot be reached does time out.
"""

from contextlib import closing
from math import inf
from pathlib import Path

from games.sessions.core.timing import ON_TIME, REMIND_AFTER
from games.sessions.yurdon.record import HAND_RECORD
from games.sessions.yurdon.state import TABLE, YURDON, TableHand
from games.yurdon.hand import Action
from storage import schema
from tests.support.recording import RecordingSandbox, Turn

_TIMED_OUT_AT_TABLES = """SELECT id, state FROM sessions
    WHERE open AND chat AND kind = ? AND json_array_length(state, '$.current.timed_out')"""
_FINISHED_SINCE = """SELECT hands.id, session, record
    FROM hands JOIN sessions ON sessions.id = session
    WHERE hands.id > ? AND game = ? AND chat ORDER BY hands.id"""


class Timeouts:
    def __init__(self, box: RecordingSandbox, database: Path) -> None:
        self._box, self._database, self._last_hand = box, database, 0
        self.noticed: dict[Turn, float] = {}

    def look(self) -> None:
        """Call it often: a timeout is dated by the look that finds it."""
        with closing(schema.read_only(self._database)) as db:
            for session, state in db.execute(_TIMED_OUT_AT_TABLES, (YURDON,)).fetchall():
                if current := TABLE.load(state).current:
                    self._note(session, current)
            for id, session, record in db.execute(_FINISHED_SINCE, (self._last_hand, YURDON)):
                self._note(session, HAND_RECORD.load(record).played)
                self._last_hand = id

    def unseen(self, turn_seconds: float) -> list[Turn]:
        after_reminder = (1 - REMIND_AFTER - ON_TIME) * turn_seconds
        shown, reminded = self._box.shown, self._box.reminded
        return [
            turn
            for turn, at in self.noticed.items()
            if turn not in shown
            or at < shown[turn].at + turn_seconds
            or at < reminded.get(turn, inf) + after_reminder
        ]

    def _note(self, session: int, played: TableHand) -> None:
        for step, line in enumerate(played.hand.log):
            if line.action is Action.PASS and played.ids[line.seat] in played.timed_out:
                self.noticed.setdefault(Turn(session, played.number, step), self._box.now())

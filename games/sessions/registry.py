"""Every kind of session, and every game in the history, by the name that it is stored under."""

from collections.abc import Callable
from typing import Any

from games.sessions.bura import kind as bura
from games.sessions.bura.state import BURA
from games.sessions.bura_round.kind import RoundKind
from games.sessions.bura_round.state import ROUND
from games.sessions.challenge.kind import ChallengeKind
from games.sessions.challenge.state import CHALLENGE
from games.sessions.core.kind import Kind, Past
from games.sessions.yurdon import kind as yurdon
from games.sessions.yurdon.state import TOURNAMENT, YURDON

KINDS: dict[str, Kind[Any]] = {
    YURDON: yurdon.YurdonKind(),
    BURA: bura.BuraKind(),
    CHALLENGE: ChallengeKind(),
    ROUND: RoundKind(),
}

# Each gives a stored record as one person may see it.
RECORDS: dict[str, Callable[[str, int], Past]] = {
    YURDON: yurdon.past_hand,
    TOURNAMENT: yurdon.past_tournament,
    BURA: bura.past_hand,
}

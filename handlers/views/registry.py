"""How each kind of session is drawn, in its chat and in a person's history."""

from collections.abc import Callable
from typing import Any, NamedTuple

from games.sessions.bura.state import BURA
from games.sessions.bura_round.state import ROUND
from games.sessions.challenge.state import CHALLENGE
from games.sessions.core.snapshots import Snapshot
from games.sessions.players.history import Entry
from games.sessions.yurdon.state import TOURNAMENT, YURDON
from handlers.text.markup import Html
from handlers.text.translator import Translator, translator
from handlers.views import (
    bura,
    bura_result,
    bura_round,
    challenge,
    table,
    tournament,
    yurdon_result,
)
from handlers.views.screen import Screen

SCREENS: dict[str, Callable[[Translator, Snapshot, Any], Screen]] = {
    YURDON: table.screen,
    BURA: bura.screen,
    CHALLENGE: challenge.screen,
    ROUND: bura_round.screen,
}


class HistoryViews(NamedTuple):
    line: Callable[[Translator, Entry], str]  # the person's own part, in a few letters
    page: Callable[[Translator, Entry], Html]


HISTORY = {
    YURDON: HistoryViews(yurdon_result.own_cards, yurdon_result.history_page),
    TOURNAMENT: HistoryViews(tournament.own_place, tournament.history_page),
    BURA: HistoryViews(bura_result.own_cards, bura_result.history_page),
}


def screen_of(snapshot: Snapshot) -> Screen:
    return SCREENS[snapshot.kind](translator(snapshot.style.language), snapshot, snapshot.view)

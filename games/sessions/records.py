"""Looking back: rankings, totals and past hands, each as one person may see them."""

from typing import NamedTuple

from games.sessions.sitting import SETTLED, Settled
from games.sessions.table import DEALT, Dealt
from games.sessions.work import YURDON, Refused, Work
from storage import history, people, standings
from storage.history import Play, Totals
from storage.sessions import Place
from storage.standings import Standing

LEADERS = 10
PAGE = 6
PAGES = 20


class Rankings(NamedTuple):
    week: list[Standing]
    all_time: list[Standing]
    names: dict[int, str]


class Past(NamedTuple):
    id: int
    person: int  # whose view of the hand this is
    ended_at: int
    net: int
    record: Dealt | Settled


def rankings(work: Work, place: Place, asker: int) -> Rankings:
    """A group's leaders and the asker. In private, the asker alone among all players."""
    chat = standings.EVERY_CHAT if place.private else place.chat
    boards = []
    for week in (standings.week_of(work.now), standings.ALL_TIME):
        board = [] if place.private else standings.leaders(work.db, chat, week, LEADERS)
        own = standings.standing(work.db, chat, week, asker)
        boards.append([*board, own] if own and own not in board else board)
    named = {standing.person for board in boards for standing in board}
    return Rankings(boards[0], boards[1], people.names(work.db, named))


def totals(work: Work, person: int) -> dict[str, tuple[Totals, Past]]:
    """By game, each with the hand that won the most."""
    by_game = history.totals(work.db, person).items()
    return {game: (sums, past(work, person, sums.best_hand)[0]) for game, sums in by_game}


def page(work: Work, person: int, number: int) -> tuple[list[Past], bool]:
    """One page of a person's hands, newest first, and whether another follows."""
    if number >= PAGES:
        raise Refused("unknown_button")
    plays = history.recent(work.db, person, number * PAGE, PAGE + 1)
    return [_past(play, person) for play in plays[:PAGE]], len(plays) > PAGE and number + 1 < PAGES


def past(work: Work, person: int, hand: int) -> tuple[Past, dict[int, str]]:
    play = history.play(work.db, person, hand)
    if play is None:
        raise Refused("unknown_button")
    found = _past(play, person)
    players = found.record.players if isinstance(found.record, Dealt) else []
    return found, people.names(work.db, players)


def _past(play: Play, person: int) -> Past:
    record: Dealt | Settled
    if play.game == YURDON:
        record = DEALT.load(play.record).seen_by(person)
    else:
        record = SETTLED.load(play.record)
    return Past(play.hand, person, play.ended_at, play.net, record)

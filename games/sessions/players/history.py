"""Looking back: rankings, totals and past hands, each as one person may see them."""

from typing import Any, NamedTuple

from games.sessions.challenge import attempts
from games.sessions.core.transaction import Refused, Transaction
from games.sessions.registry import RECORDS
from storage import challenges, history, league, people, standings
from storage.challenges import Score
from storage.history import Play, Totals
from storage.league import Champion, Finish, Rating
from storage.sessions import Place
from storage.standings import Standing

LEADERS = 10
CHAMPIONS = 5
PAGE = 6
PAGES = 20


class Rankings(NamedTuple):
    week: list[Standing]
    all_time: list[Standing]
    league: list[tuple[int, Rating]]  # each with its rank
    champions: list[Champion]
    challenge: dict[int, Score]  # today's, as posted to the group
    names: dict[int, str]  # of everyone listed; empty where it was forgotten


class Entry(NamedTuple):
    """One line of a person's history."""

    id: int
    game: str
    person: int
    ended_at: int
    net: int
    record: Any  # of that game
    names: dict[int, str]


class Stats(NamedTuple):
    by_game: dict[str, tuple[Totals, Entry]]  # each with the hand that won the most
    places: list[Finish]  # in tournaments, newest first
    solo_places: list[Finish]
    streak: int
    longest_streak: int
    rare_hands: dict[str, int]


def rankings(tx: Transaction, place: Place, asker: int) -> Rankings:
    """A group's leaders and the asker. In private, the asker alone among all players."""
    chat = standings.EVERY_CHAT if place.private else place.chat
    boards = []
    for week in (standings.week_of(tx.now), standings.ALL_TIME):
        board = [] if place.private else standings.leaders(tx.db, chat, week, LEADERS)
        own = standings.standing(tx.db, chat, week, asker)
        boards.append([*board, own] if own and own not in board else board)
    rated = league.best(tx.db, place.chat)
    points = [rating.points for rating in rated]
    shown = [r for index, r in enumerate(rated) if index < LEADERS or r.person == asker]
    champions = league.champions(tx.db, place.chat, CHAMPIONS)
    scores = challenges.posted(tx.db, place.chat, tx.today, 2 * LEADERS)
    named = {*scores, *(standing.person for board in boards for standing in board)}
    named |= {rating.person for rating in shown} | {champion.person for champion in champions}
    ranked = [(points.index(rating.points) + 1, rating) for rating in shown]
    names = dict.fromkeys(named, "") | people.names(tx.db, named)
    return Rankings(boards[0], boards[1], ranked, champions, scores, names)


def stats(tx: Transaction, person: int) -> Stats:
    totals = history.totals(tx.db, person).items()
    return Stats(
        {game: (sums, entry(tx, person, sums.best_hand)) for game, sums in totals},
        league.finishes(tx.db, person, solo=False),
        league.finishes(tx.db, person, solo=True),
        attempts.streak(tx, person),
        challenges.longest_streak(tx.db, person),
        history.rare_hands(tx.db, person),
    )


def page(tx: Transaction, person: int, number: int) -> tuple[list[Entry], bool]:
    """One page of a person's hands, newest first, and whether another follows."""
    if number >= PAGES:
        raise Refused("unknown_button")
    plays = history.recent(tx.db, person, number * PAGE, PAGE + 1)
    more = len(plays) > PAGE and number + 1 < PAGES
    return [_entry(tx, play, person) for play in plays[:PAGE]], more


def entry(tx: Transaction, person: int, hand: int) -> Entry:
    play = history.play(tx.db, person, hand)
    if play is None:
        raise Refused("unknown_button")
    return _entry(tx, play, person)


def _entry(tx: Transaction, play: Play, person: int) -> Entry:
    past = RECORDS[play.game](play.record, person)
    names = people.names(tx.db, list(past.people))
    return Entry(play.hand, play.game, person, play.ended_at, play.net, past.record, names)

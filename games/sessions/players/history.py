"""Looking back: rankings, totals and past hands, each as one person may see them."""

from itertools import islice
from typing import Any, NamedTuple

from games.sessions.bura.state import BURA
from games.sessions.challenge import attempts
from games.sessions.core.transaction import Refused, Transaction
from games.sessions.players import proofs
from games.sessions.registry import RECORDS
from games.sessions.yurdon import league as seasons
from games.sessions.yurdon import reviews
from games.sessions.yurdon.state import YURDON
from games.yurdon.deck import MAX_PLAYERS
from storage import challenges, chats, history, league, people, rivals, standings
from storage.challenges import Score
from storage.history import Play, Totals
from storage.league import Champion, Finish
from storage.sessions import Place
from storage.standings import Standing

LEADERS = MAX_PLAYERS  # so that a whole table is listed
IN_A_LEAGUE = 50  # more would outgrow a message
CHAMPIONS = 5
RIVALS = 10
PAGE = 6
PAGES = 20
RUN = 100  # hands whose mistakes are counted together
LEAST_MISTAKE = 0.05  # chips. A result says nothing of less


class League(NamedTuple):
    season: int
    days_left: int
    places: list[seasons.Place]
    own: list[tuple[str, seasons.Place, int]]  # in private: by group, with how many play there
    past: dict[int, list[int]]  # each season's champions
    titles: dict[int, int]
    latest: list[Champion]

    @property
    def people(self) -> set[int]:
        past = (person for people in self.past.values() for person in people)
        return {
            *(place.person for place in self.places),
            *(each.person for each in self.latest),
            *self.titles,
            *past,
        }


class Rankings(NamedTuple):
    week: list[Standing]
    all_time: list[Standing]
    league: League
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
    review: reviews.Offer | None = None
    check: proofs.Revealed | None = None


class Stats(NamedTuple):
    by_game: dict[str, tuple[Totals, Entry]]  # each with the hand that won the most
    mistakes: dict[str, list[list[bool]]]  # by game: the latest run of hands, and the one before
    places: list[Finish]  # in tournaments, newest first
    solo_places: list[Finish]
    streak: int
    longest_streak: int
    rare_hands: dict[str, int]
    scores: dict[int, tuple[int, int]]  # against the friends most played
    names: dict[int, str]


def rankings(tx: Transaction, place: Place, asker: int) -> Rankings:
    """A group's leaders and the asker. In private, the asker alone among all players."""
    chat = standings.EVERY_CHAT if place.private else place.chat
    boards = []
    for week in (standings.week_of(tx.now), standings.ALL_TIME):
        board = [] if place.private else standings.leaders(tx.db, chat, week, LEADERS)
        own = standings.standing(tx.db, chat, week, asker)
        boards.append([*board, own] if own and own not in board else board)
    season = _league(tx, place, asker)
    scores = challenges.posted(tx.db, place.chat, tx.today, 2 * LEADERS)
    named = {*scores, *(standing.person for board in boards for standing in board)}
    named |= season.people
    names = dict.fromkeys(named, "") | people.names(tx.db, named)
    return Rankings(boards[0], boards[1], season, scores, names)


def season_podium(
    tx: Transaction, chat: int
) -> tuple[int, list[seasons.Place], dict[int, str]] | None:
    """That of a finished season which the group has not been shown, with the names."""
    season, places = seasons.take_podium(tx, chat) or (0, [])
    return (season, places, people.names(tx.db, [p.person for p in places])) if places else None


def _league(tx: Transaction, place: Place, asker: int) -> League:
    season, own = seasons.season_of(tx.now), []
    for group in league.groups_of(tx.db, asker, season)[:LEADERS] if place.private else ():
        there = seasons.standings(tx, group, season)
        own += [(chats.name(tx.db, group), row, len(there)) for row in there if row.person == asker]
    places = seasons.standings(tx, place.chat, season)
    return League(
        season,
        seasons.days_left(tx.now),
        [row for index, row in enumerate(places) if index < IN_A_LEAGUE or row.person == asker],
        own,
        seasons.past_champions(tx, place.chat, CHAMPIONS),
        league.titles(tx.db, place.chat, LEADERS),
        league.champions(tx.db, place.chat, CHAMPIONS),
    )


def stats(tx: Transaction, person: int) -> Stats:
    totals = history.totals(tx.db, person).items()
    scores = dict(islice(rivals.scores(tx.db, person).items(), RIVALS))
    return Stats(
        {game: (sums, entry(tx, person, sums.best_hand)) for game, sums in totals},
        {game: _mistakes(tx, person, game) for game in (YURDON, BURA)},
        league.finishes(tx.db, person, solo=False),
        league.finishes(tx.db, person, solo=True),
        attempts.streak(tx, person),
        challenges.longest_streak(tx.db, person),
        history.rare_hands(tx.db, person),
        scores,
        people.names(tx.db, scores),
    )


def _mistakes(tx: Transaction, person: int, game: str) -> list[list[bool]]:
    made = [cost >= LEAST_MISTAKE for cost in history.latest_costs(tx.db, person, game, 2 * RUN)]
    return [made[:RUN], made[RUN:]]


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
    found = _entry(tx, play, person)
    review = reviews.offer(tx, person, hand, found.record) if play.game == YURDON else None
    check = None
    if dealt := proofs.checkable(tx, person, play):
        check = proofs.Revealed(proofs.draw_of(dealt).secret, play.session, play.number)
    return found._replace(review=review, check=check)


def _entry(tx: Transaction, play: Play, person: int) -> Entry:
    past = RECORDS[play.game](play.record, person)
    names = people.names(tx.db, list(past.people))
    net = play.net if past.net is None else past.net
    return Entry(play.hand, play.game, person, play.ended_at, net, past.record, names)

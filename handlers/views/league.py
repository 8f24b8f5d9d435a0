"""The league: this season, past champions, and a season's podium."""

from games.sessions.players.history import League
from games.sessions.yurdon.league import BEST_RESULTS, Place
from handlers.text.labels import inert, labels, tidy
from handlers.text.markup import Html, join, lines, paragraphs
from handlers.text.translator import Translator
from handlers.views.yurdon_hand import Roster

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def mark(rank: int) -> str:
    return MEDALS.get(rank, f"{rank}.")


def standings(tr: Translator, league: League, names: Roster) -> Html | None:
    if not (league.own or league.people):
        return None
    rows = [_row(tr, place, names[place.person]) for place in league.places]
    for group, place, among in league.own:
        name = inert(tidy(group)) or tr.plain("league.a_group")
        rows += [tr("league.own", group=name, rank=place.rank, among=among, points=place.points)]
    past = (
        tr("league.past", season=_season(tr, season), names=join(", ", (names[p] for p in people)))
        for season, people in league.past.items()
        if people
    )
    titles = join(", ", (f"{names[person]}\xa0{count}" for person, count in league.titles.items()))
    latest = (
        tr("top.champion", day=tr.day(row.at), name=names[row.person], among=row.among)
        for row in league.latest
    )
    return paragraphs(
        lines(
            tr("league.title", season=_season(tr, league.season), days=league.days_left),
            *rows or [tr("league.quiet")],
            tr("league.how", best=BEST_RESULTS) if league.places else None,
        ),
        lines(*past),
        lines(tr("top.champions"), *latest, tr("league.titles", names=titles)) if titles else None,
    )


def podium(tr: Translator, season: int, places: list[Place], known: dict[int, str]) -> Html:
    names = Roster(labels(tr, [place.person for place in places], known))
    rows = (_row(tr, place, names[place.person]) for place in places)
    return lines(tr("league.over", season=_season(tr, season)), *rows)


def _row(tr: Translator, place: Place, name: str) -> Html:
    row = tr("league.row", rank=mark(place.rank), name=name, points=place.points)
    return join(" · ", (row, tr("league.wins", wins=place.wins) if place.wins else None))


def _season(tr: Translator, season: int) -> str:
    year, quarter = divmod(season, 4)
    return f"{tr.plain('league.quarters').split()[quarter]} {year}"

"""Rankings, totals and past hands."""

from datetime import UTC, datetime

from games.bura.pay import Bonus
from games.sessions.bura.state import BURA
from games.sessions.challenge.state import HANDS
from games.sessions.players.history import Entry, Rankings, Stats
from games.sessions.yurdon.state import TOURNAMENT, YURDON
from handlers.buttons import History, PastHand
from handlers.text.labels import labels
from handlers.text.markup import Html, lines, paragraphs, signed
from handlers.text.translator import Translator
from handlers.views import fairness, friends, league, review
from handlers.views.registry import HISTORY
from handlers.views.screen import Screen
from handlers.views.yurdon_hand import Roster
from storage.league import Finish
from storage.standings import Standing

LATEST_PLACES = 10


def top(tr: Translator, rankings: Rankings, private: bool) -> Html:
    names = Roster(labels(tr, sorted(rankings.names), rankings.names))
    sections = paragraphs(
        league.standings(tr, rankings.league, names),
        _chips(tr, rankings, names, private),
        _challenge(tr, rankings, names),
    )
    return sections or tr("top.none_private" if private else "top.none")


def stats(tr: Translator, totals: Stats, private: bool) -> Html:
    rivals = Roster(labels(tr, totals.scores, totals.names))
    sections = paragraphs(
        _game_stats(tr, YURDON, totals, private),
        friends.scores(tr, totals.scores, rivals) if private else None,
        _tournaments(tr, totals),
        _game_stats(tr, BURA, totals, private),
        lines(
            tr("stats.streak", days=totals.streak, longest=totals.longest_streak)
            if totals.longest_streak
            else None,
            _rare_hands(tr, totals, private),
        ),
    )
    return sections or tr("history.none")


def _chips(tr: Translator, rankings: Rankings, names: Roster, private: bool) -> Html | None:
    if not rankings.all_time:
        return None

    def row(standing: Standing) -> Html:
        rank, net = standing.rank, signed(standing.net)
        if private:
            return tr("top.own", rank=rank, among=standing.among, net=net)
        mark = league.mark(rank) if standing.net > 0 else f"{rank}."
        return tr("top.row", rank=mark, name=names[standing.person], net=net)

    week, all_time = lines(*map(row, rankings.week)), lines(*map(row, rankings.all_time))
    return paragraphs(
        tr("top.title_private" if private else "top.title"),
        lines(tr("top.week"), week or tr("top.quiet_week")) if week != all_time else None,
        lines(tr("top.all_time"), all_time),
    )


def _challenge(tr: Translator, rankings: Rankings, names: Roster) -> Html | None:
    rows = [
        tr("top.score", name=names[person], right=score.correct, hands=HANDS)
        for person, score in rankings.challenge.items()
    ]
    return lines(tr("top.challenge"), *rows) if rows else None


def _rare_hands(tr: Translator, totals: Stats, private: bool) -> Html | None:
    """In a group the count of yurdons could give away a hand that was never opened."""
    kinds = [*reversed(Bonus), *[YURDON] * private]
    held = [kind for kind in kinds if kind in totals.rare_hands]
    counts = (f"{tr.plain(f'bonus.{kind}')} ×{totals.rare_hands[kind]}" for kind in held)
    return tr("stats.rare", hands=", ".join(counts)) if held else None


def _tournaments(tr: Translator, totals: Stats) -> Html | None:
    if TOURNAMENT not in totals.by_game:
        return None

    def places(key: str, finishes: list[Finish]) -> Html | None:
        wins = sum(finish.rank == 1 for finish in finishes)
        latest = ", ".join(f"{f.rank}/{f.among}" for f in finishes[:LATEST_PLACES])
        return tr(key, played=len(finishes), wins=wins, places=latest) if finishes else None

    sums = totals.by_game[TOURNAMENT][0]
    unplaced = sums.hands - len(totals.places) - len(totals.solo_places)
    return lines(
        tr("stats.tournament"),
        places("stats.places", totals.places),
        places("stats.solo_places", totals.solo_places),
        tr("stats.ended_early", played=unplaced) if unplaced else None,
        tr("stats.prizes", net=signed(sums.net)) if totals.places or sums.net else None,
    )


def _game_stats(tr: Translator, game: str, stats: Stats, private: bool) -> Html | None:
    title, mistakes = tr(f"stats.{game}"), _mistakes(tr, game, *stats.mistakes[game])
    if game not in stats.by_game:
        return lines(title, mistakes) if mistakes else None  # those made in tournaments
    totals, best = stats.by_game[game]
    # In a group even one's own cards are left out: the hand may never have been opened.
    cards = HISTORY[game].line(tr, best) if private else ""
    best_hand = tr("stats.best", net=signed(totals.best_net), cards=cards and f" · {cards}")
    lost = round(totals.mistakes)
    split = tr(
        f"stats.split.{game}", luck=signed(totals.net + lost), mistakes=lost, hands=totals.priced
    )
    return lines(
        title,
        tr("stats.totals", hands=totals.hands, wins=totals.wins, net=signed(totals.net)),
        best_hand if totals.best_net > 0 else None,
        split if totals.priced or game == BURA else None,
        mistakes,
    )


def _mistakes(tr: Translator, game: str, latest: list[bool], before: list[bool]) -> Html | None:
    return lines(
        tr(f"stats.mistakes.{game}", made=sum(latest), hands=len(latest)) if latest else None,
        tr("stats.mistakes.before", made=sum(before), hands=len(before)) if before else None,
    )


def history(tr: Translator, hands: list[Entry], page: int, more: bool) -> Screen:
    if not hands:
        return Screen(tr("history.none"))
    rows = [[PastHand(entry.id, page).button(_line(tr, entry))] for entry in hands]
    newer = [History(page - 1).button(tr.plain("button.newer"))] if page else []
    older = [History(page + 1).button(tr.plain("button.older"))] if more else []
    return Screen(tr("history.title", page=page + 1), [*rows, newer + older])


def past_hand(tr: Translator, entry: Entry, page: int, username: str) -> Screen:
    utc = datetime.fromtimestamp(entry.ended_at, UTC).strftime("%Y-%m-%d %H:%M")
    when = tr("history.when", unix=entry.ended_at, utc=utc)
    back = History(page).button(tr.plain("button.back"))
    check = fairness.check_link(tr, username, entry.check) if entry.check else None
    text = paragraphs(lines(when, check), HISTORY[entry.game].page(tr, entry))
    return Screen(text, [[back, *review.button(tr, entry.review)]])


def _line(tr: Translator, entry: Entry) -> str:
    cards = HISTORY[entry.game].line(tr, entry)
    return tr.plain(
        f"history.{entry.game}", day=tr.day(entry.ended_at), cards=cards, net=signed(entry.net)
    )

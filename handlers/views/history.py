"""Rankings, totals and past hands."""

from datetime import UTC, datetime

from games.sessions.history import Entry, Rankings
from handlers.buttons import History, PastHand
from handlers.screen import Screen
from handlers.text.labels import inert, labels
from handlers.text.markup import Html, lines, paragraphs, signed
from handlers.text.translator import Translator
from handlers.views.registry import HISTORY
from storage.history import Totals
from storage.standings import Standing

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def top(tr: Translator, rankings: Rankings, private: bool) -> Html:
    if not rankings.all_time:
        return tr("top.none_private" if private else "top.none")
    people = sorted({standing.person for standing in rankings.week + rankings.all_time})
    names = labels(tr, people, rankings.names)

    def row(standing: Standing) -> Html:
        rank, net = standing.rank, signed(standing.net)
        if private:
            return tr("top.own", rank=rank, among=standing.among, net=net)
        mark = _MEDALS[rank] if rank in _MEDALS and standing.net > 0 else f"{rank}."
        return tr("top.row", rank=mark, name=inert(names[standing.person]), net=net)

    return paragraphs(
        tr("top.title_private" if private else "top.title"),
        lines(tr("top.week"), *[*map(row, rankings.week)] or [tr("top.quiet_week")]),
        lines(tr("top.all_time"), *map(row, rankings.all_time)),
    )


def stats(tr: Translator, by_game: dict[str, tuple[Totals, Entry]], private: bool) -> Html:
    return paragraphs(*(_game_stats(tr, game, by_game, private) for game in HISTORY))


def _game_stats(
    tr: Translator, game: str, by_game: dict[str, tuple[Totals, Entry]], private: bool
) -> Html:
    title = tr(f"stats.{game}")
    if game not in by_game:
        return lines(title, tr("stats.none"))
    totals, best = by_game[game]
    # In a group even one's own cards are left out: the hand may never have been opened.
    cards = HISTORY[game].line(tr, best) if private else ""
    best_hand = tr("stats.best", net=signed(totals.best_net), cards=cards and f" · {cards}")
    decisions = -round(totals.mistakes)
    split = None
    if (key := f"stats.split.{game}") in tr.messages:  # where each choice has a known worth
        split = tr(key, luck=signed(totals.net - decisions), decisions=signed(decisions))
    return lines(
        title,
        tr("stats.totals", hands=totals.hands, wins=totals.wins, net=signed(totals.net)),
        best_hand if totals.best_net > 0 else None,
        split,
    )


def history(tr: Translator, hands: list[Entry], page: int, more: bool) -> Screen:
    if not hands:
        return Screen(tr("history.none"))
    rows = [[PastHand(entry.id, page).button(_line(tr, entry))] for entry in hands]
    newer = [History(page - 1).button(tr.plain("button.newer"))] if page else []
    older = [History(page + 1).button(tr.plain("button.older"))] if more else []
    return Screen(tr("history.title", page=page + 1), [*rows, newer + older])


def past_hand(tr: Translator, entry: Entry, page: int) -> Screen:
    utc = datetime.fromtimestamp(entry.ended_at, UTC).strftime("%Y-%m-%d %H:%M")
    when = tr("history.when", unix=entry.ended_at, utc=utc)
    back = History(page).button(tr.plain("button.back"))
    return Screen(paragraphs(when, HISTORY[entry.game].page(tr, entry)), [[back]])


def _line(tr: Translator, entry: Entry) -> str:
    cards = HISTORY[entry.game].line(tr, entry)
    return tr.plain(
        f"history.{entry.game}", day=tr.day(entry.ended_at), cards=cards, net=signed(entry.net)
    )

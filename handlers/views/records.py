"""Rankings, totals and past hands."""

from datetime import UTC, datetime

from games.sessions.records import Past, Rankings
from games.sessions.sitting import Settled
from games.sessions.work import BURA, YURDON
from handlers.buttons import Verb, button
from handlers.labels import inert, labels
from handlers.screen import Screen
from handlers.views import bura_result, yurdon_result
from handlers.views.yurdon_hand import arranged, moves, roster
from handlers.words import Html, Words, lines, paragraphs, quote, signed
from storage.history import Totals
from storage.standings import Standing

MOST_MOVES = 30
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def top(words: Words, rankings: Rankings, private: bool) -> Html:
    if not rankings.all_time:
        return words("top.none_private" if private else "top.none")
    people = sorted({standing.person for standing in rankings.week + rankings.all_time})
    names = labels(words, people, rankings.names)

    def row(standing: Standing) -> Html:
        place, net = standing.place, signed(standing.net)
        if private:
            return words("top.own", place=place, among=standing.among, net=net)
        mark = _MEDALS[place] if place in _MEDALS and standing.net > 0 else f"{place}."
        return words("top.row", place=mark, name=inert(names[standing.person]), net=net)

    return paragraphs(
        words("top.title_private" if private else "top.title"),
        lines(words("top.week"), *[*map(row, rankings.week)] or [words("top.quiet_week")]),
        lines(words("top.all_time"), *map(row, rankings.all_time)),
    )


def stats(words: Words, by_game: dict[str, tuple[Totals, Past]], private: bool) -> Html:
    return paragraphs(*(_game_stats(words, game, by_game, private) for game in (YURDON, BURA)))


def _game_stats(
    words: Words, game: str, by_game: dict[str, tuple[Totals, Past]], private: bool
) -> Html:
    title = words(f"stats.{game}")
    if game not in by_game:
        return lines(title, words("stats.none"))
    totals, best = by_game[game]
    # In a group even one's own cards are left out: the hand may never have been opened.
    cards = _own_cards(words, best) if private else ""
    best_hand = words("stats.best", net=signed(totals.best_net), cards=cards and f" · {cards}")
    decisions = -round(totals.mistakes)
    split = words("stats.split", luck=signed(totals.net - decisions), decisions=signed(decisions))
    return lines(
        title,
        words("stats.totals", hands=totals.hands, wins=totals.wins, net=signed(totals.net)),
        best_hand if totals.best_net > 0 else None,
        split if game == BURA else None,
    )


def history(words: Words, hands: list[Past], page: int, more: bool) -> Screen:
    if not hands:
        return Screen(words("history.none"))
    rows = [[button(_entry(words, past), Verb.PAST, past.id, page)] for past in hands]
    newer = [button(words.plain("button.newer"), Verb.HISTORY, page - 1)] if page else []
    older = [button(words.plain("button.older"), Verb.HISTORY, page + 1)] if more else []
    return Screen(words("history.title", page=page + 1), [*rows, newer + older])


def past_hand(words: Words, past: Past, known: dict[int, str], page: int) -> Screen:
    record = past.record
    if isinstance(record, Settled):
        wager = record.wager
        story = paragraphs(
            bura_result.summary(words, record),
            words("history.seeds", secret=wager.secret, seed=wager.seed),
        )
    else:
        names = roster(words, record.sitters, known)
        earlier = len(record.hand.log) - MOST_MOVES
        skipped = words("history.earlier", count=earlier) if earlier > 0 else None
        told = quote(lines(skipped, moves(words, record, names, MOST_MOVES)))
        story = paragraphs(yurdon_result.summary(words, record, names), told)
    utc = datetime.fromtimestamp(past.ended_at, UTC).strftime("%Y-%m-%d %H:%M")
    text = paragraphs(words("history.when", unix=past.ended_at, utc=utc), story)
    return Screen(text, [[button(words.plain("button.back"), Verb.HISTORY, page)]])


def _entry(words: Words, past: Past) -> str:
    game = BURA if isinstance(past.record, Settled) else YURDON
    return words.plain(f"history.{game}", cards=_own_cards(words, past), net=signed(past.net))


def _own_cards(words: Words, past: Past) -> str:
    if isinstance(past.record, Settled):
        return words.cards(past.record.wager.deal.player)
    seat = past.record.players.index(past.person)
    return words.cards(arranged(past.record.hand.seats[seat].cards))

"""A tournament's own screens: its entries, what stands between its hands, and its end."""

from dataclasses import replace
from math import ceil

from games.sessions.core.snapshots import Snapshot
from games.sessions.players.history import Entry
from games.sessions.yurdon.kind import TableView
from games.sessions.yurdon.record import Finisher, HandRecord, TournamentRecord
from games.sessions.yurdon.state import Table, is_computer
from games.sessions.yurdon.tournaments import Ending
from games.sessions.yurdon.venues import Solo
from games.yurdon.deck import MIN_PLAYERS
from games.yurdon.tournament import (
    ENTRIES_CLOSE_AT_RISE,
    MINUTES,
    RISE_SECONDS,
    SOLO_HAND_SECONDS,
    STARTING_CHIPS,
    Length,
    Tournament,
    ante_after,
)
from handlers import buttons
from handlers.buttons import Row
from handlers.pictures import specs
from handlers.text.labels import labels
from handlers.text.markup import Html, join, lines, paragraphs
from handlers.text.translator import Translator
from handlers.views import night
from handlers.views.league import MEDALS
from handlers.views.screen import Screen
from handlers.views.table_buttons import keyboard, rules_button
from handlers.views.yurdon_hand import Roster, worded


def waiting(
    tr: Translator, snapshot: Snapshot, view: TableView, tournament: Tournament, names: Roster
) -> Screen:
    """For its start, or for its next hand."""
    table, keys = view.table, keyboard(tr, snapshot, view)
    if tournament.started:
        between = between_hands(tr, view, tournament, names)
        text = lines(tr("tournament.title"), standings(tr, table, names), between)
        return Screen(text, [keys.invite(), *keys.in_tournament()])
    seats = keys.seats(tournament.buy_in)
    if tournament.night:
        return night.entries(tr, snapshot, table, names, seats)
    made = _entries(tr, snapshot, view, tournament, names, seats)
    return replace(made, rows=[keys.invite(), *made.rows])


def _entries(
    tr: Translator,
    snapshot: Snapshot,
    view: TableView,
    tournament: Tournament,
    names: Roster,
    seats: Row,
) -> Screen:
    table, count = view.table, len(tournament.entrants)
    hosts = view.viewer is None or table.hosted_by(view.viewer)
    step = "ready" if count >= MIN_PLAYERS else "waiting"
    entered = join(", ", (names[player] for player in table.ids))
    text = lines(
        tr("tournament.title"),
        tr("tournament.pitch", chips=STARTING_CHIPS),
        tr("tournament.entered", taken=count, names=entered) if entered else None,
        None if isinstance(table.venue, Solo) else _stakes(tr, tournament),
        worded(
            tr,
            table,
            "tournament.length",
            length=tr.plain(f"length.{tournament.length}"),
            hands=RISE_SECONDS[tournament.length] // SOLO_HAND_SECONDS,
            minutes=MINUTES[tournament.length],
        ),
        worded(tr, table, f"tournament.{step}"),
    )
    lengths = [
        buttons.TournamentLength(snapshot.session, length).button(
            tr.plain(f"length.{length}"), "success" if length is tournament.length else None
        )
        for length in Length
    ]
    start = buttons.Start(snapshot.session).button(tr.plain("button.start"), "primary")
    if not hosts:
        return Screen(text, [seats])
    # The foot lines up with a hand's, so that no second tap on Start lands on Leave.
    *enter, leave = seats
    foot = [leave, start] if view.viewer else [rules_button(tr, short=True), leave, start]
    return Screen(text, [lengths, enter, foot])


def status(tr: Translator, view: TableView) -> Html | None:
    """When the ante rises, and how long entries stay open. It has one line of a running hand."""
    table, tournament, viewer = view.table, view.table.tournament, view.viewer
    if tournament is None or table.closing:
        return None
    ante, wait = tournament.next_rise(table.ante)
    if isinstance(table.venue, Solo):
        number = table.played + 1 + ceil(wait / SOLO_HAND_SECONDS)
        return tr("tournament.rise_at_hand", ante=ante, number=number)
    entered = viewer and tournament.entrant(viewer) and not table.may_enter_again(viewer)
    entry = None
    if tournament.takes_entries and not entered:
        if tournament.until_entries_close <= 0:
            return tr("tournament.last_entry", ante=tournament.ante())
        entry = tr("tournament.late_entry", minutes=_minutes(tournament.until_entries_close))
    if wait <= 0:
        rise = tr("tournament.risen", ante=tournament.ante())
    else:
        key = "tournament.rise_short" if entry else "tournament.rise"
        rise = tr(key, ante=ante, minutes=_minutes(wait))
    return join(" · ", (rise, entry))


def _minutes(seconds: float) -> str:
    """Rounded down, so that nobody counts on time that they lack."""
    return str(int(seconds // 60) or "<1")


def warning(tr: Translator, ending: Ending) -> Html:
    """To someone who asks to end it."""
    points = tr("ending.no_points") if ending.costs_points else None
    return lines(tr(f"ending.{ending.how}", needed=ending.needed), points)


def knock_outs(tr: Translator, table: Table, record: HandRecord, names: Roster) -> Html:
    ranked = sorted(record.knocked_out.items(), key=lambda item: item[1])
    return lines(*(_knock_out(tr, table, player, rank, names) for player, rank in ranked))


def _knock_out(tr: Translator, table: Table, player: int, rank: int, names: Roster) -> Html:
    key = "tournament.out" if rank else "tournament.out_for_now"
    out = tr(key, name=names.mention(player), rank=rank)
    if is_computer(player) or not table.may_enter_again(player):
        return out
    # The line stays in the chat, so it says when the offer ends.
    return join(". ", (out, tr("tournament.second_entry", ante=ante_after(ENTRIES_CLOSE_AT_RISE))))


def standings(tr: Translator, table: Table, names: Roster) -> Html:
    assert table.tournament
    chips = sorted(table.tournament.chips.items(), key=lambda item: -item[1])
    counts = (
        tr("tournament.away" if p in table.away else "tournament.chips", name=names[p], chips=held)
        for p, held in chips
    )
    return tr("tournament.standings", chips=join(", ", counts))


def overview(tr: Translator, view: TableView, tournament: Tournament, names: Roster) -> Html:
    """Who is out, and the prizes."""
    said = {*view.table.ids, *(view.result.knocked_out if view.result else ())}
    out = join(", ", (names[player] for player in tournament.ranks() if player not in said))
    return lines(
        tr("tournament.gone", names=out) if out else None,
        tr("tournament.prizes", pool=_prizes(tournament)) if tournament.buy_in else None,
    )


def between_hands(tr: Translator, view: TableView, tournament: Tournament, names: Roster) -> Html:
    table = view.table
    coming = tr("tournament.next_hand", ante=table.ante)
    if table.deals_itself:
        return coming
    why = "tournament.paused" if table.present else "tournament.all_away"
    return lines(overview(tr, view, tournament, names), coming, worded(tr, table, why))


def ending(tr: Translator, snapshot: Snapshot, view: TableView, tournament: Tournament) -> Screen:
    another = buttons.AnotherTournament(tournament.buy_in, tournament.length)
    rows = keyboard(tr, snapshot, view).closed(
        [another.button(tr.plain("button.another"), "primary")]
    )
    if (record := view.ending) is None:
        key = "tournament.called_off" + "_paid" * bool(tournament.prize_pool)
        why = lines(tr(key), night.why_called_off(tr, snapshot, view.table, bool(tournament.night)))
        return Screen(paragraphs(tr("tournament.title"), why), rows, keep="closed")
    names, picture = _names(tr, record, view.names), None
    if record.finished and snapshot.style.pictures and _champion(record):
        finishers = (specs.Finisher(f.rank, names.labels[f.id], f.prize) for f in record.finishers)
        picture = specs.Podium(tr.plain("picture.tournament"), tuple(finishers))
    return Screen(_summary(tr, record, names), rows, picture, keep="closed")


def own_place(tr: Translator, entry: Entry) -> str:
    record: TournamentRecord = entry.record
    [own] = [finisher for finisher in record.finishers if finisher.id == entry.person]
    if own.chips and not record.finished:
        return tr.plain("tournament.unfinished")
    return tr.plain("tournament.place", rank=own.rank, among=len(record.finishers))


def history_page(tr: Translator, entry: Entry) -> Html:
    return _summary(tr, entry.record, _names(tr, entry.record, entry.names))


def _stakes(tr: Translator, tournament: Tournament) -> Html:
    if not tournament.buy_in:
        return tr("tournament.free")
    return tr("tournament.buy_in", buy_in=tournament.buy_in, pool=_prizes(tournament))


def _prizes(tournament: Tournament) -> str:
    return ", ".join(map(str, tournament.prize_list()))


def _names(tr: Translator, record: TournamentRecord, known: dict[int, str]) -> Roster:
    return Roster(labels(tr, record.joined, known))


def _champion(record: TournamentRecord) -> Finisher | None:
    """A solo tournament can stop with computers level at the top."""
    first, second = record.finishers[:2]
    return first if second.rank > first.rank else None


def _summary(tr: Translator, record: TournamentRecord, names: Roster) -> Html:
    first, second = record.finishers[:2]
    if not record.finished:
        headline = tr("tournament.ended_early" + "_paid" * any(f.paid for f in record.finishers))
    elif second.chips:  # the person is out, and the computers do not play on
        [own] = [finisher for finisher in record.finishers if finisher.id > 0]
        headline = tr("tournament.solo_out", rank=own.rank, among=len(record.finishers))
    else:
        headline = tr("tournament.champion", name=names[first.id])
    rows = (_finisher(tr, record, finisher, names) for finisher in record.finishers)
    return paragraphs(lines(headline, tr("tournament.hands", hands=record.hands)), lines(*rows))


def _finisher(tr: Translator, record: TournamentRecord, who: Finisher, names: Roster) -> Html:
    medal = MEDALS.get(who.rank) if record.finished else None
    by_chips = who.chips and record.finishers[1].chips
    parts = [
        tr("tournament.row", rank=medal or f"{who.rank}.", name=names[who.id]),
        tr("tournament.had", chips=who.chips) if by_chips else None,
        tr("tournament.prize", chips=who.prize) if who.prize else None,
        tr("tournament.points", points=who.points) if who.points else None,
    ]
    return join(" · ", parts)

"""A Yurdon table's message: waiting for players, in mid-hand, showing a result, or closed."""

from dataclasses import replace

from games.sessions.core.snapshots import Snapshot
from games.sessions.core.transaction import CALLED_OFF
from games.sessions.players.proofs import Revealed
from games.sessions.yurdon.closing import Closing
from games.sessions.yurdon.kind import TableView
from games.sessions.yurdon.own_tables import MOST_TABLES
from games.sessions.yurdon.record import HandRecord
from games.sessions.yurdon.state import Table
from games.sessions.yurdon.tables import (
    FINISH_FIRST,
    INVITING,
    MADE_ROOM,
    NO_TABLE,
    OTHER_STAKES,
    OVERVIEW,
)
from games.sessions.yurdon.venues import Friends, Solo
from games.yurdon.deck import MIN_PLAYERS
from games.yurdon.hand import MIN_STACK_ANTES
from handlers import buttons
from handlers.text.labels import labels
from handlers.text.markup import Html, join, lines, paragraphs, signed
from handlers.text.translator import Translator
from handlers.views import (
    chips,
    fairness,
    friends,
    running_hand,
    tournament,
    yurdon_result,
)
from handlers.views.screen import Screen
from handlers.views.table_buttons import keyboard
from handlers.views.yurdon_hand import Roster, worded

MOST_TOTALS = 32  # however many people have come and gone
SHORT_NAMED = 3  # more could outgrow a message at a full table
_NOTICES = {
    CALLED_OFF: "table.called_off",
    OTHER_STAKES: "table.other_ante",
    FINISH_FIRST: "tournament.after_this_hand",
}
_TOURNAMENT_NOTICES = {
    CALLED_OFF: "tournament.restored",
    OTHER_STAKES: "tournament.other_buy_in",
    NO_TABLE: "tournament.in_the_way",
}


def screen(tr: Translator, snapshot: Snapshot, view: TableView) -> Screen:
    made = _screen(tr, snapshot, view)
    if snapshot.notice == MADE_ROOM and not view.result:
        return replace(made, text=lines(made.text, tr("friends.made_room", most=MOST_TABLES)))
    if not (snapshot.notice == INVITING and snapshot.live and snapshot.open):
        return made
    text = paragraphs(made.text, friends.other_tables(tr, view.others, view.viewer))
    return replace(made, text=text, rows=[*friends.to_other_tables(tr, view.others), *made.rows])


def _screen(tr: Translator, snapshot: Snapshot, view: TableView) -> Screen:
    table, names = view.table, _names(tr, view)
    if view.result:
        return _result(tr, snapshot, view, view.result, names)
    if not snapshot.open and view.viewer in table.kicked:
        return Screen(lines(_company(tr, view, names), tr("friends.kicked")), keep="closed")
    if not snapshot.open and (
        not table.closed or snapshot.delivery.left_after not in (None, table.played)
    ):
        back = buttons.ComeBack(snapshot.session).button(tr.plain("friends.come_back"))
        why = "friends.unseated" if view.viewer in table.unseated else "friends.left"
        return Screen(lines(_company(tr, view, names), tr(why)), [[back]], keep="closed")
    if table.closed:
        return _closed(tr, snapshot, view, names)
    if table.current:
        notice = _notice(tr, snapshot, view, names)
        rows = keyboard(tr, snapshot, view).in_hand(table.current)
        text = running_hand.text(tr, snapshot, view, names, notice, len(rows))
        # At the deal, Pass is new for everyone.
        to_act = table.current.to_act if snapshot.delivery.turn else None
        return Screen(text, rows, to_act=to_act)
    if table.tournament:
        made = tournament.waiting(tr, snapshot, view, table.tournament, names)
    else:
        keys = keyboard(tr, snapshot, view)
        made = Screen(_waiting(tr, view, names), [keys.invite(), *keys.between_hands()])
    made = _with_link(tr, snapshot, view, made)
    honest = tr("table.honest") if table.computers and not table.played else None
    promise = fairness.promise(tr, snapshot.username, view.hash) if view.hash else None
    return replace(
        made,
        text=paragraphs(honest, lines(made.text, promise), _notice(tr, snapshot, view, names)),
    )


def _names(tr: Translator, view: TableView) -> Roster:
    """Entrants come first, so that namesakes keep their numbers when one of them is out."""
    table = view.table
    played = view.result.played if view.result else table.current
    seated = [player.id for player in sorted((*(played.players if played else ()), *table.players))]
    opener = [table.opener] if isinstance(table.venue, Friends) else []
    return Roster(labels(tr, [*table.entrants, *seated, *table.totals, *opener], view.names))


def _company(tr: Translator, view: TableView, names: Roster) -> Html:
    """Which of their tables it was. Someone who has left is not told who came later."""
    return tr("friends.opened_by", name=names[view.table.opener], ante=view.table.ante)


def _with_link(tr: Translator, snapshot: Snapshot, view: TableView, made: Screen) -> Screen:
    """While a table of friends has room, and is new, or lonely, or the link was asked for."""
    table, venue = view.table, view.table.venue
    wanted = not table.played or len(table.players) < MIN_PLAYERS or snapshot.notice == INVITING
    if not (isinstance(venue, Friends) and wanted and len(table.players) < venue.seats):
        return made
    text = lines(made.text, friends.link_line(tr, snapshot.username, venue.link))
    rows = [friends.share_button(tr, snapshot.username, venue.link), *made.rows]
    return replace(made, text=text, rows=rows)


def _notice(tr: Translator, snapshot: Snapshot, view: TableView, names: Roster) -> Html | None:
    table = view.table
    if snapshot.notice == INVITING and isinstance(table.venue, Friends) and table.current:
        return friends.link_line(tr, snapshot.username, table.venue.link)
    keys = _NOTICES
    if table.tournament:
        if snapshot.notice == OVERVIEW and not (table.closed or table.paused):
            return tournament.overview(tr, view, table.tournament, names)
        keys = _TOURNAMENT_NOTICES
    if table.closing and snapshot.notice != CALLED_OFF:
        return None
    key = keys.get(snapshot.notice or "")
    return worded(tr, table, key, ante=table.ante) if key else None


def _waiting(tr: Translator, view: TableView, names: Roster) -> Html:
    table = view.table
    seats = (
        tr("table.sitter", number=number, name=running_hand.sitter(tr, view, names, player))
        for number, player in enumerate(table.ids, 1)
    )
    return paragraphs(
        lines(tr("table.title", ante=table.ante), None if table.played else tr("table.pitch")),
        lines(tr("table.seats", taken=len(table.players), most=table.venue.seats), *seats),
        lines(_prompt(tr, view), _before_the_deal(tr, view, names)),
    )


def _prompt(tr: Translator, view: TableView) -> Html | None:
    """Someone who is short of chips is told about that instead."""
    table = view.table
    if len(table.players) - len(view.short) < MIN_PLAYERS <= len(table.players):
        others_are_short = view.viewer and view.viewer not in view.short
        least = MIN_STACK_ANTES * table.ante
        return tr("refused.short_table", least=least) if others_are_short else None
    if view.short and isinstance(table.venue, Solo):
        return None
    return worded(
        tr, table, "table.ready" if len(table.players) >= MIN_PLAYERS else "table.waiting"
    )


def _result(
    tr: Translator, snapshot: Snapshot, view: TableView, record: HandRecord, names: Roster
) -> Screen:
    table, live, score = view.table, snapshot.live, friends.scores(tr, view.scores, names)
    totals, following = score or _totals_line(tr, record, names), None
    links, next_hash = None, view.hash if live else None
    if draw := record.played.draw:
        revealed = Revealed(draw.secret, snapshot.session, record.played.number)
        links = fairness.reveal(tr, snapshot.username, revealed, next_hash, with_hash=True)
    keys, rows = keyboard(tr, snapshot, view), []
    if live and table.tournament:
        rows = keys.in_tournament()
        totals = lines(score, tournament.standings(tr, table, names))
        following = tournament.between_hands(tr, view, table.tournament, names)
    elif live:
        rows = keys.between_hands()
        following = _before_the_deal(tr, view, names)
        if view.short or {*table.ids} != {*record.played.ids}:
            seated = running_hand.listed(tr, "table.seated", view, names, table.ids)
            following = lines(seated or tr("table.empty"), following)
        if table.at_own_pace and snapshot.is_quiet and len(table.players) >= MIN_PLAYERS:
            following = lines(following, None if view.short else tr("friends.deal_waits"))
    lasting = lines(
        yurdon_result.lost_seats(tr, record, names), tournament.knock_outs(tr, table, record, names)
    )
    text = lines(
        yurdon_result.title(tr, record),
        links,
        totals,
        yurdon_result.show(tr, record, names),
        yurdon_result.summary(tr, record, names),
        lasting,
        following,
    )
    if table.closing is Closing.FINISHED:
        rows = [keys.review()]
    # Each friend has a copy, so an ordinary result is text, which the next hand can replace.
    went_away = record.tournament and view.viewer in record.played.unseated
    reusable = isinstance(table.venue, Friends) and not (record.knocked_out or went_away)
    kept = lines(yurdon_result.yurdons(tr, record, names), lasting)
    trace: Html | None = Html("") if reusable else kept
    if isinstance(table.venue, Solo):  # its results stay, as those of private Bura do
        trace = None
    drawn = snapshot.style.pictures and not reusable
    picture = yurdon_result.picture(tr, record, names) if drawn else None
    made = Screen(text, rows, picture, f"result {snapshot.result}", trace)
    return _with_link(tr, snapshot, view, made) if live and not table.tournament else made


def _closed(tr: Translator, snapshot: Snapshot, view: TableView, names: Roster) -> Screen:
    table = view.table
    if table.tournament:
        ending = tournament.ending(tr, snapshot, view, table.tournament)
        text = paragraphs(ending.text, _notice(tr, snapshot, view, names))
        return replace(ending, text=text)
    rows = (
        tr("table.total", name=names[player], net=signed(net))
        for player, net in _best_first(table.totals)[:MOST_TOTALS]
    )
    text = paragraphs(
        _company(tr, view, names)
        if isinstance(table.venue, Friends)
        else tr("table.title", ante=table.ante),
        lines(tr("table.evening", hands=table.played), *rows) if table.totals else None,
        _notice(tr, snapshot, view, names),
        tr(_why_closed(table)),
    )
    return Screen(text, keyboard(tr, snapshot, view).closed([]), keep="closed")


def _why_closed(table: Table) -> str:
    by_command = table.closing in (Closing.ASKED, Closing.IDLE, Closing.UNREACHABLE)
    if by_command and isinstance(table.venue, Friends):
        return "friends.closed"
    return f"table.closed.{table.closing}"


def _totals_line(tr: Translator, record: HandRecord, names: Roster) -> Html | None:
    totals = _best_first(record.totals)
    listed = join(", ", (tr("table.total", name=names[p], net=signed(net)) for p, net in totals))
    return tr("table.totals", totals=listed) if totals and record.played.number > 1 else None


def _best_first(totals: dict[int, int]) -> list[tuple[int, int]]:
    return sorted(totals.items(), key=lambda item: -item[1])


def _before_the_deal(tr: Translator, view: TableView, names: Roster) -> Html:
    table, viewer = view.table, view.viewer
    short = [p for p in table.ids if p in view.short and viewer in (None, p)][:SHORT_NAMED]
    needed = tr("table.short", least=view.short[short[0]].needed) if short else None
    steps = {player: chips.advice(tr, view.short[player], not viewer) for player in short}
    changes = running_hand.changes(tr, view)
    if viewer:
        return lines(needed, *steps.values(), changes, tr("bura.balance", chips=view.free))
    named = (f"{names[player]}: {step}" for player, step in steps.items())
    return lines(tr("table.unranked") if table.computers else None, needed, *named, changes)

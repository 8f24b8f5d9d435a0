"""A Yurdon table's message: waiting for players, in mid-hand, showing a result, or closed."""

from dataclasses import replace

from games.sessions.core.snapshots import Snapshot
from games.sessions.core.transaction import CALLED_OFF
from games.sessions.yurdon.kind import TableView
from games.sessions.yurdon.record import HandRecord
from games.sessions.yurdon.state import MOST_WITH_COMPUTERS
from games.sessions.yurdon.tables import FINISH_FIRST, NO_TABLE, OTHER_STAKES, OVERVIEW
from games.yurdon.deck import MAX_PLAYERS, MIN_PLAYERS
from handlers import buttons
from handlers.text.labels import labels
from handlers.text.markup import Html, join, lines, paragraphs, signed
from handlers.text.translator import Translator
from handlers.views import chips, night, running_hand, table_buttons, tournament, yurdon_result
from handlers.views.screen import Screen
from handlers.views.yurdon_hand import Roster, last_moves, roster

MOST_TOTALS = 32  # however many people have come and gone
SHORT_NAMED = 3  # more could outgrow a message at a full table


def screen(tr: Translator, snapshot: Snapshot, view: TableView) -> Screen:
    table = view.table
    played = view.result.played if view.result else table.current
    players = (*(played.players if played else ()), *table.players)
    names = roster(tr, players, view.names, others=table.totals)
    if table.tournament:  # so that namesakes keep their numbers when one of them is out
        names = Roster(labels(tr, [*table.tournament.paid, *names.labels], view.names))
    if view.result:
        return _result(tr, snapshot, view, view.result, names)
    if table.closed:
        return _closed(tr, snapshot, view, names)
    if table.current:
        text = running_hand.text(tr, snapshot, view, table.current, names)
        rows = table_buttons.in_hand(tr, snapshot, table, table.current)
        # At the deal, Pass is new for everyone.
        to_act = table.current.to_act if snapshot.delivery.turn else None
        return Screen(lines(_notice(tr, snapshot, view, names), text), rows, to_act=to_act)
    if table.night and table.tournament and not table.tournament.started:
        seats = tournament.seat_buttons(tr, snapshot, table.tournament.buy_in)
        made = night.entries(tr, snapshot, table, names, seats)
    elif table.tournament and not table.tournament.started:
        made = tournament.entries(tr, snapshot, table, table.tournament, names)
    else:
        made = Screen(
            _waiting(tr, view, names, snapshot.place.private),
            table_buttons.between_hands(tr, snapshot, view),
        )
    if not (table.played or table.night or snapshot.place.private):
        made = replace(made, rows=[_invite_me(tr), *made.rows])
    return replace(made, text=paragraphs(made.text, _notice(tr, snapshot, view, names)))


def _notice(tr: Translator, snapshot: Snapshot, view: TableView, names: Roster) -> Html | None:
    table = view.table
    if snapshot.notice == OVERVIEW and table.tournament and not (table.closed or table.paused):
        return tournament.overview(tr, table, table.tournament, names)
    if snapshot.notice == CALLED_OFF:
        return tr("tournament.restored" if table.tournament else "table.called_off")
    keys = {
        OTHER_STAKES: "tournament.other_buy_in" if table.tournament else "table.other_ante",
        NO_TABLE: "tournament.in_the_way",
        FINISH_FIRST: "tournament.after_this_hand",
    }
    key = None if table.closing else keys.get(snapshot.notice or "")
    return tr(key, ante=table.ante) if key else None


def _waiting(tr: Translator, view: TableView, names: Roster, private: bool) -> Html:
    table = view.table
    if table.tournament:
        between = tournament.between_hands(tr, view, table.tournament, names, private)
        return lines(tr("tournament.title"), tournament.standings(tr, table, names), between)
    seats = (
        tr("table.sitter", number=number, name=running_hand.sitter(tr, view, names, player))
        for number, player in enumerate(table.ids, 1)
    )
    step = ("ready" if len(table.players) >= MIN_PLAYERS else "waiting") + "_private" * private
    too_poor = len(table.players) - len(view.short) < MIN_PLAYERS <= len(table.players)
    prompt = None if too_poor or (private and view.short) else tr(f"table.{step}")
    return paragraphs(
        lines(tr("table.title", ante=table.ante), None if table.played else tr("table.pitch")),
        lines(
            tr(
                "table.seats",
                taken=len(table.players),
                most=MOST_WITH_COMPUTERS if private else MAX_PLAYERS,
            ),
            *seats,
        ),
        lines(prompt, _before_the_deal(tr, view, names, private)),
    )


def _result(
    tr: Translator, snapshot: Snapshot, view: TableView, record: HandRecord, names: Roster
) -> Screen:
    table, private, live = view.table, snapshot.place.private, snapshot.live
    totals, following = _totals_line(tr, record, names), None
    if live and table.tournament:
        totals = tournament.standings(tr, table, names)
        following = tournament.between_hands(tr, view, table.tournament, names, private)
    elif live:
        following = _before_the_deal(tr, view, names, private)
        if view.short or {*table.ids} != {*record.played.ids}:
            seated = running_hand.listed(tr, "table.seated", view, names, table.ids)
            following = lines(seated or tr("table.empty"), following)
    text = lines(
        yurdon_result.title(tr, record),
        totals,
        yurdon_result.summary(tr, record, names, last_moves(tr, record.played, names)),
        tournament.knock_outs(tr, record, names),
        following,
    )
    rows = table_buttons.between_hands(tr, snapshot, view) if live else []
    picture = yurdon_result.picture(tr, record, names) if snapshot.style.pictures else None
    trace = yurdon_result.trace(tr, record, names)
    return Screen(text, rows, picture, keep=f"result {snapshot.result}", trace=trace)


def _closed(tr: Translator, snapshot: Snapshot, view: TableView, names: Roster) -> Screen:
    table = view.table
    invite = [] if snapshot.place.private else _invite_me(tr)
    if table.tournament:
        ending = tournament.ending(tr, snapshot, view, table.tournament)
        text = paragraphs(ending.text, _notice(tr, snapshot, view, names))
        return replace(ending, text=text, rows=[*ending.rows, invite])
    rows = (
        tr("table.total", name=names[player], net=signed(net))
        for player, net in _best_first(table.totals)[:MOST_TOTALS]
    )
    text = paragraphs(
        tr("table.title", ante=table.ante),
        lines(tr("table.evening", hands=table.played), *rows) if table.totals else None,
        _notice(tr, snapshot, view, names),
        tr(f"table.closed.{table.closing}"),
    )
    return Screen(text, [invite], keep="closed")


def _totals_line(tr: Translator, record: HandRecord, names: Roster) -> Html | None:
    totals = _best_first(record.totals)
    listed = join(", ", (tr("table.total", name=names[p], net=signed(net)) for p, net in totals))
    return tr("table.totals", totals=listed) if totals and record.played.number > 1 else None


def _best_first(totals: dict[int, int]) -> list[tuple[int, int]]:
    return sorted(totals.items(), key=lambda item: -item[1])


def _before_the_deal(tr: Translator, view: TableView, names: Roster, private: bool) -> Html:
    table = view.table
    short = [player for player in table.ids if player in view.short][:SHORT_NAMED]
    steps = {player: chips.advice(tr, view.short[player]) for player in short}
    return lines(
        tr("table.unranked") if table.computers and not private else None,
        tr("table.short", least=view.short[short[0]].needed) if short else None,
        *(step if private else f"{names[player]}: {step}" for player, step in steps.items()),
        running_hand.changes(tr, view),
        tr("bura.balance", chips=view.free) if private else None,
    )


def _invite_me(tr: Translator) -> buttons.Row:
    return [buttons.InviteMe().button(tr.plain("button.invite_me"))]

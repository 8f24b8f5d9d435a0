"""A Yurdon table's message: waiting for players, in mid-hand, showing a result, or closed."""

from dataclasses import replace

from games.sessions.core.snapshots import Snapshot
from games.sessions.core.transaction import CALLED_OFF
from games.sessions.yurdon.kind import TableView
from games.sessions.yurdon.record import HandRecord
from games.sessions.yurdon.state import MOST_WITH_COMPUTERS, Closing, Table
from games.sessions.yurdon.tables import (
    AT_FRIENDS,
    FINISH_FIRST,
    INVITING,
    NO_TABLE,
    OTHER_STAKES,
    OVERVIEW,
)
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
    night,
    running_hand,
    table_buttons,
    tournament,
    yurdon_result,
)
from handlers.views.screen import Screen
from handlers.views.yurdon_hand import Roster, company, last_moves, roster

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
    if not snapshot.open and (
        not table.closed or snapshot.delivery.left_after not in (None, table.played)
    ):
        back = buttons.ComeBack(snapshot.session).button(tr.plain("friends.come_back"))
        return Screen(tr("friends.left"), [[back]], keep="closed")
    if table.closed:
        return _closed(tr, snapshot, view, names)
    if table.current:
        notice = _notice(tr, snapshot, view, names)
        text = running_hand.text(tr, snapshot, view, table.current, names, notice)
        rows = table_buttons.in_hand(tr, snapshot, view, table.current)
        # At the deal, Pass is new for everyone.
        to_act = table.current.to_act if snapshot.delivery.turn else None
        return Screen(text, rows, to_act=to_act)
    if table.night and table.tournament and not table.tournament.started:
        seats = table_buttons.seat_buttons(tr, snapshot, view, table.tournament.buy_in)
        made = night.entries(tr, snapshot, table, names, seats)
    elif table.tournament and not table.tournament.started:
        made = tournament.entries(tr, snapshot, view, table.tournament, names)
    else:
        made = Screen(
            _waiting(tr, view, names),
            table_buttons.between_hands(tr, snapshot, view),
        )
    if table.in_group and not (table.played or table.night):
        made = replace(made, rows=[_invite_me(tr), *made.rows])
    made = _with_link(tr, snapshot, view, made)
    honest = tr("table.honest") if table.computers and not table.played else None
    promise = fairness.promise(tr, snapshot.username, view.hash) if view.hash else None
    return replace(
        made,
        text=paragraphs(lines(honest, promise), made.text, _notice(tr, snapshot, view, names)),
    )


def _with_link(tr: Translator, snapshot: Snapshot, view: TableView, made: Screen) -> Screen:
    """While a table of friends has room, and is new, or lonely, or the link was asked for."""
    table = view.table
    wanted = not table.played or len(table.players) < MIN_PLAYERS or snapshot.notice == INVITING
    if not (table.link and wanted and len(table.players) < table.most_people):
        return made
    text = lines(made.text, friends.link_line(tr, snapshot.username, table.link))
    rows = [friends.share_button(tr, snapshot.username, table.link), *made.rows]
    return replace(made, text=text, rows=rows)


def _notice(tr: Translator, snapshot: Snapshot, view: TableView, names: Roster) -> Html | None:
    table = view.table
    if snapshot.notice == OVERVIEW and table.tournament and not (table.closed or table.paused):
        return tournament.overview(tr, view, table.tournament, names)
    if snapshot.notice == CALLED_OFF:
        return tr("tournament.restored" if table.tournament else "table.called_off")
    if snapshot.notice == INVITING and table.link and table.current:
        return friends.link_line(tr, snapshot.username, table.link)
    keys = {
        AT_FRIENDS: "friends.in_the_way",
        OTHER_STAKES: "tournament.other_buy_in" if table.tournament else "table.other_ante",
        NO_TABLE: "tournament.in_the_way",
        FINISH_FIRST: "tournament.after_this_hand",
    }
    key = None if table.closing else keys.get(snapshot.notice or "")
    return tr(key, ante=table.ante) if key else None


def _waiting(tr: Translator, view: TableView, names: Roster) -> Html:
    table = view.table
    if table.tournament:
        between = tournament.between_hands(tr, view, table.tournament, names)
        return lines(tr("tournament.title"), tournament.standings(tr, table, names), between)
    seats = (
        tr("table.sitter", number=number, name=running_hand.sitter(tr, view, names, player))
        for number, player in enumerate(table.ids, 1)
    )
    step = ("ready" if len(table.players) >= MIN_PLAYERS else "waiting") + company(table)
    too_poor = len(table.players) - len(view.short) < MIN_PLAYERS <= len(table.players)
    prompt = None if too_poor or (table.solo and view.short) else tr(f"table.{step}")
    if too_poor and table.link and view.viewer not in view.short:
        prompt = tr("refused.short_table", least=MIN_STACK_ANTES * table.ante)
    return paragraphs(
        lines(tr("table.title", ante=table.ante), None if table.played else tr("table.pitch")),
        lines(
            tr(
                "table.seats",
                taken=len(table.players),
                most=MOST_WITH_COMPUTERS if table.solo else table.most_people,
            ),
            *seats,
        ),
        lines(prompt, _before_the_deal(tr, view, names)),
    )


def _result(
    tr: Translator, snapshot: Snapshot, view: TableView, record: HandRecord, names: Roster
) -> Screen:
    table, live, score = view.table, snapshot.live, friends.scores(tr, view.scores, names)
    totals, following = score or _totals_line(tr, record, names), None
    draw, next_hash = record.played.draw, view.hash if live else None
    if live and table.tournament:
        totals = lines(score, tournament.standings(tr, table, names))
        following = tournament.between_hands(tr, view, table.tournament, names)
    elif live:
        following = _before_the_deal(tr, view, names)
        if view.short or {*table.ids} != {*record.played.ids}:
            seated = running_hand.listed(tr, "table.seated", view, names, table.ids)
            following = lines(seated or tr("table.empty"), following)
    text = lines(
        yurdon_result.title(tr, record),
        fairness.reveal(tr, snapshot.username, draw.secret, next_hash) if draw else None,
        totals,
        yurdon_result.summary(
            tr, record, names, last_moves(tr, record.played, names, but_passes=True)
        ),
        tournament.knock_outs(tr, record, names),
        following,
    )
    rows = table_buttons.between_hands(tr, snapshot, view) if live else []
    if table.closing is Closing.FINISHED:
        rows = [table_buttons.review(tr, view)]
    # Each friend has a copy, so an ordinary result is text, which the next hand can replace.
    reusable = bool(table.link) and not record.knocked_out
    trace = Html("") if reusable else yurdon_result.trace(tr, record, names)
    drawn = snapshot.style.pictures and not reusable
    picture = yurdon_result.picture(tr, record, names) if drawn else None
    made = Screen(text, rows, picture, f"result {snapshot.result}", trace, reusable)
    return _with_link(tr, snapshot, view, made) if live and not table.tournament else made


def _closed(tr: Translator, snapshot: Snapshot, view: TableView, names: Roster) -> Screen:
    table = view.table
    invite = _invite_me(tr) if table.in_group else []
    if table.link and table.closing is not Closing.REPLACED:
        invite = [buttons.Rematch(snapshot.session).button(tr.plain("friends.again"), "primary")]
    if table.tournament:
        ending = tournament.ending(tr, snapshot, view, table.tournament)
        text = paragraphs(ending.text, _notice(tr, snapshot, view, names))
        return replace(ending, text=text, rows=[invite] if table.link else [*ending.rows, invite])
    rows = (
        tr("table.total", name=names[player], net=signed(net))
        for player, net in _best_first(table.totals)[:MOST_TOTALS]
    )
    text = paragraphs(
        tr("table.title", ante=table.ante),
        lines(tr("table.evening", hands=table.played), *rows) if table.totals else None,
        _notice(tr, snapshot, view, names),
        tr(_why_closed(table)),
    )
    return Screen(text, [invite], keep="closed")


def _why_closed(table: Table) -> str:
    by_command = table.closing in (Closing.ASKED, Closing.IDLE, Closing.UNREACHABLE)
    return "friends.closed" if table.link and by_command else f"table.closed.{table.closing}"


def _totals_line(tr: Translator, record: HandRecord, names: Roster) -> Html | None:
    totals = _best_first(record.totals)
    listed = join(", ", (tr("table.total", name=names[p], net=signed(net)) for p, net in totals))
    return tr("table.totals", totals=listed) if totals and record.played.number > 1 else None


def _best_first(totals: dict[int, int]) -> list[tuple[int, int]]:
    return sorted(totals.items(), key=lambda item: -item[1])


def _before_the_deal(tr: Translator, view: TableView, names: Roster) -> Html:
    table, private = view.table, view.viewer is not None
    short = [p for p in table.ids if p in view.short and view.viewer in (None, p)][:SHORT_NAMED]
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

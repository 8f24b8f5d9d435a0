"""A Yurdon table's message: waiting for players, in mid-hand, or showing a result."""

from games.sessions.frames import Frame, TableView
from games.sessions.table import Dealt, Notice, Table, is_computer
from games.yurdon.betting import options
from games.yurdon.deck import MAX_PLAYERS, MIN_PLAYERS, ranks_for
from games.yurdon.hand import MIN_STACK_ANTES, Action
from handlers.screen import Screen
from handlers.views import table_buttons, yurdon_result
from handlers.views.yurdon_hand import Roster, moves, own_cards, roster
from handlers.words import Html, Words, join, lines, paragraphs, quote

LAST_MOVES = 3
MOST_LAST_MOVES = 8


def screen(words: Words, frame: Frame, view: TableView) -> Screen:
    table, dealt = view.table, view.result or view.table.dealt
    names = roster(words, (*(dealt.sitters if dealt else ()), *table.sitters), view.names)
    private = frame.place.private
    if view.result:
        text = paragraphs(
            yurdon_result.summary(words, view.result, names),
            _last_moves(words, view.result, names),
            _next_hand(words, view, names) if frame.live else None,
        )
        rows = table_buttons.between_hands(words, frame, table) if frame.live else []
        picture = yurdon_result.picture(words, view.result, names) if frame.style.pictures else None
        return Screen(text, rows, picture, keep=f"result {view.result.number}")
    if table.dealt:
        body = _running(words, view, table.dealt, names, private)
        rows = table_buttons.in_hand(words, frame, table.dealt)
    else:
        body = _waiting(words, view, names, private)
        rows = table_buttons.between_hands(words, frame, table)
    return Screen(_with_notice(words, table, names, body), rows)


def _with_notice(words: Words, table: Table, names: Roster, body: Html) -> Html:
    if table.notice is Notice.REMINDER and table.dealt and table.dealt.to_act:
        return paragraphs(words("table.reminder", name=names.mention(table.dealt.to_act)), body)
    if table.notice is Notice.ALREADY_OPEN and not table.closing:
        return paragraphs(body, words("table.already_open"))
    return body


def _waiting(words: Words, view: TableView, names: Roster, private: bool) -> Html:
    table = view.table
    title = words("table.title", ante=table.ante)
    if table.closing:
        return paragraphs(title, words(f"table.closed.{table.closing}"))
    seats = (
        words("table.sitter", number=number, name=_sitter(words, view, names, player))
        for number, player in enumerate(table.players, 1)
    )
    step = ("ready" if len(table.sitters) >= MIN_PLAYERS else "waiting") + "_private" * private
    return paragraphs(
        lines(title, None if table.played else words("table.pitch")),
        lines(words("table.seats", taken=len(table.sitters), most=MAX_PLAYERS), *seats),
        lines(words(f"table.{step}"), _short_of_chips(words, view)),
    )


def _running(words: Words, view: TableView, dealt: Dealt, names: Roster, private: bool) -> Html:
    hand, table = dealt.hand, view.table
    assert hand.turn is not None
    player = dealt.players[hand.turn]
    waiting = [p for p in table.players if p not in dealt.players or p in dealt.left]
    sized = any(option.least < option.most for option in options(hand))
    can_show = any(option.action is Action.SHOW for option in options(hand))
    return paragraphs(
        lines(
            words("table.hand", number=dealt.number, ante=hand.ante),
            words("table.deck", ranks=words.cards(ranks_for(len(hand.seats)))),
        ),
        lines(*(_seat(words, dealt, index, names) for index in range(len(hand.seats)))),
        lines(
            words("table.pot" if hand.stake else "table.pot_only", pot=hand.pot, stake=hand.stake),
            _last_moves(words, dealt, names),
        ),
        lines(
            own_cards(words, hand.seats[hand.turn].cards) if private else None,
            words("table.turn", name=names[player] if private else names.mention(player)),
            _countdown(words, view),
        ),
        lines(
            words("table.show_needs_two") if len(hand.still_in) > 2 and not can_show else None,
            words("table.other_amount") if sized else None,
            _listed(words, "table.next_hand", view, names, waiting),
            words("table.closing") if table.closing else None,
        ),
    )


def _seat(words: Words, dealt: Dealt, index: int, names: Roster) -> Html:
    hand, player = dealt.hand, dealt.players[index]
    seat = hand.seats[index]
    if seat.passed:
        state = "passed"
    elif seat.all_in:
        state = "all_in"
    else:
        state = "to_act" if index == hand.turn else "in"
    marks = (
        words("table.dealer") if index == len(hand.seats) - 1 else None,
        words("table.leaving") if player in dealt.left and not seat.passed else None,
    )
    line = words(f"table.seat.{state}", name=names[player], chips=seat.left or seat.paid)
    return join(" · ", (line, *marks))


def _last_moves(words: Words, dealt: Dealt, names: Roster) -> Html:
    # Computers move at once, so the list is long enough to show what they all did.
    computers = sum(map(is_computer, dealt.players))
    return quote(moves(words, dealt, names, min(max(LAST_MOVES, computers + 1), MOST_LAST_MOVES)))


def _countdown(words: Words, view: TableView) -> Html | None:
    if view.deadline is None:
        return None
    return words(
        "table.countdown", unix=int(view.deadline), seconds=max(0, round(view.deadline - view.now))
    )


def _next_hand(words: Words, view: TableView, names: Roster) -> Html:
    table = view.table
    if table.closing:
        return words(f"table.closed.{table.closing}")
    seated = _listed(words, "table.seated", view, names, table.players)
    return lines(seated or words("table.empty"), _short_of_chips(words, view))


def _listed(
    words: Words, key: str, view: TableView, names: Roster, players: list[int]
) -> Html | None:
    listed = join(", ", (_sitter(words, view, names, player) for player in players))
    return words(key, names=listed) if players else None


def _sitter(words: Words, view: TableView, names: Roster, player: int) -> str:
    return words("table.sits_out", name=names[player]) if player in view.short else names[player]


def _short_of_chips(words: Words, view: TableView) -> Html | None:
    return words("table.short", least=MIN_STACK_ANTES * view.table.ante) if view.short else None

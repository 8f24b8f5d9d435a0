"""Dealing and playing a hand at a Yurdon table."""

from dataclasses import replace

from games.cards import Cards
from games.sessions.croupier import commit, save_unseen, turn_of, with_hand, with_move
from games.sessions.seating import Address, find, restyled
from games.sessions.table import TABLE, Closing, Dealt, Notice, Table, is_computer
from games.sessions.wallet import free_chips
from games.sessions.work import YURDON, Person, Refused, Stale, Work
from games.yurdon import betting
from games.yurdon.deck import MIN_PLAYERS, deck_for
from games.yurdon.hand import MAX_STACK_ANTES, MIN_STACK_ANTES, PASS, Action, Move
from storage import people, seen, sessions
from storage.sessions import Place, Session

TIMEOUTS_ALLOWED = 2


def deal(work: Work, address: Address, person: Person, played: int) -> None:
    session, table = find(work, address)
    if table.dealt or played != table.played:
        raise Stale("already_dealt")
    if person.id not in table.players:
        raise Refused("not_seated")
    if len(table.sitters) < MIN_PLAYERS:
        raise Refused("needs_two")
    least, most = MIN_STACK_ANTES * table.ante, MAX_STACK_ANTES * table.ante
    means = {p: most if is_computer(p) else free_chips(work, p) for p in table.players}
    stacks = {player: min(chips, most) for player, chips in means.items() if chips >= least}
    if len(stacks) < MIN_PLAYERS or all(map(is_computer, stacks)):
        raise Refused("short_table" if person.id in stacks else "short_seat", least=least)
    people.rename(work.db, person.id, person.name)
    styled = restyled(work, session, table, person)
    commit(work, session, table, styled.deal(stacks, work.chance.shuffled(deck_for(len(stacks)))))


def tap_move(
    work: Work,
    address: Address,
    person: int,
    turn: tuple[int, int],
    chips: int,
    show: bool,
    tap: str,
) -> Move | None:
    """Make a move from its button. An all-in is returned unmade, to wait for a second tap."""
    session, table = find(work, address)
    if turn != turn_of(table):
        to_act = table.dealt.to_act if table.dealt else None
        raise Stale("hand_over" if to_act is None else "moved_on" if to_act != person else "yours")
    hand = _on_turn(table, person).hand
    for move in betting.offers(hand):
        if (move.chips, move.action is Action.SHOW) == (chips, show):
            break
    else:
        raise Refused("unknown_button")
    assert hand.turn is not None
    if move.chips == hand.seats[hand.turn].left:
        new_tap = seen.first_time(work.db, tap, work.now)  # a repeated update is no second tap
        if not (new_tap and table.armed == move):
            save_unseen(work, session, replace(table, armed=move))
            return move
    _make(work, session, table, person, move)
    return None


def bet(work: Work, place: Place, person: int, chips: int) -> None:
    session, table = find(work, place)
    hand = _on_turn(table, person).hand
    try:
        move = betting.paying(hand, chips)
    except betting.IllegalMove:
        paid = betting.options(hand)[1:]
        least, most = min(option.least for option in paid), max(option.most for option in paid)
        raise Refused("bet_range" if least < most else "bet_only", least=least, most=most) from None
    _make(work, session, table, person, move)


def bet_by_number(
    work: Work, place: Place, person: int, chips: int, replying_to: int | None
) -> bool:
    """A number is a bet only from the player to act. Returns whether it was one.

    `replying_to` is the message it answers, unless that is known to ask for an amount.
    """
    session = sessions.open_at(work.db, YURDON, place)
    if session and replying_to in (None, session.posting.message_id):
        dealt = TABLE.load(session.state).dealt
        if dealt and dealt.to_act == person:
            bet(work, place, person, chips)
            return True
    return False


def own_cards(work: Work, address: Address, person: int) -> Cards:
    _, table = find(work, address)
    dealt = _dealt_in(table, person)
    return dealt.hand.seats[dealt.players.index(person)].cards


def ring(work: Work, session_id: int) -> None:
    """Do what the table's timer was set for, unless the table has moved on."""
    session = sessions.by_id(work.db, session_id)
    if not session or session.timing.due_at is None or session.timing.due_at > work.now:
        return
    table = TABLE.load(session.state)
    if table.dealt is None:
        after = replace(table, closing=Closing.IDLE)
    elif session.timing.stuck_since is not None:
        after = abandoned(table)
    elif not table.reminded:
        after = replace(table.posted_again(Notice.REMINDER), reminded=True)
    else:
        after = _timed_out(table, table.dealt)
    commit(work, session, table, after)


def abandoned(table: Table) -> Table:
    if table.dealt:
        table = with_hand(table, betting.cut_short(table.dealt.hand))
    return replace(table, closing=Closing.UNREACHABLE)


def _timed_out(table: Table, dealt: Dealt) -> Table:
    player = dealt.to_act
    assert player is not None
    dealt = replace(dealt, timed_out=(*dealt.timed_out, player))
    count = table.timeouts(player) + 1
    if count < TIMEOUTS_ALLOWED:
        return with_move(replace(table, dealt=dealt), PASS).with_timeouts(player, count)
    dealt = replace(dealt, unseated=(*dealt.unseated, player))
    return with_move(replace(table, dealt=dealt), PASS).unseat(player)


def _make(work: Work, session: Session, table: Table, person: int, move: Move) -> None:
    commit(work, session, table, with_move(table, move).with_timeouts(person, 0))


def _dealt_in(table: Table, person: int) -> Dealt:
    if table.dealt is None:
        raise Refused("no_hand")
    if person not in table.dealt.players:
        raise Refused("not_dealt_in" if person in table.players else "not_playing")
    return table.dealt


def _on_turn(table: Table, person: int) -> Dealt:
    dealt = _dealt_in(table, person)
    if dealt.to_act != person:
        raise Refused("not_your_turn" if person in dealt.in_play else "passed")
    return dealt

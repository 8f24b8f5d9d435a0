"""Carries a table from one stored state to the next: forced moves, chips, history, the timer."""

from dataclasses import replace

from games.computer.player import choose
from games.computer.view import view
from games.sessions.core import timing
from games.sessions.core.transaction import Transaction
from games.sessions.yurdon import tournament_clock
from games.sessions.yurdon.bankroll import bankroll_of
from games.sessions.yurdon.record import HandRecord
from games.sessions.yurdon.state import TABLE, YURDON, Table, TableHand, is_computer
from games.sessions.yurdon.tournament_clock import NEXT_DEAL_SECONDS
from games.yurdon import betting
from games.yurdon.deck import deck_for
from games.yurdon.hand import PASS, Rules
from games.yurdon.score import is_yurdon, score
from storage import history, preferences, sessions
from storage.sessions import Place, Session, Timer

DEFAULT_CIRCLES = 10
EMPTY_SECONDS = 600
WAITING_SECONDS = 1800
TOURNAMENT_WAIT_SECONDS = 3600  # for its start, or for someone to come back
PAUSE_SECONDS = 600


def commit(tx: Transaction, session: Session, before: Table, table: Table) -> None:
    # Entries that are called off say so in a new message: nobody would notice an edit.
    called_off = table.closed and table.tournament and not table.tournament.started
    (tx.repost if called_off else tx.save)(advance(tx, session, before, table))


def advance(tx: Transaction, session: Session, before: Table, table: Table) -> Session:
    """Everything that follows from a change to the table. The caller stores the session."""
    bankroll = bankroll_of(table)
    table = _play_forced_moves(tx, tournament_clock.read(tx, session, table))
    bankroll.move_chips(tx, session, before, table)
    if table.current and table.current.hand.over:
        _count_yurdons(tx, table.current)
        record = HandRecord.of(table.current)
        between_hands = replace(
            table, played=table.played + 1, current=None, last_hand=record.in_brief
        )
        table = bankroll.finish_hand(tx, session, between_hands, record)
        table.venue.count_hand(tx, record)
    table = table.venue.after_change(tx, session, table.without_spare_computers())
    if table.closed:
        bankroll.close(tx, session, table)
    table = tournament_clock.run_or_stop(table, tx.now)
    session = session._replace(open=not table.closed, state=TABLE.dump(table))
    return timing.with_timer(session, _timer(table, tx.now), tx.now)


def save_unseen(tx: Transaction, session: Session, table: Table) -> None:
    """Store a change that does not show on the table."""
    sessions.save(tx.db, session._replace(state=TABLE.dump(table)))


def house_rules(tx: Transaction, chat: int) -> Rules:
    circles = preferences.load(tx.db, chat).circles
    return Rules(DEFAULT_CIRCLES if circles is None else circles or None)


def restyled(tx: Transaction, session: Session, table: Table, spoken: str | None = None) -> Table:
    """With the chat's settings as they are now. `spoken` is the language of whoever asks."""
    language = table.venue.language(tx, table, spoken)
    return replace(table, style=tx.style(Place(session.chat), language))


def dealt(tx: Transaction, session: Session, table: Table, spoken: str | None = None) -> Table:
    stacks = bankroll_of(table).stacks(tx, table)
    shuffled, draw = table.venue.shuffle(tx, session, deck_for(len(stacks)))
    rules = house_rules(tx, session.chat)
    return restyled(tx, session, table, spoken).deal(stacks, shuffled, rules, draw)


def resumed(tx: Transaction, session: Session, table: Table) -> Table:
    """A tournament that has stood still deals at once, so it cannot be stopped twice running."""
    table = table.with_tournament(paused=False)
    return dealt(tx, session, table) if table.deals_itself else table


def _count_yurdons(tx: Transaction, played: TableHand) -> None:
    for player, seat in zip(played.ids, played.hand.seats, strict=True):
        if is_yurdon(seat.cards) and not is_computer(player):
            history.add_rare_hand(tx.db, player, YURDON)


def _timer(table: Table, now: float) -> Timer | None:
    if table.closed:
        return None
    if table.deals_itself:
        return Timer(f"deal {table.played}", NEXT_DEAL_SECONDS, on_show=True)
    return table.venue.clock(table, _wait_for_people(table, now))


def _wait_for_people(table: Table, now: float) -> Timer:
    if table.turn:
        return Timer(table.turn, table.style.turn_seconds, on_show=True, remind=True)
    if table.paused and table.present:
        return Timer(f"pause {table.played}", PAUSE_SECONDS, on_show=True)
    if table.tournament:
        return Timer(
            f"wait {table.played}", TOURNAMENT_WAIT_SECONDS - table.tournament.deserted_for
        )
    waiting = len(table.players) > len(table.computers)
    return Timer(f"idle {now} {waiting}", WAITING_SECONDS if waiting else EMPTY_SECONDS)


def _play_forced_moves(tx: Transaction, table: Table) -> Table:
    """Play on until a person has to decide."""
    while (current := table.current) and (player := current.to_act) is not None:
        # In a tournament, what computers win from each other decides the person's place.
        if not current.in_play and (table.closing or not table.tournament):
            table = table.with_hand(betting.cut_short(current.hand))
        elif player in current.left:
            table = table.with_move(PASS)
        elif player in current.passing:
            table = table.with_move(PASS).with_timeouts(player, 0)
        elif is_computer(player):
            table = table.with_move(choose(view(current.hand), tx.randomness.source))
        elif _passes_by_itself(tx, current, player):
            noted = replace(current, autopassed=(*current.autopassed, player))
            table = replace(table, current=noted).with_move(PASS)
        else:
            break
    return table


def _passes_by_itself(tx: Transaction, current: TableHand, player: int) -> bool:
    """By /autopass. It leaves alone a bluff under way, and a hand whose rivals have all left."""
    seat, hand = current.seat_of(player), current.hand
    if seat.paid > hand.ante or score(seat.cards) or not preferences.load(tx.db, player).autopass:
        return False
    rivals = {rival for rival in current.ids if rival != player and current.can_bet(rival)}
    return not rivals or not rivals <= set(current.left)

"""Carries a table from one stored state to the next: forced moves, chips, history, the clock."""

from collections import Counter
from dataclasses import replace

from games.computer.player import choose
from games.computer.view import view
from games.sessions.table import DEALT, TABLE, Dealt, Table, is_computer
from games.sessions.work import YURDON, Work
from games.yurdon import betting, pots
from games.yurdon.hand import PASS, Hand, Move
from storage import history, ledger, sessions, standings
from storage.sessions import Session, Timing

IDLE_SECONDS = 600
UNREACHABLE_SECONDS = 3600
REMIND_AFTER = 1 / 3  # of a turn


def with_hand(table: Table, hand: Hand) -> Table:
    assert table.dealt
    return replace(table, dealt=replace(table.dealt, hand=hand), reminded=False, armed=None)


def with_move(table: Table, move: Move) -> Table:
    assert table.dealt
    return with_hand(table, betting.play(table.dealt.hand, move))


def commit(work: Work, session: Session, before: Table, table: Table, urgent: bool = True) -> None:
    table = _play_forced_moves(work, table)
    if table.dealt is not before.dealt:
        _move_chips(work, session, before.dealt, table.dealt)
    if table.dealt and table.dealt.hand.over:
        _record(work, session, table.dealt)
        table = replace(table.posted_again(None), played=table.played + 1, dealt=None)
        table = replace(table, on_result=True)
    elif table.notice and table.copy == before.copy:
        table = replace(table, notice=None)
    was = session.timing if turn_of(table) == turn_of(before) else _unshown(session.timing)
    session = session._replace(
        open=not table.closed, timing=timing(session, table, was, work.now), state=TABLE.dump(table)
    )
    work.save(session, urgent=urgent)


def save_unseen(work: Work, session: Session, table: Table) -> None:
    """Store a change that does not show on the table."""
    sessions.save(work.db, session._replace(state=TABLE.dump(table)))


def turn_of(table: Table) -> tuple[int, int] | None:
    return (table.dealt.number, len(table.dealt.hand.log)) if table.dealt else None


def timing(session: Session, table: Table, was: Timing, now: float) -> Timing:
    """When the table next needs its timer."""
    if session.place.private or table.closed:
        return Timing(stuck_since=was.stuck_since)
    if table.dealt is None:
        return Timing(None, now + IDLE_SECONDS, was.stuck_since)
    if was.stuck_since is not None:
        return Timing(None, was.stuck_since + UNREACHABLE_SECONDS, was.stuck_since)
    if was.clock_from is None:
        return Timing()
    share = 1 if table.reminded else REMIND_AFTER
    return Timing(was.clock_from, was.clock_from + share * table.style.turn_seconds)


def _unshown(was: Timing) -> Timing:
    return was._replace(clock_from=None)


def _play_forced_moves(work: Work, table: Table) -> Table:
    """Play on until a person has to decide."""
    while (dealt := table.dealt) and (player := dealt.to_act) is not None:
        if not dealt.in_play:
            table = with_hand(table, betting.cut_short(dealt.hand))
        elif player in dealt.left:
            table = with_move(table, PASS)
        elif is_computer(player):
            table = with_move(table, choose(view(dealt.hand), work.chance.source))
        else:
            break
    return table


def _move_chips(work: Work, session: Session, before: Dealt | None, after: Dealt | None) -> None:
    assert after
    paid = _flows(after)
    if before:
        paid.subtract(_flows(before))
    reason = "result" if after.hand.over else "pass" if before else "deal"
    ledger.post(work.db, work.now, reason, ledger.session_account(session.id), paid)
    in_play = {} if after.hand.over else after.in_play
    ledger.hold(work.db, session.id, before.in_play if before else {}, in_play)


def _flows(dealt: Dealt) -> Counter[int]:
    """What each wallet has gained or lost since just before the deal."""
    hand = dealt.hand
    chips = pots.net(hand) if hand.over else [-s.paid if s.passed else -s.stack for s in hand.seats]
    flows: Counter[int] = Counter()
    for player, gained in zip(dealt.players, chips, strict=True):
        flows[ledger.HOUSE if is_computer(player) else player] += gained
    return flows


def _record(work: Work, session: Session, dealt: Dealt) -> None:
    results = zip(dealt.players, pots.net(dealt.hand), strict=True)
    nets = {player: net for player, net in results if not is_computer(player)}
    history.add(work.db, YURDON, session.id, dealt.number, work.now, DEALT.dump(dealt), nets)
    if len(nets) == len(dealt.sitters):
        standings.add(work.db, session.place.chat, work.now, nets)

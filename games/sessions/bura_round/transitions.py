"""Carries a group's Bura from one stored state to the next: the deal, the result, the timer."""

from dataclasses import replace

from games import fair, fair_table
from games.bura.hand import FOLD, arranged
from games.sessions.bura import payouts
from games.sessions.bura.state import BuraRecord, Wager
from games.sessions.bura_round.record import ROUND_RECORD, RoundRecord
from games.sessions.bura_round.state import ROUNDS, Dealt, Rounds
from games.sessions.core import commitments, timing
from games.sessions.core.transaction import Transaction
from storage import ledger, seeds
from storage.sessions import Place, Session, Timer

GATHER_SECONDS = 10  # from the first stake of a first round
WAIT_SECONDS = 20  # and of a later one, at most
IDLE_SECONDS = 600


def stored(tx: Transaction, session: Session, state: Rounds) -> Session:
    """The session with that state, and all that follows from it. The caller saves it."""
    if state.closing and not state.dealt:
        seeds.remove(tx.db, _holder(session))
        state, session = unstaked(tx, session, state), session._replace(open=False)
    elif not state.dealt:
        commitments.next_seeds(tx, _holder(session))
    session = session._replace(state=ROUNDS.dump(state))
    session = timing.with_timer(session, _timer(state, tx.now), tx.now)
    # The countdown runs from the first tap. It waits to be shown only after an outage.
    return timing.started(session, tx.now) if state.called_by and not session.due_at else session


def next_hash(tx: Transaction, session: Session) -> str | None:
    root = seeds.load(tx.db, _holder(session)).secret
    return fair.commitment(fair_table.secret(root)) if root else None


def dealt(tx: Transaction, session: Session, state: Rounds) -> Rounds:
    root = seeds.load(tx.db, _holder(session)).secret
    if not (root and state.stakes):  # all were taken back, or this is a copy without its secrets
        return unstaked(tx, session, state)
    seeds.remove(tx.db, _holder(session))
    secret, own = fair_table.secret(root), [commitments.seed_of(tx, p) for p in state.stakes]
    deals = fair_table.deals(secret, fair_table.shares(root, own))
    wagers = {
        person: Wager(state.played + 1, state.ante, bonus, arranged(deal), secret, seed, True)
        for (person, bonus), deal, seed in zip(state.stakes.items(), deals, own, strict=True)
    }
    style = tx.style(Place(session.chat), tx.most_spoken(state.stakes, state.spoken))
    return replace(state, style=style, stakes={}, called_by=None, dealt=Dealt(wagers, root))


def settled(tx: Transaction, session: Session, state: Rounds, cut_short: bool = False) -> Rounds:
    """Whoever has not chosen folds, unless it is cut short: then they get their best choice."""
    assert state.dealt
    current, number = state.dealt, state.played + 1
    hands = {}
    for person, wager in current.wagers.items():
        choice = current.chosen.get(person, current.worths(person)[0][0] if cut_short else FOLD)
        hands[person] = BuraRecord.of(wager, choice, current.face_up(person))
    totals = {person: state.totals.get(person, 0) + hand.net for person, hand in hands.items()}
    record = RoundRecord(hands, current.root, tuple(current.waiting), cut_short, totals)
    payouts.settle(tx, session.id, number, hands, ROUND_RECORD.dump(record))
    return replace(
        state,
        played=number,
        tapped=(),
        expected=tuple({*hands, *state.tapped}),
        expected_before=state.expected,
        dealt=None,
        totals=state.totals | totals,
    )


def unstaked(tx: Transaction, session: Session, state: Rounds) -> Rounds:
    payouts.give_back(tx, session.id, state.in_play)
    return replace(state, stakes={}, called_by=None)


def _timer(state: Rounds, now: float) -> Timer | None:
    if state.dealt:
        return Timer(f"choose {state.played}", state.style.turn_seconds, on_show=True, remind=True)
    if state.called_by:
        seconds = WAIT_SECONDS if state.played else GATHER_SECONDS
        return Timer(f"gather {state.played}", seconds, on_show=True)
    return None if state.closing else Timer(f"idle {now}", IDLE_SECONDS)


def _holder(session: Session) -> int:
    """The next deal's root lies with the unused secrets, so that a backup leaves it out."""
    return ledger.session_account(session.id)

"""Every move of chips at Bura, alone or in a group: staking, settling and calling off."""

from collections.abc import Mapping

from games.bura import pay
from games.sessions.bura.state import BURA, BuraRecord, Wager
from games.sessions.core.transaction import Transaction
from games.sessions.players import wallet
from storage import history, ledger


def set_aside(tx: Transaction, session: int, person: int, chips: int) -> None:
    ledger.post(tx.db, tx.now, "deal", ledger.session_account(session), {person: -chips})
    ledger.hold(tx.db, session, {}, {person: chips})


def give_back(tx: Transaction, session: int, held: Mapping[int, int]) -> None:
    """Stakes on which no card was dealt."""
    _release(tx, "taken back", session, held, dict.fromkeys(held, 0))


def settle(
    tx: Transaction, session: int, number: int, hands: Mapping[int, BuraRecord], record: str
) -> None:
    """Pay each person's hand, and store `record` in their histories."""
    held = {person: hand.wager.set_aside for person, hand in hands.items()}
    nets = {person: hand.net for person, hand in hands.items()}
    mistakes = {person: hand.cost * hand.wager.ante for person, hand in hands.items()}
    _release(tx, "result", session, held, nets)
    history.add(tx.db, BURA, session, number, tx.now, record, nets, mistakes)
    for person, hand in hands.items():
        if hand.combination:
            history.add_rare_hand(tx.db, person, hand.combination)


def call_off(tx: Transaction, session: int, wagers: Mapping[int, Wager]) -> bool:
    """Return the stakes. Returns whether a bonus was paid too, as it would be after a fold."""
    held = {person: wager.set_aside for person, wager in wagers.items()}
    won = {
        person: max(0, pay.bonus_odds(wager.deal.player, wager.deal.trump)) * wager.bonus
        for person, wager in wagers.items()
    }
    _release(tx, "called off", session, held, won)
    return any(won.values())


def _release(
    tx: Transaction, reason: str, session: int, held: Mapping[int, int], nets: Mapping[int, int]
) -> None:
    paid = {person: chips + nets[person] for person, chips in held.items()}
    paid[ledger.HOUSE] = -sum(nets.values())
    wallet.pay(tx, reason, ledger.session_account(session), paid, but=session)
    ledger.hold(tx.db, session, held, {})

"""Chips that the owner gives or takes."""

from games.sessions.core.transaction import Refused, Transaction
from games.sessions.players import wallet
from storage import chats, ledger

MOST_GRANTED = 10**9


def grant(tx: Transaction, person: int, chips: int) -> int:
    """Or take them, if negative. Returns the person's free chips."""
    if not 0 < abs(chips) <= MOST_GRANTED or person <= 0:
        raise Refused("grant_usage", most=MOST_GRANTED)
    if not is_known(tx, person):
        raise Refused("unknown_person")
    free = wallet.free_chips(tx, person)
    if free + chips < 0:
        raise Refused("grant_too_much", free=free)
    wallet.pay(tx, "grant", ledger.HOUSE, {person: chips})
    return free + chips


def is_known(tx: Transaction, who: int) -> bool:
    """Whether that person or group has ever written to the bot."""
    has_wallet = who > 0 and ledger.balance(tx.db, who) is not None
    return has_wallet or chats.language(tx.db, who) is not None

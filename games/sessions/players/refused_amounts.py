"""In private, the number that follows a refused amount is a second try at it, and not a bet."""

from dataclasses import dataclass, replace

from games.sessions.core.codec import Codec
from games.sessions.core.transaction import Transaction
from storage import facts

SECOND_TRY_SECONDS = 300


@dataclass(frozen=True, slots=True)
class RefusedAmount:
    command: str
    at: float
    # The keys of the refused update and of the next play, since either can be delivered again.
    updates: tuple[str, ...]


_REFUSED = Codec(RefusedAmount)


def note(tx: Transaction, chat: int, command: str, update: str) -> None:
    facts.put(tx.db, _name(chat), _REFUSED.dump(RefusedAmount(command, tx.now, (update,))))


def is_noted(tx: Transaction, chat: int) -> bool:
    return facts.get(tx.db, _name(chat)) is not None


def command_for(tx: Transaction, chat: int, update: str) -> str | None:
    """The command that this play would correct, if it is a number. Any later play ends that."""
    refused = _REFUSED.load(facts.get(tx.db, _name(chat)))
    if update in refused.updates:
        return refused.command
    if len(refused.updates) > 1 or tx.now - refused.at > SECOND_TRY_SECONDS:
        facts.put(tx.db, _name(chat), None)
        return None
    followed = replace(refused, updates=(*refused.updates, update))
    facts.put(tx.db, _name(chat), _REFUSED.dump(followed))
    return refused.command


def _name(chat: int) -> str:
    return f"refused_amount:{chat}"

"""A person's chips, and the free ones they can claim."""

from typing import NamedTuple

from games.sessions.transaction import Refused, Transaction
from storage import ledger, people

DAILY_CHIPS = 200
TOP_UP_TO = 100
DAY = 86400
TOP_UP_EVERY = 3600


class Wallet(NamedTuple):
    free: int
    in_play: int
    daily_ready: bool


class Claimed(NamedTuple):
    chips: int
    free: int
    top_up: bool


def free_chips(tx: Transaction, person: int) -> int:
    """Opens the wallet of someone new."""
    chips = ledger.balance(tx.db, person)
    if chips is None:
        chips = tx.limits.starting_chips
        ledger.open_account(tx.db, person)
        ledger.post(tx.db, tx.now, "welcome", ledger.HOUSE, {person: chips})
    return chips


def wallet(tx: Transaction, person: int) -> Wallet:
    ready = _daily_ready(tx, people.claims(tx.db, person))
    return Wallet(free_chips(tx, person), ledger.in_play(tx.db, person), ready)


def claim(tx: Transaction, person: int) -> Claimed:
    free, in_play, daily = wallet(tx, person)
    claims = people.claims(tx.db, person)
    until_daily = (claims.daily_at // DAY + 1) * DAY - tx.now
    if daily:
        chips, claims = DAILY_CHIPS, claims._replace(daily_at=tx.now)
    elif free + in_play >= TOP_UP_TO:
        hours, minutes = divmod(_minutes(until_daily), 60)
        raise Refused("daily_spent", hours=hours, minutes=minutes, floor=TOP_UP_TO)
    elif (wait := claims.top_up_at + TOP_UP_EVERY - tx.now) > 0:
        raise Refused("top_up_spent", minutes=_minutes(min(wait, until_daily)))
    else:
        chips, claims = TOP_UP_TO - free - in_play, claims._replace(top_up_at=tx.now)
    people.set_claims(tx.db, person, claims)
    ledger.post(tx.db, tx.now, "daily" if daily else "top-up", ledger.HOUSE, {person: chips})
    return Claimed(chips, free + chips, top_up=not daily)


def _daily_ready(tx: Transaction, claims: people.Claims) -> bool:
    return tx.now // DAY > claims.daily_at // DAY


def _minutes(seconds: float) -> int:
    return int(-(-seconds // 60))

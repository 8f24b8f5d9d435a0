"""A person's chips, and the free ones they can claim."""

from typing import NamedTuple

from games.sessions.work import Refused, Work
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


def free_chips(work: Work, person: int) -> int:
    """Opens the wallet of someone new."""
    chips = ledger.balance(work.db, person)
    if chips is None:
        chips = work.house.starting_chips
        ledger.open_account(work.db, person)
        ledger.post(work.db, work.now, "welcome", ledger.HOUSE, {person: chips})
    return chips


def wallet(work: Work, person: int) -> Wallet:
    ready = _daily_ready(work, people.claims(work.db, person))
    return Wallet(free_chips(work, person), ledger.in_play(work.db, person), ready)


def claim(work: Work, person: int) -> Claimed:
    free, in_play, daily = wallet(work, person)
    claims = people.claims(work.db, person)
    until_daily = (claims.daily_at // DAY + 1) * DAY - work.now
    if daily:
        chips, claims = DAILY_CHIPS, claims._replace(daily_at=work.now)
    elif free + in_play >= TOP_UP_TO:
        hours, minutes = divmod(_minutes(until_daily), 60)
        raise Refused("daily_spent", hours=hours, minutes=minutes, floor=TOP_UP_TO)
    elif (wait := claims.top_up_at + TOP_UP_EVERY - work.now) > 0:
        raise Refused("top_up_spent", minutes=_minutes(min(wait, until_daily)))
    else:
        chips, claims = TOP_UP_TO - free - in_play, claims._replace(top_up_at=work.now)
    people.set_claims(work.db, person, claims)
    ledger.post(work.db, work.now, "daily" if daily else "top-up", ledger.HOUSE, {person: chips})
    return Claimed(chips, free + chips, top_up=not daily)


def _daily_ready(work: Work, claims: people.Claims) -> bool:
    return work.now // DAY > claims.daily_at // DAY


def _minutes(seconds: float) -> int:
    return int(-(-seconds // 60))

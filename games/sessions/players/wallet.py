"""A person's chips, the free ones they can claim, and what to do when they are short."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.sessions.core.transaction import DAY, Refused, Transaction
from storage import displays, ledger, people, sessions
from storage.people import Claims
from storage.sessions import NO_CHAT

DAILY_CHIPS = 200
TOP_UP_TO = 100  # and the most that top-ups give in an hour
TOP_UP_EVERY = 3600


class Wallet(NamedTuple):
    free: int
    in_play: int
    claimable: int  # what /daily would give now
    top_up: bool  # rather than the day's chips
    minutes: int  # until it next gives something, if it would give nothing now

    @property
    def low(self) -> bool:
        return self.free + self.in_play < TOP_UP_TO


class Step(StrEnum):
    CLAIM = "claim"
    FINISH = "finish"  # the game that holds their chips
    LOWER = "lower"
    WAIT = "wait"


class Holder(NamedTuple):
    session: int
    kind: str
    chat: int  # where the person plays it
    chips: int
    friends: tuple[str, ...] | None = None  # the others' names, at a table of friends


@dataclass(frozen=True, slots=True)
class Shortage:
    """Too few free chips, and the one step that helps now."""

    needed: int
    wallet: Wallet
    step: Step
    ante: int  # the largest that they can afford, or 0
    holders: tuple[Holder, ...]


class Short(Refused):
    def __init__(self, reason: str, shortage: Shortage) -> None:
        super().__init__(reason, needed=shortage.needed, free=shortage.wallet.free)
        self.shortage = shortage


def free_chips(tx: Transaction, person: int) -> int:
    """Opens the wallet of someone new."""
    chips = ledger.balance(tx.db, person)
    if chips is None:
        chips = tx.limits.starting_chips
        ledger.open_account(tx.db, person)
        ledger.post(tx.db, tx.now, "welcome", ledger.HOUSE, {person: chips})
    return chips


def wallet(tx: Transaction, person: int) -> Wallet:
    free_chips(tx, person)
    return _wallet(tx, person)


def claim(tx: Transaction, person: int) -> Wallet:
    """Returns the wallet as it was, so its `claimable` is what was given."""
    before, claims = wallet(tx, person), _claims(tx, person)
    if not before.top_up:
        claims = claims._replace(daily_at=tx.now)
    elif before.claimable:
        began = claims.top_up_at if claims.topped_up else tx.now
        claims = claims._replace(top_up_at=began, topped_up=claims.topped_up + before.claimable)
    people.set_claims(tx.db, person, claims)
    reason = "top-up" if before.top_up else "daily"
    pay(tx, reason, ledger.HOUSE, {person: before.claimable})
    return before


def pay(
    tx: Transaction, reason: str, source: int, paid: Mapping[int, int], but: int | None = None
) -> None:
    """Post to the ledger, and redraw the games, `but` one, that say a payee is short."""
    ledger.post(tx.db, tx.now, reason, source, paid)
    for person, chips in paid.items():
        if chips and person > 0:
            _redraw(tx, set(people.take_shortages(tx.db, person)) - {but})


def shortage(tx: Transaction, person: int, needed: int, ante: int) -> Shortage:
    """`ante` is the largest that their free chips allow, or 0."""
    held = _wallet(tx, person)
    if held.claimable and held.free + held.claimable >= needed:
        step = Step.CLAIM
    elif held.in_play and held.free + held.in_play >= needed:
        step = Step.FINISH
    elif ante:
        step = Step.LOWER
    else:
        step = Step.CLAIM if held.claimable else Step.FINISH if held.in_play else Step.WAIT
    return Shortage(needed, held, step, ante, holders(tx, person))


def holders(tx: Transaction, person: int) -> tuple[Holder, ...]:
    """The games that hold their chips, the one with most first."""
    return tuple(_holder(tx, person, *held) for held in ledger.held_by(tx.db, person))


def shown_short(tx: Transaction, session: int, shortages: Mapping[int, Shortage]) -> None:
    """A screen says that these people are short, so it must follow their wallets."""
    for person in shortages:
        people.note_short(tx.db, person, session)
    if any(ledger.balance(tx.db, p) != short.wallet.free for p, short in shortages.items()):
        _redraw(tx, [session])


def _holder(tx: Transaction, person: int, session_id: int, chips: int) -> Holder:
    session = sessions.get(tx.db, session_id)
    if session.chat != NO_CHAT:
        return Holder(session.id, session.kind, session.chat, chips)
    others = [d.place.chat for d in displays.open_of(tx.db, session.id) if d.viewer != person]
    names = people.names(tx.db, others)
    return Holder(session.id, session.kind, person, chips, tuple(names.get(p, "") for p in others))


def _redraw(tx: Transaction, session_ids: Iterable[int]) -> None:
    for session_id in session_ids:
        for display in displays.open_of(tx.db, session_id):
            tx.redraw_display(sessions.get(tx.db, session_id), display, urgent=False)


def _wallet(tx: Transaction, person: int) -> Wallet:
    free, in_play = ledger.balance(tx.db, person) or 0, ledger.in_play(tx.db, person)
    claims = _claims(tx, person)
    wait = (claims.daily_at // DAY + 1) * DAY - tx.now
    if wait <= 0:
        return Wallet(free, in_play, DAILY_CHIPS, top_up=False, minutes=0)
    if free + in_play < TOP_UP_TO:
        wait = min(wait, claims.top_up_at + TOP_UP_EVERY - tx.now)
    chips = max(0, TOP_UP_TO - max(free + in_play, claims.topped_up))
    return Wallet(free, in_play, chips, top_up=True, minutes=int(-(-wait // 60)))


def _claims(tx: Transaction, person: int) -> Claims:
    """One made while the system clock was ahead counts as made now."""
    daily_at, top_up_at, topped_up = people.claims(tx.db, person)
    this_hour = topped_up if tx.now < top_up_at + TOP_UP_EVERY else 0
    return Claims(min(daily_at, tx.now), min(top_up_at, tx.now), this_hour)

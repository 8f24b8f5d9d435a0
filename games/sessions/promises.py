"""The life of a Bura secret: drawn, promised by its hash, used for one deal, revealed."""

from typing import NamedTuple

from games import fair
from games.sessions.sitting import SETTLED, SITTING, Settled
from games.sessions.work import BURA, Refused, Work
from storage import history, seeds, sessions
from storage.seeds import Seeds
from storage.sessions import Place


class Proof(NamedTuple):
    """What /verify may show. It holds no secret that is still in use."""

    last: Settled | None
    hash: str  # of the hand in progress, or else of the next
    running: bool
    promised: bool
    seed: str


def next_seeds(work: Work, person: int) -> Seeds:
    """The seeds of the next deal, with a secret drawn if there is none."""
    held = seeds.load(work.db, person)
    if held.secret is None:
        held = Seeds(work.chance.secret(), False, held.own)
        seeds.save(work.db, person, held)
    return held


def next_hash(work: Work, person: int) -> str | None:
    secret = seeds.load(work.db, person).secret
    return fair.commitment(secret) if secret else None


def mark_promised(work: Work, person: int, shown: str) -> None:
    held = seeds.load(work.db, person)
    if held.secret and not held.promised and fair.commitment(held.secret) == shown:
        seeds.save(work.db, person, held._replace(promised=True))


def spend(work: Work, person: int, hash_in_view: bool) -> tuple[str, str, bool]:
    """Take the secret for a deal. Returns it, the person's seed, and whether it was promised."""
    secret, promised, own = seeds.load(work.db, person)
    seeds.save(work.db, person, Seeds(own=own))
    promised = secret is not None and (promised or hash_in_view)
    return secret or work.chance.secret(), own or str(person), promised


def set_seed(work: Work, person: int, seed: str) -> None:
    if len(seed) > fair.MAX_SEED_LENGTH or not seed.isprintable():
        raise Refused("seed", most=fair.MAX_SEED_LENGTH)
    seeds.save(work.db, person, seeds.load(work.db, person)._replace(own=seed))


def proof(work: Work, person: int) -> Proof:
    session = sessions.open_at(work.db, BURA, Place(person))
    sitting = SITTING.load(session.state) if session else None
    last = None
    if session and sitting and sitting.played:
        last = SETTLED.load(history.record(work.db, session.id, sitting.played))
    if sitting and (wager := sitting.wager):
        return Proof(last, fair.commitment(wager.secret), True, wager.promised, wager.seed)
    secret, _, own = next_seeds(work, person)
    assert secret
    return Proof(last, fair.commitment(secret), False, True, own or str(person))

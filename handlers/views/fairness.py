"""The hash and the secret on a Bura screen, and /verify."""

import shlex

from games import fair, fair_table
from games.bura.hand import Deal
from games.sessions.bura.commitments import Proof
from games.sessions.bura.state import BuraRecord
from games.sessions.bura_round.record import SeatRecord
from handlers.text.markup import Html, lines, paragraphs
from handlers.text.translator import Translator

SHORT = 6  # characters of hex that a message shows


def promise(tr: Translator, username: str, hash: str) -> Html:
    return tr("fair.hash", hash=_linked(username, hash))


def reveal(tr: Translator, username: str, secret: str, next_hash: str | None) -> Html:
    if next_hash is None:
        return tr("fair.secret", secret=_linked(username, secret))
    return tr("fair.next", secret=_linked(username, secret), hash=_linked(username, next_hash))


def _linked(username: str, digits: str) -> Html:
    """All of it is in the link, which opens /verify."""
    return Html(f'<a href="https://t.me/{username}?start={digits}">{digits[:SHORT]}</a>')


def verify(tr: Translator, proof: Proof) -> Html:
    coming = "verify.running" if proof.running else "verify.next"
    return paragraphs(
        tr("verify.how"),
        _check(tr, proof.last) if proof.last else tr("verify.no_hand"),
        lines(
            tr(coming, hash=proof.hash, seed=proof.seed),
            None if proof.promised else tr("verify.proves_less"),
        ),
        tr("verify.own_seed"),
    )


def past_seeds(tr: Translator, record: BuraRecord) -> Html:
    seeds = tr("history.seeds", secret=record.wager.secret, seed=record.wager.seed)
    if isinstance(record, SeatRecord):
        return lines(seeds, tr("round.check", command=_command(record)))
    return seeds


def _drawn(record: BuraRecord) -> Deal:
    secret, seed = record.wager.secret, record.wager.seed
    if isinstance(record, SeatRecord) and (seat := record.ticket.seat(secret, seed)) is not None:
        return fair_table.deals(secret, record.ticket.shares)[seat]
    return fair.deal(secret, seed)


def _check(tr: Translator, record: BuraRecord) -> Html:
    wager = record.wager
    played, drawn = wager.deal, _drawn(record)
    same = (played.trump, {*played.player}, {*played.dealer}) == (
        drawn.trump,
        {*drawn.player},
        {*drawn.dealer},
    )
    return lines(
        tr(
            "verify.last",
            hash=fair.commitment(wager.secret),
            secret=wager.secret,
            seed=wager.seed,
            trump=drawn.trump,
            player=tr.cards(drawn.player),
            dealer=tr.cards(drawn.dealer),
        ),
        tr("round.seeds") if isinstance(record, SeatRecord) else None,
        tr("verify.same", command=_command(record)) if same else tr("verify.different"),
        None if wager.promised else tr("verify.proves_less"),
    )


def _command(record: BuraRecord) -> str:
    wager, options = record.wager, []
    if isinstance(record, SeatRecord):
        locks, shares = ",".join(record.ticket.locks), ",".join(record.ticket.shares)
        options = ["--key", record.ticket.key, "--locks", locks, "--shares", shares]
    end_of_options = ["--"] if wager.seed.startswith("-") else []
    return shlex.join(["yurdon-bot", "verify", *options, *end_of_options, wager.secret, wager.seed])

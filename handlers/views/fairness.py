"""The hash and the secret on a game's screen, and /verify."""

import shlex

from games import fair, fair_table
from games.bura.hand import Deal
from games.sessions.bura.state import BuraRecord
from games.sessions.bura_round.record import SeatRecord
from games.sessions.players.proofs import Proof
from games.sessions.yurdon.state import TableHand, is_computer
from handlers.text.markup import Html, lines, paragraphs
from handlers.text.translator import Translator
from handlers.views.yurdon_hand import roster

SHORT = 5  # characters of hex that a message shows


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
    last = proof.last
    coming = "verify.running" if proof.running else "verify.next"
    return paragraphs(
        tr("verify.how"),
        _check_yurdon(tr, last)
        if isinstance(last, TableHand)
        else _check(tr, last)
        if last
        else tr("verify.no_hand"),
        lines(
            tr(coming, hash=proof.hash, seed=proof.seed),
            None if proof.promised else tr("verify.proves_less"),
        ),
        table_hash(tr, proof.table_hash),
        tr("verify.own_seed"),
    )


def table_hash(tr: Translator, hash: str | None) -> Html | None:
    return tr("verify.table", hash=hash) if hash else None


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
        _verdict(tr, same, _command(record), wager.promised),
    )


def _check_yurdon(tr: Translator, played: TableHand) -> Html:
    assert played.draw
    secret, seed, seats = played.draw.secret, played.draw.seed, played.hand.seats
    drawn, names = fair.yurdon_hands(secret, seed, len(seats)), roster(tr, played.players, {})
    hands = (
        tr(
            "verify.seat",
            name=names[p] if is_computer(p) else tr.plain("review.you"),
            cards=tr.cards(cards),
        )
        for p, cards in zip(played.ids, drawn, strict=True)
    )
    same = [{*cards} for cards in drawn] == [{*seat.cards} for seat in seats]
    command = _shell(["--seats", str(len(seats))], secret, seed)
    return lines(
        tr("verify.last_yurdon", hash=fair.commitment(secret), secret=secret, seed=seed),
        *hands,
        _verdict(tr, same, command, played.draw.promised),
    )


def _verdict(tr: Translator, same: bool, command: str, promised: bool) -> Html:
    return lines(
        tr("verify.same", command=command) if same else tr("verify.different"),
        None if promised else tr("verify.proves_less"),
    )


def _command(record: BuraRecord) -> str:
    wager, options = record.wager, []
    if isinstance(record, SeatRecord):
        locks, shares = ",".join(record.ticket.locks), ",".join(record.ticket.shares)
        options = ["--key", record.ticket.key, "--locks", locks, "--shares", shares]
    return _shell(options, wager.secret, wager.seed)


def _shell(options: list[str], secret: str, seed: str) -> str:
    end_of_options = ["--"] if seed.startswith("-") else []
    return shlex.join(["yurdon-bot", "verify", *options, *end_of_options, secret, seed])

"""The line of links on a game's screen, and the checks that they and /verify open."""

import shlex
from dataclasses import astuple

from games import fair, fair_table
from games.bura.hand import arranged
from games.sessions.bura.state import BuraRecord
from games.sessions.bura_round.record import SeatRecord
from games.sessions.players.proofs import Checkable, Proof, Revealed, draw_of
from games.sessions.yurdon.state import TableHand, is_computer
from handlers.text.markup import Html, join, lines, paragraphs
from handlers.text.translator import Translator
from handlers.views.yurdon_hand import roster


def promise(tr: Translator, username: str, hash: str) -> Html:
    """No digits are shown: a few prove nothing, and all of them are in the link's address."""
    return tr("fair.hash", link=_link(username, hash))


def check_link(tr: Translator, username: str, hand: Revealed) -> Html:
    return tr("fair.check", link=_link(username, "-".join(map(str, hand))))


def reveal(
    tr: Translator, username: str, hand: Revealed, next_hash: str | None, *, with_hash: bool
) -> Html:
    """`with_hash`: for a result that takes the place of the message that promised its hash."""
    own = tr("fair.own", link=_link(username, fair.commitment(hand.secret))) if with_hash else None
    following = tr("fair.next_hash", link=_link(username, next_hash)) if next_hash else None
    return join(" · ", (check_link(tr, username, hand), own, following))


def _link(username: str, payload: str) -> str:
    return f"https://t.me/{username}?start={payload}"


def verify(tr: Translator, proof: Proof) -> Html:
    coming = "verify.running" if proof.running else "verify.next"
    return paragraphs(
        tr("verify.how"),
        _check(tr, proof.last, "verify.last") if proof.last else tr("verify.no_hand"),
        lines(
            tr(coming, hash=proof.hash, seed=proof.seed),
            None if proof.promised else tr("verify.proves_less"),
        ),
        table_hash(tr, proof.table_hash),
        tr("verify.limits"),
    )


def table_hash(tr: Translator, hash: str | None) -> Html | None:
    return tr("verify.table", hash=hash) if hash else None


def linked(tr: Translator, hand: Checkable | None, secret: str | None, hash: str) -> Html:
    """Without a hand of the follower's own, it tells only what the link itself holds."""
    if hand:
        return paragraphs(_check(tr, hand, "verify.asked"), tr("verify.more"))
    if secret:
        return paragraphs(tr("verify.secret_only", secret=secret, hash=hash), tr("verify.more"))
    return paragraphs(tr("verify.hash_only", hash=hash), tr("verify.limits"))


def _check(tr: Translator, hand: Checkable, title: str) -> Html:
    draw = draw_of(hand)
    cards, same, options = _yurdon(tr, hand) if isinstance(hand, TableHand) else _bura(tr, hand)
    end_of_options = ["--"] if draw.seed.startswith("-") else []
    command = shlex.join(
        ["yurdon-bot", "verify", *options, *end_of_options, draw.secret, draw.seed]
    )
    return lines(
        tr(title),
        tr("verify.draw", secret=draw.secret, hash=fair.commitment(draw.secret), seed=draw.seed),
        cards,
        tr("verify.same", command=command) if same else tr("verify.different"),
        None if draw.promised else tr("verify.proves_less"),
    )


def _bura(tr: Translator, record: BuraRecord) -> tuple[Html, bool, list[str]]:
    """The cards that the seeds give, whether those were dealt, and the command's options."""
    secret, seed, played = record.wager.secret, record.wager.seed, record.wager.deal
    drawn, options = fair.deal(secret, seed), []
    if isinstance(record, SeatRecord) and (seat := record.ticket.seat(secret, seed)) is not None:
        key, locks, shares = astuple(record.ticket)
        drawn = fair_table.deals(secret, shares)[seat]
        options = ["--key", key, "--locks", ",".join(locks), "--shares", ",".join(shares)]
    player, dealer = tr.cards(drawn.player), tr.cards(drawn.dealer)
    told = tr("verify.bura", trump=drawn.trump, player=player, dealer=dealer)
    same = arranged(drawn) == arranged(played)
    return lines(told, tr("round.seeds") if options else None), same, options


def _yurdon(tr: Translator, played: TableHand) -> tuple[Html, bool, list[str]]:
    draw, seats = draw_of(played), played.hand.seats
    drawn = fair.yurdon_hands(draw.secret, draw.seed, len(seats))
    names = roster(tr, played.players, {})
    hands = (
        tr(
            "verify.seat",
            name=names[p] if is_computer(p) else tr.plain("review.you"),
            cards=tr.cards(cards),
        )
        for p, cards in zip(played.ids, drawn, strict=True)
    )
    same = [{*cards} for cards in drawn] == [{*seat.cards} for seat in seats]
    told = lines(tr("verify.yurdon", hand=played.number), *hands)
    return told, same, ["--seats", str(len(seats))]

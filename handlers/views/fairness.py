"""The hash and the secret on a Bura screen, and /verify."""

import shlex

from games import fair
from games.sessions.bura.commitments import Proof
from games.sessions.bura.state import Wager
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
        _check(tr, proof.last.wager) if proof.last else tr("verify.no_hand"),
        lines(
            tr(coming, hash=proof.hash, seed=proof.seed),
            None if proof.promised else tr("verify.proves_less"),
        ),
        tr("verify.own_seed"),
    )


def _check(tr: Translator, wager: Wager) -> Html:
    played, drawn = wager.deal, fair.deal(wager.secret, wager.seed)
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
        tr("verify.same", command=_command(wager)) if same else tr("verify.different"),
        None if wager.promised else tr("verify.proves_less"),
    )


def _command(wager: Wager) -> str:
    end_of_options = ["--"] if wager.seed.startswith("-") else []
    return shlex.join(["yurdon-bot", "verify", *end_of_options, wager.secret, wager.seed])

"""The hash and the secret on a Bura screen, and /verify."""

import shlex

from games import fair
from games.sessions.bura.commitments import Proof
from games.sessions.bura.state import Wager
from handlers.text.markup import Html, lines, paragraphs
from handlers.text.translator import Translator

SHORT = 8  # characters of hex in the three lines that a collapsed quote shows


def promise(tr: Translator, hash: str) -> Html:
    return tr("fair.hash", start=hash[:SHORT], hash=hash)


def reveal(tr: Translator, secret: str, next_hash: str | None) -> Html:
    if next_hash is None:
        return tr("fair.secret", secret=secret)
    starts = {"secret_start": secret[:SHORT], "start": next_hash[:SHORT]}
    return tr("fair.next", secret=secret, hash=next_hash, **starts)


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

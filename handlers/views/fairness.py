"""/verify: how a Bura deal is checked, and the check of the last one."""

from games import fair
from games.sessions.bura.commitments import Proof
from games.sessions.bura.state import Wager
from handlers.text.markup import Html, lines, paragraphs
from handlers.text.translator import Translator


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
        tr("verify.same" if same else "verify.different"),
        None if wager.promised else tr("verify.proves_less"),
    )

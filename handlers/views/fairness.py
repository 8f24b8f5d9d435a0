"""/verify: how a Bura deal is checked, and the check of the last one."""

from games import fair
from games.sessions.promises import Proof
from games.sessions.sitting import Wager
from handlers.words import Html, Words, lines, paragraphs


def verify(words: Words, proof: Proof) -> Html:
    coming = "verify.running" if proof.running else "verify.next"
    return paragraphs(
        words("verify.how"),
        _check(words, proof.last.wager) if proof.last else words("verify.no_hand"),
        lines(
            words(coming, hash=proof.hash, seed=proof.seed),
            None if proof.promised else words("verify.proves_less"),
        ),
        words("verify.own_seed"),
    )


def _check(words: Words, wager: Wager) -> Html:
    played, drawn = wager.deal, fair.deal(wager.secret, wager.seed)
    same = (played.trump, {*played.player}, {*played.dealer}) == (
        drawn.trump,
        {*drawn.player},
        {*drawn.dealer},
    )
    return lines(
        words(
            "verify.last",
            hash=fair.commitment(wager.secret),
            secret=wager.secret,
            seed=wager.seed,
            trump=drawn.trump,
            player=words.cards(drawn.player),
            dealer=words.cards(drawn.dealer),
        ),
        words("verify.same" if same else "verify.different"),
        None if wager.promised else words("verify.proves_less"),
    )

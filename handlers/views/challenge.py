"""The daily challenge: a hand, what was best in it, and the day's score."""

from urllib.parse import quote, urlencode

from telegram import InlineKeyboardButton

from games.bura import pay
from games.bura.hand import FOLD
from games.bura.tricks import points
from games.odds.puzzles import Puzzle
from games.sessions.challenge.kind import ChallengeView, Ending, Review, Worth
from games.sessions.challenge.state import CHALLENGE, HANDS
from games.sessions.core.snapshots import Snapshot
from games.sessions.core.transaction import DAY
from handlers import buttons
from handlers.pictures.specs import BuraHand, Scorecard
from handlers.text.markup import Html, lines, paragraphs
from handlers.text.translator import Translator
from handlers.views import bura, bura_result
from handlers.views.guide import PAGES, card_values
from handlers.views.screen import Screen
from storage.challenges import Score

ANTE = 100  # a make-believe one, at which every difference is whole chips
_MARKS = {True: "🟩", False: "🟥"}


def screen(tr: Translator, snapshot: Snapshot, view: ChallengeView) -> Screen:
    if view.ending:
        return _ending(tr, snapshot, view, view.ending)
    assert view.puzzle
    return _hand(tr, snapshot, view, view.puzzle)


def invitation(tr: Translator, username: str) -> Screen:
    play = buttons.link(tr.plain("button.play_challenge"), username, f"start={CHALLENGE}")
    post = buttons.PostScore().button(tr.plain("button.post_score"))
    return Screen(tr("challenge.invitation"), [[play], [post]])


def posted(tr: Translator, name: str, score: Score) -> Html:
    return tr("challenge.posted", name=name, right=score.correct, hands=HANDS)


def _hand(tr: Translator, snapshot: Snapshot, view: ChallengeView, puzzle: Puzzle) -> Screen:
    where = snapshot.session, view.day, view.number
    title = lines(tr("challenge.title", number=view.number + 1, hands=view.hands), _marks(view))
    rules = buttons.Rules(list(PAGES).index("bura"), True).button(tr.plain("button.rules"))
    if view.review:
        text = paragraphs(
            title, bura.own_hand(tr, puzzle.trump, puzzle.cards), _review(tr, view.review)
        )
        rows = [[buttons.NextHand(*where).button(tr.plain("button.next"), "primary"), rules]]
    else:
        question = tr("challenge.choose", ante=ANTE, bet=pay.BET_ANTES * ANTE)
        decision = lines(bura.decision(tr, puzzle.trump, puzzle.cards), question)
        text = paragraphs(lines(title, card_values(tr)), decision)
        rows = bura.choice_rows(tr, puzzle.cards, lambda i: buttons.ChallengeChoice(*where, i))
        rows[-1].insert(0, rules)  # where Next was, so that a slow double tap answers nothing
    picture = BuraHand(tr.faces, puzzle.trump, puzzle.cards, tr.plain("picture.trump"))
    return Screen(text, rows, picture if snapshot.style.pictures else None, f"day {view.day}")


def reason(review: Review) -> str:
    """Why the best choice is worth more. A lead that is safer by a hair wins on its points."""
    best, other = review.best, review.other
    if FOLD in (best.choice, other.choice):
        return "fold" if best.choice == FOLD else "play"
    richer = points(best.choice) > points(other.choice)
    return "richer" if richer and _percent(best) >= _percent(other) else "safer"


def _percent(worth: Worth) -> int:
    return round(100 * worth.chance_to_lose)


def _review(tr: Translator, review: Review) -> Html:
    best, other = review.best, review.other
    return paragraphs(
        lines(tr("challenge.best", choice=bura_result.named(tr, best.choice)), _worth(tr, best)),
        lines(
            tr(
                "challenge.next_best" if review.right else "challenge.yours",
                choice=bura_result.named(tr, other.choice),
            ),
            _worth(tr, other),
        ),
        lines(
            tr("challenge.right")
            if review.right
            else tr("challenge.wrong", cost=round((best.antes - other.antes) * ANTE)),
            tr(f"challenge.why.{reason(review)}"),
        ),
    )


def _worth(tr: Translator, worth: Worth) -> Html:
    average = tr.decimal(round(worth.antes * ANTE), sign="+")
    if worth.choice == FOLD:
        return tr("challenge.fold_worth", average=average)
    return tr("challenge.lead_worth", average=average, percent=_percent(worth))


def _ending(tr: Translator, snapshot: Snapshot, view: ChallengeView, ending: Ending) -> Screen:
    score, cost = ending.score, round(ending.score.cost * ANTE)
    day, late = tr.day(view.day * DAY), "" if ending.today else "_late"
    line = tr.plain("challenge.share", day=day, right=score.correct, hands=view.hands)
    line = f"{line}\n{_marks(view)}"
    text = paragraphs(
        lines(
            tr("challenge.score", right=score.correct, hands=view.hands),
            tr("challenge.cost", cost=cost, ante=ANTE) if cost else tr("challenge.perfect"),
            tr("challenge.rank" + late, rank=ending.rank, among=ending.among),
            tr("challenge.streak", days=score.streak),
        ),
        tr("challenge.to_share", line=line),
        tr("challenge.tomorrow" + late),
    )
    link = f"https://t.me/{snapshot.username}?start={CHALLENGE}"
    url = f"https://t.me/share/url?{urlencode({'url': link, 'text': line}, quote_via=quote)}"
    share = InlineKeyboardButton(tr.plain("button.share"), url=url)
    picture = Scorecard(tr.plain("picture.challenge", day=day), view.marks)
    return Screen(text, [[share]], picture if snapshot.style.pictures else None, f"day {view.day}")


def _marks(view: ChallengeView) -> str:
    return "".join(_MARKS[right] for right in view.marks)

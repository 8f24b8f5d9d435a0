"""The welcome, and the rules. Every figure comes from the code that deals and pays."""

from collections.abc import Callable
from typing import NamedTuple

from games.bura import pay, tricks
from games.bura.hand import Deal, play
from games.cards import Rank, Suit, read
from games.sessions.bura.state import BURA
from games.sessions.core.transaction import DEFAULT_ANTE, Limits
from games.sessions.players import wallet
from games.sessions.yurdon import league
from games.sessions.yurdon.friends import FRIEND
from games.sessions.yurdon.state import TOURNAMENT, YURDON
from games.yurdon import deck, hand, score, tournament
from handlers.buttons import Help, Play, Rules, in_rows, link
from handlers.text.markup import Html, lines, signed
from handlers.text.translator import Translator
from handlers.views.bura_result import odds
from handlers.views.screen import Screen
from handlers.views.yurdon_hand import scored
from storage.sessions import Place

ADD_TO_GROUP = "play"  # the payload of that link

_YURDON_EXAMPLES = ("5♥ 4♥ 3♠", "5♣ 4♣ 3♣", "4♠ 4♥ 4♦", "5♠ 5♦ 3♥")
_BURA_EXAMPLE = Deal(Suit.HEARTS, read("10♥ Q♥ J♠"), read("7♥ J♣ A♠"))


class Facts(NamedTuple):
    """What differs from bot to bot, and from group to group."""

    limits: Limits
    rules: hand.Rules


def welcome(tr: Translator, limits: Limits, username: str, private: bool) -> Screen:
    rules = Rules(0, True).button(tr.plain("button.rules"))
    if not private:
        bura = link(tr.plain("button.play_bura"), username, "start=bura")
        table = Play(YURDON).button(tr.plain("welcome.open_table"), "primary")
        return Screen(tr("welcome.group", chips=limits.starting_chips), [[table], [rules, bura]])
    friend = Play(FRIEND).button(tr.plain("friends.open"))
    add = link(tr.plain("button.add_to_group"), username, f"startgroup={ADD_TO_GROUP}")
    games = [
        Play(game).button(tr.plain(f"button.play_{game}"), "primary") for game in (BURA, YURDON)
    ]
    rows = [games, [friend], [rules], [add]]
    return Screen(tr("welcome.private", chips=limits.starting_chips), rows)


def commands(tr: Translator, username: str, place: Place, more: bool) -> Screen:
    """The rarely used ones are on a second page."""
    key = ("help.private" if place.private else "help.group") + "_more" * more
    turn = Help(not more, tr.language).button(tr.plain("button.back" if more else "help.more"))
    return Screen(tr(key, bot=username), [[turn]], spare_buttons=True)


def to_private(tr: Translator, username: str, command: str) -> Screen:
    """For a command that belongs in the private chat."""
    text = tr("private.friend" if command == FRIEND else "private.other")
    label = tr.plain("button.open_private")
    return Screen(text, [[link(label, username, f"start={command}")]])


def rules(tr: Translator, facts: Facts, number: int, username: str, place: Place) -> Screen:
    tabs = [
        Rules(index, False, tr.language).ticked(tr.plain(f"rules.tab.{name}"), index == number)
        for index, name in enumerate(PAGES)
    ]
    page = list(PAGES.values())[number]
    label = tr.plain(f"button.play_{page.game}")
    if page.game == BURA and not place.private:
        start = link(label, username, f"start={BURA}")
    else:
        start = Play(page.game).button(label, "primary")
    return Screen(page.text(tr, facts), [*in_rows(tabs, 3), [start]])


def card_values(tr: Translator) -> Html:
    """Bura's order and points, in one line."""
    return tr("bura.card_values", points=" ".join(_points(tr)))


def _points(tr: Translator) -> list[str]:
    counted = (rank for rank in reversed(tricks.ORDER) if tricks.POINTS[rank])
    return [f"{tr.cards([rank])}={tricks.POINTS[rank]}" for rank in counted]


def _yurdon(tr: Translator, facts: Facts) -> Html:
    examples = (tr("rules.example", **scored(tr, read(text))) for text in _YURDON_EXAMPLES)
    return tr(
        "rules.yurdon",
        least=deck.MIN_PLAYERS,
        most=deck.MAX_PLAYERS,
        smallest=tr.cards(deck.ranks_for(deck.MIN_PLAYERS)),
        court=score.POINTS[Rank.KING],
        ace=score.POINTS[Rank.ACE],
        five=score.POINTS[Rank.FIVE],
        ten=score.POINTS[Rank.TEN],
        examples=lines(*examples),
    )


def _betting(tr: Translator, facts: Facts) -> Html:
    circles = facts.rules.circles
    limit = tr("rules.circles", circles=circles) if circles else tr("rules.no_circles")
    return tr("rules.betting", circles=limit)


def _tournament(tr: Translator, facts: Facts) -> Html:
    return tr(
        "rules.tournament",
        chips=tournament.STARTING_CHIPS,
        antes=", ".join(map(str, tournament.ANTES[:5])),
        rated=league.LEAST_PEOPLE,
        quick=tournament.RISE_SECONDS[tournament.Length.QUICK],
        normal=tournament.RISE_SECONDS[tournament.Length.NORMAL] // 60,
        long=tournament.RISE_SECONDS[tournament.Length.LONG] // 60,
    )


def _table(tr: Translator, facts: Facts) -> Html:
    return tr(
        "rules.table",
        least=hand.MIN_STACK_ANTES,
        most=hand.MAX_STACK_ANTES,
        starting=facts.limits.starting_chips,
        daily=wallet.DAILY_CHIPS,
        floor=wallet.TOP_UP_TO,
    )


def _bura(tr: Translator, facts: Facts) -> Html:
    return tr(
        "rules.bura",
        order=tr.cards(reversed(tricks.ORDER)),
        points=", ".join(_points(tr)),
        antes=pay.BET_ANTES,
    )


def _payouts(tr: Translator, facts: Facts) -> Html:
    def row(band: pay.Band, following: pay.Band | None) -> str:
        span = f"{band.least}+" if following is None else f"{band.least}–{following.least - 1}"
        pays = (odds(r) if r else tr.plain("rules.returned") for r in (band.bet_a, band.ante_b))
        return "{:<7}{:<12}{}".format(span if band.least else "0", *pays)

    result = play(_BURA_EXAMPLE, _BURA_EXAMPLE.player[:2])
    return tr(
        "rules.payouts",
        ante_a=odds(pay.ANTE_A),
        rows="\n".join(map(row, pay.BANDS, (*pay.BANDS[1:], None))),
        aces=odds(pay.THREE_ACES_B),
        trump=_BURA_EXAMPLE.trump,
        lead=tr.cards(result.lead),
        dealer=tr.cards(_BURA_EXAMPLE.dealer),
        thrown=tr.cards(result.answer),
        points=result.points or 0,
        ante=DEFAULT_ANTE,
        net=signed(int(result.antes * DEFAULT_ANTE)),
    )


def _bonus(tr: Translator, facts: Facts) -> Html:
    rows = (
        tr(f"rules.bonus_row.{kind}", odds=odds(ratio)) for kind, ratio in pay.BONUS_ODDS.items()
    )
    return tr("rules.bonus", rows=lines(*rows), most=facts.limits.bura_max_bonus)


class Page(NamedTuple):
    game: str
    text: Callable[[Translator, Facts], Html]


# A button names a page by its position, so a new page goes last.
PAGES = {
    "yurdon": Page(YURDON, _yurdon),
    "betting": Page(YURDON, _betting),
    "table": Page(YURDON, _table),
    "bura": Page(BURA, _bura),
    "payouts": Page(BURA, _payouts),
    "bonus": Page(BURA, _bonus),
    "tournament": Page(TOURNAMENT, _tournament),
}

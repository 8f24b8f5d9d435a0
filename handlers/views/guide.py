"""The welcome, and the rules. Every figure comes from the code that deals and pays."""

from collections.abc import Callable

from games.bura import pay, tricks
from games.bura.hand import Deal, play
from games.cards import Rank, Suit, read
from games.sessions import wallet
from games.sessions.work import DEFAULT_ANTE, House
from games.yurdon import deck, hand, score
from handlers.buttons import Verb, button, in_rows, link, ticked
from handlers.screen import Screen
from handlers.views.bura_result import odds
from handlers.views.yurdon_hand import scored
from handlers.words import Html, Words, lines, signed

_YURDON_EXAMPLES = ("5♥ 4♥ 3♠", "5♣ 4♣ 3♣", "4♠ 4♥ 4♦", "5♠ 5♦ 3♥")
_BURA_EXAMPLE = Deal(Suit.HEARTS, read("10♥ Q♥ J♠"), read("7♥ J♣ A♠"))


def welcome(words: Words, house: House, username: str, private: bool) -> Screen:
    rules = button(words.plain("button.rules"), Verb.RULES, 0, True)
    if not private:
        bura = link(words.plain("button.play_bura"), username, "start=bura")
        return Screen(words("welcome.group", chips=house.starting_chips), [[rules, bura]])
    add = link(words.plain("button.add_to_group"), username, "startgroup=play")
    return Screen(words("welcome.private", chips=house.starting_chips), [[rules], [add]])


def to_private(words: Words, username: str, command: str) -> Screen:
    """For a command that belongs in the private chat."""
    if command == "bura":
        text, label = words("private.bura"), words.plain("button.play_bura")
    else:
        text, label = words("private.other"), words.plain("button.open_private")
    return Screen(text, [[link(label, username, f"start={command}")]])


def rules(words: Words, house: House, page: int) -> Screen:
    tabs = [
        ticked(words.plain(f"rules.tab.{name}"), index == page, Verb.RULES, index, False)
        for index, name in enumerate(PAGES)
    ]
    return Screen(list(PAGES.values())[page](words, house), in_rows(tabs, 3))


def _yurdon(words: Words, house: House) -> Html:
    examples = (words("rules.example", **scored(words, read(text))) for text in _YURDON_EXAMPLES)
    return words(
        "rules.yurdon",
        least=deck.MIN_PLAYERS,
        most=deck.MAX_PLAYERS,
        smallest=words.cards(deck.ranks_for(deck.MIN_PLAYERS)),
        court=score.POINTS[Rank.KING],
        ace=score.POINTS[Rank.ACE],
        five=score.POINTS[Rank.FIVE],
        ten=score.POINTS[Rank.TEN],
        examples=lines(*examples),
    )


def _betting(words: Words, house: House) -> Html:
    return words("rules.betting")


def _table(words: Words, house: House) -> Html:
    return words(
        "rules.table",
        least=hand.MIN_STACK_ANTES,
        most=hand.MAX_STACK_ANTES,
        starting=house.starting_chips,
        daily=wallet.DAILY_CHIPS,
        floor=wallet.TOP_UP_TO,
    )


def _bura(words: Words, house: House) -> Html:
    counted = (rank for rank in reversed(tricks.ORDER) if tricks.POINTS[rank])
    return words(
        "rules.bura",
        order=words.cards(reversed(tricks.ORDER)),
        points=", ".join(f"{words.cards([rank])}={tricks.POINTS[rank]}" for rank in counted),
        antes=pay.BET_ANTES,
    )


def _payouts(words: Words, house: House) -> Html:
    def row(band: pay.Band, following: pay.Band | None) -> str:
        span = f"{band.least}+" if following is None else f"{band.least}–{following.least - 1}"
        pays = (odds(r) if r else words.plain("rules.returned") for r in (band.bet_a, band.ante_b))
        return "{:<7}{:<12}{}".format(span if band.least else "0", *pays)

    result = play(_BURA_EXAMPLE, _BURA_EXAMPLE.player[:2])
    return words(
        "rules.payouts",
        ante_a=odds(pay.ANTE_A),
        rows="\n".join(map(row, pay.BANDS, (*pay.BANDS[1:], None))),
        aces=odds(pay.THREE_ACES_B),
        trump=_BURA_EXAMPLE.trump,
        lead=words.cards(result.lead),
        dealer=words.cards(_BURA_EXAMPLE.dealer),
        thrown=words.cards(result.answer),
        points=result.points or 0,
        ante=DEFAULT_ANTE,
        net=signed(int(result.antes * DEFAULT_ANTE)),
    )


def _bonus(words: Words, house: House) -> Html:
    rows = (
        words(f"rules.bonus_row.{kind}", odds=odds(ratio)) for kind, ratio in pay.BONUS_ODDS.items()
    )
    return words("rules.bonus", rows=lines(*rows), most=house.bura_max_bonus)


PAGES: dict[str, Callable[[Words, House], Html]] = {
    "yurdon": _yurdon,
    "betting": _betting,
    "table": _table,
    "bura": _bura,
    "payouts": _payouts,
    "bonus": _bonus,
}

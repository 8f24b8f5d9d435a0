"""A typed move: its name, an amount, or both in either order. Only politeness may come with it."""

import regex

from games.sessions.core.typed import TypedMove, Word
from handlers.text import tokens
from handlers.text.amounts import amount
from handlers.text.tokens import NUMBER

_NAMES = frozenset(Word)
_EMOJI = regex.compile(r"\p{Extended_Pictographic}")
_POSITIONS = regex.compile(r"[123]([ +,]*[123]){0,2}")
# What may lead up to the amount: "raise to 30", "поднимаю на 20", "show for 10".
_LINKS: dict[Word | None, tuple[str, ...]] = {
    Word.RAISE: ("to", "by", "plus"),
    Word.BET: ("to",),
    Word.MATCH: ("to", "for"),
    Word.SHOW: ("for",),
    Word.ALL_IN: ("for", "by"),
}


def read_move(text: str) -> TypedMove | None:
    """None unless the whole text reads as one move."""
    every = tokens.read(text)
    said = [token for token in every if token.kind not in ("filler", "chips")]
    names = {Word(token.kind) for token in said if token.kind in _NAMES}
    if names & {Word.RAISE, Word.MATCH, Word.ALL_IN}:  # "bet all-in", "поднимаю ставку"
        names.discard(Word.BET)
    # With no name, anything before the number makes it talk: "lol 100", "👍 1".
    is_talk = _EMOJI.match(text.lstrip()) or (every and every[0].kind == "filler")
    if len(names) > 1 or (is_talk and not names):
        return None
    name, rest = next(iter(names), None), [token for token in said if token.kind not in _NAMES]
    if not rest:
        return TypedMove(name) if name else None
    *before, number = rest
    links = [token.kind for token in before] + ["plus"] * number.text.startswith("+")
    if number.kind != NUMBER or name is Word.PASS or len(links) > 1:
        return None
    if links and links[0] not in _LINKS.get(name, ()):  # a bare "+1" only agrees with someone
        return None
    on_top = name is Word.RAISE and links in (["by"], ["plus"])
    return TypedMove(name or Word.BET, amount(number.text.replace("+ ", "+")), on_top)


def is_number(text: str) -> bool:
    return {token.kind for token in tokens.read(text)} - {"chips"} == {NUMBER}


def names_cards(text: str) -> bool:
    """By their positions, as the buttons of a group's Bura do."""
    return bool(_POSITIONS.fullmatch(text.strip()))

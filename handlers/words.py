"""The catalogues, and HTML in which users' text stays text."""

import html
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any, SupportsFloat

from games.cards import Card, Cards, Rank

LANGUAGES = ("ru", "en")
# The catalogue for each app language that has an obvious one.
CATALOGUE_FOR = {"en": "en"} | dict.fromkeys(("ru", "be", "kk", "ky", "tg", "uz"), "ru")


class Html(str):
    """Markup of our own. Any other string is escaped on its way into a message."""

    __slots__ = ()


def escape(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text, quote=False))


def join(between: str, parts: Iterable[str | None]) -> Html:
    return Html(between.join(escape(part) for part in parts if part))


def lines(*parts: str | None) -> Html:
    return join("\n", parts)


def paragraphs(*parts: str | None) -> Html:
    return join("\n\n", parts)


def quote(text: str) -> Html:
    return Html(f"<blockquote>{escape(text)}</blockquote>" if text else "")


def signed(chips: int) -> str:
    return f"{chips:+}".replace("-", "−") if chips else "0"


def language_for(code: str | None, default: str | None) -> str:
    """The catalogue for a Telegram app's language tag."""
    tag = (code or "").partition("-")[0].lower()
    return CATALOGUE_FOR.get(tag) or default or ("en" if tag else "ru")


class _Counted(int):
    """`{n:chip|chips}` gives the form of the word that goes with n."""

    def __format__(self, spec: str) -> str:
        if "|" not in spec:
            return super().__format__(spec)
        forms, count = spec.split("|"), abs(self)
        if len(forms) == 2:
            return forms[count != 1]
        if 11 <= count % 100 <= 14:
            return forms[2]
        return forms[0 if count % 10 == 1 else 1 if 2 <= count % 10 <= 4 else 2]


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        source = (files("handlers") / "catalogues" / f"{language}.toml").read_text("utf-8")
        self.messages = dict(_flatten(tomllib.loads(source)))
        self.faces = self.messages["cards.faces"]
        self._faces = str.maketrans("JQKA", self.faces)

    def __call__(self, key: str, /, **values: int | str) -> Html:
        safe = {name: escape(v) if isinstance(v, str) else v for name, v in values.items()}
        return Html(self.plain(key, **safe))

    def plain(self, key: str, /, **values: int | str) -> str:
        """For buttons, pop-ups and pictures, which take no markup."""
        counted = {name: _Counted(v) if isinstance(v, int) else v for name, v in values.items()}
        return self.messages[key].format_map(counted)

    def decimal(self, value: SupportsFloat, sign: str = "-") -> str:
        return f"{float(value):{sign}.2f}".replace("-", "−").replace(".", self.plain("names.point"))

    def cards(self, cards: Cards | Iterable[Card | Rank]) -> str:
        return " ".join(map(str, cards)).translate(self._faces)


@cache
def words_in(language: str) -> Words:
    return Words(language)


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value.strip()

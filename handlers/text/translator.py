"""The bot's languages. Each is one file in `catalogues/`, named by its language code."""

import tomllib
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, SupportsFloat

from babel import Locale
from babel.dates import format_skeleton
from babel.numbers import get_decimal_symbol

from games.cards import Card, Rank
from handlers.text.markup import Html, escape, unmarked

CATALOGUES = Path(__file__).with_name("catalogues")
FALLBACK = "en"  # for a message that a catalogue lacks, and for an app with no catalogue
USUAL = "ru"  # for an app that names no language

_PLURAL_ORDER = ("zero", "one", "two", "few", "many", "other")


class _Count:
    """`{n:chip|chips}` gives the form of the word that goes with n."""

    def __init__(self, value: int, form_of: Callable[[int], int]) -> None:
        self._value, self._form_of = value, form_of

    def __format__(self, spec: str) -> str:
        if "|" not in spec:
            return format(self._value, spec)
        forms = spec.split("|")
        return forms[min(self._form_of(self._value), len(forms) - 1)]


class Translator:
    def __init__(self, language: str) -> None:
        self.language = language
        self.messages = _catalogue(FALLBACK) | _catalogue(language)
        self.faces = self.messages["cards.faces"]
        self._faces = str.maketrans("JQKA", self.faces)
        self._locale = Locale.parse(language, sep="-")
        tags = {*self._locale.plural_form.tags, "other"}
        self._forms = [tag for tag in _PLURAL_ORDER if tag in tags]

    def __call__(self, key: str, /, **values: int | str) -> Html:
        safe = {name: escape(v) if isinstance(v, str) else v for name, v in values.items()}
        return Html(self.plain(key, **safe))

    def plain(self, key: str, /, **values: int | str) -> str:
        """For buttons, pop-ups and pictures, which take no markup."""
        counted = {
            name: _Count(value, self._form_of) if isinstance(value, int) else value
            for name, value in values.items()
        }
        return self.messages[key].format_map(counted)

    def unmarked(self, key: str, /, **values: int | str) -> str:
        """A message that has markup, for a place that takes none."""
        return unmarked(self(key, **values))

    def decimal(self, value: SupportsFloat, sign: str = "-") -> str:
        """An average number of chips: to a tenth, unless it is whole or large."""
        rounded = round(float(value), 1 if abs(float(value)) < 100 else 0) + 0.0  # never −0
        text = f"{rounded:{sign}.1f}".removesuffix(".0").replace("-", "−")
        return text.replace(".", get_decimal_symbol(self._locale))

    def day(self, at: float) -> str:
        return format_skeleton("MMMd", datetime.fromtimestamp(at, UTC), locale=self._locale)

    def cards(self, cards: Iterable[Card | Rank]) -> str:
        return " ".join(map(str, cards)).translate(self._faces)

    def _form_of(self, count: int) -> int:
        return self._forms.index(self._locale.plural_form(count))


@cache
def languages() -> list[str]:
    found = (file.stem for file in CATALOGUES.glob("*.toml"))
    return sorted(found, key=lambda language: (language != USUAL, language))


@cache
def translator(language: str) -> Translator:
    """A stored game may name a language whose catalogue has since been removed."""
    return Translator(language if language in languages() else FALLBACK)


@cache
def app_languages() -> dict[str, str]:
    """The catalogue for each language of the Telegram app that has an obvious one."""
    borrowed = {
        code: language
        for language in languages()
        for code in translator(language).plain("language.also_for").split()
    }
    return borrowed | {language: language for language in languages()}


def language_for(code: str | None, default: str | None) -> str:
    """The catalogue for a Telegram app's language tag."""
    tag = (code or "").partition("-")[0].lower()
    return app_languages().get(tag) or default or (FALLBACK if tag else USUAL)


def _catalogue(language: str) -> dict[str, str]:
    return dict(_flatten(tomllib.loads((CATALOGUES / f"{language}.toml").read_text("utf-8-sig"))))


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value.strip()

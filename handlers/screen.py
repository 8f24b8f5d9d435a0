"""One message, as a view describes it and delivery sends it."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from handlers.buttons import Button
from handlers.labels import utf16_length
from handlers.pictures.specs import Picture
from handlers.words import Html

LONGEST_CAPTION = 1024


@dataclass(frozen=True, slots=True)
class Screen:
    text: Html = field(repr=False)
    rows: Sequence[Sequence[Button]] = field(default=(), repr=False)
    picture: Picture | None = None
    # What it is a lasting record of. Only another copy of the same record clears it away.
    keep: str | None = None

    @property
    def fits_caption(self) -> bool:
        return utf16_length(html.unescape(re.sub("<[^>]*>", "", self.text))) <= LONGEST_CAPTION

    @property
    def markup(self) -> dict[str, Any] | None:
        keyboard = [
            [{key: value for key, value in button._asdict().items() if value} for button in row]
            for row in self.rows
            if row
        ]
        return {"inline_keyboard": keyboard} if keyboard else None

    @property
    def as_text(self) -> dict[str, Any]:
        return {"text": self.text, "parse_mode": "HTML", "reply_markup": self.markup}

    @property
    def as_caption(self) -> dict[str, Any]:
        return {"caption": self.text, "parse_mode": "HTML", "reply_markup": self.markup}

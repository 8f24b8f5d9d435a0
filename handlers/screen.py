"""One message, as a view describes it and delivery sends it."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from telegram import InlineKeyboardMarkup
from telegram.constants import MessageLimit

from handlers.buttons import Row
from handlers.pictures.specs import Picture
from handlers.text.labels import utf16_length
from handlers.text.markup import Html


@dataclass(frozen=True, slots=True)
class Screen:
    text: Html = field(repr=False)
    rows: Sequence[Row] = field(default=(), repr=False)
    picture: Picture | None = None
    # What it is a lasting record of. Only another copy of the same record takes its place.
    keep: str | None = None
    new_message: bool = False  # it is not made by editing some other screen

    @property
    def length(self) -> int:
        return utf16_length(html.unescape(re.sub("<[^>]*>", "", self.text)))

    @property
    def fits_caption(self) -> bool:
        return self.length <= MessageLimit.CAPTION_LENGTH

    @property
    def markup(self) -> InlineKeyboardMarkup | None:
        rows = [row for row in self.rows if row]
        return InlineKeyboardMarkup(rows) if rows else None

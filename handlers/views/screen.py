"""One message, as a view describes it and delivery sends it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from telegram import ForceReply, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import MessageLimit

from handlers.buttons import Row
from handlers.pictures.specs import Picture
from handlers.text.labels import utf16_length
from handlers.text.markup import Html, escape, unmarked


@dataclass(frozen=True, slots=True)
class Screen:
    text: Html = field(repr=False)
    rows: Sequence[Row] = field(default=(), repr=False)
    picture: Picture | None = None
    # What it is a lasting record of. Only another copy of the same record takes its place.
    keep: str | None = None
    # What is left of that record once it has been seen and replaced. None: it stays whole.
    trace: Html | None = field(default=None, repr=False)
    rings: bool = False  # any other message arrives without a sound
    pinned: bool = True  # in a group that allows it
    asks: bool = False  # it opens a reply, which reaches the bot even in privacy mode
    spare_buttons: bool = False  # a reply gives them up to share a message when calls are short
    to_act: int | None = None  # the one person for whom its buttons are new, if only one

    @property
    def length(self) -> int:
        return utf16_length(unmarked(self.text))

    @property
    def fits_caption(self) -> bool:
        return self.length <= MessageLimit.CAPTION_LENGTH

    def plain(self, most: int) -> "Screen":
        """With nothing that Telegram could object to. Its foot matters most, so that is kept."""
        links = [f"{each.text}: {each.url}" for row in self.rows for each in row if each.url]
        text = "\n".join([unmarked(self.text), *links])
        while (extra := utf16_length(text) - most) > 0:
            text = text[(extra + 1) // 2 :]
        rows = [
            [InlineKeyboardButton(b.text, callback_data=b.callback_data) for b in row if not b.url]
            for row in self.rows
        ]
        return replace(self, text=escape(text), rows=rows, asks=False)

    @property
    def markup(self) -> InlineKeyboardMarkup | ForceReply | None:
        if self.asks:
            return ForceReply(selective=True)
        rows = [row for row in self.rows if row]
        return InlineKeyboardMarkup(rows) if rows else None

"""Inline keyboards: their checks and their wire form."""

import re
from typing import Any, NamedTuple

from bot.sandbox.errors import ApiError, Json, bad_request

# Telegram cuts somewhere past these without a word. Refusing makes the mistake visible.
MAX_PER_ROW = 8
MAX_BUTTONS = 100
MAX_DATA_BYTES = 64

_STYLES = (None, "primary", "success", "danger")
_URL = re.compile(r"(?:https?|tg)://\S+")


class Button(NamedTuple):
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None

    def is_labelled(self, label: str) -> bool:
        """Whether `label` is the text, with or without a leading emoji."""
        emoji = self.text.removesuffix(label)
        if not label or emoji == self.text:
            return label == self.text
        # "ℹ" is an emoji that Unicode counts as a letter.
        return not any(char.isalnum() and char != "ℹ" for char in emoji)

    def wire(self) -> Json:
        fields = {"callback_data": self.data, "url": self.url, "style": self.style}
        return {"text": self.text} | {key: value for key, value in fields.items() if value}


Keyboard = list[list[Button]]


def parse_keyboard(markup: Json) -> Keyboard:
    rows = markup.get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" must be an Array of Arrays')
    if sum(map(len, rows)) > MAX_BUTTONS or any(len(row) > MAX_PER_ROW for row in rows):
        raise bad_request("reply markup is too long")
    labelled = ([button for button in map(_button, row) if button.text] for row in rows)
    return [row for row in labelled if row]


def _button(raw: Any) -> Button:
    if not isinstance(raw, dict) or not isinstance(raw.get("text"), str):
        raise _unparsable('Can\'t find field "text"')
    data, url, style = raw.get("callback_data"), raw.get("url"), raw.get("style")
    if style not in _STYLES:
        raise _unparsable("Invalid button style specified")
    if url:
        if not _URL.fullmatch(str(url)):
            raise bad_request("BUTTON_URL_INVALID")
        return Button(raw["text"], url=url, style=style)
    if not data:
        raise _unparsable("Text buttons are unallowed in the inline keyboard")
    if len(str(data).encode()) > MAX_DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    return Button(raw["text"], data=str(data), style=style)


def _unparsable(reason: str) -> ApiError:
    return bad_request(f"can't parse inline keyboard button: {reason}")

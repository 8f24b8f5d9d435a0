"""The kinds of formatting and markup that a message may use, and how Telegram refuses each."""

from collections.abc import Iterable

from bot.sandbox.entities import Entity
from bot.sandbox.keyboards import Keyboard

_UNSUPPORTED = 'can\'t parse entities: Unsupported start tag "{}" at byte offset 0'

FORMS = {
    "bold": _UNSUPPORTED.format("b"),
    "italic": _UNSUPPORTED.format("i"),
    "underline": _UNSUPPORTED.format("u"),
    "strikethrough": _UNSUPPORTED.format("s"),
    "spoiler": _UNSUPPORTED.format("tg-spoiler"),
    "code": _UNSUPPORTED.format("code"),
    "pre": _UNSUPPORTED.format("pre"),
    "blockquote": _UNSUPPORTED.format("blockquote"),
    "expandable_blockquote": "ENTITY_BOUNDS_INVALID",
    "text_link": "ENTITIES_TOO_LONG",
    "text_mention": "ENTITY_MENTION_USER_INVALID",
    "date_time": "ENTITY_DATE_TOO_LONG",
    "button_style": "can't parse inline keyboard button: Invalid button style specified",
    "url_button": "BUTTON_URL_INVALID",
    "force_reply": "REPLY_MARKUP_INVALID",
}


def forms_of(entities: Iterable[Entity], buttons: Keyboard, force_reply: bool) -> set[str]:
    """Callback buttons do not count, nor do the commands and links found in plain text."""
    markup = {
        "button_style": any(button.style for row in buttons for button in row),
        "url_button": any(button.url for row in buttons for button in row),
        "force_reply": force_reply,
    }
    formatting = {entity.type for entity in entities if entity.type in FORMS}
    return formatting | {form for form, used in markup.items() if used}

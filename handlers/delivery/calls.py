"""The calls that post or edit a screen.

They go through `do_api_request`. The library's own methods parse Telegram's echo of the whole
message and look through every field that a button could have, at a twentieth of a move's cost.
"""

from typing import Any, NamedTuple

from telegram import Bot, InputFile, InputMediaPhoto
from telegram.constants import ParseMode

from handlers.views.screen import Screen
from storage.sessions import Place

Json = dict[str, Any]


class Sent(NamedTuple):
    id: int
    date: int  # of its last change, by Telegram's clock
    file_id: str  # of its photo, if any


async def send_text(bot: Bot, place: Place, screen: Screen, quoted: int) -> Sent:
    markup = screen.markup if screen.asks else _keyboard(screen)
    fields = _posting(place, screen, quoted) | _text(screen) | {"reply_markup": markup}
    return await _call(bot, "sendMessage", fields)


async def edit_text(bot: Bot, chat: int, message: int, screen: Screen) -> Sent:
    return await _call(bot, "editMessageText", _editing(chat, message, screen) | _text(screen))


async def edit_caption(bot: Bot, chat: int, message: int, screen: Screen) -> Sent:
    fields = _editing(chat, message, screen) | _caption(screen)
    return await _call(bot, "editMessageCaption", fields)


async def send_photo(bot: Bot, place: Place, photo: str | bytes, screen: Screen) -> Sent:
    file = photo if isinstance(photo, str) else InputFile(photo, "cards.jpg")
    fields = _posting(place, screen, place.root) | _caption(screen)
    return await _call(
        bot, "sendPhoto", fields | {"photo": file, "reply_markup": _keyboard(screen)}
    )


async def edit_photo(bot: Bot, chat: int, message: int, photo: str | bytes, screen: Screen) -> Sent:
    media = InputMediaPhoto(photo, screen.text, ParseMode.HTML, filename="cards.jpg")
    return await _call(bot, "editMessageMedia", _editing(chat, message, screen) | {"media": media})


async def remove_buttons(bot: Bot, chat: int, message: int) -> Sent:
    return await _call(bot, "editMessageReplyMarkup", {"chat_id": chat, "message_id": message})


async def _call(bot: Bot, method: str, fields: Json) -> Sent:
    echo = await bot.do_api_request(method, fields)
    file_id = echo["photo"][-1]["file_id"] if "photo" in echo else ""  # the largest size
    return Sent(echo["message_id"], echo.get("edit_date", echo["date"]), file_id)


def _posting(place: Place, screen: Screen, quoted: int) -> Json:
    quote = {"message_id": quoted, "allow_sending_without_reply": True}
    return {
        "chat_id": place.chat,
        "message_thread_id": place.thread or None,
        "reply_parameters": quote if quoted else None,
        "disable_notification": not screen.rings,
    }


def _editing(chat: int, message: int, screen: Screen) -> Json:
    return {"chat_id": chat, "message_id": message, "reply_markup": _keyboard(screen)}


def _text(screen: Screen) -> Json:
    preview = {"is_disabled": True} if "https://" in screen.text else None
    return {"text": screen.text, "parse_mode": ParseMode.HTML, "link_preview_options": preview}


def _caption(screen: Screen) -> Json:
    return {"caption": screen.text, "parse_mode": ParseMode.HTML}


def _keyboard(screen: Screen) -> Json | None:
    used = ("text", "callback_data", "url", "style")  # all that our buttons have
    rows = [
        [{name: value for name in used if (value := getattr(button, name))} for button in row]
        for row in screen.rows
        if row
    ]
    return {"inline_keyboard": rows} if rows else None

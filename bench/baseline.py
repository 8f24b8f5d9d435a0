"""The baseline: a stock python-telegram-bot application that answers a tap and edits.

Given a PICTURE, it uploads that file in a PICTURE_SHARE of its edits.
"""

import os
from pathlib import Path
from random import Random

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, Message, Update
from telegram.ext import Application, CallbackQueryHandler, ContextTypes

PICTURE_SHARE = float(os.environ.get("PICTURE_SHARE", 0))
PICTURE = Path(os.environ["PICTURE"]).read_bytes() if PICTURE_SHARE else b""

rng = Random(0)


async def on_tap(update: Update, context: ContextTypes.DEFAULT_TYPE) -> None:
    query = update.callback_query
    assert query
    assert isinstance(query.message, Message)
    button = InlineKeyboardButton("Deal", callback_data=f"deal:{update.update_id}")
    text, markup = f"Tap {update.update_id}", InlineKeyboardMarkup([[button]])
    await query.answer()
    if rng.random() < PICTURE_SHARE:
        media = InputMediaPhoto(PICTURE, text, filename="cards.jpg")
        await query.edit_message_media(media, reply_markup=markup)
    elif query.message.photo:
        await query.edit_message_caption(text, reply_markup=markup)
    else:
        await query.edit_message_text(text, reply_markup=markup)


def main() -> None:
    builder = Application.builder().token(os.environ["BOT_TOKEN"])
    app = builder.base_url(f"{os.environ['BOT_API_URL']}/bot").concurrent_updates(True).build()
    app.add_handler(CallbackQueryHandler(on_tap))
    app.run_polling()


if __name__ == "__main__":
    main()

"""The baseline: a stock python-telegram-bot application that answers a tap and edits."""

import os

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.ext import Application, CallbackQueryHandler, ContextTypes


async def on_tap(update: Update, context: ContextTypes.DEFAULT_TYPE) -> None:
    query = update.callback_query
    assert query
    button = InlineKeyboardButton("Deal", callback_data=f"deal:{update.update_id}")
    await query.answer()
    await query.edit_message_text(
        f"Tap {update.update_id}", reply_markup=InlineKeyboardMarkup([[button]])
    )


def main() -> None:
    builder = Application.builder().token(os.environ["BOT_TOKEN"])
    app = builder.base_url(f"{os.environ['BOT_API_URL']}/bot").concurrent_updates(True).build()
    app.add_handler(CallbackQueryHandler(on_tap))
    app.run_polling()


if __name__ == "__main__":
    main()

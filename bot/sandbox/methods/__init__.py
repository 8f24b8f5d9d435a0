"""The Bot API methods the sandbox knows."""

from collections.abc import Callable

from bot.sandbox.calls import Params
from bot.sandbox.events import Events
from bot.sandbox.methods import account, editing, members, pinning, receiving, sending

# Each returns its result, or an awaitable of it.
Method = Callable[[Events, Params], object]

EDITS: dict[str, Method] = {
    "editMessageText": editing.edit_text,
    "editMessageCaption": editing.edit_caption,
    "editMessageMedia": editing.edit_media,
    "editMessageReplyMarkup": editing.edit_reply_markup,
}
PACED: dict[str, Method] = EDITS | {
    "sendMessage": sending.send_message,
    "sendPhoto": sending.send_photo,
    "deleteMessage": editing.delete_message,
    "deleteMessages": editing.delete_messages,
    "pinChatMessage": pinning.pin_chat_message,
    "unpinChatMessage": pinning.unpin_chat_message,
}
METHODS: dict[str, Method] = PACED | {
    "answerCallbackQuery": sending.answer_callback_query,
    "getUpdates": receiving.get_updates,
    "setWebhook": receiving.set_webhook,
    "deleteWebhook": receiving.delete_webhook,
    "getWebhookInfo": receiving.get_webhook_info,
    "getChatMember": members.get_chat_member,
    "getChatAdministrators": members.get_chat_administrators,
    "leaveChat": members.leave_chat,
    "getMe": account.get_me,
    "setMyCommands": account.set_my_commands,
    "getMyCommands": account.get_my_commands,
    "deleteMyCommands": account.delete_my_commands,
    "getMyDescription": account.get_my_description,
    "getMyShortDescription": account.get_my_short_description,
    "setMyDescription": account.set_my_description,
    "setMyShortDescription": account.set_my_short_description,
}

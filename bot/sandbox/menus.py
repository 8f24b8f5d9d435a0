"""The bot's command menus, and which one a person is shown."""

from bot.sandbox.errors import Json
from bot.sandbox.model import Chat, User

SCOPES = (
    "default",
    "all_private_chats",
    "all_group_chats",
    "all_chat_administrators",
    "chat",
    "chat_administrators",
    "chat_member",
)

# Scope type, chat id, user id and language; 0 or "" where one does not apply.
MenuKey = tuple[str, int, int, str]


def languages(user: User) -> tuple[str, str]:
    """The languages to try for this person, in order."""
    return (user.language_code or "").partition("-")[0], ""


def find_menu(menus: dict[MenuKey, list[Json]], user: User, chat: Chat) -> list[Json]:
    if chat.type == "private":
        scopes = [("chat", chat.id, 0), ("all_private_chats", 0, 0)]
    else:
        scopes = [
            ("chat_member", chat.id, user.id),
            ("chat_administrators", chat.id, 0),
            ("chat", chat.id, 0),
            ("all_chat_administrators", 0, 0),
            ("all_group_chats", 0, 0),
        ]
        if user.id not in chat.admins:
            scopes = [scope for scope in scopes if not scope[0].endswith("administrators")]
    for scope in [*scopes, ("default", 0, 0)]:
        for language in languages(user):
            if menu := menus.get((*scope, language)):
                return menu
    return []

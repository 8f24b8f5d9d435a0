"""Things that happen to a chat, with the updates Telegram sends about them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from bot.sandbox.errors import Json, unauthorized
from bot.sandbox.model import Chat, Content, Message, User
from bot.sandbox.people import ANONYMOUS_ADMIN, People
from bot.sandbox.wire import chat_json, member_json, message_json, user_json


class Events(People):
    def migrate(
        self,
        old: Chat,
        *,
        new_first: bool = False,
        joined_first: bool = False,
        id: int | None = None,
    ) -> Chat:
        """Turn a group into a supergroup, which is returned. Its messages stay behind.

        The bot is told that it joined the new chat: after the two notices, or `joined_first`.
        """
        if old.type != "group" or old.migrated_to:
            raise ValueError(f"{old} is not a basic group")
        members, admins = old.members.values(), old.admins.values()
        new = self.group(old.title, *members, admins=admins, supergroup=True, id=id)
        new.presence, new.muted, new.photos_allowed = old.presence, old.muted, old.photos_allowed
        new.members_hidden = old.members_hidden
        new.admins_who_cannot_pin = set(old.admins_who_cannot_pin)
        new.admins_who_cannot_delete = set(old.admins_who_cannot_delete)
        old.migrated_to = new
        if joined_first:
            self._report_joining(new)
        notices = [
            (old, {"migrate_to_chat_id": new.id}),
            (new, {"migrate_from_chat_id": old.id}),
        ]
        for chat, notice in reversed(notices) if new_first else notices:
            self._post_notice(chat, _default_user(old), notice)
        if not joined_first:
            self._report_joining(new)
        return new

    def add_bot(self, chat: Chat, by: User | None = None) -> None:
        with self._bot_status_change(chat, by):
            chat.presence = "member"
        self._post_notice(
            chat, by or _default_user(chat), {"new_chat_members": [user_json(self.bot)]}
        )

    def add_by_link(self, user: User, chat: Chat, payload: str = "", *, admin: str = "") -> Message:
        """Follow a `?startgroup=` link and choose this group. Returns the `/start` it sends.

        `admin` is the link's list of rights to ask for, which only an admin can grant.
        """
        if chat.type == "private" or chat.migrated_to:
            raise ValueError(f"The bot cannot be added to {chat}")
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,64}", payload):
            raise ValueError(f"A link cannot carry {payload!r}")
        if admin and user.id not in chat.admins:
            raise ValueError(f"Only an admin of {chat.title} can make the bot one")
        if chat.presence != "member":
            self.add_bot(chat, user)
        if admin:
            can_pin, can_delete = "pin_messages" in admin, "delete_messages" in admin
            self.promote(self.bot, chat, can_pin=can_pin, can_delete=can_delete)
        return self.say(user, chat, f"/start@{self.username} {payload}")

    def remove_bot(self, chat: Chat, by: User | None = None) -> None:
        with self._bot_status_change(chat, by):
            self._post_notice(
                chat, by or _default_user(chat), {"left_chat_member": user_json(self.bot)}
            )
            chat.presence = "left" if by is self.bot else "kicked"
            chat.admins.pop(self.bot.id, None)

    def mute_bot(self, chat: Chat, by: User | None = None) -> None:
        with self._bot_status_change(chat, by):
            chat.muted = True

    def unmute_bot(self, chat: Chat, by: User | None = None) -> None:
        with self._bot_status_change(chat, by):
            chat.muted = False

    def forbid_photos(self, chat: Chat) -> None:
        """A group-wide permission, so the bot learns of it only by being refused."""
        chat.photos_allowed = False

    def allow_photos(self, chat: Chat) -> None:
        chat.photos_allowed = True

    def hide_members(self, chat: Chat) -> None:
        """From now on the bot can look up another member only if it is an admin."""
        chat.members_hidden = True

    def open_topic(self, chat: Chat, name: str = "Topic") -> int:
        """Returns the new topic's thread id."""
        if chat.type == "private" and chat.presence != "kicked":
            chat.forum, chat.presence, self.has_private_topics = True, "member", True
        if not chat.forum:
            raise ValueError(f"{chat} is not a forum")
        notice = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
        opening = self.post(chat, _default_user(chat), Content(), service=notice)
        opening.thread = opening.id
        chat.topics[opening.id] = opening
        self._deliver("message", opening)
        return opening.id

    def close_topic(self, chat: Chat, thread: int, by: User | None = None) -> None:
        chat.closed_topics.add(thread)
        self._post_notice(chat, by or _default_user(chat), {"forum_topic_closed": {}}, thread)

    def reopen_topic(self, chat: Chat, thread: int, by: User | None = None) -> None:
        chat.closed_topics.remove(thread)
        self._post_notice(chat, by or _default_user(chat), {"forum_topic_reopened": {}}, thread)

    def delete_topic(self, chat: Chat, thread: int) -> None:
        del chat.topics[thread]
        for message in chat.messages:
            if message.thread == thread:
                self.delete(message)

    def join(self, user: User, chat: Chat) -> None:
        chat.members[user.id] = user
        self._post_notice(chat, user, {"new_chat_members": [user_json(user)]})

    def leave(self, user: User, chat: Chat) -> None:
        del chat.members[user.id]
        chat.admins.pop(user.id, None)
        self._post_notice(chat, user, {"left_chat_member": user_json(user)})

    def promote(
        self, user: User, chat: Chat, *, can_pin: bool = True, can_delete: bool = True
    ) -> None:
        """Make an admin. The bot is told only when it is `self.bot` that is promoted."""
        with self._bot_status_change(chat, None):
            chat.admins[user.id] = user
            rights = (
                (can_pin, chat.admins_who_cannot_pin),
                (can_delete, chat.admins_who_cannot_delete),
            )
            for given, without in rights:
                if given:
                    without.discard(user.id)
                else:
                    without.add(user.id)

    def demote(self, user: User, chat: Chat) -> None:
        with self._bot_status_change(chat, None):
            del chat.admins[user.id]

    def pin(self, message: Message, by: User | None = None, *, silent: bool = False) -> None:
        """Pin a message and post the notice, which even the bot that pinned it receives."""
        chat = message.chat
        if message.id in chat.pinned_ids:
            return
        chat.pinned_ids.add(message.id)
        notice = {"pinned_message": message_json(message, self.users, nested=True)}
        posted = self._post_notice(chat, by or _default_user(chat), notice, message.thread)
        posted.silent = silent or chat.type == "private"

    def unpin(self, message: Message) -> None:
        """The bot is not told."""
        message.chat.pinned_ids.discard(message.id)
        self.notify_changed(message.chat)

    def block(self, user: User) -> None:
        with self._bot_status_change(chat := self.private(user), user):
            chat.presence = "kicked"

    def unblock(self, user: User) -> None:
        with self._bot_status_change(chat := self.private(user), user):
            chat.presence = "member"

    def delete_chat(self, chat: Chat) -> None:
        """A group, or the account of a private chat. The bot learns of it by being refused."""
        chat.deleted = True

    def fail_deliveries(self, user: User, times: int = 2) -> None:
        """Fail the next tries to post this person's updates to the webhook. Two start a backoff."""
        self.webhook.failures[user.id] = times

    def revoke_token(self) -> None:
        self.token_revoked = True
        self.updates.end_poll(unauthorized())

    def _post_notice(
        self, chat: Chat, by: User, notice: Json, thread: int | None = None
    ) -> Message:
        sender_chat = chat_json(chat) if by is ANONYMOUS_ADMIN else None
        message = self.post(
            chat, by, Content(), service=notice, thread=thread, sender_chat=sender_chat
        )
        self._deliver("message", message)
        return message

    @contextmanager
    def _bot_status_change(self, chat: Chat, by: User | None) -> Iterator[None]:
        before = member_json(chat, self.bot, self.bot)
        yield
        if (after := member_json(chat, self.bot, self.bot)) != before:
            self._report_status(chat, by, before, after)

    def _report_joining(self, chat: Chat) -> None:
        if chat.presence == "member":
            absent = {"user": user_json(self.bot), "status": "left"}
            self._report_status(chat, None, absent, member_json(chat, self.bot, self.bot))

    def _report_status(self, chat: Chat, by: User | None, before: Json, after: Json) -> None:
        change = {
            "chat": chat_json(chat),
            "from": user_json(by or _default_user(chat)),
            "date": self.date(),
            "old_chat_member": before,
            "new_chat_member": after,
        }
        self.push({"my_chat_member": change})


def _default_user(chat: Chat) -> User:
    """Who did it, when the caller does not care."""
    people = (*chat.admins.values(), *chat.members.values())
    return next((user for user in people if not user.is_bot), ANONYMOUS_ADMIN)

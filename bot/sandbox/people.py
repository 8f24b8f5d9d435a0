"""What people do: write, edit and tap."""

import html
from collections.abc import Container, Iterable

from bot.sandbox.entities import with_automatic
from bot.sandbox.errors import Json
from bot.sandbox.menus import find_menu
from bot.sandbox.model import Chat, Content, Message, User
from bot.sandbox.photos import sample_photo
from bot.sandbox.state import State
from bot.sandbox.taps import Tap
from bot.sandbox.wire import chat_json, user_json

ANSWER_SECONDS = 15

ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
CHANNEL_SENDER = User(136817688, "Channel", username="Channel_Bot", is_bot=True)
OTHER_BOT = User(555000555, "Other bot", username="other_bot", is_bot=True)
TELEGRAM = User(777000, "Telegram")
_CHANNEL = {"id": -1009999999999, "type": "channel", "title": "A channel"}


class People(State):
    def user(
        self,
        first_name: str,
        language_code: str | None = "en",
        id: int | None = None,
        *,
        last_name: str | None = None,
        username: str | None = None,
    ) -> User:
        id = id or _free_id(self.users, 1000 + len(self.users), 1)
        if id in self.users:
            raise ValueError(f"There is already a user {id}")
        user = self.users[id] = User(id, first_name, last_name, username, language_code)
        return user

    def group(
        self,
        title: str,
        *members: User,
        admins: Iterable[User] = (),
        forum: bool = False,
        supergroup: bool = False,
        with_bot: bool = True,
        id: int | None = None,
    ) -> Chat:
        """A group that already exists, so no update is sent. The first admin is its creator."""
        supergroup = supergroup or forum
        first_id = -1_001_000_000_001 if supergroup else -2001
        id = id or _free_id(self.chats, first_id - len(self.chats), -1)
        if id in self.chats or id > 0:
            raise ValueError(f"A group needs a negative id of its own, not {id}")
        chat = self.chats[id] = Chat(id, "supergroup" if supergroup else "group", title, forum)
        chat.admins = {admin.id: admin for admin in admins}
        chat.members = {member.id: member for member in members} | chat.admins
        chat.presence = "member" if with_bot else "left"
        return chat

    def private(self, user: User) -> Chat:
        """The bot cannot write here until the user has."""
        if user.id not in self.chats:
            self.chats[user.id] = Chat(
                user.id, "private", user.first_name, members={user.id: user}, presence="left"
            )
        return self.chats[user.id]

    def menu(self, user: User, chat: Chat) -> list[Json]:
        """The command menu this person sees in this chat."""
        return find_menu(self.menus, user, chat)

    def say(
        self,
        user: User,
        chat: Chat,
        text: str,
        reply_to: Message | None = None,
        thread: int | None = None,
        *,
        anonymous: bool = False,
        as_channel: bool = False,
        photo: bool = False,
        forwarded: bool = False,
    ) -> Message:
        if chat.migrated_to:
            raise ValueError(f"{chat} has become {chat.migrated_to}")
        if thread and thread not in chat.topics:
            raise ValueError(f"{chat} has no topic {thread}")
        if chat.type != "private":
            chat.members.setdefault(user.id, user)
        elif chat.id != user.id or chat.presence == "kicked":
            raise ValueError(f"{user.first_name} cannot write in {chat}")
        else:
            chat.presence = "member"
        sender, sender_chat = user, None
        if anonymous:
            sender, sender_chat = ANONYMOUS_ADMIN, chat_json(chat)
        elif as_channel:
            sender, sender_chat = CHANNEL_SENDER, _CHANNEL
        thread = reply_to.thread if reply_to else thread
        origin = {"type": "hidden_user", "sender_user_name": "Someone", "date": self.date()}
        message = self.post(
            chat,
            sender,
            _typed(text),
            picture=self.photos.upload(sample_photo()) if photo else None,
            reply_to=reply_to,
            thread=thread,
            sender_chat=sender_chat,
            forward_origin=origin if forwarded else None,
        )
        self._deliver("message", message)
        return message

    def other_bot_says(self, chat: Chat, text: str) -> Message:
        """Bots do not hear each other, but a bare command now goes to that one."""
        if chat.type == "private":
            raise ValueError(f"No other bot can write in {chat}")
        chat.other_bot_posted_last = True
        return self.post(chat, OTHER_BOT, _typed(text))

    def channel_post(self, chat: Chat, text: str = "A post") -> Message:
        """A linked channel's post, as forwarded to its discussion group. Comments reply to it."""
        if chat.type != "supergroup" or chat.forum:
            raise ValueError(f"{chat} is not a supergroup without topics")
        origin = {"type": "channel", "chat": _CHANNEL, "message_id": 1, "date": self.date()}
        post = self.post(
            chat,
            TELEGRAM,
            _typed(text),
            sender_chat=_CHANNEL,
            forward_origin=origin,
            automatic_forward=True,
        )
        self._deliver("message", post)
        return post

    def edit(self, message: Message, text: str) -> None:
        message.content = _typed(text)
        self.mark_edited(message)
        self._deliver("edited_message", message)

    def tap(self, user: User, message: Message, label: str) -> Tap:
        button = message.button(label)
        if button.data is None:
            raise LookupError(f"{button.text!r} is a link to {button.url}; the bot hears no tap")
        return self.tap_data(user, message, button.data)

    def tap_data(self, user: User, message: Message, data: str) -> Tap:
        """Send any data, as a stale or modified client can."""
        now = self.now()
        while self.open_taps and next(iter(self.open_taps.values())).expires < now:
            self.open_taps.popitem(last=False)
        self._last_tap_id += 1
        id = str(self._last_tap_id)
        if message.deleted:
            shown = {"message_id": message.id, "chat": chat_json(message.chat), "date": 0}
        else:
            shown = self.wire(message)
        query = {
            "id": id,
            "from": user_json(user),
            "message": shown,
            "chat_instance": str(message.chat.id),
            "data": data,
        }
        tap = Tap(id, user, message, data, now + ANSWER_SECONDS, {"callback_query": query})
        self.open_taps[id] = tap
        self.push(tap.update)
        return tap

    def repeat(self, event: Tap | Message) -> None:
        """Deliver the same tap or message again, under the next update id."""
        if event.update is None:
            raise ValueError(f"{event} never reached the bot")
        self.push(event.update)

    def _deliver(self, kind: str, message: Message) -> None:
        if self._bot_hears(message):
            message.update = {kind: self.wire(message)}
            self.push(message.update)

    def _bot_hears(self, message: Message) -> bool:
        chat = message.chat
        if chat.presence != "member":
            return False
        if chat.type == "private" or message.service or not self.privacy:
            return True
        if self.bot.id in chat.admins:
            return True
        replied = message.reply_to
        if replied and not replied.deleted and replied.sender in (self.bot, OTHER_BOT):
            # A message reaches one bot only, and a reply outranks a command.
            return replied.by_bot
        names = [self.username.lower()] + ([] if chat.other_bot_posted_last else [""])
        return any(
            entity.type == "bot_command"
            and entity.offset == 0
            and entity.text.partition("@")[2].lower() in names
            for entity in message.entities
        )


def _typed(text: str) -> Content:
    text = text.strip()
    return Content(text, with_automatic(text, []), html.escape(text, quote=False))


def _free_id(taken: Container[int], id: int, step: int) -> int:
    while id in taken:
        id += step
    return id
